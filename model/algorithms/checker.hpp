#pragma once

#include "model/algorithms/algorithm.hpp"

#include <functional>
#include <string>

namespace linkcast {

/// Runs a collective on symbols in place of data, and returns what went wrong, if anything did.
///
/// `calls` holds every rank's view of it. The run proves that each rank ends with the right
/// contributions in every byte, each exactly once, and that every message is received with the size
/// that it was sent with. No send finishes before its receive has started, so that an algorithm
/// which needs buffering shows as a deadlock. Work and memory grow with the bytes: use small sizes.
std::optional<std::string> find_fault(std::span<const Call> calls,
                                      const std::function<Steps(const Call&)>& algorithm);

}  // namespace linkcast
