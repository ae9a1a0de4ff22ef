#pragma once

#include "model/channels/channel_model.hpp"
#include "model/costs.hpp"

namespace linkcast {

/// One channel's way through a node.
struct Passage {
  std::vector<int> order;  ///< Positions among the GPUs that were searched.
  int entry_nic = Via::own;
  int exit_nic = Via::own;
  int relay = Via::own;  ///< The GPU, by number, through which the last one reaches `exit_nic`.

  bool operator==(const Passage&) const = default;
};

/// Channels of one speed that fit on a node's links together.
struct NodeChannels {
  std::vector<Passage> passages;
  Rate speed;
  bool all_nvlink = true;
  bool nics_are_near = true;  ///< No way to a NIC crosses a host bridge.
  bool relayed = false;

  Rate total() const { return speed * static_cast<double>(passages.size()); }
};

/// Packs rings over `gpus` or, with `networked`, chains from a NIC to a NIC. It takes the shortest
/// kinds of path that give any, and the speed that gives the most in all.
NodeChannels search_channels(const ChannelModel& model, const Node& node,
                             std::span<const DeviceId> gpus, bool networked);

}  // namespace linkcast
