#pragma once

#include "platforms/import/found_node.hpp"

namespace linkcast {

/// What the user or a fabric file supplies where a node's file is silent.
struct Supplied {
  const GpuModel* gpu = nullptr;
  const NicModel* nic = nullptr;
  Rate nic_rate{};
  bool needs_nics = false;
  int nics = 0;  ///< How many to add where the file shows none; 0 to go by the GPUs.
};

/// Fills every gap in `node`: its GPU model, NVLinks, NICs and all rates. Each guess adds to its
/// assumptions. Afterwards the NICs in use have one rate, which is returned.
Rate complete(FoundNode& node, const Supplied& supplied);

/// A usual node with GPUs of this model, for a fabric file that comes alone.
FoundNode usual_node(const GpuModel& gpu);

}  // namespace linkcast
