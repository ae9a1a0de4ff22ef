#pragma once

#include <functional>
#include <limits>
#include <utility>
#include <vector>

namespace linkcast {

/// One unknown of a least-squares problem. Scale it so that a change of 1 is a large one: take
/// the logarithm of a time or a rate, say.
struct Unknown {
  double start = 0;
  double lower = -std::numeric_limits<double>::infinity();
  double upper = std::numeric_limits<double>::infinity();
  double prior_deviation = 1;  ///< How far from `start` it may well be. Finite and above 0.
};

/// How fast one residual grows with each of the unknowns that it depends on, by their positions.
using Gradient = std::vector<std::pair<std::size_t, double>>;
using Slopes = std::vector<Gradient>;

/// The residuals at some values of the unknowns. It appends their gradients to `slopes`, unless
/// that is null. A residual that is not finite counts as a gross outlier.
using Residuals = std::function<std::vector<double>(const std::vector<double>& at, Slopes* slopes)>;

struct LeastSquaresOptions {
  double noise = 0.05;      ///< The standard deviation of a residual that is not an outlier.
  double tolerance = 1e-4;  ///< A gain in log likelihood that is not worth another iteration.
  int most_iterations = 50;
  std::vector<double> first_guess{};  ///< Where to search from, if not from each `start`.
};

struct LeastSquaresSolution {
  std::vector<double> values;
  std::vector<double> residuals;
  std::vector<std::vector<double>> covariance;  ///< Of `values`, with the prior, without bounds.
  std::vector<bool> determined;  ///< Whether the data at least halve the prior deviation.
  bool converged = false;
};

/// What `solve_least_squares` minimises: minus the log likelihood, with the prior.
double robust_cost(const std::vector<Unknown>& unknowns, const std::vector<double>& values,
                   const std::vector<double>& residuals, double noise);

/// Levenberg-Marquardt on a Cauchy loss, within bounds, with a pull towards the start.
LeastSquaresSolution solve_least_squares(const std::vector<Unknown>& unknowns,
                                         const Residuals& residuals,
                                         const LeastSquaresOptions& options);

}  // namespace linkcast
