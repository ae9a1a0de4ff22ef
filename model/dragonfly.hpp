#pragma once

#include "model/switched_fabric.hpp"

namespace linkcast {

/// A dragonfly, as a platform file describes it. It has as many groups as its nodes need.
struct DragonflyShape {
  int nodes_per_switch = 4;
  int switches_per_group = 8;
  int global_links = 0;         ///< Between two groups; 0 for what `oversubscription` calls for.
  double oversubscription = 1;  ///< A group's capacity towards its nodes over that to other groups.
  Seconds link_latency{};
  Routing routing = Routing::by_destination;
};

/// One cable joins each two switches of a group, and the same number each two groups. A group's
/// global cables go round its switches, in the order of the groups that they lead to. Routes are
/// minimal: at most a local cable, a global one and a local one.
class Dragonfly final : public SwitchedFabric {
 public:
  Dragonfly(const DragonflyShape& shape, const Ports& ports);

  int switch_count() const override { return groups_ * shape_.switches_per_group; }
  std::string switch_name(int number) const override { return fmt::format("switch{}", number); }
  int cable_count() const override { return cables_; }
  Cable cable(int number) const override;
  void cross(int source, int target, Resources& links) override;
  std::string describe() const override;
  /// Each switch has one cable into its group, and each two groups have one between them.
  Wiring pooled(Wiring wiring) const override;

 private:
  int switch_of(int port) const { return port / ports().per_node / shape_.nodes_per_switch; }
  /// The switch of `group` that holds its cable `index` to the group `other`.
  int gateway(int group, int other, int index) const;
  void add_local(int from, int to, Resources& links) const;

  DragonflyShape shape_;
  int groups_;
  int global_links_ = 0;
  Rate global_rate_;
  int local_per_group_;
  int first_global_;
  int cables_;
};

}  // namespace linkcast
