#pragma once

#include "calibrate/fit/parameters.hpp"

namespace linkcast {

struct Adjustment {
  std::vector<Parameter> parameters;  ///< Those that the cases depend on.
  std::vector<double> values;
  std::vector<bool> beaten;  ///< Whether several cases are faster than its lowest value allows.
  std::vector<std::vector<double>> covariance;
  /// By series: see `Search::cross_validate`.
  std::map<int, std::vector<double>> excess_errors;
};

/// The second stage of a fit: adjusts parameters until the simulator reproduces the cases,
/// which are ordered by series and size.
Adjustment adjust(const Platform& platform, std::vector<Parameter> parameters,
                  std::vector<Case> cases, const Simulation& how);

}  // namespace linkcast
