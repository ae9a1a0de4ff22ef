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
constexpr Doubt fitted_doubt{0.15, 0.08};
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

struct Point {
  double measured;
  double predicted;
};

/// The negative log-likelihood of one series, for errors with a Laplace distribution of unknown
/// width, at the best shift of the predicted curve.
double misfit(std::span<const Point> points, const Doubt& doubt) {
  const double floor = std::ranges::min(points, {}, &Point::predicted).predicted;
  const double weight = std::min<double>(independent_rows, points.size());
  constexpr int steps = 16;  // Each way, a quarter of a standard deviation each.
  double best = std::numeric_limits<double>::infinity();
  for (int i = -steps; i <= steps; ++i) {
    for (int j = -steps; j <= steps; ++j) {
      const double latency = floor * std::exp(doubt.latency * i / 4);
      const double scale = std::exp(doubt.rate * j / 4);
      double error = 0;
      for (const auto& [measured, predicted] : points)
        error += std::abs(std::log(measured / (latency + scale * (predicted - floor))));
      best = std::min(best, weight * std::log(std::hypot(error / points.size(), least_error)) +
                                (i * i + j * j) / 32.0);
    }
  }
  return best;
}

struct Match {
  Suspect suspect;
  double misfit;
};

/// Nothing for a fault that cannot run these rows, or would hardly show in them.
std::optional<Match> match(std::span<const Measurement> rows,
                           const std::vector<std::vector<std::size_t>>& series,
                           const Symptom& symptom, const Symptom& healthy, const Doubt& doubt) {
  Match result{{symptom.fault, symptom.detail, 0, 0, 1},
               symptom.fault == Ailment::none ? 0 : -std::log(fault_odds)};
  std::vector<double> errors;
  for (const auto& members : series) {
    std::vector<Point> points;
    for (const std::size_t row : members) {
      const auto& time = symptom.times[row].time;
      if (!time) return std::nullopt;
      points.push_back({rows[row].time.value, time->value});
      errors.push_back(std::abs(*time / rows[row].time - 1));
      result.suspect.cost = std::max(result.suspect.cost, *time / *healthy.times[row].time);
    }
    result.misfit += misfit(points, doubt);
  }
  if (symptom.fault != Ailment::none && result.suspect.cost < least_cost) return std::nullopt;
  result.suspect.error = quantile(errors, 0.5);
  return result;
}

}  // namespace

Diagnosis diagnose(std::span<const Measurement> rows, std::span<const Symptom> symptoms,
                   bool fitted) {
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

  std::vector<Match> matches;
  for (const Symptom& symptom : symptoms) {
    if (auto found = match(rows, series, symptom, healthy, fitted ? fitted_doubt : preset_doubt))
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
