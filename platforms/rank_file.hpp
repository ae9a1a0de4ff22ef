#pragma once

#include <filesystem>
#include <vector>

namespace linkcast {

/// The node of each rank, from a file with one host a line, as for Slurm's arbitrary distribution,
/// or with Open MPI's "rank 3=host slot=...". Hosts are numbered in the natural order of their
/// names.
std::vector<int> read_rank_file(const std::filesystem::path& path);

}  // namespace linkcast
