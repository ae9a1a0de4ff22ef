#pragma once

#include "platforms/field.hpp"

#include "platforms/builtin.hpp"

#include <functional>

namespace linkcast {

/// The version of the platform and stack formats that this release writes, and the newest it reads.
inline constexpr int format_version = 1;

/// The built-in file that a name stands for. Throws where there is none.
using FindBuiltin = std::function<const Builtin&(std::string_view name)>;

/// Whether `name` is meant as a file, not as something built in.
bool names_a_file(std::string_view name);

/// Prepares a document for the changes that are about to be merged into it.
using BeforeMerge = void (*)(Field& document, const Field& changes);

/// A built-in or a YAML file, laid over whatever it `extends`.
Field load_document(std::string_view name, const FindBuiltin& find_builtin,
                    BeforeMerge before_merge = nullptr);

}  // namespace linkcast
