#include "analysis/diagnosis.hpp"

#include "calibrate/fit/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace linkcast {
namespace {

/// Standard deviations of the logarithms of a platform's latencies and inverse rates.
struct Doubt {
  double latency;
  double rate;
};
constexpr Doubt least_doubt{0.15, 0.08};
constexpr Doubt preset_doubt{0.5, 0.15};

/// The model errs alike on neighbouring sizes, so a series counts as this many rows at most.
constexpr double independent_rows = 12;
/// No model is closer to a real machine than this.
constexpr double least_error = 0.03;
/// Most machines are healthy: a fault is this much less likely beforehand than none.
constexpr double fault_odds = 0.1;
/// A fault that slows no row by this factor cannot be told from the platform's own error.
constexpr double least_cost = 1.1;
/// A log this much slower than a healthy machine in the median is not called healthy.
constexpr double too_slow = 2;

/// These faults send the bytes a way that a healthy run never takes, so nothing has checked its
/// costs: what they add is uncertain by this much, in log units. The others only change rated
/// speeds.
double severity_doubt(Ailment fault) {
  using enum Ailment;
  return fault == none || fault == narrow_pcie || fault == missing_rail ? 0 : 1;
}

struct Point {
  double measured;
  double healthy;
  double added;  ///< By the fault.
};
using Curves = std::vector<std::vector<Point>>;

/// The least of `cost(factor)` plus the price of the factor, over factors within four deviations.
double best_over(double deviation, auto cost) {
  constexpr int steps = 12;
  double best = cost(1.0);
  for (int step = -steps; step <= steps && deviation > 0; ++step) {
    const double deviations = 4.0 * step / steps;
    best = std::min(best, cost(std::exp(deviation * deviations)) + deviations * deviations / 2);
  }
  return best;
}

/// The negative log-likelihood of one series, for errors with a Laplace distribution of unknown
/// width.
double misfit(std::span<const Point> points, double severity, double latency, double slowness) {
  const double floor = std::ranges::min(points, {}, &Point::healthy).healthy;
  double error = 0;
  for (const auto& [measured, healthy, added] : points) {
    const double predicted = latency * floor + slowness * (healthy - floor + severity * added);
    error += std::abs(std::log(measured / std::max(predicted, floor / 10)));
  }
  const auto count = static_cast<double>(points.size());
  return std::min(independent_rows, count) * std::log(std::hypot(error / count, least_error));
}

/// The same for all series at their best shifts: one severity, one latency, and a rate for each.
double least_misfit(const Curves& curves, Ailment fault, const Doubt& doubt) {
  return best_over(severity_doubt(fault), [&](double severity) {
    return best_over(doubt.latency, [&](double latency) {
      double sum = 0;
      for (const auto& points : curves)
        sum += best_over(doubt.rate, [&](double slowness) {
          return misfit(points, severity, latency, slowness);
        });
      return sum;
    });
  });
}

struct Match {
  Suspect suspect;
  double misfit;
};

/// Nothing for a fault that cannot run these rows, or would hardly show in them.
std::optional<Match> match(std::span<const Measurement> rows,
                           const std::vector<std::vector<std::size_t>>& series,
                           const Symptom& symptom, const Symptom& healthy, const Doubt& doubt) {
  Suspect suspect{symptom.fault, symptom.detail, 0, 0, 1};
  Curves curves;
  std::vector<double> errors;
  for (const auto& members : series) {
    auto& points = curves.emplace_back();
    for (const std::size_t row : members) {
      const auto& time = symptom.times[row].time;
      if (!time) return std::nullopt;
      const Seconds well = *healthy.times[row].time;
      points.push_back({rows[row].time.value, well.value, (*time - well).value});
      errors.push_back(std::abs(*time / rows[row].time - 1));
      suspect.cost = std::max(suspect.cost, *time / well);
    }
  }
  if (symptom.fault != Ailment::none && suspect.cost < least_cost) return std::nullopt;
  suspect.error = quantile(errors, 0.5);
  // A fault that can take any severity matches more logs by chance, which its prior makes up for.
  const double prior =
      symptom.fault == Ailment::none ? 0 : severity_doubt(symptom.fault) - std::log(fault_odds);
  return Match{suspect, prior + least_misfit(curves, symptom.fault, doubt)};
}

}  // namespace

Diagnosis diagnose(std::span<const Measurement> rows, std::span<const Symptom> symptoms,
                   std::optional<double> fit_deviation) {
  const Symptom& healthy = symptoms.front();
  std::vector<std::vector<std::size_t>> series;
  std::vector<double> slowdowns;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (!healthy.times[row].time || rows[row].time <= Seconds{}) continue;
    const auto own = std::ranges::find_if(series, [&](const auto& members) {
      return rows[members[0]].series() == rows[row].series();
    });
    (own != series.end() ? *own : series.emplace_back()).push_back(row);
    slowdowns.push_back(rows[row].time / *healthy.times[row].time);
  }
  if (series.empty())
    throw bad_input("{}: no row can be modelled: {}", rows[0].place(), healthy.times[0].note);

  const Doubt doubt = fit_deviation ? Doubt{std::max(*fit_deviation, least_doubt.latency),
                                            std::max(*fit_deviation, least_doubt.rate)}
                                    : preset_doubt;
  std::vector<Match> matches;
  // Every fault slows a machine down, so none is to blame for a log that is fast throughout.
  const bool is_slow = quantile(slowdowns, 0.9) >= least_cost;
  for (const Symptom& symptom : symptoms.first(is_slow ? symptoms.size() : 1)) {
    if (auto found = match(rows, series, symptom, healthy, doubt))
      matches.push_back(std::move(*found));
  }
  std::ranges::stable_sort(matches, {}, &Match::misfit);
  Diagnosis diagnosis{.slowdown = quantile(slowdowns, 0.5), .rows = slowdowns.size()};
  double total = 0;
  for (const Match& each : matches) {
    if (std::ranges::count(diagnosis.suspects, each.suspect.fault, &Suspect::fault) > 0) continue;
    total += diagnosis.suspects.emplace_back(each.suspect).probability =
        std::exp(matches[0].misfit - each.misfit);
  }
  for (Suspect& suspect : diagnosis.suspects) suspect.probability /= total;
  if (diagnosis.suspects[0].fault != Ailment::none) {
    diagnosis.verdict = Diagnosis::Verdict::faulty;
  } else if (diagnosis.slowdown > too_slow) {
    diagnosis.verdict = Diagnosis::Verdict::unexplained;
  }
  return diagnosis;
}

}  // namespace linkcast
