#include "calibrate/fit/refine.hpp"

#include "calibrate/fit/statistics.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace linkcast {
namespace {

using Values = std::vector<double>;

// Priors, in log units. The loss on steps is as heavy-tailed as that on rows, so a curve is flat
// but for a few steps, and a single odd row is not worth the two that it would take.
constexpr double usual_step = 0.12;
constexpr double usual_for_every_size = 0.4;
constexpr double widest_for_hardware = 1.4;
constexpr double widest_departure = 4.6;
/// The rounds take less and less for noise, so that large errors are mended before they pass for
/// outliers.
constexpr std::array noise_by_round{0.2, 0.12, 0.07, 0.04};

/// A share of a time that counts as none.
constexpr double negligible = 0.01;

/// A factor on one curve's cost in one class of sizes. Those of a curve are neighbours, ascending.
struct Band {
  std::size_t curve;
  int size_class;
};

/// As a band's class: the latencies of all sizes. It is for a cost that does not depend on the
/// size, and for the wire, where what steps with the size is one library's protocol.
constexpr int every_size = -1;

bool is_wire(const CurveName& name) {
  return name.stack.empty() && (name.name == "network" || name.name.starts_with("gdr_"));
}

/// `curve` with the factors of the classes from `first` on. Those at the ends hold beyond them.
Curve with_factors(const Curve& curve, int first, std::span<const double> logs, Rate fastest) {
  std::vector<Bytes> starts;
  starts.reserve(curve.segments.size());
  for (const Segment& segment : curve.segments) starts.push_back(segment.from);
  for (int i = 1; i < std::ssize(logs); ++i) {
    if (logs[i] != logs[i - 1]) starts.push_back(start_of_class(first + i));
  }
  std::ranges::sort(starts);
  starts.erase(std::unique(starts.begin(), starts.end()), starts.end());
  Curve result{{}, curve.origin};
  for (const Bytes start : starts) {
    const int index = std::clamp(size_class(start) - first, 0, static_cast<int>(logs.size()) - 1);
    const double factor = std::exp(logs[index]);
    const Segment& old = curve.at(start);
    result.segments.push_back(
        {start, old.latency * factor, std::min(old.rate / factor, std::max(old.rate, fastest))});
  }
  return result;
}

class Refiner {
 public:
  Refiner(const Platform& platform, std::span<const CurveName> curves, std::span<const Case> cases,
          const Simulation& how)
      : platform_(platform), curves_(curves), cases_(cases), how_(how), shares_(cases.size()) {
    const std::vector<Prediction> times = predict_cases(platform, cases, how);
    errors_ = log_errors(cases, times);
    for (std::size_t curve = 0; curve < curves.size(); ++curve) add_bands(curve, times);
    measured_at_ = values_ = Values(bands_.size());
  }

  Refinement run() {
    if (bands_.empty() || !errors_run_in_stretches()) return {platform_, {}};
    for (const double noise : noise_by_round) {
      measure_shares();
      improve(noise);
    }
    simplify();
    Refinement result{with(values_), {}};
    for (std::size_t i = 0; i < bands_.size(); ++i) {
      const CurveName& name = curves_[bands_[i].curve];
      if (values_[i] != 0 && std::ranges::count(result.curves, name) == 0)
        result.curves.push_back(name);
    }
    return result;
  }

 private:
  /// What a band contributes to a case's time.
  struct Share {
    std::size_t band;
    double share = 1;
  };

