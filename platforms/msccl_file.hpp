#pragma once

#include "model/algorithms/custom.hpp"

#include <filesystem>
#include <memory>

namespace linkcast {

/// Reads an algorithm in MSCCL's XML. It has yet to be proved.
std::shared_ptr<const CustomAlgorithm> read_msccl_file(const std::filesystem::path& path);

}  // namespace linkcast
