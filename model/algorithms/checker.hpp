#pragma once

#include "model/algorithms/algorithm.hpp"

#include <functional>
#include <string>

namespace linkcast {

using MakeSteps = std::function<Steps(const Call&)>;

struct CheckOptions {
  std::string_view unit = "byte";  ///< What messages call one position in a buffer.
  /// Where the result must end, if not where the built-in algorithms leave it.
  std::optional<Buffer> result_in{};
  std::uint64_t most_steps = 1 << 22;  ///< Past these, an algorithm is taken not to end.
};

/// Runs a collective on symbols in place of data, and returns what went wrong, if anything did.
///
/// `calls` holds every rank's view of it. The run proves that each rank ends with the right
/// contributions in every byte, each exactly once, and that every message is received with the size
/// that it was sent with. No send finishes before its receive has started, so that an algorithm
/// which needs buffering shows as a deadlock. Two lanes that use one byte, one of them writing,
/// must be ordered by messages or events, so the one run stands for every timing. Work and memory
/// grow with the bytes: use small sizes.
std::optional<std::string> find_fault(std::span<const Call> calls, const MakeSteps& algorithm,
                                      const CheckOptions& options = {});

}  // namespace linkcast
