#include "calibrate/fit/fit.hpp"

#include "calibrate/fit/adjust.hpp"
#include "calibrate/fit/refine.hpp"
#include "calibrate/fit/statistics.hpp"

#include <algorithm>
#include <set>

namespace linkcast {
namespace {

using Values = std::vector<double>;

/// Half the 90% interval that squared errors show. Few of them are eked out with a usual figure.
double scatter_of(Values squares) {
  constexpr std::size_t enough = 10;
  constexpr double usual_scatter = 0.15;
  constexpr double least_scatter = 0.01;
  if (squares.size() < enough) squares.resize(enough, usual_scatter * usual_scatter);
  return std::sqrt(std::max(least_scatter * least_scatter, quantile(squares, 0.9)));
}

class Fitter {
 public:
  Fitter(const Platform& platform, std::span<const Measurement> rows, const Simulation& how,
         const FitRecord& earlier)
      : how_(how), earlier_(earlier), cases_(cases_of(platform, rows)) {
    fit_.platform = with_overheads(platform, cases_);
  }

  Fit run() && {
    for (const Cost cost : cost_names.values()) fit_primitive(cost);
    fit_through_simulator();
    fit_.predictions = predict_cases(fit_.platform, cases_, how_);
    record_coverage();
    keep_earlier_record();
    for (const std::string_view name : cost_names.names) {
      const CurveName curve{"", std::string(name)};
      if (!has_fitted(curve)) fit_.untouched.push_back(curve.name);
    }
    return std::move(fit_);
  }

 private:
  bool has_fitted(const CurveName& name) const {
    return std::ranges::find(fit_.curves, name, &FittedCurve::name) != fit_.curves.end();
  }

  /// What was timed directly on this machine, now or earlier, yields only to other direct timings.
  bool is_settled(const Parameter& parameter) const {
    const CurveName& name = parameter.curve;
    const auto times_it = [&](const Case& each) {
      return each.primitive && parameter.may_affect(each);
    };
    return has_fitted(name) ||
           (name.in(fit_.platform).origin == Origin::measured && earlier_.position(parameter) &&
            std::ranges::none_of(cases_, times_it));
  }

  void warn_of_limit(const std::string& what, Rate limit) {
    fit_.warnings.push_back(fmt::format(
        "the measurements ask for a higher {} than the platform's links and memory allow, {}; "
        "correct the platform, or its fields with --with",
        what, limit));
  }

  void fit_primitive(Cost cost) {
    std::vector<SizeAndTime> points;
    int series = 0;
    for (const Case& each : cases_) {
      if (!each.primitive || each.primitive->cost != cost || !each.primitive->typical) continue;
      points.push_back({each.row->bytes, each.row->time});
      series = each.series;
      has_typical_rows_.insert(cost);
    }
    const std::optional<PrimitiveCurve> found = fit_primitive_curve(points);
    if (!found) return;

    const CurveName name{"", std::string(cost_names[cost])};
    name.in(fit_.platform) = found->curve;
    fit_.curves.push_back({name, found->intervals});
    for (const std::string& what : found->undetermined)
      fit_.undetermined.push_back(name.label() + ": " + what);
    fit_.record.add({name, Aspect::latency}, found->latency_variance);
    fit_.record.add({name, Aspect::rate}, found->rate_variance);
    excess_errors_[series] = found->squared_errors;
    const Rate rate = found->curve.segments.back().rate;
    const Rate limit = physical_limit(fit_.platform.node, cost);
    if (rate > limit * 1.05) warn_of_limit(name.label() + " rate", limit);
  }

