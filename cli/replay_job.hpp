#pragma once

#include "cli/job_options.hpp"

namespace linkcast::cli {

/// What to replay, and on what. A sweep's plan can set each of these options.
struct ReplayOptions {
  std::vector<std::string> traces;
  JobOptions job{};
  std::vector<std::string> algorithms{};
  std::vector<std::string> parameters{};

  void declare(std::vector<Option>& options);
};

/// A trace or a workload, ready to simulate.
struct ReplayJob {
  explicit ReplayJob(const ReplayOptions& options);

  Experiment experiment() const { return {&platform, &stack, &placement, &program, solver, exact}; }

  SolverKind solver;
  bool exact;
  Platform platform;
  Stack stack;
  Program program;
  Placement placement;
};

}  // namespace linkcast::cli
