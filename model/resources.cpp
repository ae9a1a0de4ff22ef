#include "model/resources.hpp"

namespace linkcast {
namespace {
constexpr ResourceId no_limit = -1;
}

NodeResources::NodeResources(const Node& node, const Costs& costs, int ranks)
    : node_(&node), ids_(node.devices().size() * (roles + node.devices().size()), no_limit) {
  for (DeviceId id = 0; id < static_cast<DeviceId>(node.devices().size()); ++id) {
    if (node[id].parent == no_device) continue;
    define(id, Role::up, node[id].link);
    define(id, Role::down, node[id].link);
  }
  for (const DeviceId cpu : node.all(DeviceKind::cpu)) {
    define(cpu, Role::memory, node.host_memory);
    for (const DeviceId other : node.all(DeviceKind::cpu)) {
      if (other != cpu) define(cpu, Role::peer, node[cpu].link, other);
    }
  }
  for (const DeviceId gpu : node.all(DeviceKind::gpu)) {
    define(gpu, Role::memory, node.gpu_memory);
    define(gpu, Role::out, costs[Cost::d2h].peak_rate());
    define(gpu, Role::in, costs[Cost::h2d].peak_rate());
    define(gpu, Role::pcie_duplex, costs[Cost::pcie_duplex].peak_rate());
    define(gpu, Role::peer_out, costs[Cost::ipc_copy].peak_rate());
    define(gpu, Role::peer_in, costs[Cost::ipc_copy].peak_rate());
    define(gpu, Role::nvswitch_up, node.nvlinks.rate * node.nvlinks.to_switch);
    define(gpu, Role::nvswitch_down, node.nvlinks.rate * node.nvlinks.to_switch);
    for (const DeviceId other : node.all(DeviceKind::gpu)) {
      define(gpu, Role::peer, node.nvlinks.rate * node.direct_nvlinks(gpu, other), other);
    }
  }
  for (const DeviceId nic : node.all(DeviceKind::nic)) {
    define(nic, Role::out, costs[Cost::network].peak_rate());
    define(nic, Role::in, costs[Cost::network].peak_rate());
    define(nic, Role::gdr_read, costs[Cost::gdr_read].peak_rate());
    define(nic, Role::gdr_write, costs[Cost::gdr_write].peak_rate());
    define(nic, Role::gdr_duplex, costs[Cost::gdr_duplex].peak_rate());
  }
  first_core_ = size();
  const Rate core = costs[Cost::shared_memory].peak_rate();
  for (int rank = 0; rank < ranks && core != unlimited; ++rank)
    entries_.push_back({0, Role::core, rank, core});
}

std::size_t NodeResources::slot(DeviceId device, Role role, DeviceId peer) const {
  return device * (roles + node_->devices().size()) + static_cast<int>(role) + peer;
}

void NodeResources::define(DeviceId device, Role role, Rate capacity, DeviceId peer) {
  if (capacity == unlimited || capacity == Rate{}) return;
  ids_[slot(device, role, peer)] = size();
  entries_.push_back({device, role, peer, capacity});
}

void NodeResources::add(DeviceId device, Role role, Resources& into, DeviceId peer) const {
  if (const ResourceId id = ids_[slot(device, role, peer)]; id != no_limit) into.push_back(id);
}

std::string NodeResources::name(ResourceId id) const {
  const Entry& entry = entries_[id];
  const Device& device = (*node_)[entry.device];
  const std::string own = device.name();
  const bool gpu = device.kind == DeviceKind::gpu;
  switch (entry.role) {
    case Role::up:
      return own + " > " + (*node_)[device.parent].name();
    case Role::down:
      return (*node_)[device.parent].name() + " > " + own;
    case Role::memory:
      return own + " memory";
    case Role::out:
      return own + (gpu ? " copies to host" : " sending");
    case Role::in:
      return own + (gpu ? " copies from host" : " receiving");
    case Role::gdr_read:
      return own + " reading GPU memory";
    case Role::gdr_write:
      return own + " writing GPU memory";
    case Role::gdr_duplex:
      return own + " reading and writing GPU memory";
    case Role::pcie_duplex:
      return own + " PCIe, both ways together";
    case Role::peer_out:
      return own + " copies to GPUs";
    case Role::peer_in:
      return own + " copies from GPUs";
    case Role::core:
      return fmt::format("core of local rank {}", entry.peer);
    case Role::nvswitch_up:
      return own + " > nvswitch";
    case Role::nvswitch_down:
      return "nvswitch > " + own;
    case Role::peer:
      break;
  }
  return own + " > " + (*node_)[entry.peer].name();
}

void NodeResources::add_route(DeviceId from, DeviceId to, Resources& into) const {
  const Node& node = *node_;
  if (node.nvlinks_between(from, to) > 0) {
    if (node.direct_nvlinks(from, to) > 0) return add(from, Role::peer, into, to);
    add(from, Role::nvswitch_up, into);
    return add(to, Role::nvswitch_down, into);
  }
  const DeviceId top = node.meeting_point(from, to);
  for (DeviceId id = from; id != top; id = node[id].parent) add(id, Role::up, into);
  if (top == no_device) add(node.cpu_of(from), Role::peer, into, node.cpu_of(to));
  const auto descent = static_cast<std::ptrdiff_t>(into.size());
  for (DeviceId id = to; id != top; id = node[id].parent) add(id, Role::down, into);
  std::reverse(into.begin() + descent, into.end());
  if (from == to) return;
  add(from, Role::pcie_duplex, into);
  add(to, Role::pcie_duplex, into);
}

void NodeResources::add_memory(DeviceId device, int passes, Resources& into) const {
  for (int pass = 0; pass < passes; ++pass) add(device, Role::memory, into);
}

void NodeResources::add_engine(DeviceId device, bool outwards, Resources& into) const {
  add(device, outwards ? Role::out : Role::in, into);
}

void NodeResources::add_gdr(DeviceId nic, bool reading, Resources& into) const {
  add(nic, reading ? Role::gdr_read : Role::gdr_write, into);
  add(nic, Role::gdr_duplex, into);
}

void NodeResources::add_peer_copy(DeviceId from, DeviceId to, Resources& into) const {
  add(from, Role::peer_out, into);
  add(to, Role::peer_in, into);
}

void NodeResources::add_switch_port(DeviceId gpu, bool up, Resources& into) const {
  add(gpu, up ? Role::nvswitch_up : Role::nvswitch_down, into);
  add(gpu, up ? Role::peer_out : Role::peer_in, into);
}

bool NodeResources::joins_cpus(ResourceId id) const {
  return entries_[id].role == Role::peer && (*node_)[entries_[id].device].kind == DeviceKind::cpu;
}

void NodeResources::add_core(int local_rank, Resources& into) const {
  if (first_core_ < size()) into.push_back(first_core_ + local_rank);
}

}  // namespace linkcast