  void fit_through_simulator() {
    std::vector<Case> cases = cases_;
    std::erase_if(cases, [&](const Case& each) {
      return !each.obstacle.empty() || (each.primitive && !each.primitive->typical &&
                                        has_typical_rows_.contains(each.primitive->cost));
    });
    if (cases.empty()) return;
    cases = thinned(std::move(cases));
    const bool found_gdrcopy = try_gdrcopy(cases);
    std::vector<Parameter> parameters = parameters_of(fit_.platform);
    std::erase_if(parameters, [&](const Parameter& each) { return is_settled(each); });
    std::vector<CurveName> free;
    for (const Parameter& each : parameters) {
      if (free.empty() || free.back() != each.curve) free.push_back(each.curve);
    }
    Adjustment adjustment = adjust(fit_.platform, std::move(parameters), cases, how_);
    Refinement refinement = refine_by_size(
        with_values(fit_.platform, adjustment.parameters, adjustment.values), free, cases, how_);
    fit_.platform = std::move(refinement.platform);
    if (!refinement.curves.empty()) {
      // What the steps have explained is no longer scatter.
      const Values errors = log_errors(cases, predict_cases(fit_.platform, cases, how_));
      adjustment.excess_errors.clear();
      for (std::size_t i = 0; i < cases.size(); ++i) {
        if (std::isfinite(errors[i]))
          adjustment.excess_errors[cases[i].series].push_back(errors[i] * errors[i]);
      }
    }
    excess_errors_.merge(adjustment.excess_errors);
    const std::size_t first = fit_.record.parameters.size();
    for (std::size_t i = 0; i < adjustment.parameters.size(); ++i) {
      fit_.record.add(adjustment.parameters[i], adjustment.covariance[i][i]);
      describe(adjustment.parameters[i], adjustment.values[i],
               std::sqrt(adjustment.covariance[i][i]));
      const Parameter& parameter = adjustment.parameters[i];
      if (parameter.aspect == Aspect::rate && adjustment.beaten[i] && adjustment.values[i] < 0 &&
          adjustment.values[i] == parameter.range.lower)
        warn_of_limit(parameter.label(), parameter.curve.in(fit_.platform).peak_rate());
    }
    for (std::size_t i = 0; i < adjustment.parameters.size(); ++i)
      std::ranges::copy(adjustment.covariance[i], &fit_.record.covariance[first + i][first]);
    for (const CurveName& name : refinement.curves) note_fitted(name);
    for (const Cost cost : {Cost::gdrcopy_h2d, Cost::gdrcopy_d2h}) {
      if (found_gdrcopy) keep({"", std::string(cost_names[cost])});
    }
  }

  /// No topology file says whether GDRCopy is installed, but small messages between GPUs do: with
  /// it they take less than any CUDA copy. Its costs start from the estimates in UCX's source.
  bool try_gdrcopy(std::span<const Case> cases) {
    constexpr double noise = 0.3;
    constexpr double clearly_better = 5;
    if (fit_.platform.costs[Cost::gdrcopy_h2d].peak_rate() != unlimited || !fit_.platform.node.gdr)
      return false;
    std::array platforms{fit_.platform, fit_.platform};
    platforms[1].costs[Cost::gdrcopy_h2d] = {{{0_B, 0.4_us, 7.25_GBps}}};
    platforms[1].costs[Cost::gdrcopy_d2h] = {{{0_B, 1.4_us, 0.26_GBps}}};
    const auto times = predict_cases(platforms, cases, how_, [&](auto, auto index) {
      return cases[index].stack && !cases[index].stack->channels &&
             cases[index].row->buffers != Buffers::HH;
    });
    const auto cost = [&](const std::vector<Prediction>& each) {
      return robust_cost({}, {}, log_errors(cases, each), noise);
    };
    if (cost(times[0]) - cost(times[1]) < clearly_better) return false;
    fit_.platform = platforms[1];
    fit_.warnings.emplace_back(
        "the small messages between GPUs are those of a machine with GDRCopy, so the fit added its "
        "costs");
    return true;
  }

  /// Has a curve written to the result.
  void keep(const CurveName& name) {
    const std::size_t segments = name.in(fit_.platform).segments.size();
    if (!has_fitted(name)) fit_.curves.push_back({name, std::vector<SegmentIntervals>(segments)});
  }

