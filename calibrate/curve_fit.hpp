#pragma once

#include "calibrate/segmentation.hpp"
#include "model/costs.hpp"

#include <string>
#include <vector>

namespace linkcast {

template <class Value>
struct Interval {
  Value low;
  Value high;

  bool holds(Value value) const { return low <= value && value <= high; }
};

/// What the data say about one segment of a curve.
struct SegmentUncertainty {
  Interval<Bytes> measured;   ///< The sizes that it rests on. A breakpoint lies between two such.
  Interval<Seconds> latency;  ///< 90%.
  Interval<Rate> rate;        ///< 90%.
  /// Of the latency in seconds and the inverse rate in seconds a byte.
  std::array<std::array<double, 2>, 2> covariance{};

  bool latency_determined() const { return latency.low > Seconds(0); }
  bool rate_determined() const { return rate.high != unlimited; }
};

struct CurveFit {
  Curve curve;
  std::vector<SegmentUncertainty> uncertainty;  ///< One for each of the curve's segments.
  std::vector<SizeAndTime> outliers;            ///< The points that the curve ignores.
  double noise = 0;                             ///< The standard deviation of log time.
  double interval_width = 0;                    ///< Half a 90% interval, in standard deviations.

  /// Where nine in ten new measurements of this size should fall, outliers apart.
  Interval<Seconds> prediction_interval(Bytes size) const;
  bool extrapolates(Bytes size) const;
  /// The parameters that the data could not determine, such as "the rate from 16 B to 4 KiB".
  std::vector<std::string> undetermined() const;
};

/// Robust segmented regression on log time. The points may come in any order and repeat a size.
/// A segment whose time does not grow with size has an unlimited rate.
CurveFit fit_curve(std::vector<SizeAndTime> points);

}  // namespace linkcast
