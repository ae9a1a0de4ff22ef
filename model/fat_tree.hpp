#pragma once

#include "model/switched_fabric.hpp"

namespace linkcast {

/// A fat tree, as a platform file describes it. It grows with the job.
struct FatTreeShape {
  int nodes_per_leaf = 4;
  double oversubscription = 1;  ///< A leaf's capacity downwards over its capacity upwards.
  Seconds link_latency;         ///< Of one cable and the switch that it enters.
  Routing routing = Routing::by_destination;
  bool rails = false;     ///< Whether each NIC of a node goes to a leaf of its own number.
  int nodes_per_pod = 0;  ///< A multiple of `nodes_per_leaf`, for a third level; 0 for none.
  double core_oversubscription = 1;  ///< As `oversubscription`, at a spine.
};

/// Every leaf has one cable to each spine of its pod, and spine s of every pod has one to each core
/// switch of plane s. A static route takes the spine whose number is that of the destination's port
/// modulo the number of spines, which is how InfiniBand subnet managers route fat trees.
class FatTree final : public SwitchedFabric {
 public:
  FatTree(const FatTreeShape& shape, int nodes, int nics_per_node, Rate nic_rate);

  int leaves() const { return leaves_; }
  int spines() const { return pods_ * leaf_.uplinks; }
  int cores() const { return leaf_.uplinks * spine_.uplinks; }

  int switch_count() const override { return leaves() + spines() + cores(); }
  std::string switch_name(int number) const override;
  int cable_count() const override { return cables_; }
  Cable cable(int number) const override;
  void cross(int source, int target, Resources& links) override;
  std::string describe() const override;

 private:
  /// The cables upwards from each switch of a level.
  struct Level {
    int uplinks = 0;
    Rate rate;
  };

  static Level level(int downlinks, Rate rate, double oversubscription);
  /// A port's number when the ports are counted leaf by leaf.
  int position(int port) const;

  FatTreeShape shape_;
  int ports_per_leaf_;
  int leaves_;
  int leaves_per_pod_;
  int pods_;
  Level leaf_;
  Level spine_;
  int cables_;
};

}  // namespace linkcast