  void note_fitted(const CurveName& name) {
    name.in(fit_.platform).origin = Origin::fitted;
    keep(name);
  }

  void describe(const Parameter& parameter, double value, double deviation) {
    note_fitted(parameter.curve);
    const Curve& curve = parameter.curve.in(fit_.platform);
    const double less =
        std::exp(std::max(-deviations_90 * deviation, parameter.range.lower - value));
    const double more =
        std::exp(std::min(deviations_90 * deviation, parameter.range.upper - value));
    // A curve's two parameters are neighbours, so it is the last.
    for (std::size_t i = 0; i < curve.segments.size(); ++i) {
      const Segment& segment = curve.segments[i];
      SegmentIntervals& intervals = fit_.curves.back().intervals[i];
      if (parameter.aspect == Aspect::latency) {
        intervals.latency = {segment.latency * less, segment.latency * more};
      } else {
        intervals.rate = {segment.rate / more, segment.rate / less};
      }
    }
    constexpr double settled = 0.25;
    if (deviation > settled) fit_.undetermined.push_back(parameter.label());
  }

  /// An operation with few rows takes the scatter of its whole stack.
  void record_coverage() {
    constexpr std::size_t enough = 20;
    std::vector<Coverage>& measured = fit_.record.measured;
    std::vector<Values> squares;
    std::map<std::string, Values> by_stack;
    for (std::size_t i = 0; i < cases_.size(); ++i) {
      const Case& each = cases_[i];
      if (!fit_.predictions[i].time) continue;
      const Coverage own = Coverage::of(each);
      const auto known =
          std::ranges::find_if(measured, [&](const Coverage& c) { return c.same_subject(own); });
      const std::size_t at = known - measured.begin();
      if (known == measured.end()) measured.push_back(own);
      measured[at].include(own);
      squares.resize(measured.size());
      if (const auto errors = excess_errors_.extract(each.series)) {
        for (Values* into : {&squares[at], &by_stack[own.stack]})
          into->insert(into->end(), errors.mapped().begin(), errors.mapped().end());
      }
    }
    for (std::size_t i = 0; i < measured.size(); ++i) {
      const bool alone = measured[i].stack.empty() || squares[i].size() >= enough;
      measured[i].scatter = scatter_of(alone ? squares[i] : by_stack[measured[i].stack]);
    }
  }

  void keep_earlier_record() {
    FitRecord& record = fit_.record;
    record.sources = earlier_.sources;
    for (const Case& each : cases_) {
      if (std::ranges::count(record.sources, each.row->file) == 0)
        record.sources.push_back(each.row->file);
    }
    for (const Coverage& old : earlier_.measured) {
      if (std::ranges::none_of(record.measured,
                               [&](const Coverage& c) { return c.same_subject(old); }))
        record.measured.push_back(old);
    }
    std::vector<std::size_t> kept;
    const std::size_t first = record.parameters.size();
    for (std::size_t i = 0; i < earlier_.parameters.size(); ++i) {
      if (record.position(earlier_.parameters[i])) continue;
      record.add(earlier_.parameters[i], 0);
      kept.push_back(i);
    }
    for (std::size_t i = 0; i < kept.size(); ++i) {
      for (std::size_t j = 0; j < kept.size(); ++j)
        record.covariance[first + i][first + j] = earlier_.covariance[kept[i]][kept[j]];
    }
  }

  Simulation how_;
  const FitRecord& earlier_;
  std::vector<Case> cases_;
  std::set<Cost> has_typical_rows_;
  std::map<int, Values> excess_errors_;  ///< By series.
  Fit fit_;
};

}  // namespace

Fit fit_platform(const Platform& platform, std::span<const Measurement> rows, const Simulation& how,
                 const FitRecord& earlier) {
  return Fitter(platform, rows, how, earlier).run();
}

}  // namespace linkcast
