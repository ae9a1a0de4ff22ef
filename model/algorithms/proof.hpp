#pragma once

#include "model/algorithms/checker.hpp"

#include <deque>

namespace linkcast {

/// Every rank's view of one call, with what the views refer to.
struct Calls {
  Calls(Collective op, int ranks, int root, Bytes bytes, int ranks_per_node = 3, Tuning tuning = {},
        bool cyclic = false);
  Calls(const Calls&) = delete;

  /// Gives blocks unequal sizes, some of them empty.
  void make_uneven();

  Locality locality;
  std::deque<std::vector<Bytes>> offsets;
  std::vector<Call> all;
};

/// The rank counts that a proof covers unless others are named.
std::span<const int> usual_rank_counts();

/// Checks an algorithm on each count of ranks, with several roots, sizes, segments and layouts of
/// nodes, leaving out the calls that it does not fit. Returns what that covered, or throws the
/// first fault.
std::string prove_for_counts(Collective op, const MakeSteps& algorithm, std::span<const int> counts,
                             const std::function<bool(const Call&)>& fits = {});

}  // namespace linkcast
