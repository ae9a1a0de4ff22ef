#include "calibrate/fit/adjust.hpp"

#include "calibrate/fit/search.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace linkcast {
namespace {

using Values = std::vector<double>;

/// Shares of a time: one that counts as none, and one that is not worth a simulation each round.
constexpr double negligible = 0.005;
constexpr double minor = 0.04;

class Adjuster {
 public:
  Adjuster(const Platform& platform, std::vector<Parameter> parameters, std::vector<Case> cases,
           const Simulation& how)
      : platform_(platform),
        how_(how),
        parameters_(std::move(parameters)),
        cases_(std::move(cases)),
        values_(parameters_.size()),
        errors_(simulate(values_)) {
    measure_exposure();
  }

  Adjustment run() {
    constexpr int most_rounds = 5;
    if (cases_.empty()) return {};
    Search search = expand();
    for (int round = 0; round < most_rounds; ++round) {
      Search further = search;
      further.improve(round < 2);
      const double gain = move_towards(further);
      if (gain > 0) search = expand();
      if (gain < 1) break;
    }
    return conclude(search);
  }

 private:
  Values simulate(const Values& values) const {
    return log_errors(
        cases_, predict_cases(with_values(platform_, parameters_, values, true), cases_, how_));
  }

  /// Most parameters play no part in a series, which a few of its sizes show. Only a stack's own
  /// overheads, which may hold for a narrow band, are tried on every size regardless.
  std::vector<Values> respond_to(const Values& steps) const {
    constexpr std::size_t stride = 4;
    const auto is_scout = [&](std::size_t index) {
      const int series = cases_[index].series;
      return index % stride == 0 || index + 1 == cases_.size() ||
             cases_[index - 1].series != series || cases_[index + 1].series != series;
    };
    std::vector<Values> shares = responses(
        platform_, parameters_, values_, steps, cases_, how_,
        [&](auto, auto index) { return is_scout(index) && std::isfinite(errors_[index]); });
    std::set<std::pair<int, std::size_t>> felt;
    for (std::size_t index = 0; index < cases_.size(); ++index) {
      for (std::size_t i = 0; i < steps.size(); ++i) {
        if (shares[index][i] > 0 ||
            (!parameters_[i].curve.stack.empty() && !parameters_[i].dormant))
          felt.emplace(cases_[index].series, i);
      }
    }
    const auto rest =
        responses(platform_, parameters_, values_, steps, cases_, how_, [&](auto i, auto index) {
          return !is_scout(index) && std::isfinite(errors_[index]) &&
                 felt.contains({cases_[index].series, i});
        });
    for (std::size_t index = 0; index < cases_.size(); ++index) {
      if (!is_scout(index)) shares[index] = rest[index];
    }
    return shares;
  }

  /// Makes each parameter so costly that it alone sets the time. Drops the parameters that even
  /// then affect no case, and the cases that none affects.
  void measure_exposure() {
    Values steps;
    for (const Parameter& parameter : parameters_)
      steps.push_back(parameter.dormant ? parameter.range.upper : std::log(1000.0));
    const std::vector<Values> shares = respond_to(steps);
    std::vector<std::size_t> felt;
    std::vector<Parameter> parameters;
    for (std::size_t i = 0; i < parameters_.size(); ++i) {
      const double least = negligible / std::expm1(steps[i]);
      if (std::ranges::none_of(shares, [&](const Values& row) { return row[i] > least; })) continue;
      felt.push_back(i);
      parameters.push_back(parameters_[i]);
    }
    std::vector<Case> cases;
    Values errors;
    for (std::size_t index = 0; index < cases_.size(); ++index) {
      Values exposure;
      for (const std::size_t i : felt)
        exposure.push_back(shares[index][i] * std::exp(errors_[index]));
      if (std::ranges::none_of(exposure, [](double share) { return share > 0; })) continue;
      exposure_.push_back(std::move(exposure));
      cases.push_back(cases_[index]);
      errors.push_back(errors_[index]);
    }
    parameters_ = std::move(parameters);
    cases_ = std::move(cases);
    errors_ = std::move(errors);
    values_.assign(parameters_.size(), 0);
  }

