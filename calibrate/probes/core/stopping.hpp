#pragma once

#include <cstddef>
#include <vector>

#include "core/units.hpp"

namespace linkcast::probes {

struct Summary {
  Duration median{};
  Duration p10{};
  Duration p90{};
  std::size_t samples = 0;
  bool stable = false;

  /// The times of one of the `parts` equal parts of each sample.
  Summary per(std::size_t parts) const {
    return {median / parts, p10 / parts, p90 / parts, samples, stable};
  }
};

struct StoppingLimits {
  /// Warm-up ends at whichever of these comes first, and takes at least one sample.
  std::size_t warmup_samples = 10;
  Duration warmup_time = std::chrono::milliseconds(20);
  /// Both must be reached: a burst of short samples can agree with each other by accident.
  std::size_t min_samples = 9;
  Duration min_time = std::chrono::milliseconds(3);
  /// Either ends a measurement that does not settle.
  std::size_t max_samples = 1000;
  Duration max_time = std::chrono::milliseconds(50);
  /// Half the width of the median's 95% confidence interval, relative to the median.
  double tolerance = 0.01;
};

/// Decides when enough samples have been taken. It reads no clock: time is the sum of the samples.
/// Processes that feed it the same numbers therefore stop together.
class StoppingRule {
 public:
  explicit StoppingRule(StoppingLimits limits = {}) : limits_(limits) {}

  void add(Duration sample);
  bool done() const;
  /// Needs at least one sample beyond the warm-up.
  Summary summary() const;

 private:
  bool stable() const;
  Duration quantile(double fraction) const;

  StoppingLimits limits_;
  std::size_t warmup_samples_ = 0;
  Duration warmup_time_{};
  std::vector<Duration> sorted_;
  Duration time_{};
};

}  // namespace linkcast::probes
