#pragma once

#include "platforms/builtin.hpp"

namespace linkcast::cli {

/// The JSON Schema in schemas/ for one kind of YAML file.
const Builtin& schema_of(std::string_view kind);

}  // namespace linkcast::cli
