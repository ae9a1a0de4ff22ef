#pragma once

#include "platforms/platform_file.hpp"
#include "platforms/stack_file.hpp"
#include "replay/benchmark.hpp"
#include "tests/support/support.hpp"

namespace linkcast::test {

/// A stack and a placement on a platform.
struct Job {
  Job(const std::string& preset, int nodes, int ranks_per_node,
      const std::string& stack_name = "nccl", const std::vector<std::string>& settings = {},
      const std::vector<std::string>& changes = {})
      : platform(load_platform(preset, changes)), stack(load_stack(stack_name, settings)) {
    shape.nodes = nodes;
    shape.ranks_per_node = ranks_per_node;
  }

  Result run(const Benchmark& benchmark, bool exact = false,
             SolverKind solver = SolverKind::incremental) const {
    const Placement placement(platform, shape);
    const Program program = benchmark.program(placement.ranks());
    return simulate({&platform, &stack, &placement, &program, solver, exact});
  }

  Platform platform;
  Stack stack;
  JobShape shape;
};

}  // namespace linkcast::test
