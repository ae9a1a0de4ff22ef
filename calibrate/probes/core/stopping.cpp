#include "core/stopping.hpp"

#include <algorithm>
#include <cmath>

namespace linkcast::probes {

void StoppingRule::add(Duration sample) {
  if (warmup_samples_ < limits_.warmup_samples && warmup_time_ < limits_.warmup_time) {
    ++warmup_samples_;
    warmup_time_ += sample;
    return;
  }
  sorted_.insert(std::upper_bound(sorted_.begin(), sorted_.end(), sample), sample);
  time_ += sample;
}

bool StoppingRule::done() const {
  if (sorted_.size() < limits_.min_samples) return false;
  if (sorted_.size() >= limits_.max_samples || time_ >= limits_.max_time) return true;
  return time_ >= limits_.min_time && stable();
}

Summary StoppingRule::summary() const {
  return {quantile(0.5), quantile(0.1), quantile(0.9), sorted_.size(), stable()};
}

// The number of samples below the true median is binomial whatever their distribution, so the
// interval is a pair of quantiles, and outliers do not widen it.
bool StoppingRule::stable() const {
  constexpr double kNormal95 = 1.96;
  const double reach = std::min(0.5, kNormal95 * 0.5 / std::sqrt(sorted_.size()));
  return (quantile(0.5 + reach) - quantile(0.5 - reach)) / 2 <= limits_.tolerance * quantile(0.5);
}

Duration StoppingRule::quantile(double fraction) const {
  const double position = fraction * (static_cast<double>(sorted_.size()) - 1);
  const Duration below = sorted_.at(static_cast<std::size_t>(std::floor(position)));
  const Duration above = sorted_.at(static_cast<std::size_t>(std::ceil(position)));
  return below + (above - below) * (position - std::floor(position));
}

}  // namespace linkcast::probes
