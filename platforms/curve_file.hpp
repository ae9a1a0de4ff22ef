#pragma once

#include "model/costs.hpp"
#include "platforms/field.hpp"

namespace linkcast {

/// `{latency: 2us, rate: 50GB/s}`, or `{segments: [...]}` where each has a `from` size too. Either
/// may state its `origin`. `latency_90` and `rate_90` are intervals for people, and are not read.
Curve read_curve(const Field& field);

/// A map from names to curves.
Overheads read_overheads(const Field& field);

}  // namespace linkcast
