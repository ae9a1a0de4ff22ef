#pragma once

#include <span>
#include <string_view>

namespace linkcast {

/// A YAML file that is compiled into the program. Its name is the file's, without the ending.
struct Builtin {
  std::string_view name;
  std::string_view text;
};

std::span<const Builtin> builtin_catalogue();
std::span<const Builtin> builtin_presets();
std::span<const Builtin> builtin_stacks();

}  // namespace linkcast
