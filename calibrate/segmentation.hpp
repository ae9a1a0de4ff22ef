#pragma once

#include "model/units.hpp"

#include <span>
#include <vector>

namespace linkcast {

struct SizeAndTime {
  Bytes size;
  Seconds time;
};

/// A run of points that one line explains, but for its outliers.
struct Stretch {
  Seconds latency;
  Rate rate;
  std::vector<SizeAndTime> inliers;  ///< Ascending by size, and never empty.
};

struct Segmentation {
  std::vector<Stretch> stretches;
  std::vector<SizeAndTime> outliers;
  double noise = 0;  ///< The standard deviation of log time at which this is the best division.
};

/// Timings do not repeat more closely than this, so smaller departures earn no segment.
inline constexpr double least_noise = 0.005;

/// Divides points, ascending by size and with times above 0, among as many lines as they justify.
/// The lines are rough: each passes through one or two of the points.
Segmentation find_segments(std::span<const SizeAndTime> points);

}  // namespace linkcast
