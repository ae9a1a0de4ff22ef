#pragma once

#include "replay/program.hpp"
#include "replay/workloads/grid.hpp"

#include <memory>

namespace linkcast {

/// A step of a workload, with its expressions worked out. It is the same for every rank.
struct WorkStep {
  enum class Kind { compute, collective, exchange, wait, repeat, pipeline };

  /// Where along a dimension it runs, or without one in which microbatches.
  struct Only {
    enum class Where { first, last, not_first, not_last };

    std::optional<Dimension> dimension;
    Where where = Where::first;
  };

  /// Each rank sends to the one `distance` further along.
  struct Shift {
    Dimension dimension;
    int distance = 1;
    Bytes bytes;
  };

  Kind kind = Kind::compute;
  Operation operation;  ///< What the ranks' operations have in common.
  std::vector<Only> only;
  int label = -1;  ///< Under which it overlaps what follows, or for which it waits.
  double jitter = 0;
  std::shared_ptr<const std::vector<int>> communicators;  ///< By rank.
  std::vector<Shift> shifts;
  bool periodic = false;
  int count = 1;                ///< Of repeats or microbatches.
  std::vector<WorkStep> steps;  ///< Those repeated, or a pipeline's forward pass.
  std::vector<WorkStep> backward;
  Dimension stages;
  bool alternates = true;  ///< One forward pass, one backward; otherwise all forward passes first.
};

struct Script {
  std::vector<WorkStep> steps;
  int labels = 0;
  std::uint16_t last_wait = 0;  ///< The name of the call that waits for what is open at the end.
  bool uses_gpus = false;
};

/// Adds the communicators and names that the steps use to `program`.
Script read_script(const Field& steps, Grid& grid, Buffers buffers, Program& program);

/// What one rank does. It takes memory for the depth of the script, not for its length.
OperationStream operations_of(std::shared_ptr<const Script> script, Rank rank);

}  // namespace linkcast
