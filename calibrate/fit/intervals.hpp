#pragma once

#include "calibrate/fit/record.hpp"

namespace linkcast {

/// How far a prediction from a fitted platform can be trusted.
struct Confidence {
  double half_width = 0;  ///< Of the 90% interval of log time.
  /// Where it goes beyond the measurements, and what it rests on that none of them touched.
  std::vector<std::string> remarks;

  Interval<Seconds> around(Seconds time) const;
};

/// For each row that can be modelled; its time is not read.
std::vector<std::optional<Confidence>> confidence_in(const Platform& platform,
                                                     const FitRecord& record,
                                                     std::span<const Measurement> rows,
                                                     const Simulation& how);

}  // namespace linkcast