  double floor(std::size_t parameter, std::size_t index) const {
    return exposure_[index][parameter] * std::exp(values_[parameter] - errors_[index]);
  }

  Search expand() const {
    const auto is_simulated = [&](std::size_t i, std::size_t index) {
      return floor(i, index) > minor && (!parameters_[i].dormant || values_[i] != 0 ||
                                         parameters_[i].aspect == Aspect::latency);
    };
    auto slopes = responses(platform_, parameters_, values_, Values(values_.size(), small_step),
                            cases_, how_, is_simulated);
    std::vector<LocalModel> models;
    std::vector<int> series;
    for (std::size_t index = 0; index < cases_.size(); ++index) {
      Values floors;
      for (std::size_t i = 0; i < parameters_.size(); ++i) {
        floors.push_back(floor(i, index));
        if (!is_simulated(i, index) && parameters_[i].aspect == Aspect::latency)
          slopes[index][i] = floors[i];
      }
      models.emplace_back(parameters_, values_, slopes[index], floors, errors_[index]);
      series.push_back(cases_[index].series);
    }
    return {parameters_, std::move(models), std::move(series), values_};
  }

  /// Goes to the search's values, or part of the way if the simulator disagrees. Returns the gain.
  double move_towards(const Search& search) {
    const double before = search.cost(values_, errors_);
    for (const double part : {1.0, 0.5, 0.2}) {
      Values values = search.values();
      for (std::size_t i = 0; i < values.size(); ++i) {
        if (values[i] != 0 && (!parameters_[i].dormant || values_[i] != 0))
          values[i] = std::lerp(values_[i], values[i], part);
      }
      Values errors = simulate(values);
      const double gain = before - search.cost(values, errors);
      if (gain <= 0 || !std::ranges::all_of(errors, [](double e) { return std::isfinite(e); }))
        continue;
      values_ = std::move(values);
      errors_ = std::move(errors);
      return gain;
    }
    return 0;
  }

  Adjustment conclude(const Search& search) const {
    Adjustment result;
    std::vector<std::size_t> kept;
    for (std::size_t i = 0; i < parameters_.size(); ++i) {
      const bool matters = std::ranges::any_of(
          search.models(), [&](const LocalModel& model) { return model.slopes()[i] > 0.02; });
      if (std::abs(values_[i]) > 0.02 || (matters && !parameters_[i].dormant)) kept.push_back(i);
    }
    const auto covariance = search.covariance();
    for (const std::size_t i : kept) {
      result.parameters.push_back(parameters_[i]);
      result.values.push_back(values_[i]);
      result.beaten.push_back(2 <
                              std::ranges::count_if(search.models(), [&](const LocalModel& model) {
                                return model.limit(i) < parameters_[i].range.lower - small_step;
                              }));
      Values& row = result.covariance.emplace_back();
      for (const std::size_t j : kept) row.push_back(covariance[i][j]);
    }
    const Values excess = search.cross_validate();
    for (std::size_t index = 0; index < cases_.size(); ++index)
      result.excess_errors[cases_[index].series].push_back(excess[index]);
    return result;
  }

  const Platform& platform_;
  Simulation how_;
  std::vector<Parameter> parameters_;
  std::vector<Case> cases_;
  Values values_;
  Values errors_;  ///< By case: the log of the simulated time over the measured one.
  /// By case and parameter: what it alone would take at a value of 0, over the measured time.
  std::vector<Values> exposure_;
};

}  // namespace

Adjustment adjust(const Platform& platform, std::vector<Parameter> parameters,
                  std::vector<Case> cases, const Simulation& how) {
  if (cases.empty()) return {};
  return Adjuster(platform, std::move(parameters), std::move(cases), how).run();
}

}  // namespace linkcast
