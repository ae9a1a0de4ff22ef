#pragma once

#include "model/algorithms/step.hpp"

#include <optional>
#include <string>

namespace linkcast {

/// A lane of the checker that cannot go on.
struct StuckLane {
  Rank rank;
  std::uint64_t tag;
  /// What it waits in: a step with only `to`, with only `from`, or one that awaits an event.
  Step step;
  Steps* rest;                         ///< Its further steps, which the search uses up.
  std::optional<std::size_t> child{};  ///< In place of `step`: a stuck lane that it split into.
};

/// "rank 3", or "rank 3 (line 12)" for a step from a file.
std::string name_rank(Rank rank, int line);

/// A wait that no further step of any lane would end or, if there is none, a cycle of waits.
std::string describe_deadlock(std::span<const StuckLane> lanes, std::uint64_t most_steps);

}  // namespace linkcast
