#pragma once

#include "calibrate/fit/parameters.hpp"

namespace linkcast {

struct Refinement {
  Platform platform;
  std::vector<CurveName> curves;  ///< Those that now differ.
};

/// The third stage of a fit: finds the sizes of message at which a cost steps, as it does where a
/// protocol changes or a cache runs out. The steps belong to one message, copy or reduction, so
/// they carry over to jobs whose collectives cut the same buffer into other pieces.
Refinement refine_by_size(const Platform& platform, std::span<const CurveName> curves,
                          std::span<const Case> cases, const Simulation& how);

}  // namespace linkcast
