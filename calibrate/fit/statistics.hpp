#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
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

/// How alike the errors of neighbours in a series are, from -1 to 1. Outliers count for little.
inline double correlation_of_neighbours(const std::vector<double>& errors,
                                        const std::vector<int>& series) {
  std::vector<double> sizes;
  sizes.reserve(errors.size());
  for (const double error : errors) sizes.push_back(std::isfinite(error) ? std::abs(error) : 0);
  const double most = 3 * quantile(sizes, 0.5);
  const auto tamed = [&](std::size_t i) {
    return std::copysign(std::min(sizes[i], most), errors[i]);
  };
  double squares = std::numeric_limits<double>::min();
  double products = 0;
  for (std::size_t i = 0; i < errors.size(); ++i) {
    squares += tamed(i) * tamed(i);
    if (i > 0 && series[i] == series[i - 1]) products += tamed(i) * tamed(i - 1);
  }
  return products / squares;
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
