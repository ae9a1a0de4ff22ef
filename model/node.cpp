#include "model/node.hpp"

namespace linkcast {

DeviceId Node::add(DeviceKind kind, DeviceId parent, Rate link) {
  const auto id = static_cast<DeviceId>(devices_.size());
  devices_.push_back({kind, count(kind), parent, link});
  by_kind_[static_cast<std::size_t>(kind)].push_back(id);
  return id;
}

DeviceId Node::cpu_of(DeviceId device) const {
  while (devices_[device].parent != no_device) device = devices_[device].parent;
  return device;
}

int Node::depth(DeviceId device) const {
  int levels = 0;
  for (; device != no_device; device = devices_[device].parent) ++levels;
  return levels;
}

DeviceId Node::meeting_point(DeviceId a, DeviceId b) const {
  // A parent is added before its children, so the larger id is never the other's ancestor.
  while (a != b) {
    DeviceId& later = a > b ? a : b;
    later = devices_[later].parent;
  }
  return a;
}

int Node::direct_nvlinks(DeviceId a, DeviceId b) const {
  return nvlinks.direct.empty() ? 0 : nvlinks.direct[devices_[a].number][devices_[b].number];
}

int Node::nvlinks_between(DeviceId a, DeviceId b) const {
  if (a == b || devices_[a].kind != DeviceKind::gpu || devices_[b].kind != DeviceKind::gpu)
    return 0;
  const int direct = direct_nvlinks(a, b);
  return direct > 0 ? direct : nvlinks.to_switch;
}

Distance Node::distance(DeviceId a, DeviceId b) const {
  if (a == b) return Distance::X;
  if (nvlinks_between(a, b) > 0) return Distance::NV;
  const DeviceId top = meeting_point(a, b);
  if (top == no_device) return Distance::SYS;
  switch (devices_[top].kind) {
    case DeviceKind::cpu:
      return Distance::NODE;
    case DeviceKind::bridge:
      return Distance::PHB;
    default:
      return depth(a) + depth(b) - 2 * depth(top) <= 2 ? Distance::PIX : Distance::PXB;
  }
}

std::string Node::path_class(DeviceId a, DeviceId b) const {
  const int links = nvlinks_between(a, b);
  return links > 0 ? fmt::format("NV{}", links) : std::string(distances[distance(a, b)]);
}

}  // namespace linkcast
