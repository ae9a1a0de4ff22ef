#pragma once

#include "model/costs.hpp"
#include "platforms/field.hpp"

namespace linkcast {

/// `{latency: 2us, rate: 50GB/s}`, or `{segments: [...]}` where each has a `from` size too. Either
/// may state its `origin`.
Curve read_curve(const Field& field);

/// A map from names to curves.
Overheads read_overheads(const Field& field);

}  // namespace linkcast
