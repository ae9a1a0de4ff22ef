#pragma once

#include "model/platform.hpp"

#include <filesystem>

namespace linkcast {

/// A SimGrid XML platform. SimGrid reads it when a simulation starts; this only checks that it is
/// well formed and uses nothing that the engine does not model.
Platform load_simgrid_platform(const std::filesystem::path& path);

}  // namespace linkcast
