#pragma once

#include "model/platform.hpp"

namespace linkcast {

/// The most hosts whose routes are listed one by one.
inline constexpr int most_hosts_with_routes = 256;

/// The platform with `nodes` nodes as a SimGrid XML file. A small one has a host for each GPU, with
/// our own links and routes. A larger one has a host for each node, on the pooled fabric, and
/// leaves the routes to SimGrid.
std::string export_to_simgrid(const Platform& platform, int nodes);

}  // namespace linkcast
