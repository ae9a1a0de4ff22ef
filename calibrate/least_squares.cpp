#include "calibrate/least_squares.hpp"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>

namespace linkcast {
namespace {

using Values = std::vector<double>;

/// The Cauchy loss's width, in deviations, that is 95% efficient on normal noise.
constexpr double cauchy_width = 2.385;
/// Where the loss levels off, in deviations.
constexpr double gross_outlier = 1e6;
constexpr double damping_factor = 10;
constexpr double most_damping = 1e8;

/// 1 for a residual of 0, growing with its square.
double surprise(double residual, double noise) {
  const double deviations = std::min(gross_outlier, std::abs(residual) / noise);
  return 1 + std::pow(deviations / cauchy_width, 2);
}

/// The cost's gradient and Gauss-Newton curvature at one point.
struct Quadratic {
  Eigen::VectorXd gradient;
  Eigen::MatrixXd curvature;
};

struct Problem {
  const std::vector<Unknown>& unknowns;
  const Residuals& evaluate;
  const LeastSquaresOptions& options;

  int size() const { return static_cast<int>(unknowns.size()); }

  double cost(const Values& at, const Values& residuals) const {
    return robust_cost(unknowns, at, residuals, options.noise);
  }

  Quadratic expand(const Values& at, const Values& residuals) const {
    Slopes slopes;
    evaluate(at, &slopes);
    Quadratic model{Eigen::VectorXd::Zero(size()), Eigen::MatrixXd::Zero(size(), size())};
    for (std::size_t row = 0; row < residuals.size(); ++row) {
      if (!std::isfinite(residuals[row])) continue;
      const double weight =
          1 / (surprise(residuals[row], options.noise) * options.noise * options.noise);
      for (const auto& [i, slope] : slopes[row]) {
        model.gradient(Eigen::Index(i)) += weight * slope * residuals[row];
        for (const auto& [j, other] : slopes[row])
          model.curvature(Eigen::Index(i), Eigen::Index(j)) += weight * slope * other;
      }
    }
    for (int i = 0; i < size(); ++i) {
      const double pull = std::pow(unknowns[i].prior_deviation, -2);
      model.gradient(i) += pull * (at[i] - unknowns[i].start);
      model.curvature(i, i) += pull;
    }
    return model;
  }

  /// An unknown that presses against its bound stays there, and the others move without it.
  Values step(Values at, Quadratic model, double damping) const {
    for (int i = 0; i < size(); ++i) {
      const double diagonal = model.curvature(i, i) * (1 + damping);
      if (model.gradient(i) > 0 ? at[i] <= unknowns[i].lower : at[i] >= unknowns[i].upper) {
        model.curvature.row(i).setZero();
        model.curvature.col(i).setZero();
        model.gradient(i) = 0;
      }
      model.curvature(i, i) = diagonal;
    }
    const Eigen::VectorXd descent = model.curvature.ldlt().solve(model.gradient);
    for (int i = 0; i < size(); ++i) {
      at[i] = std::clamp(at[i] - descent(i), unknowns[i].lower, unknowns[i].upper);
    }
    return at;
  }

  void add_uncertainty(const Quadratic& model, LeastSquaresSolution& solution) const {
    const auto factors = model.curvature.ldlt();
    for (int i = 0; i < size(); ++i) {
      const Eigen::VectorXd unit = Eigen::VectorXd::Unit(size(), i);
      const Eigen::VectorXd column = factors.solve(unit);
      solution.covariance.emplace_back(column.data(), column.data() + size());
      solution.determined.push_back(std::sqrt(column(i)) <= unknowns[i].prior_deviation / 2);
    }
  }
};

}  // namespace

double robust_cost(const std::vector<Unknown>& unknowns, const Values& values,
                   const Values& residuals, double noise) {
  double sum = 0;
  for (const double r : residuals)
    sum += cauchy_width * cauchy_width * std::log(surprise(r, noise));
  for (std::size_t i = 0; i < unknowns.size(); ++i) {
    sum += std::pow((values[i] - unknowns[i].start) / unknowns[i].prior_deviation, 2);
  }
  return sum / 2;
}

LeastSquaresSolution solve_least_squares(const std::vector<Unknown>& unknowns,
                                         const Residuals& residuals,
                                         const LeastSquaresOptions& options) {
  const Problem problem{unknowns, residuals, options};
  LeastSquaresSolution best;
  for (std::size_t i = 0; i < unknowns.size(); ++i) {
    const double guess = options.first_guess.empty() ? unknowns[i].start : options.first_guess[i];
    best.values.push_back(std::clamp(guess, unknowns[i].lower, unknowns[i].upper));
  }
  best.residuals = residuals(best.values, nullptr);
  best.converged = unknowns.empty();
  if (best.converged) return best;

  double cost = problem.cost(best.values, best.residuals);
  Quadratic model = problem.expand(best.values, best.residuals);
  double damping = 1e-3;
  for (int iteration = 0; iteration < options.most_iterations && !best.converged; ++iteration) {
    const double before = cost;
    for (; cost == before && damping <= most_damping; damping *= damping_factor) {
      Values trial = problem.step(best.values, model, damping);
      Values outcome = residuals(trial, nullptr);
      const double trial_cost = problem.cost(trial, outcome);
      if (!(trial_cost < cost)) continue;
      cost = trial_cost;
      damping /= damping_factor * damping_factor;
      best.values = std::move(trial);
      best.residuals = std::move(outcome);
    }
    if (cost < before) model = problem.expand(best.values, best.residuals);
    best.converged = before - cost < options.tolerance;
  }
  problem.add_uncertainty(model, best);
  return best;
}

}  // namespace linkcast
