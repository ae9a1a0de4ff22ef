#include "calibrate/fit/primitive_curve.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace linkcast {
namespace {

bool has_enough_sizes(const std::vector<SizeAndTime>& points) {
  constexpr std::size_t least_sizes = 5;
  std::set<std::uint64_t> sizes;
  for (const SizeAndTime& point : points) sizes.insert(point.size.value);
  return sizes.size() >= least_sizes && Bytes(*sizes.begin()) <= 64_KiB;
}

std::vector<double> cross_validate(const std::vector<SizeAndTime>& points) {
  constexpr std::size_t folds = 5;
  std::vector<double> squares;
  for (std::size_t fold = 0; fold < folds; ++fold) {
    std::vector<SizeAndTime> kept;
    std::vector<SizeAndTime> held_out;
    for (std::size_t i = 0; i < points.size(); ++i)
      (i > 0 && i + 1 < points.size() && i % folds == fold ? held_out : kept).push_back(points[i]);
    const Curve curve = fit_curve(kept).curve;
    for (const auto& [size, time] : held_out)
      squares.push_back(std::pow(std::log(curve.at(size).time(size) / time), 2));
  }
  return squares;
}

}  // namespace

std::optional<PrimitiveCurve> fit_primitive_curve(std::vector<SizeAndTime> points) {
  if (!has_enough_sizes(points)) return std::nullopt;
  std::ranges::stable_sort(points, {}, [](const SizeAndTime& point) { return point.size.value; });
  const CurveFit fit = fit_curve(points);
  const Segment& last = fit.curve.segments.back();
  const Bytes largest = fit.uncertainty.back().measured.high;
  const Seconds shortest = fit.curve.segments.front().time(fit.uncertainty.front().measured.low);
  if (last.time(largest) < 2.0 * shortest) return std::nullopt;

  PrimitiveCurve result{{fit.curve.segments, Origin::measured},
                        {},
                        fit.undetermined(),
                        fit.uncertainty.front().covariance[0][0] / std::pow(shortest.value, 2),
                        fit.noise * fit.noise,
                        cross_validate(points)};
  for (const SegmentUncertainty& each : fit.uncertainty)
    result.intervals.push_back({each.latency, each.rate});
  if (fit.uncertainty.back().rate_determined() &&
      (last.latency <= 2.0 * shortest || largest / last.rate >= 4.0 * last.latency)) {
    result.rate_variance = fit.uncertainty.back().covariance[1][1] * std::pow(last.rate.value, 2);
    return result;
  }
  // The last segment is a step or noise, and its slope would mislead at larger sizes. The
  // throughput at its end holds there instead.
  const Interval<Seconds> times = fit.prediction_interval(largest);
  result.curve.segments.push_back({largest + 1_B, {}, largest / last.time(largest)});
  result.intervals.push_back({{}, {{largest / times.high, largest / times.low}}});
  return result;
}

}  // namespace linkcast