  void add_bands(std::size_t curve, const std::vector<Prediction>& times) {
    const CurveName& name = curves_[curve];
    std::vector<std::uint64_t> used(cases_.size());
    for (std::size_t index = 0; index < cases_.size(); ++index) {
      for (const PricedSizes& sizes : times[index].priced_sizes) {
        if (sizes.name == name.name &&
            name.stack == (sizes.is_overhead ? cases_[index].stack_name() : ""))
          used[index] = sizes.classes;
      }
    }
    const std::uint64_t all =
        std::reduce(used.begin(), used.end(), std::uint64_t{0}, std::bit_or());
    if (is_wire(name) || (all == 0 && !name.stack.empty())) {
      for (std::size_t index = 0; index < cases_.size(); ++index) {
        if (used[index] != 0 || (!is_wire(name) && name.stack == cases_[index].stack_name()))
          shares_[index].push_back({bands_.size()});
      }
      return bands_.push_back({curve, every_size});
    }
    for (int size = std::countr_zero(all); size < static_cast<int>(std::bit_width(all)); ++size) {
      for (std::size_t index = 0; index < cases_.size(); ++index) {
        if ((used[index] >> size & 1) != 0) shares_[index].push_back({bands_.size()});
      }
      bands_.push_back({curve, size});
    }
  }

  /// Noise alone leaves nothing to find.
  bool errors_run_in_stretches() const {
    constexpr double least_correlation = 0.3;
    std::vector<int> series;
    for (const Case& each : cases_) series.push_back(each.series);
    return correlation_of_neighbours(errors_, series) > least_correlation;
  }

  bool continues(std::size_t band) const {
    return band > 0 && band < bands_.size() && bands_[band].curve == bands_[band - 1].curve;
  }

  Platform with(const Values& values) const {
    Platform platform = platform_;
    for (std::size_t first = 0, end = 1; first < bands_.size(); first = end++) {
      while (continues(end)) ++end;
      const CurveName& name = curves_[bands_[first].curve];
      Curve& curve = name.in(platform);
      if (bands_[first].size_class == every_size) {
        for (Segment& segment : curve.segments)
          segment.latency = segment.latency * std::exp(values[first]);
        continue;
      }
      // The peak of a hardware cost may be a capacity that all sizes share, so it stays.
      curve = with_factors(curve, bands_[first].size_class, {&values[first], end - first},
                           name.stack.empty() ? curve.peak_rate() : unlimited);
    }
    return platform;
  }

  /// A band that hardly matters to a case is tried on it again only if it has grown, or if the case
  /// is much too fast: a long step then shows what would hold it up if it cost more.
  void measure_shares() {
    constexpr std::array steps{0.1, 2.0};
    constexpr double too_fast = -0.25;
    std::vector<Platform> platforms;
    for (std::size_t band = 0; band < bands_.size(); ++band) {
      for (const double step : steps) {
        Values moved = values_;
        moved[band] += step;
        platforms.push_back(with(moved));
      }
    }
    const auto try_step = [&](std::size_t length, const auto& is_wanted) {
      const auto times = predict_cases(platforms, cases_, how_, [&](auto platform, auto index) {
        const auto share = std::ranges::find(shares_[index], platform / 2, &Share::band);
        return platform % 2 == length && share != shares_[index].end() && is_wanted(*share, index);
      });
      for (std::size_t index = 0; index < cases_.size(); ++index) {
        const Seconds before = cases_[index].row->time * std::exp(errors_[index]);
        for (auto& [band, share] : shares_[index]) {
          if (const auto& after = times[2 * band + length][index].time)
            share = std::max(0.0, *after / before - 1) / std::expm1(steps[length]);
        }
      }
    };
    try_step(0, [&](const Share& each, auto) {
      return each.share > negligible || values_[each.band] > measured_at_[each.band] + steps[0];
    });
    measured_at_ = values_;
    try_step(1, [&](const Share& each, auto index) {
      return each.share <= negligible && errors_[index] < too_fast &&
             !curves_[bands_[each.band].curve].stack.empty();
    });
    for (std::vector<Share>& shares : shares_) {
      // Costs that tie for the critical path each seem to account for all of it.
      double sum = 0;
      for (const Share& each : shares) sum += each.share;
      for (Share& each : shares) each.share /= std::max(sum, 1.0);
    }
  }

  /// The cases' errors, then each step between bands on the same scale.
  Values residuals(Values errors, const Values& values, double noise,
                   Slopes* slopes = nullptr) const {
    const double scale = noise / usual_step;
    for (std::size_t band = 0; band < bands_.size(); ++band) {
      if (!continues(band)) continue;
      errors.push_back((values[band] - values[band - 1]) * scale);
      if (slopes != nullptr) slopes->push_back({{band - 1, -scale}, {band, scale}});
    }
    return errors;
  }

