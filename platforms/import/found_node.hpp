#pragma once

#include "platforms/catalogue.hpp"

#include <algorithm>
#include <map>

namespace linkcast {

/// A GPU or NIC as a file shows it. A rate of 0 or an empty text means that the file is silent.
struct FoundDevice {
  DeviceId parent = no_device;
  Rate link{};
  std::string id{};    ///< PCI vendor and device: "10de:2330".
  std::string name{};  ///< A NIC's own: "mlx5_0".
  std::string slot{};  ///< The ports of one card have the same.
  Rate rate{};         ///< Of a NIC's port.
  bool unused = false;
};

/// What a file says about a node, before the catalogue and assumptions complete it.
struct FoundNode {
  /// How much the file says about links between GPUs.
  enum class Evidence { nothing, counts_by_pair, wiring };

  Node tree;  ///< CPUs, bridges and switches, and the CPU's vendor.
  int sockets = 0;
  std::vector<FoundDevice> gpus;
  std::vector<FoundDevice> nics;

  Evidence evidence = Evidence::nothing;
  std::map<std::pair<int, int>, int> nvlinks;  ///< By GPU numbers, the lower first.
  int to_switch = 0;

  const GpuModel* gpu = nullptr;  ///< Where the file tells.
  std::string_view likely_gpu = "A100-PCIe";
  int compute_capability = 0;
  std::optional<bool> gdr;
  std::vector<std::string> assumptions;

  void link_gpus(int a, int b, int links) { nvlinks[std::minmax(a, b)] = links; }
};

/// The rate of a PCIe link by its transfers a second and its lanes.
constexpr Rate pcie_rate(double gigatransfers, int lanes) {
  const double coding = gigatransfers < 8    ? 8.0 / 10
                        : gigatransfers < 64 ? 128.0 / 130
                                             : 242.0 / 256;
  return 1.0_GBps * (gigatransfers * coding * lanes / 8);
}

/// One of Node's CPU vendors, from what the kernel calls the vendor or the architecture.
constexpr std::string_view cpu_vendor_of(std::string_view vendor, std::string_view architecture) {
  if (vendor == "GenuineIntel") return "intel";
  if (vendor == "AuthenticAMD") return "amd";
  if (architecture.starts_with("ppc")) return "power";
  return architecture == "aarch64" || architecture == "arm64" ? "arm" : "";
}

}  // namespace linkcast
