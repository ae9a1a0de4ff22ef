#pragma once

#include "model/channels/plan.hpp"
#include "replay/runtime/machine.hpp"

namespace linkcast {

/// What the bundles of a ring or a tree send in each round, and what those messages hold. The
/// threads that post messages count as resources, and are numbered after the machine's.
class BundleSurvey {
 public:
  /// A message from one place of a track. A bundle's hops are in the order of their places.
  struct Hop {
    Rank from;
    Rank to;
    std::uint32_t first;  ///< Of its entries in `held`.
    std::uint32_t count;
  };

  struct Bundle {
    std::vector<Hop> hops;
    std::vector<ResourceId> held;
    std::uint64_t costs = 0;  ///< A hash of what each hop pays when it is alone.

    std::span<const ResourceId> held_by(const Hop& hop) const {
      return std::span(held).subspan(hop.first, hop.count);
    }
  };

  /// A ring that is closed after `nodes` ends with a hop that holds all its further links.
  BundleSurvey(const ChannelPlan& plan, const Call& call, int nodes, Machine& machine);

  std::vector<Bundle> bundles;  ///< As in the plan.
  std::span<const Rate> capacities;
  ResourceId first_link;  ///< Of the fabric.
  ResourceId first_thread;
  ResourceId resources;
};

}  // namespace linkcast
