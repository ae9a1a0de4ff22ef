#pragma once

#include "model/platform.hpp"
#include "platforms/field.hpp"

namespace linkcast {

// What sets some nodes and cables of a platform apart from the rest.

/// The numbers of the nodes in a list such as "node[4-7]". A graph's nodes go by its own names.
std::vector<int> read_node_list(const Field& list, const Platform& platform);

/// The `failed` and `slowed` sections of `document`, for a platform that is otherwise complete.
void read_faults(const Field& document, Platform& platform);

}  // namespace linkcast
