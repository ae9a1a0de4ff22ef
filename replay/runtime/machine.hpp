#pragma once

#include "model/transport.hpp"
#include "replay/runtime/joint_ways.hpp"
#include "replay/runtime/pool.hpp"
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

struct Tally {
  std::uint64_t messages = 0;
  Bytes bytes;
};

/// What has been sent, by `Via::lockstep`.
using Traffic = std::array<Tally, 256>;

/// The hardware under a running job. It knows the path of every message, and runs stages.
class Machine {
 public:
  Machine(const Experiment& experiment, Engine& engine);

  Solver& solver() { return *solver_; }
  Seconds now() const { return solver_->now(); }
  const Transports& transports() const { return transports_; }
  const Placement& placement() const { return placement_; }
  FlopRate speed(Rank rank) const;
  /// Whether the fabric is regular, healthy, and routed by rule and not by chance.
  bool has_even_fabric() const { return has_even_fabric_; }

  // These two remember recent answers. Each answer is valid until the next call.
  const Path& path(Rank from, Rank to, Buffers buffers, Bytes bytes, Via via);
  const Route& route(Rank from, Rank to, const Path& path) {
    return route(from, path.source_nic, to, path.target_nic);
  }

  /// Starts the flow of a stage at `start`, over `route` too if there is one. Where nothing is
  /// shared it starts nothing, and returns when the flow would end.
  std::optional<Seconds> start_flow(const Stage& stage, const Route* route, Rank from, Rank to,
                                    Bytes bytes, Seconds start, Task& task) {
    const Rate cap = route != nullptr ? std::min(stage.cap, route->cap) : stage.cap;
    const bool alone = (route == nullptr || route->links.empty()) && stage.at_source.empty() &&
                       stage.at_target.empty();
    if (alone || bytes == 0_B) return start + bytes / cap;
    if (stage.stripe != nullptr) {
      start_striped(stage, *route, from, to, {start, bytes, cap, {}}, task);
    } else if (const JointWays::Way* way = joint_ways.find(stage.lockstep, from, to)) {
      begin({start, bytes, cap, charge(joint_ways.resources_of(*way), bytes)}, from, task);
    } else {
      begin({start, bytes, cap, charge(stage.at_source, route, stage.at_target, from, to, bytes)},
            from, task);
    }
    return std::nullopt;
  }

  /// What the first stage of a path holds, until the next call.
  std::span<const ResourceId> resources_of(const Path& path, Rank from, Rank to) {
    const Stage& stage = path.stages[0];
    return charge(stage.at_source, stage.crosses_fabric ? &route(from, to, path) : nullptr,
                  stage.at_target, from, to, 0_B);
  }

  /// The rank whose thread a stage keeps busy, and for how long.
  std::pair<Rank, Seconds> occupation(const Stage& stage, Rank from, Rank to) const {
    const JointWays::Way* way = joint_ways.find(stage.lockstep, from, to);
    if (way != nullptr && way->posts > 0) return {way->thread, stage.occupies * way->posts};
    return {stage.occupies_receiver() ? to : from, stage.occupies};
  }

  /// Counts messages that a rank sends, or that a shortcut stands for.
  void count(Rank from, Via via, std::uint64_t messages, Bytes bytes) {
    traffic_[via.lockstep].messages += messages;
    traffic_[via.lockstep].bytes += bytes;
    if (observer != nullptr) observer->on_messages(from, messages, bytes);
  }
  const Traffic& traffic() const { return traffic_; }

  /// That of the slowest link on a route.
  Rate capacity(const Route& route) const {
    Rate least = unlimited;
    for (const ResourceId link : route.links) least = std::min(least, fabric_->capacity(link));
    return least;
  }
  std::vector<LinkLoad> busiest_links(std::size_t count) const;
  std::span<const Rate> capacities() const { return capacities_; }
  ResourceId first_resource(Rank rank) const { return first_resource_[rank]; }  ///< Of its node.
  ResourceId first_link() const { return first_link_; }                         ///< Of the fabric.
  /// Counts bytes that no flow carried.
  void add_load(ResourceId resource, Bytes bytes) { carried_[resource] += bytes; }

  TrafficObserver* observer = nullptr;
  JointWays joint_ways;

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

  /// One of the two flows of a striped stage. The later to end resumes the task.
  struct Half final : Task {
    Machine* owner = nullptr;
    Task* task = nullptr;
    Half* other = nullptr;  ///< While that is under way.

    void resume() override;
  };

  const Route& route(Rank from, int source_nic, Rank to, int target_nic);
  void start_striped(const Stage& stage, const Route& first, Rank from, Rank to, Flow whole,
                     Task& task);
  void begin(const Flow& flow, Rank from, Task& task) {
    solver_->begin(flow, task);
    if (observer != nullptr) observer->on_flow(from, flow.resources, flow.bytes, flow.cap);
  }
  /// The resources of a flow, each of which counts its bytes.
  std::span<const ResourceId> charge(const Resources& at_source, const Route* route,
                                     const Resources& at_target, Rank from, Rank to, Bytes bytes);
  std::span<const ResourceId> charge(std::span<const ResourceId> resources, Bytes bytes) {
    for (const ResourceId id : resources) carried_[id] += bytes;
    return resources;
  }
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
  Pool<Half> halves_;
  Traffic traffic_{};
  bool has_even_fabric_ = false;
};

}  // namespace linkcast
