#pragma once

#include "analysis/scenario.hpp"

namespace linkcast {

struct LowerBound {
  Seconds time;
  std::string reason;
};

/// What no library could beat: the bytes that must enter one GPU, or one node, at the rated speed
/// of its links. It allows for switches that reduce, and leaves latency out.
std::optional<LowerBound> lower_bound(const Platform& platform, const Placement& placement,
                                      const Benchmark& benchmark);

inline std::optional<LowerBound> lower_bound(const Trial& trial) {
  return lower_bound(trial.platform, trial.placement, trial.scenario.benchmark);
}

}  // namespace linkcast
