#include "model/fat_tree.hpp"

#include <cmath>

namespace linkcast {

// Cable c has the links 2c (upwards) and 2c + 1. The ports' cables come first, then the leaves'.

FatTree::FatTree(const FatTreeShape& shape, int nodes, int nics_per_node, Rate nic_rate)
    : shape_(shape),
      nics_per_node_(nics_per_node),
      ports_(nodes * nics_per_node),
      leaves_((nodes + shape.nodes_per_leaf - 1) / shape.nodes_per_leaf),
      nic_rate_(nic_rate) {
  // Where the ratio does not divide the ports, the uplinks are slowed so that it still holds.
  const double uplinks = shape.nodes_per_leaf * nics_per_node / shape.oversubscription;
  spines_ = leaves_ > 1 ? static_cast<int>(std::ceil(uplinks)) : 0;
  uplink_rate_ = nic_rate * (uplinks / std::ceil(uplinks));
}

Rate FatTree::capacity(ResourceId link) const {
  return link / 2 < ports_ ? nic_rate_ : uplink_rate_;
}

std::string FatTree::name(ResourceId link) const {
  const int cable = link / 2;
  std::string lower;
  std::string upper;
  if (cable < ports_) {
    const int node = cable / nics_per_node_;
    lower = fmt::format("node{} nic{}", node, cable % nics_per_node_);
    upper = fmt::format("leaf{}", node / shape_.nodes_per_leaf);
  } else {
    lower = fmt::format("leaf{}", (cable - ports_) / spines_);
    upper = fmt::format("spine{}", (cable - ports_) % spines_);
  }
  return link % 2 == 0 ? lower + " > " + upper : upper + " > " + lower;
}

void FatTree::find_route(Port from, Port to, Route& route) {
  const int source = from.node * nics_per_node_ + from.nic;
  const int target = to.node * nics_per_node_ + to.nic;
  const int source_leaf = from.node / shape_.nodes_per_leaf;
  const int target_leaf = to.node / shape_.nodes_per_leaf;
  route.links.clear();
  route.links.push_back(2 * source);
  if (source_leaf != target_leaf) {
    const int spine = target % spines_;
    route.links.push_back(2 * (ports_ + source_leaf * spines_ + spine));
    route.links.push_back(2 * (ports_ + target_leaf * spines_ + spine) + 1);
  }
  route.links.push_back(2 * target + 1);
  route.latency = shape_.link_latency * static_cast<double>(route.links.size());
  route.cap = unlimited;
}

}  // namespace linkcast
