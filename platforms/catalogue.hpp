#pragma once

#include "model/node.hpp"

namespace linkcast {

/// What every product in the catalogue has.
struct Product {
  std::string name;
  std::string source;            ///< The data sheet.
  std::vector<std::string> ids;  ///< PCI vendor and device: "10de:2330".
  Rate link;                     ///< To the host.
};

struct NicModel : Product {
  Rate rate;
};

struct GpuModel : Product {
  int compute_capability = 0;
  Rate memory;
  Rate nvlink;  ///< Of one link.
  int nvlinks = 0;
  int nvlink_domain = 1;      ///< In nodes.
  bool needs_bridge = false;  ///< Its NVLinks serve only where a bridge joins two cards.
  bool gdr = true;
  Distance peer_access = Distance::NODE;
  const NicModel* usual_nic = nullptr;
};

std::span<const GpuModel> gpu_models();
std::span<const NicModel> nic_models();

/// By its name, its PCI id or the driver's name for it ("NVIDIA H100 80GB HBM3"); null if unknown.
const GpuModel* find_gpu(std::string_view name);
/// By its name or its PCI id; null if unknown.
const NicModel* find_nic(std::string_view name);
/// Like `find_gpu` and `find_nic`, but these throw with the nearest name.
const GpuModel& gpu_named(std::string_view name);
const NicModel& nic_named(std::string_view name);

/// A rate with its unit, or the name of a kind of link, such as "pcie4-x16" or "ndr".
Rate parse_link_rate(std::string_view text);

}  // namespace linkcast
