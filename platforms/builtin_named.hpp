#pragma once

#include "model/names.hpp"
#include "platforms/builtin.hpp"

namespace linkcast {

/// Throws, with the nearest name, where `files` has no `what` of this name.
inline const Builtin& builtin_named(std::string_view what, std::string_view name,
                                    std::span<const Builtin> files) {
  std::vector<std::string_view> names;
  for (const Builtin& file : files) {
    if (same_name(file.name, name)) return file;
    names.push_back(file.name);
  }
  throw unknown_name(what, name, names);
}

}  // namespace linkcast
