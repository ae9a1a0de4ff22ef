#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace linkcast {

/// Half a 90% interval of a normal distribution, in standard deviations.
inline constexpr double deviations_90 = 1.645;

/// The least of `values`, which must not be empty, that this share of them does not exceed.
inline double quantile(std::vector<double> values, double share) {
  const auto rank = static_cast<std::ptrdiff_t>(std::ceil(share * values.size() - 1e-9));
  const auto nth = values.begin() + std::max<std::ptrdiff_t>(rank - 1, 0);
  std::nth_element(values.begin(), nth, values.end());
  return *nth;
}

/// The variance of the sum of variables with this covariance, each times its weight.
inline double variance_of_sum(const std::vector<std::vector<double>>& covariance,
                              const std::vector<double>& weights) {
  double sum = 0;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    for (std::size_t j = 0; j < weights.size() && weights[i] != 0; ++j)
      sum += weights[i] * weights[j] * covariance[i][j];
  }
  return std::max(sum, 0.0);
}

}  // namespace linkcast
