#include "calibrate/curve_fit.hpp"

#include "calibrate/least_squares.hpp"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>

namespace linkcast {
namespace {

/// The noise taken when the points are too few to show any.
constexpr double assumed_noise = 0.1;

double as_number(Bytes size) { return static_cast<double>(size.value); }

Rate rate_of(double seconds_a_byte) {
  return seconds_a_byte > 0 ? Rate(1 / seconds_a_byte) : unlimited;
}

/// One stretch's line, as two shares of the most that they could be: the latency of the first
/// point's time, and the transfer of the last point's time.
struct LineFit {
  Interval<Bytes> measured;
  std::array<double, 2> units;
  LeastSquaresSolution shares;

  LineFit(const Stretch& stretch, double noise)
      : measured{stretch.inliers.front().size, stretch.inliers.back().size},
        units{stretch.inliers.front().time.value,
              stretch.inliers.back().time.value / std::max(1.0, as_number(measured.high))} {
    const auto log_errors = [&](const std::vector<double>& at, Slopes* slopes) {
      const Segment line = segment(at);
      std::vector<double> errors;
      for (const auto& [size, time] : stretch.inliers) {
        const double own = line.time(size).value;
        errors.push_back(std::log(own / time.value));
        if (slopes != nullptr)
          slopes->push_back({{0, units[0] / own}, {1, units[1] * as_number(size) / own}});
      }
      return errors;
    };
    shares = solve_least_squares({{.start = stretch.latency.value / units[0], .lower = 0},
                                  {.start = 1 / (stretch.rate.value * units[1]), .lower = 0}},
                                 log_errors, {.noise = noise});
  }

  Segment segment(const std::vector<double>& at) const {
    return {0_B, Seconds(at[0] * units[0]), rate_of(at[1] * units[1])};
  }

  SegmentUncertainty uncertainty(double interval_width) const {
    const auto shifted = [&](double deviations) {
      std::vector<double> at = shares.values;
      for (const int i : {0, 1}) {
        at[i] = std::max(0.0, at[i] + deviations * std::sqrt(shares.covariance[i][i]));
      }
      return segment(at);
    };
    const Segment fast = shifted(-interval_width);
    const Segment slow = shifted(interval_width);
    SegmentUncertainty result{measured, {fast.latency, slow.latency}, {slow.rate, fast.rate}};
    for (const int i : {0, 1}) {
      for (const int j : {0, 1}) {
        result.covariance[i][j] = shares.covariance[i][j] * units[i] * units[j];
      }
    }
    return result;
  }
};

/// Sets the noise, pooled over the segments, and the interval width that its precision allows.
void estimate_noise(const Segmentation& found, CurveFit& fit) {
  double squares = 0;
  int freedom = 0;
  for (const Stretch& stretch : found.stretches) {
    const LineFit line(stretch, found.noise);
    for (const double error : line.shares.residuals) squares += error * error;
    freedom += static_cast<int>(stretch.inliers.size());
    for (const double share : line.shares.values) freedom -= share > 0 ? 1 : 0;
  }
  fit.noise = freedom > 0 ? std::max(least_noise, std::sqrt(squares / freedom)) : assumed_noise;
  fit.interval_width = quantile(boost::math::students_t(std::max(freedom, 1)), 0.95);
}

/// Where the two lines cross, if that is in the gap between their points; else its middle.
Bytes breakpoint(const Segment& below, const Segment& above, Interval<Bytes> gap) {
  const double low = as_number(gap.low);
  const double high = as_number(gap.high);
  const double crossing =
      (above.latency - below.latency).value / (1 / below.rate.value - 1 / above.rate.value);
  const double size = crossing > low && crossing < high ? crossing : std::sqrt(low * high);
  return std::clamp(Bytes(static_cast<std::uint64_t>(size)), gap.low + 1_B, gap.high);
}

}  // namespace

CurveFit fit_curve(std::vector<SizeAndTime> points) {
  if (points.empty()) throw bad_input("there are no measurements to fit a curve to");
  for (const auto& [size, time] : points) {
    if (!std::isfinite(time.value) || time.value <= 0) {
      throw bad_input("cannot fit a time of {} at {}: it must be above 0", time, size);
    }
  }
  std::sort(points.begin(), points.end(), [](const SizeAndTime& a, const SizeAndTime& b) {
    return a.size != b.size ? a.size < b.size : a.time < b.time;
  });
  const Segmentation found = find_segments(points);

  CurveFit fit;
  fit.curve = {.segments = {}, .origin = Origin::fitted};
  fit.outliers = found.outliers;
  estimate_noise(found, fit);
  for (const Stretch& stretch : found.stretches) {
    const LineFit line(stretch, fit.noise);
    Segment segment = line.segment(line.shares.values);
    if (!fit.curve.segments.empty()) {
      segment.from = breakpoint(fit.curve.segments.back(), segment,
                                {fit.uncertainty.back().measured.high, line.measured.low});
    }
    fit.curve.segments.push_back(segment);
    fit.uncertainty.push_back(line.uncertainty(fit.interval_width));
  }
  return fit;
}

Interval<Seconds> CurveFit::prediction_interval(Bytes size) const {
  Interval<Seconds> all{Seconds(std::numeric_limits<double>::infinity()), Seconds(0)};
  for (std::size_t i = 0; i < uncertainty.size(); ++i) {
    // A size between two segments' points may belong to either.
    if (i > 0 && size <= uncertainty[i - 1].measured.high) continue;
    if (i + 1 < uncertainty.size() && size >= uncertainty[i + 1].measured.low) continue;
    const auto& c = uncertainty[i].covariance;
    const double bytes = as_number(size);
    const double time = curve.segments[i].time(size).value;
    const double variance =
        c[0][0] + 2 * bytes * c[0][1] + bytes * bytes * c[1][1] + std::pow(noise * time, 2);
    const double high = time + interval_width * std::sqrt(variance);
    all.low = std::min(all.low, Seconds(time * time / high));
    all.high = std::max(all.high, Seconds(high));
  }
  return all;
}

bool CurveFit::extrapolates(Bytes size) const {
  return size < uncertainty.front().measured.low || size > uncertainty.back().measured.high;
}

std::vector<std::string> CurveFit::undetermined() const {
  std::vector<std::string> names;
  for (const SegmentUncertainty& segment : uncertainty) {
    const auto sizes = fmt::format("from {} to {}", segment.measured.low, segment.measured.high);
    if (!segment.latency_determined()) names.push_back("the latency " + sizes);
    if (!segment.rate_determined()) names.push_back("the rate " + sizes);
  }
  return names;
}

}  // namespace linkcast
