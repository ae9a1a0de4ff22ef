#pragma once

#include "calibrate/fit/primitive.hpp"
#include "replay/simulate.hpp"

#include <memory>

namespace linkcast {

/// A row of measurements as something to predict: a primitive, or a benchmark to simulate.
struct Case {
  const Measurement* row = nullptr;
  std::string obstacle;  ///< Why it cannot be modelled; empty if it can.
  std::optional<Primitive> primitive;
  Benchmark benchmark;
  std::shared_ptr<const Stack> stack;  ///< Null for a primitive.
  std::shared_ptr<const Placement> placement;
  int series = 0;  ///< Rows that differ only in size have one number.

  std::string_view stack_name() const { return stack ? stack->name : std::string_view(); }
};

/// One case for each row, which must outlive it.
std::vector<Case> cases_of(const Platform& platform, std::span<const Measurement> rows);

/// Orders the cases by series and size, and spreads a limited number evenly over each series.
std::vector<Case> thinned(std::vector<Case> cases);

/// Whether `op` is timed in plain calls, with no library's stack.
bool is_plain_call(std::string_view op);

/// The usual series of such an operation, as a row without a size.
Measurement plain_call(const Platform& platform, const std::string& op);

struct Simulation {
  SolverKind solver = SolverKind::incremental;
  bool exact = false;
};

struct Prediction {
  std::optional<Seconds> time;  ///< Above 0.
  std::string note;             ///< Why there is no time.
  std::vector<PricedSizes> priced_sizes{};
};

std::vector<Prediction> predict_cases(const Platform& platform, std::span<const Case> cases,
                                      const Simulation& how);

/// The log of each predicted time over the measured one; not a number where there is none.
std::vector<double> log_errors(std::span<const Case> cases, std::span<const Prediction> times);

/// Whether to predict this case on this platform, both by position.
using Wanted = std::function<bool(std::size_t platform, std::size_t index)>;

/// By platform and case. The platforms may differ in their costs and overheads only.
std::vector<std::vector<Prediction>> predict_cases(std::span<const Platform> platforms,
                                                   std::span<const Case> cases,
                                                   const Simulation& how, const Wanted& wanted);

}  // namespace linkcast
