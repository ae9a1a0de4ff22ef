#pragma once

#include <span>
#include <string>
#include <vector>

namespace linkcast {

/// The names in a list as Slurm writes them: "gpu[01-03,07],login".
std::vector<std::string> expand_host_list(std::string_view list);

/// The shortest such list that keeps the order of `names`.
std::string compress_host_list(std::span<const std::string> names);

}  // namespace linkcast
