#pragma once

#include "platforms/import/complete_node.hpp"
#include "platforms/import/draft.hpp"

namespace linkcast {

/// Completes `node` and writes the summary and the `node` section. Returns the NICs' rate.
Rate write_node(FoundNode node, const Supplied& supplied, Draft& draft);

}  // namespace linkcast
