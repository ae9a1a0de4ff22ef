#pragma once

#include "model/fabric.hpp"

namespace linkcast {

/// A two-level fat tree, as a platform file describes it. It grows with the job.
struct FatTreeShape {
  int nodes_per_leaf = 4;
  double oversubscription = 1;  ///< A leaf's capacity downwards over its capacity upwards.
  Seconds link_latency;         ///< Of one cable and the switch that it enters.
};

/// Every NIC of a node goes to the node's leaf, and every leaf has one link to each spine. A route
/// takes the spine whose number is that of the destination's port modulo the number of spines,
/// which is how InfiniBand subnet managers route fat trees.
class FatTree final : public Fabric {
 public:
  FatTree(const FatTreeShape& shape, int nodes, int nics_per_node, Rate nic_rate);

  int leaves() const { return leaves_; }
  int spines() const { return spines_; }

  int link_count() const override { return 2 * (ports_ + leaves_ * spines_); }
  Rate capacity(ResourceId link) const override;
  std::string name(ResourceId link) const override;
  void find_route(Port from, Port to, Route& route) override;

 private:
  FatTreeShape shape_;
  int nics_per_node_;
  int ports_;
  int leaves_;
  int spines_;
  Rate nic_rate_;
  Rate uplink_rate_;
};

}  // namespace linkcast
