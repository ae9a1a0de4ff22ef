#include "calibrate/fit/search.hpp"

#include "calibrate/fit/statistics.hpp"

#include <algorithm>
#include <numeric>

namespace linkcast {
namespace {

using Values = std::vector<double>;

/// The gain in log likelihood for which a dormant parameter is worth having, by Akaike's criterion.
constexpr double price_of_waking = 1;
constexpr int most_iterations = 20;
constexpr int most_jumps = 10;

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

  const double correlation =
      std::clamp(correlation_of_neighbours(all, series_), 0.0, most_correlation);
  redundancy_ = (1 + correlation) / (1 - correlation);
}

LeastSquaresSolution Search::solve(const std::vector<Unknown>& unknowns, int iterations) const {
  const auto evaluate = [&](const Values& values, Slopes* slopes) {
    const Values factors = factors_of(values);
    Values all;
    all.reserve(models_.size());
    for (const LocalModel& model : models_)
      all.push_back(model.error(factors, slopes != nullptr ? &slopes->emplace_back() : nullptr));
    return all;
  };
  LeastSquaresSolution solution = solve_least_squares(
      unknowns, evaluate,
      {.noise = noise_, .tolerance = 0.02, .most_iterations = iterations, .first_guess = values_});
  for (Values& row : solution.covariance) {
    for (double& entry : row) entry *= redundancy_;
  }
  return solution;
}

// A rate that limits nothing has no gradient, and neither has a dormant parameter, so each is tried
// over its whole range.
bool Search::jump(const Values& highest) {
  constexpr double rung = 0.1;
  double most_gain = 0.1;
  Values best = values_;
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    Values limits;
    std::vector<const LocalModel*> touched;
    for (const LocalModel& model : models_) {
      if (const double limit = model.limit(i); std::isfinite(limit)) limits.push_back(limit);
      if (model.depends_on(i)) touched.push_back(&model);
    }
    Values trial = values_;
    Values factors = factors_of(trial);
    Values some_errors(touched.size());
    const auto cost_at = [&](double value) {
      factors[i] = std::exp(trial[i] = value);
      for (std::size_t j = 0; j < touched.size(); ++j) some_errors[j] = touched[j]->error(factors);
      return cost(trial, some_errors);
    };
    const double before = cost_at(values_[i]);
    const auto consider = [&](double value) {
      const double gain = before - cost_at(value);
      if (gain <= most_gain) return;
      most_gain = gain;
      best = trial;
    };
    if (values_[i] != 0) consider(0);
    if (limits.empty()) continue;
    const double first = std::max(values_[i] + rung, quantile(limits, 0) - 2);
    const double last = std::min(highest[i], quantile(limits, 0.5));
    for (int step = 0; last - step * rung >= first; ++step) consider(last - step * rung);
  }
  return std::exchange(values_, best) != best;
}

void Search::improve(bool widely) {
  // Errors that better values would remove must not pass for noise, or the priors would win.
  constexpr double hopeful_noise = 0.15;
  noise_ = std::min(noise_, hopeful_noise);
  redundancy_ = 1;

  // No cost may rise above what some rows show it to take at most. Otherwise it would be bent to
  // rows that something else holds up, if they are the more.
  constexpr std::size_t witnesses = 3;
  constexpr double margin = 0.05;
  Values highest;
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    Values limits(witnesses, HUGE_VAL);
    for (const LocalModel& model : models_) limits.push_back(model.limit(i));
    std::ranges::sort(limits);
    highest.push_back(std::clamp(limits[witnesses - 1] + margin, parameters_[i].range.lower,
                                 parameters_[i].range.upper));
  }
  settle(highest, most_jumps);
  for (std::size_t i = 0; widely && i < parameters_.size(); ++i) try_without(i, highest);
  estimate_noise();
  settle(highest, most_jumps);
  // The witnesses may themselves be the luckiest of many rows.
  constexpr double luck = 0.25;
  for (double& bound : highest) bound += luck;
  settle(highest, 0);
}

void Search::settle(const Values& highest, int jumps) {
  do {
    std::vector<Unknown> bounded = unknowns();
    for (std::size_t i = 0; i < bounded.size(); ++i)
      bounded[i].upper = std::min(bounded[i].upper, highest[i]);
    values_ = solve(bounded, most_iterations).values;
  } while (jumps-- > 0 && jump(highest));
}

// A cost that has grown much may only stand in for another, which it then hides.
void Search::try_without(std::size_t parameter, const Values& highest) {
  constexpr double much = 0.7;
  if (values_[parameter] < much) return;
  const Values before = values_;
  Values held = highest;
  values_[parameter] = 0;
  held[parameter] = std::max(0.0, parameters_[parameter].range.lower);
  settle(held, 1);
  settle(highest, 0);
  if (cost(before, errors(before)) <= cost(values_, errors(values_))) values_ = before;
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
