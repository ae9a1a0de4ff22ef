#pragma once

#include "model/transport.hpp"
#include "replay/simulate.hpp"

namespace linkcast {

/// Hears of the traffic that each rank starts.
class TrafficObserver {
 public:
  virtual void on_messages(Rank from, std::uint64_t count, Bytes bytes) = 0;
  virtual void on_flow(Rank from, std::span<const ResourceId> resources, Bytes bytes, Rate cap) = 0;

 protected:
  ~TrafficObserver() = default;
};

/// The hardware under a running job. It knows the path of every message, and runs stages.
class Machine {
 public:
  Machine(const Experiment& experiment, Engine& engine);

  Solver& solver() { return *solver_; }
  Seconds now() const { return solver_->now(); }
  const Transports& transports() const { return transports_; }
  const Placement& placement() const { return placement_; }
  FlopRate speed(Rank rank) const;

  // These two remember recent answers. Each answer is valid until the next call.
  const Path& path(Rank from, Rank to, Buffers buffers, Bytes bytes, Via via);
  const Route& route(Rank from, Rank to, const Path& path);

  /// Starts the flow of a stage at `start`, over `route` too if there is one. Where nothing is
  /// shared it starts nothing, and returns when the flow would end.
  std::optional<Seconds> start_flow(const Stage& stage, const Route* route, Rank from, Rank to,
                                    Bytes bytes, Seconds start, Task& task) {
    const Rate cap = route != nullptr ? std::min(stage.cap, route->cap) : stage.cap;
    const bool alone = (route == nullptr || route->links.empty()) && stage.at_source.empty() &&
                       stage.at_target.empty();
    if (alone || bytes == 0_B) return start + bytes / cap;
    solver_->begin({start, bytes, cap, charge(stage, route, from, to, bytes)}, task);
    if (observer != nullptr) observer->on_flow(from, resources_, bytes, cap);
    return std::nullopt;
  }

  /// That of the slowest link on a route.
  Rate capacity(const Route& route) const {
    Rate least = unlimited;
    for (const ResourceId link : route.links) least = std::min(least, fabric_->capacity(link));
    return least;
  }
  std::vector<LinkLoad> busiest_links(std::size_t count) const;
  std::span<const Rate> capacities() const { return capacities_; }
  ResourceId first_resource(Rank rank) const { return first_resource_[rank]; }  ///< Of its node.
  /// Counts bytes that no flow carried.
  void add_load(ResourceId resource, Bytes bytes) { carried_[resource] += bytes; }

  TrafficObserver* observer = nullptr;

 private:
  struct KnownPath {
    std::uint64_t ends = ~std::uint64_t{0};
    Bytes bytes;
    Via via;
    Path path;
  };

  struct KnownRoute {
    std::uint64_t ports = ~std::uint64_t{0};
    Route route;
  };

  /// The resources of a flow, each of which counts its bytes.
  std::span<const ResourceId> charge(const Stage& stage, const Route* route, Rank from, Rank to,
                                     Bytes bytes);
  std::string name(ResourceId id) const;

  const Platform& platform_;
  const Placement& placement_;
  const std::vector<SimGridHost>& hosts_;
  Transports transports_;
  std::unique_ptr<Fabric> fabric_;
  ResourceId first_link_ =
      0;  ///< The nodes' resources are numbered first, then the fabric's links.
  std::vector<ResourceId> first_resource_;  ///< Of each rank's node.
  std::vector<Rate> capacities_;
  std::vector<Bytes> carried_;
  std::unique_ptr<Solver> solver_;
  std::vector<KnownPath> paths_;
  std::vector<KnownRoute> routes_;
  std::vector<ResourceId> resources_;
};

}  // namespace linkcast
