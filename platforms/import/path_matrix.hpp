#pragma once

#include "platforms/import/found_node.hpp"

namespace linkcast {

/// The path classes between GPUs and NICs. GPUs come first.
struct PathMatrix {
  /// Nothing where the file does not say, or shows NVLink in place of the PCIe path.
  std::vector<std::vector<std::optional<Distance>>> classes;
  std::vector<std::string> affinity;  ///< Of each GPU; GPUs on one NUMA node have the same.
};

/// Builds the PCIe trees that give these classes, and hangs `node`'s GPUs and NICs on them.
void grow_trees(const PathMatrix& matrix, FoundNode& node);

}  // namespace linkcast
