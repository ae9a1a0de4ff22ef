#pragma once

#include "calibrate/fit/primitive_curve.hpp"
#include "calibrate/fit/record.hpp"

namespace linkcast {

struct FittedCurve {
  CurveName name;
  std::vector<SegmentIntervals> intervals;  ///< One for each segment.
};

struct Fit {
  Platform platform;
  std::vector<FittedCurve> curves;  ///< Those that the fit set.
  FitRecord record;
  std::vector<std::string> undetermined;  ///< Parameters that the rows touch but do not settle.
  std::vector<std::string> untouched;     ///< Hardware costs that stay as they were given.
  std::vector<std::string> warnings;
  std::vector<Prediction> predictions;  ///< For each row, from the fitted platform.
};

/// Fits a platform's costs and its stacks' overheads. Rows that cannot be modelled are left out.
/// `earlier` is the record that the platform came with: what these rows do not touch stays in it.
Fit fit_platform(const Platform& platform, std::span<const Measurement> rows, const Simulation& how,
                 const FitRecord& earlier = {});

/// `document`, the platform that the fit started from, with its results: a file that stands alone.
std::string fitted_file(Field document, const Fit& fit);

}  // namespace linkcast
