#pragma once

#include "cli/job_options.hpp"

namespace linkcast::cli {

/// What to replay, and on what. A sweep's plan can set each of these options.
struct ReplayOptions {
  std::vector<std::string> traces;
  JobOptions job{.stack = ""};  ///< Without a stack, the trace's own is used, or else `ideal`.
  std::vector<std::string> algorithms{};
  std::vector<std::string> parameters{};
  std::string ranks{};
  std::string compute_speed{};
  std::string host_speed{};
  std::string overlap_slowdown{};
  std::string flops{};
  bool recorded_times = false;

  void declare(std::vector<Option>& options);

  Program load_program(const Platform& platform) const;
  /// `library` is the program's.
  Stack load_stack(const std::string& library) const;
  /// How to simulate; it lacks what to.
  Experiment method() const;
};

/// A trace or a workload, ready to simulate.
struct ReplayJob {
  explicit ReplayJob(const ReplayOptions& options);

  Experiment experiment() const;

  Experiment method;
  Platform platform;
  Program program;
  Stack stack;
  Placement placement;
};

}  // namespace linkcast::cli
