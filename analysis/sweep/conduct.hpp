#pragma once

#include "analysis/sweep/ledger.hpp"
#include "analysis/sweep/peers.hpp"

#include <functional>

namespace linkcast::sweep {

/// Counts of distinct runs.
struct Progress {
  std::size_t total = 0;
  std::size_t known_before = 0;
  std::size_t known = 0;
};

/// The runs of a sweep. Those with equal fingerprints are simulated once.
struct Task {
  std::vector<std::string> fingerprints;
  std::function<Finding(std::size_t run)> simulate;
  std::function<void(const Progress&)> on_progress;
  int workers = 1;
};

/// Simulates this process's share of what the ledger lacks. Returns every run's finding on the
/// first of the peers, and nothing on the others.
std::vector<Finding> conduct(const Task& task, Ledger& ledger, Peers& peers);

}  // namespace linkcast::sweep
