#pragma once

#include "model/algorithms/custom.hpp"

#include <filesystem>
#include <memory>

namespace linkcast {

/// Loads a shared library that defines `linkcast_plugin`, for good. It has yet to be proved.
std::shared_ptr<const CustomAlgorithm> load_plugin(const std::filesystem::path& path);

}  // namespace linkcast
