#pragma once

#include <filesystem>
#include <string>

namespace linkcast {

/// The bytes of a file, unpacked if it is gzipped, with room for `spare` more after them.
std::string read_unpacked(const std::filesystem::path& path, std::size_t spare = 0);

/// The first of those bytes, to tell a format by. Empty for a folder, a pipe or a broken file.
std::string head_of(const std::filesystem::path& path);

/// A file's name without ".gz".
std::filesystem::path unpacked_name(const std::filesystem::path& path);

}  // namespace linkcast
