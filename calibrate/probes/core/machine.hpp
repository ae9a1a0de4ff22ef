#pragma once

#include <sched.h>

#include <string>
#include <vector>

#include "core/table.hpp"

namespace linkcast::probes {

/// Records the date, the processor, the memory and the kernel.
void describe_host(Table& table);

/// The CPUs that this thread may run on.
std::vector<int> usable_cpus();
/// The NUMA nodes that hold one of those CPUs.
std::vector<int> usable_numa_nodes();

/// While it lives, the thread runs on one NUMA node, where the memory that it touches first is
/// then placed. It does nothing if the node holds no usable CPU.
class NumaBinding {
 public:
  explicit NumaBinding(int node);
  ~NumaBinding();
  NumaBinding(const NumaBinding&) = delete;
  NumaBinding& operator=(const NumaBinding&) = delete;

 private:
  cpu_set_t before_;
};

/// A device's place in the PCI tree.
struct PciLocation {
  /// The host bridge, the ports below it and the device itself; empty if unknown.
  std::vector<std::string> chain;
  int numa_node = -1;
};

/// Reads the location of the device that a link in sysfs points to.
PciLocation locate_pci_device(const std::string& sysfs_link);

/// The classes of `nvidia-smi topo`, nearest first.
enum class PciPath { kPix, kPxb, kPhb, kNode, kSys, kUnknown };

PciPath path_between(const PciLocation& a, const PciLocation& b);
std::string name_of(PciPath path);

}  // namespace linkcast::probes
