#pragma once

#include "model/switched_fabric.hpp"

namespace linkcast {

/// Routes over the shortest paths of any wiring, round its failed cables.
///
/// Trees that hang from the graph have one path each and need no search. For the rest, the mesh,
/// the distances to a switch are found when a route first leads there.
class GraphFabric final : public SwitchedFabric {
 public:
  /// The routes of `whole`, if given, hold wherever they meet no failure. It has the same cables.
  GraphFabric(Wiring wiring, Seconds link_latency, Routing routing,
              std::unique_ptr<SwitchedFabric> whole = nullptr);

  int switch_count() const override { return static_cast<int>(wiring_.switches.size()); }
  std::string switch_name(int number) const override { return wiring_.switches[number]; }
  int cable_count() const override { return static_cast<int>(wiring_.cables.size()); }
  Cable cable(int number) const override { return wiring_.cables[number]; }
  /// Throws where failures have cut the two ports apart.
  void cross(int source, int target, Resources& links) override;
  std::string describe() const override;

 private:
  using Hops = std::uint16_t;
  static constexpr int in_mesh = std::numeric_limits<int>::max();

  /// The parallel links to one neighbour: a range of `links_`.
  struct Exit {
    int to = 0;
    int first = 0;
    int count = 0;
  };

  struct Switch {
    std::vector<Exit> exits;  ///< In a tree, only the one towards the mesh.
    int pruned = in_mesh;     ///< In a tree, less than for the switches nearer the mesh.
    std::vector<Hops> hops;   ///< From every switch of the mesh to this one.
  };

  void list_exits();
  void prune_trees();
  int switch_of(int port) const { return wiring_.cables[port].b - ports().count(); }
  bool has_failed(ResourceId link) const { return wiring_.cables[link / 2].rate == Rate{}; }
  ResourceId take(const Exit& exit, std::uint64_t key) const {
    return links_[exit.first + key % exit.count];
  }
  const std::vector<Hops>& hops_to(int target);
  bool search(int source, int target, Resources& links);
  bool cross_mesh(int from, int to, std::uint64_t key, Resources& links);

  Wiring wiring_;
  Routing routing_;
  std::unique_ptr<SwitchedFabric> whole_;
  std::vector<Switch> switches_;
  std::vector<ResourceId> links_;
  std::vector<int> positions_;  ///< Of each port, when they are counted switch by switch.
  std::vector<const Exit*> choices_;
};

}  // namespace linkcast
