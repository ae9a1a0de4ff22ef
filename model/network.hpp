#pragma once

#include "model/platform.hpp"

namespace linkcast {

// These are for a platform that has NICs and is not a SimGrid file, grown to `nodes` nodes.

/// The fabric as it was built, with no faults and before any pooling.
std::unique_ptr<SwitchedFabric> intact_fabric(const Platform& platform, int nodes);

/// `intact`'s wiring with the platform's faults, and the NICs' rates of its other types of node.
Wiring actual_wiring(const Platform& platform, const SwitchedFabric& intact);

/// The fabric that flows meet.
std::unique_ptr<SwitchedFabric> make_fabric(const Platform& platform, int nodes);

Routing routing_of(const Platform& platform);

}  // namespace linkcast
