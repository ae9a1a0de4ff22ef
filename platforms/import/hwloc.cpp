#include "platforms/import/readers.hpp"

#include <hwloc.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <memory>

namespace linkcast {
namespace {

using Topology = std::unique_ptr<hwloc_topology, decltype(&hwloc_topology_destroy)>;

Topology new_topology() {
  hwloc_topology_t topology = nullptr;
  if (hwloc_topology_init(&topology) != 0) throw std::bad_alloc();
  hwloc_topology_set_io_types_filter(topology, HWLOC_TYPE_FILTER_KEEP_ALL);
  hwloc_topology_set_flags(topology, HWLOC_TOPOLOGY_FLAG_INCLUDE_DISALLOWED);
  return {topology, hwloc_topology_destroy};
}

std::string_view info(hwloc_obj_t object, const char* name) {
  const char* value = object != nullptr ? hwloc_obj_get_info_by_name(object, name) : nullptr;
  return value != nullptr ? value : "";
}

bool is_pci_bridge(hwloc_obj_t object) {
  return object->type == HWLOC_OBJ_BRIDGE &&
         object->attr->bridge.upstream_type == HWLOC_OBJ_BRIDGE_PCI;
}

/// Below a host bridge, PCI bridges alternate: a port that leads down, then a switch's own.
bool is_switch(hwloc_obj_t object) {
  return is_pci_bridge(object) && is_pci_bridge(object->parent) && !is_switch(object->parent);
}

/// The management controller's graphics have the same class, but another vendor.
bool is_gpu(const hwloc_obj_attr_u::hwloc_pcidev_attr_s& pci) {
  const int kind = pci.class_id >> 8;
  return (kind == 0x03 || kind == 0x12) && (pci.vendor_id == 0x10de || pci.vendor_id == 0x1002);
}

bool load(hwloc_topology_t topology, const std::string& xml) {
  return hwloc_topology_set_xmlbuffer(topology, xml.c_str(), static_cast<int>(xml.size() + 1)) ==
             0 &&
         hwloc_topology_load(topology) == 0;
}

/// The library trusts its XML, and crashes on some that is damaged. So a child process tries first.
bool is_safe_to_load(hwloc_topology_t topology, const std::string& xml) {
  const pid_t child = fork();
  if (child == 0) {
    close(STDERR_FILENO);
    std::signal(SIGSEGV, SIG_DFL);  // The crash is expected, so no handler should report it.
    load(topology, xml);
    _exit(0);
  }
  int status = 0;
  while (child > 0 && waitpid(child, &status, 0) == -1 && errno == EINTR) continue;
  return status == 0;
}

class HwlocReader {
 public:
  explicit HwlocReader(hwloc_topology_t topology) : topology_(topology) {}

  FoundNode read() {
    read_cpus();
    for (hwloc_obj_t pci = nullptr; (pci = hwloc_get_next_pcidev(topology_, pci)) != nullptr;) {
      if (is_gpu(pci->attr->pcidev)) gpus_.push_back(pci);
      if (pci->attr->pcidev.class_id >> 8 == 0x02) add_nic(pci);
    }
    std::ranges::stable_sort(gpus_, {}, driver_number);
    for (hwloc_obj_t gpu : gpus_) node_.gpus.push_back(device(gpu));
    for_each_pair("NVLinkBandwidth", [&](auto... pair) { read_nvlink(pair...); });
    for_each_pair("XGMIHops", [&](int gpu, hwloc_obj_t peer, std::uint64_t hops) {
      if (hops == 1 && gpu_number(peer) >= 0) node_.link_gpus(gpu, gpu_number(peer), 1);
    });
    if (!node_.nvlinks.empty() && node_.gpus[0].id.starts_with("1002")) {
      node_.likely_gpu = "MI250X";
      node_.assumptions.emplace_back(
          "one Infinity Fabric link joins each pair; hwloc does not count them");
    }
    return std::move(node_);
  }

 private:
  /// NUMA nodes that only add memory, such as a GPU's, are not CPUs.
  void read_cpus() {
    for (hwloc_obj_t numa = nullptr;
         (numa = hwloc_get_next_obj_by_type(topology_, HWLOC_OBJ_NUMANODE, numa)) != nullptr;) {
      if (hwloc_bitmap_iszero(numa->cpuset) != 0 || cpu_near(numa) < std::ssize(cpus_)) continue;
      cpus_.push_back(numa);
      node_.tree.add(DeviceKind::cpu, no_device, Rate{});
    }
    if (cpus_.empty()) node_.tree.add(DeviceKind::cpu, no_device, Rate{});
    node_.sockets = hwloc_get_nbobjs_by_type(topology_, HWLOC_OBJ_PACKAGE);
    node_.tree.cpu_vendor =
        cpu_vendor_of(info(hwloc_get_obj_by_type(topology_, HWLOC_OBJ_PACKAGE, 0), "CPUVendor"),
                      info(hwloc_get_root_obj(topology_), "Architecture"));
  }

  DeviceId cpu_near(hwloc_obj_t object) const {
    const auto found = std::ranges::find_if(cpus_, [&](hwloc_obj_t numa) {
      return hwloc_bitmap_intersects(numa->cpuset, object->cpuset) != 0;
    });
    return static_cast<DeviceId>(found - cpus_.begin());
  }

