#pragma once

#include "model/names.hpp"
#include "model/units.hpp"

#include <array>
#include <string>
#include <vector>

namespace linkcast {

/// `cpu` is a NUMA node with its memory, `bridge` a PCIe host bridge. A `spare_nic` is not on the
/// fabric that jobs use: it serves storage or management, or has no cable.
enum class DeviceKind { cpu, bridge, pcie_switch, gpu, nic, spare_nic };
inline constexpr auto device_kinds =
    vocabulary<DeviceKind>("kind of device", "cpu", "bridge", "switch", "gpu", "nic", "spare");

using DeviceId = int;
inline constexpr DeviceId no_device = -1;

/// A vertex of a node's PCIe trees. CPUs are the roots.
struct Device {
  DeviceKind kind = DeviceKind::cpu;
  int number = 0;  ///< Among the devices of its kind.
  DeviceId parent = no_device;
  Rate link = unlimited;  ///< To the parent, each way. For a CPU: to each other CPU.

  bool operator==(const Device&) const = default;
  std::string name() const { return fmt::format("{}{}", device_kinds[kind], number); }
};

/// How far apart two devices are, nearest first, in the terms of `nvidia-smi topo -m`.
enum class Distance { X, NV, PIX, PXB, PHB, NODE, SYS };
inline constexpr auto distances =
    vocabulary<Distance>("path class", "X", "NV", "PIX", "PXB", "PHB", "NODE", "SYS");

struct NvLinks {
  Rate rate;                             ///< Of one link, each way.
  int to_switch = 0;                     ///< Links from every GPU into the NVSwitches.
  std::vector<std::vector<int>> direct;  ///< Links between two GPUs, by number. May be empty.
  int domain = 1;                        ///< How many consecutive nodes the NVSwitches join.

  bool operator==(const NvLinks&) const = default;
};

/// One kind of compute node.
class Node {
 public:
  std::string gpu_model;
  int compute_capability = 0;  ///< Of an NVIDIA GPU, such as 90; 0 where it is not known.
  std::string cpu_vendor;      ///< "intel", "amd", "arm", "power" or empty.
  NvLinks nvlinks;
  Rate host_memory = unlimited;  ///< Of one CPU, reads and writes together.
  Rate gpu_memory = unlimited;   ///< Of one GPU, likewise.
  Rate nic_rate = unlimited;     ///< Of one NIC's port, each way.
  FlopRate speed{1e9};           ///< Of one rank, for traces that count computation in flops.
  Distance peer_access = Distance::NODE;  ///< The farthest that GPUs reach each other's memory.
  bool gdr = true;                        ///< Whether NICs can read and write GPU memory.

  bool operator==(const Node&) const = default;

  /// Adds a device below `parent`, which must have been added.
  DeviceId add(DeviceKind kind, DeviceId parent, Rate link);

  void remove_devices() {
    devices_.clear();
    by_kind_ = {};
  }

  const std::vector<Device>& devices() const { return devices_; }
  const Device& operator[](DeviceId id) const { return devices_[id]; }
  const std::vector<DeviceId>& all(DeviceKind kind) const {
    return by_kind_[static_cast<std::size_t>(kind)];
  }
  int count(DeviceKind kind) const { return static_cast<int>(all(kind).size()); }

  DeviceId cpu_of(DeviceId device) const;
  /// The lowest device above or equal to both, or `no_device` where they are under different CPUs.
  DeviceId meeting_point(DeviceId a, DeviceId b) const;
  /// The NVLinks that join two GPUs and no others.
  int direct_nvlinks(DeviceId a, DeviceId b) const;
  /// The NVLinks that one GPU can use towards another, directly or through the switches.
  int nvlinks_between(DeviceId a, DeviceId b) const;
  Distance distance(DeviceId a, DeviceId b) const;
  /// `distance` as nvidia-smi prints it: "NV12", "PIX".
  std::string path_class(DeviceId a, DeviceId b) const;
  bool has_peer_access(DeviceId a, DeviceId b) const { return distance(a, b) <= peer_access; }

 private:
  int depth(DeviceId device) const;

  std::vector<Device> devices_;
  std::array<std::vector<DeviceId>, device_kinds.size> by_kind_;
};

}  // namespace linkcast
