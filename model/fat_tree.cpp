#include "model/fat_tree.hpp"

#include "model/collective.hpp"

#include <cmath>

namespace linkcast {

// A cable's end `a` is the lower. The ports' cables come first, then the leaves', then the spines'.

FatTree::FatTree(const FatTreeShape& shape, int nodes, int nics_per_node, Rate nic_rate)
    : SwitchedFabric({nodes, nics_per_node, nic_rate}, shape.link_latency), shape_(shape) {
  const int rails = shape.rails ? std::max(nics_per_node, 1) : 1;
  ports_per_leaf_ = shape.nodes_per_leaf * nics_per_node / rails;
  leaves_ = (nodes + shape.nodes_per_leaf - 1) / shape.nodes_per_leaf * rails;
  leaves_per_pod_ =
      shape.nodes_per_pod > 0 ? shape.nodes_per_pod / shape.nodes_per_leaf * rails : leaves_;
  pods_ = (leaves_ + leaves_per_pod_ - 1) / leaves_per_pod_;
  if (leaves_ > 1) leaf_ = level(ports_per_leaf_, nic_rate, shape.oversubscription);
  if (pods_ > 1) spine_ = level(leaves_per_pod_, leaf_.rate, shape.core_oversubscription);
  cables_ =
      checked_cables(ports().count() + (leaves_ + 1.0 * pods_ * spine_.uplinks) * leaf_.uplinks);
}

// Where the ratio does not divide the ports, the uplinks are slowed so that it still holds.
FatTree::Level FatTree::level(int downlinks, Rate rate, double oversubscription) {
  const double uplinks = downlinks / oversubscription;
  return {static_cast<int>(std::ceil(uplinks)), rate * (uplinks / std::ceil(uplinks))};
}

int FatTree::position(int port) const {
  if (!shape_.rails) return port;
  const int rails = ports().per_node;
  const int node = port / rails;
  return (node / ports_per_leaf_ * rails + port % rails) * ports_per_leaf_ + node % ports_per_leaf_;
}

std::string FatTree::switch_name(int number) const {
  if (number < leaves_) return fmt::format("leaf{}", number);
  number -= leaves_;
  return number < spines() ? fmt::format("spine{}", number)
                           : fmt::format("core{}", number - spines());
}

Cable FatTree::cable(int number) const {
  const int first_leaf = ports().count();
  if (number < first_leaf)
    return {number, first_leaf + position(number) / ports_per_leaf_, ports().rate};
  number -= first_leaf;
  const int first_spine = first_leaf + leaves_;
  if (const int leaf = number / leaf_.uplinks; leaf < leaves_) {
    return {first_leaf + leaf,
            first_spine + leaf / leaves_per_pod_ * leaf_.uplinks + number % leaf_.uplinks,
            leaf_.rate};
  }
  number -= leaves_ * leaf_.uplinks;
  return {first_spine + number / spine_.uplinks, first_spine + spines() + number % cores(),
          spine_.rate};
}

void FatTree::cross(int source, int target, Resources& links) {
  const int source_leaf = position(source) / ports_per_leaf_;
  const int target_leaf = position(target) / ports_per_leaf_;
  if (source_leaf == target_leaf) return;
  const int key = shape_.routing == Routing::hashed
                      ? static_cast<int>(flow_hash(source, target) >> 33)
                      : position(target);
  const int plane = key % leaf_.uplinks;
  const auto from_leaf = [&](int leaf) { return ports().count() + leaf * leaf_.uplinks + plane; };
  const auto from_spine = [&](int leaf) {
    const int spine = leaf / leaves_per_pod_ * leaf_.uplinks + plane;
    return ports().count() + leaves_ * leaf_.uplinks + spine * spine_.uplinks +
           key / leaf_.uplinks % spine_.uplinks;
  };
  links.push_back(2 * from_leaf(source_leaf));
  if (pods_ > 1 && source_leaf / leaves_per_pod_ != target_leaf / leaves_per_pod_) {
    links.push_back(2 * from_spine(source_leaf));
    links.push_back(2 * from_spine(target_leaf) + 1);
  }
  links.push_back(2 * from_leaf(target_leaf) + 1);
}

std::string FatTree::describe() const {
  if (shape_.nodes_per_leaf >= most_ranks) return shape_.rails ? "one switch a rail" : "one switch";
  const bool has_pods = shape_.nodes_per_pod > 0;
  return fmt::format(
      "{}fat tree, {} a leaf, {:g}:1{}; here {} leaf and {} spine switches{}",
      shape_.rails ? "rail-optimised " : "", counted(shape_.nodes_per_leaf, "node"),
      shape_.oversubscription,
      has_pods
          ? fmt::format(", {} a pod, {:g}:1", shape_.nodes_per_pod, shape_.core_oversubscription)
          : "",
      leaves(), spines(), has_pods ? fmt::format(", and {} in the core", cores()) : "");
}

}  // namespace linkcast