  /// What stands in the tree for the nearest CPU, host bridge or switch above `object`.
  DeviceId parent_of(hwloc_obj_t object) {
    hwloc_obj_t above = object->parent;
    if (above->cpuset != nullptr) return cpu_near(above) < std::ssize(cpus_) ? cpu_near(above) : 0;
    if (above->type != HWLOC_OBJ_BRIDGE || (is_pci_bridge(above) && !is_switch(above)))
      return parent_of(above);
    if (!added_.contains(above)) {
      const DeviceId parent = parent_of(above);
      added_[above] =
          is_switch(above)
              ? node_.tree.add(DeviceKind::pcie_switch, parent,
                               1.0_GBps * above->attr->bridge.upstream.pci.linkspeed)
              : node_.tree.add(DeviceKind::bridge, node_.tree.cpu_of(parent), unlimited);
    }
    return added_[above];
  }

  FoundDevice device(hwloc_obj_t object) {
    const auto& pci = object->attr->pcidev;
    return {.parent = parent_of(object),
            .link = 1.0_GBps * pci.linkspeed,
            .id = fmt::format("{:04x}:{:04x}", pci.vendor_id, pci.device_id),
            .slot = fmt::format("{}:{}:{}", +pci.domain, +pci.bus, +pci.dev)};
  }

  void add_nic(hwloc_obj_t pci) {
    FoundDevice& nic = node_.nics.emplace_back(device(pci));
    for (hwloc_obj_t os = pci->io_first_child; os != nullptr; os = os->next_sibling) {
      if (os->name != nullptr) nic.name = os->name;
    }
    nic.unused = pci->attr->pcidev.class_id == 0x0280;  // Wi-Fi.
  }

  /// The number in a name such as "nvml3".
  static int driver_number(hwloc_obj_t gpu) {
    for (hwloc_obj_t os = gpu->io_first_child; os != nullptr; os = os->next_sibling) {
      const std::string_view name = os->name != nullptr ? os->name : "";
      if (name.starts_with("nvml") || name.starts_with("rsmi")) return std::atoi(os->name + 4);
    }
    return std::numeric_limits<int>::max();
  }

  int gpu_number(hwloc_obj_t object) const {
    const auto found =
        std::ranges::find(gpus_, object->type == HWLOC_OBJ_OS_DEVICE ? object->parent : object);
    return found != gpus_.end() ? static_cast<int>(found - gpus_.begin()) : -1;
  }

  /// Calls `visit(gpu, peer, value)` for the entries above 0 in the GPUs' rows of a matrix.
  void for_each_pair(const char* name, auto visit) {
    unsigned count = 1;
    hwloc_distances_s* matrix = nullptr;
    if (hwloc_distances_get_by_name(topology_, name, &count, &matrix, 0) != 0 || count == 0) return;
    node_.evidence = FoundNode::Evidence::wiring;
    for (unsigned a = 0; a < matrix->nbobjs; ++a) {
      const int gpu = gpu_number(matrix->objs[a]);
      for (unsigned b = 0; b < matrix->nbobjs; ++b) {
        const std::uint64_t value = matrix->values[a * matrix->nbobjs + b];
        if (gpu >= 0 && a != b && value > 0) visit(gpu, matrix->objs[b], value);
      }
    }
    hwloc_distances_release(topology_, matrix);
  }

  void read_nvlink(int gpu, hwloc_obj_t peer, std::uint64_t megabytes_per_second) {
    const Rate rate = 1.0_GBps * (1e-3 * static_cast<double>(megabytes_per_second));
    FoundDevice& own = node_.gpus[gpu];
    const GpuModel* model = find_gpu(own.id);
    const Rate each =
        model != nullptr && model->nvlinks > 0 ? model->nvlink : parse_link_rate("nvlink4");
    const int links = static_cast<int>(std::clamp(std::round(rate / each), 1.0, 1e3));
    if (gpu_number(peer) >= 0) {
      node_.link_gpus(gpu, gpu_number(peer), links);
    } else if (peer->cpuset != nullptr) {
      own.parent = node_.tree.cpu_of(own.parent);
      own.link = rate;
    } else if (gpu == 0) {
      node_.to_switch += links;
    }
  }

  hwloc_topology_t topology_;
  FoundNode node_;
  std::vector<hwloc_obj_t> cpus_;  ///< In the order of their ids in the tree.
  std::vector<hwloc_obj_t> gpus_;
  std::map<hwloc_obj_t, DeviceId> added_;
};

}  // namespace

bool is_hwloc_xml(const Paste& paste) { return paste.contains("<topology"); }

FoundNode read_hwloc_xml(const Paste& paste) {
  const pugi::xml_document document = paste.parse_xml();
  const pugi::xml_node root = document.document_element();
  // hwloc 2.9 crashes on these.
  if (const auto broken = document.select_node(
          "//object[(@cpuset and not(@complete_cpuset)) or (@nodeset and not(@complete_nodeset))]"))
    throw bad_input("{}: this object lacks its complete_cpuset or complete_nodeset",
                    paste.place(broken.node()));
  const std::string xml(paste.xml());
  const Topology topology = new_topology();
  if (!is_safe_to_load(topology.get(), xml))
    throw paste.error("hwloc crashes on it, so it is damaged; save it again with lstopo");
  if (!load(topology.get(), xml)) {
    throw bad_input(
        "{}: hwloc {} cannot load it{}", paste.place(root), HWLOC_VERSION,
        root.attribute("version").as_double() >= 3
            ? ", as it is in hwloc's format 3; save it with 'lstopo --export-xml-flags v2'"
            : "; set HWLOC_XML_VERBOSE=1 to see why");
  }
  return HwlocReader(topology.get()).read();
}

FoundNode survey_with_hwloc() {
  const Topology topology = new_topology();
  if (hwloc_topology_load(topology.get()) != 0) throw bad_input("hwloc cannot survey this machine");
  return HwlocReader(topology.get()).read();
}

}  // namespace linkcast
