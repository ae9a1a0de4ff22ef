#pragma once

#include "calibrate/curve_fit.hpp"

#include <optional>

namespace linkcast {

/// The 90% intervals of one segment's figures, where they were fitted.
struct SegmentIntervals {
  std::optional<Interval<Seconds>> latency;
  std::optional<Interval<Rate>> rate;
};

/// The first stage of a fit: one primitive's cost from its own timings.
struct PrimitiveCurve {
  Curve curve;
  std::vector<SegmentIntervals> intervals;  ///< One for each segment.
  std::vector<std::string> undetermined;
  double latency_variance = 0;         ///< Of the log of the first latency.
  double rate_variance = 0;            ///< Of the log of the last rate.
  std::vector<double> squared_errors;  ///< Of log time, at interior sizes left out in turn.
};

/// Nothing unless the points reach from where latency dominates to where the rate does.
std::optional<PrimitiveCurve> fit_primitive_curve(std::vector<SizeAndTime> points);

}  // namespace linkcast
