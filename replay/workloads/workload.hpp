#pragma once

#include "platforms/field.hpp"

namespace linkcast {

/// Whether a file is meant as a workload, which `workload_format` reads.
bool is_workload(const std::filesystem::path& path);

/// A workload file, laid over whatever it extends.
Field load_workload_document(const std::filesystem::path& path);

/// Whether a workload has a parameter, or a dimension of its grid, of this name.
bool has_parameter(const Field& document, std::string_view name);

}  // namespace linkcast
