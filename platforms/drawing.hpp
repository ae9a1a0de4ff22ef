#pragma once

#include "model/platform.hpp"

namespace linkcast {

// Pictures in Graphviz's language.

/// A node's devices, PCIe trees and NVLinks.
std::string draw_node(const Node& node);

/// The fabric with `nodes` nodes. Nodes that are cabled alike are one box, and a large fabric is
/// drawn with its parallel switches pooled.
std::string draw_fabric(const Platform& platform, int nodes);

}  // namespace linkcast
