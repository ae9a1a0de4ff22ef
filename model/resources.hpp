#pragma once

#include "model/costs.hpp"
#include "model/node.hpp"

#include <boost/container/small_vector.hpp>

namespace linkcast {

/// Something with a capacity that flows share: one direction of a link, a memory bus, an engine.
using ResourceId = std::int32_t;

/// The resources of one flow. One that is listed twice carries every byte twice.
using Resources = boost::container::small_vector<ResourceId, 12>;

/// Numbers the resources of one node from 0, and lists those that a movement of bytes uses.
/// What has no limit gets no number.
class NodeResources {
 public:
  NodeResources(const Node& node, const Costs& costs, int ranks);

  int size() const { return static_cast<int>(entries_.size()); }
  Rate capacity(ResourceId id) const { return entries_[id].capacity; }
  std::string name(ResourceId id) const;
  bool joins_cpus(ResourceId id) const;

  /// The links between two devices: NVLink where there is one, otherwise the PCIe trees.
  void add_route(DeviceId from, DeviceId to, Resources& into) const;
  /// The memory of a CPU or GPU, read or written `passes` times.
  void add_memory(DeviceId device, int passes, Resources& into) const;
  /// The engine with which a GPU or NIC sends bytes to (or takes them from) host memory or the
  /// wire.
  void add_engine(DeviceId device, bool outwards, Resources& into) const;
  /// A NIC's reading or writing of GPU memory, which is often slower than its port.
  void add_gdr(DeviceId nic, bool reading, Resources& into) const;
  /// The engines with which two GPUs copy from one to the other.
  void add_peer_copy(DeviceId from, DeviceId to, Resources& into) const;
  /// The links between a GPU and the NVSwitches, one way.
  void add_switch_port(DeviceId gpu, bool up, Resources& into) const;
  /// The core with which one of the node's ranks copies its messages out of shared memory.
  void add_core(int local_rank, Resources& into) const;

 private:
  enum class Role {
    up,
    down,
    memory,
    out,
    in,
    gdr_read,
    gdr_write,
    gdr_duplex,
    pcie_duplex,
    peer_out,
    peer_in,
    nvswitch_up,
    nvswitch_down,
    core,
    peer
  };
  static constexpr int roles = static_cast<int>(Role::peer);

  struct Entry {
    DeviceId device;
    Role role;
    DeviceId peer;  ///< For a core: the local rank.
    Rate capacity;
  };

  /// Each device has one slot for each role, then one for each other device as its peer.
  std::size_t slot(DeviceId device, Role role, DeviceId peer) const;
  void define(DeviceId device, Role role, Rate capacity, DeviceId peer = 0);
  void add(DeviceId device, Role role, Resources& into, DeviceId peer = 0) const;

  const Node* node_;
  std::vector<Entry> entries_;
  std::vector<ResourceId> ids_;
  ResourceId first_core_ = 0;
};

}  // namespace linkcast
