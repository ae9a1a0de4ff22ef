#pragma once

#include "replay/benchmark.hpp"
#include "replay/simulate.hpp"

namespace linkcast {

/// One benchmark at one size, in the terms that a user gives, so that it is easy to vary.
struct Scenario {
  std::string platform;
  std::vector<std::string> changes;
  std::string stack;
  std::vector<std::string> settings;
  std::string algorithm;  ///< Empty where the stack chooses.
  JobShape shape;
  Benchmark benchmark;
  SolverKind solver = SolverKind::incremental;
  bool exact = false;
};

/// A scenario made ready to simulate.
struct Trial {
  explicit Trial(const Scenario& scenario);

  Experiment experiment() const {
    return {&platform, &stack, &placement, &program, scenario.solver, scenario.exact};
  }

  Scenario scenario;
  Platform platform;
  Stack stack;
  Placement placement;
  Program program;
};

/// The time that each scenario's benchmark would report; nothing for one that cannot run.
std::vector<std::optional<Seconds>> times_of(std::span<const Scenario> scenarios);

}  // namespace linkcast
