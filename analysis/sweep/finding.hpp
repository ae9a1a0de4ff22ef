#pragma once

#include "analysis/sweep/plan.hpp"
#include "replay/simulate.hpp"

namespace linkcast::sweep {

/// What a sweep keeps of one simulation. Times other than `time` are means over the ranks.
struct Finding {
  std::string failure;  ///< Why there is no result; empty if there is one.
  int ranks = 0;
  std::array<std::int64_t, parts.size> counts{};
  Seconds time;
  Seconds compute;
  Seconds transfer;  ///< Moving data while the rank does not compute.
  std::string busiest_link;
  double utilisation = 0;

  std::int64_t count(Part part) const { return counts[static_cast<std::size_t>(part)]; }
  Seconds waiting() const { return std::max(time - compute - transfer, Seconds{}); }
  /// The part of `time` that rests on the model. Waiting is shared out between the other two.
  Seconds communication() const;
  /// Nothing if no part has a price.
  std::optional<double> cost(const Prices& prices) const;
};

/// Simulates, and counts the parts of the cluster that the job needs.
Finding find_out(const Experiment& experiment);

}  // namespace linkcast::sweep
