#pragma once

#include "platforms/field.hpp"

namespace linkcast {

/// Where a platform document says `estimate_costs: yes`, fills in the costs that it leaves out: the
/// calibrated preset's, scaled to this node's links and memory. Otherwise returns it as it is.
Field with_estimated_costs(const Field& document);

}  // namespace linkcast
