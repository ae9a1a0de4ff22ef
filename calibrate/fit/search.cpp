#include "calibrate/fit/search.hpp"

#include "calibrate/fit/statistics.hpp"

#include <algorithm>
#include <numeric>

namespace linkcast {
namespace {

using Values = std::vector<double>;

/// The gain in log likelihood for which a dormant parameter is worth having, by Akaike's criterion.
constexpr double price_of_waking = 1;
constexpr int most_iterations = 40;

Values factors_of(Values values) {
  for (double& value : values) value = std::exp(value);
  return values;
}

}  // namespace

Search::Search(std::span<const Parameter> parameters, std::vector<LocalModel> models,
               std::vector<int> series, Values values)
    : parameters_(parameters),
      models_(std::move(models)),
      series_(std::move(series)),
      values_(std::move(values)) {
  estimate_noise();
}

Values Search::errors(const Values& values) const {
  const Values factors = factors_of(values);
  Values all;
  all.reserve(models_.size());
  for (const LocalModel& model : models_) all.push_back(model.error(factors));
  return all;
}

// The priors are tightened, not the rows loosened, so that the noise still tells what is an
// outlier.
std::vector<Unknown> Search::unknowns() const {
  std::vector<Unknown> all;
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    Unknown& unknown = all.emplace_back(parameters_[i].range);
    unknown.prior_deviation /= std::sqrt(redundancy_);
    if (parameters_[i].dormant && values_[i] == 0) unknown.upper = 0;
  }
  return all;
}

double Search::cost(const Values& values, const Values& errors) const {
  double sum = robust_cost(unknowns(), values, errors, noise_) / redundancy_;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (parameters_[i].dormant && values[i] != 0) sum += price_of_waking;
  }
  return sum;
}

void Search::estimate_noise() {
  constexpr double deviations_per_median = 1.4826;
  constexpr double usual_noise = 0.05;  // It counts as one row, for when rows are few.
  constexpr double most_correlation = 0.8;
  const Values all = errors(values_);
  Values sizes;
  for (const double error : all) sizes.push_back(std::abs(error));
  const auto rows = static_cast<double>(all.size());
  const double moved = std::ranges::count_if(values_, [](double v) { return std::abs(v) > 0.01; });
  const double spread = deviations_per_median * quantile(sizes, 0.5);
  noise_ = std::sqrt((rows * spread * spread + usual_noise * usual_noise) /
                     (std::max(rows - moved, rows / 2) + 1));

  const auto tamed = [&](std::size_t i) { return std::clamp(all[i], -2 * noise_, 2 * noise_); };
  double squares = std::numeric_limits<double>::min();
  double products = 0;
  for (std::size_t i = 0; i < all.size(); ++i) {
    squares += tamed(i) * tamed(i);
    if (i > 0 && series_[i] == series_[i - 1]) products += tamed(i) * tamed(i - 1);
  }
  const double correlation = std::clamp(products / squares, 0.0, most_correlation);
  redundancy_ = (1 + correlation) / (1 - correlation);
}

LeastSquaresSolution Search::solve(const std::vector<Unknown>& unknowns, int iterations) const {
  const auto evaluate = [&](const std::vector<Values>& batch) {
    std::vector<Values> all;
    all.reserve(batch.size());
    for (const Values& values : batch) all.push_back(errors(values));
    return all;
  };
  LeastSquaresSolution solution = solve_least_squares(
      unknowns, evaluate,
      {.noise = noise_, .tolerance = 1e-3, .most_iterations = iterations, .first_guess = values_});
  for (Values& row : solution.covariance) {
    for (double& entry : row) entry *= redundancy_;
  }
  return solution;
}

void Search::descend(const std::vector<Unknown>& unknowns) {
  values_ = solve(unknowns, most_iterations).values;
  estimate_noise();
}

// A rate that limits nothing has no gradient, and neither has a dormant parameter, so each is tried
// over its whole range.
bool Search::jump(const Values& highest) {
  constexpr double rung = 0.1;
  double least = cost(values_, errors(values_)) - 0.1;
  Values best = values_;
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    const auto consider = [&](double value) {
      Values trial = values_;
      trial[i] = value;
      const double trial_cost = cost(trial, errors(trial));
      if (trial_cost >= least) return;
      least = trial_cost;
      best = trial;
    };
    if (values_[i] != 0) consider(0);
    Values limits;
    for (const LocalModel& model : models_) {
      if (const double limit = model.limit(i); std::isfinite(limit)) limits.push_back(limit);
    }
    if (limits.empty()) continue;
    const double first = std::max(values_[i] + rung, quantile(limits, 0) - 2);
    const double last = std::min(highest[i], quantile(limits, 0.5));
    for (int step = 0; last - step * rung >= first; ++step) consider(last - step * rung);
  }
  return std::exchange(values_, best) != best;
}

void Search::improve() {
  // Errors that better values would remove must not pass for noise, or the priors would win.
  constexpr double hopeful_noise = 0.15;
  noise_ = std::min(noise_, hopeful_noise);
  redundancy_ = 1;

  // At first no rate may fall below what some rows show it to reach. Otherwise it would be bent to
  // rows that another rate limits, if they are the more.
  constexpr std::size_t witnesses = 2;
  constexpr double margin = 0.1;
  Values highest;
  for (const Parameter& parameter : parameters_) highest.push_back(parameter.range.upper);
  Values held = highest;
  for (std::size_t i = 0; i < held.size(); ++i) {
    if (parameters_[i].aspect != Aspect::rate || models_.size() < witnesses) continue;
    Values limits;
    for (const LocalModel& model : models_) limits.push_back(model.limit(i));
    std::ranges::sort(limits);
    held[i] = std::clamp(limits[witnesses - 1] + margin, values_[i], held[i]);
  }
  for (const Values& bounds : {held, highest}) {
    std::size_t round = 0;
    do {
      std::vector<Unknown> bounded = unknowns();
      for (std::size_t i = 0; i < bounded.size(); ++i)
        bounded[i].upper = std::min(bounded[i].upper, bounds[i]);
      descend(bounded);
    } while (round++ < parameters_.size() && jump(bounds));
  }
}

std::vector<Values> Search::covariance() const { return solve(unknowns(), 0).covariance; }

Values Search::cross_validate() const {
  constexpr int folds = 5;
  const bool one_series = series_.front() == series_.back();
  std::vector<int> fold_of(models_.size());
  for (std::size_t i = 1; i < models_.size(); ++i)
    fold_of[i] = (fold_of[i - 1] + (one_series || series_[i] != series_[i - 1] ? 1 : 0)) % folds;

  Values excess(models_.size());
  for (int fold = 0; fold < folds; ++fold) {
    Search rest = *this;
    rest.models_.clear();
    for (std::size_t i = 0; i < models_.size(); ++i) {
      if (fold_of[i] != fold) rest.models_.push_back(models_[i]);
    }
    const LeastSquaresSolution solution = rest.solve(unknowns(), most_iterations);
    const Values held_out = errors(solution.values);
    for (std::size_t i = 0; i < models_.size(); ++i) {
      if (fold_of[i] != fold) continue;
      const double variance = variance_of_sum(solution.covariance, models_[i].slopes());
      excess[i] = held_out[i] * held_out[i] - deviations_90 * deviations_90 * variance;
    }
  }
  return excess;
}

}  // namespace linkcast