  /// The errors at other values, if the critical paths stay as they are.
  Values expected_errors(const Values& values, Slopes* slopes) const {
    Values growth(values.size());
    for (std::size_t band = 0; band < values.size(); ++band)
      growth[band] = std::expm1(values[band] - values_[band]);
    Values errors = errors_;
    for (std::size_t index = 0; index < cases_.size(); ++index) {
      double sum = 0;
      for (const auto& [band, share] : shares_[index]) sum += share * growth[band];
      errors[index] += std::log1p(sum);
      if (slopes == nullptr) continue;
      Gradient& gradient = slopes->emplace_back();
      for (const auto& [band, share] : shares_[index]) {
        if (share > 0) gradient.emplace_back(band, share * (1 + growth[band]) / (1 + sum));
      }
    }
    return errors;
  }

  void improve(double noise) {
    std::vector<Unknown> unknowns;
    for (const Band& band : bands_) {
      const bool is_hardware = curves_[band.curve].stack.empty();
      const double widest = is_hardware ? widest_for_hardware : widest_departure;
      const double least = curves_[band.curve].is_cuda_call() ? -usual_for_every_size : -widest;
      unknowns.push_back(
          {0, least, widest, band.size_class == every_size ? usual_for_every_size : widest / 2});
    }
    const auto evaluate = [&](const Values& values, Slopes* slopes) {
      return residuals(expected_errors(values, slopes), values, noise, slopes);
    };
    const Values target =
        solve_least_squares(
            unknowns, evaluate,
            {.noise = noise, .tolerance = 0.05, .most_iterations = 25, .first_guess = values_})
            .values;
    const auto cost = [&](const Values& errors, const Values& values) {
      return robust_cost(unknowns, values, residuals(errors, values, noise), noise);
    };
    for (const double part : {1.0, 0.5, 0.2}) {
      Values values = values_;
      for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = std::lerp(values[i], target[i], part);
      Values errors = log_errors(cases_, predict_cases(with(values), cases_, how_));
      if (cost(errors, values) >= cost(errors_, values_)) continue;
      values_ = std::move(values);
      errors_ = std::move(errors);
      return;
    }
  }

  /// Joins neighbouring bands for as long as that moves no case's time by much.
  void simplify() {
    constexpr double tolerance = 0.015;
    Values weights(bands_.size(), 0.02);
    for (const std::vector<Share>& shares : shares_) {
      for (const auto& [band, share] : shares) weights[band] = std::max(weights[band], share);
    }
    for (std::size_t first = 0, end = 1; first < bands_.size(); first = end++) {
      double low = -HUGE_VAL;
      double high = HUGE_VAL;
      const auto admits = [&](std::size_t band) {
        const double slack = tolerance / weights[band];
        if (values_[band] - slack > high || values_[band] + slack < low) return false;
        low = std::max(low, values_[band] - slack);
        high = std::min(high, values_[band] + slack);
        return true;
      };
      admits(first);
      while (continues(end) && admits(end)) ++end;
      const double common = low <= 0 && high >= 0 ? 0 : std::midpoint(low, high);
      std::fill_n(&values_[first], end - first, common);
    }
  }

  const Platform& platform_;
  std::span<const CurveName> curves_;
  std::span<const Case> cases_;
  Simulation how_;
  std::vector<Band> bands_;
  std::vector<std::vector<Share>> shares_;  ///< By case.
  Values values_;                           ///< By band: the log of its factor.
  Values measured_at_;                      ///< The values at which the shares hold.
  Values errors_;  ///< By case: the log of the simulated time over the measured one.
};

}  // namespace

Refinement refine_by_size(const Platform& platform, std::span<const CurveName> curves,
                          std::span<const Case> cases, const Simulation& how) {
  return Refiner(platform, curves, cases, how).run();
}

}  // namespace linkcast
