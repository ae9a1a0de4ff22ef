#pragma once

#include "model/stack.hpp"
#include "replay/benchmark.hpp"

namespace linkcast {

/// What a stack runs for a collective on all ranks of a job, found without simulating.
class Chooser {
 public:
  struct Choice {
    std::string algorithm;
    int channels = 0;
    /// Why a user's own algorithm does not run, if the stack has one.
    std::string obstacle;
  };

  /// These must outlive it.
  Chooser(const Platform& platform, const Stack& stack, const Placement& placement);
  Chooser(const Chooser&) = delete;
  ~Chooser();

  /// Throws where the stack does not support the call.
  Choice operator()(const Benchmark& benchmark);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Throws where the stack has a user's algorithm for the benchmark, and would run another.
void check_algorithm_fits(const Platform& platform, const Stack& stack, const Placement& placement,
                          const Benchmark& benchmark);

}  // namespace linkcast
