#pragma once

#include "model/placement.hpp"
#include "model/resources.hpp"
#include "model/stack.hpp"

namespace linkcast {

/// What moves the bytes in a stage.
enum class Mover : std::uint8_t {
  shared_memory,
  ipc,
  gdr,
  network,
  download,
  upload,
  pipeline,
  device_copy,
  host_copy,
  kernel,
  host_reduce,
  first_touch,
};
inline constexpr auto movers =
    vocabulary<Mover>("mover", "shared memory", "CUDA IPC", "GPUDirect RDMA", "host network",
                      "copy to host", "copy to GPU", "staging pipeline", "GPU copy", "host copy",
                      "reduction kernel", "host reduction", "page faults in fresh buffers");

/// The way of a message's second half, through other NICs.
struct Stripe {
  Resources at_source;
  Resources at_target;
  int source_nic = 0;
  int target_nic = 0;
};

/// A delay, then a flow of all the bytes over some resources at no more than a rate.
struct Stage {
  Mover mover{};
  Seconds delay{};
  Rate cap = unlimited;
  Resources at_source{};  ///< Numbered within the sender's node.
  Resources at_target{};  ///< Numbered within the receiver's node.
  bool crosses_fabric = false;
  bool source_gpu_works = false;  ///< Whether the sender's process needs a turn on its GPU.
  bool target_gpu_works = false;
  std::uint16_t lockstep = 0;       ///< That of the message's `Via`.
  std::optional<Mover> paced_by{};  ///< The slowest hop of a pipeline.
  /// For how long the stage keeps the one thread busy that drives a rank's messages.
  Seconds occupies{};
  std::shared_ptr<const Stripe> stripe{};

  /// Whether that thread is the receiver's.
  bool occupies_receiver() const { return mover == Mover::upload || mover == Mover::ipc; }

  /// Whether the delay is time in flight, which an eager sender does not wait for.
  bool is_flight() const { return mover <= Mover::network; }
};

/// A rank's own work, done by the receiver of a message.
inline Stage at_receiver(Stage stage) {
  stage.at_target.swap(stage.at_source);
  std::swap(stage.target_gpu_works, stage.source_gpu_works);
  return stage;
}

/// The stages of a message, one after another, and its protocol.
struct Path {
  const Rule<PathChoice>* rule = nullptr;
  boost::container::small_vector<Stage, 3> stages;
  Seconds software;         ///< What the protocol adds before the first stage.
  Seconds control_latency;  ///< Of one handshake, without the fabric's share.
  int source_nic = 0;       ///< By number in its node.
  int target_nic = 0;
};

/// The rate of a stage when nothing else moves, and what sets it.
struct Limit {
  Rate rate;
  std::string name;
};

/// Turns messages and a rank's own copies and reductions into stages.
class Transports {
 public:
  Transports(const Platform& platform, const Stack& stack, int ranks_per_node);

  const NodeResources& resources(int type) const { return resources_[type]; }

  /// The stack's overhead of this name as it holds on the platform; nothing if there is none.
  const Curve& overhead(std::string_view name) const;

  /// What the stages so far were made from.
  std::vector<PricedSizes> priced_sizes() const;

  /// Overwrites `path`. Throws where the stack does not support the message.
  void plan(const Seat& from, const Seat& to, bool same_node, Buffers buffers, Bytes bytes, Via via,
            Path& path) const;

  /// The same for two ranks of a job. GPUs of one NVLink domain talk as if they shared a node.
  void plan(const Placement& placement, Rank from, Rank to, Buffers buffers, Bytes bytes, Via via,
            Path& path) const;

  /// A copy between a rank's own buffers, in either kind of memory.
  Stage copy(const Seat& seat, Buffers buffers, bool pinned, Bytes bytes) const;
  /// The same, made by a collective.
  Stage copy_in_collective(const Seat& seat, Buffers buffers, bool pinned, Bytes bytes) const;
  /// In a kernel, or on one core.
  Stage reduce(const Seat& seat, bool on_device, Bytes bytes) const;
  Limit limit_of(const Stage& stage, const Seat& from, const Seat& to) const;
  /// Faulting in fresh host memory.
  Stage first_touch(const Seat& seat, Bytes bytes) const {
    return priced(seat, Mover::first_touch, Cost::first_touch, bytes);
  }

 private:
  struct Ends {
    Seat from;
    Seat to;
    bool same_node;
    bool across_switches = false;  ///< The nodes are two, which NVSwitches make one to their GPUs.
  };

  const Node& node(const Seat& seat) const { return platform_->node_of_type(seat.type); }
  const Costs& costs(const Seat& seat) const { return platform_->costs_of_type(seat.type); }
  const NodeResources& resources(const Seat& seat) const { return resources_[seat.type]; }

  // These two note the size for `priced_sizes`.
  const Segment& price(const Seat& seat, Cost cost, Bytes bytes) const;
  const Segment& price(std::string_view overhead, Bytes bytes) const;

  void plan(Ends ends, Buffers buffers, Bytes bytes, Via via, Path& path) const;
  Facts facts_of(const Ends& ends, Buffers buffers, Bytes bytes, bool in_channel) const;
  Stage priced(const Seat& seat, Mover mover, Cost cost, Bytes bytes) const;
  Stage direct(const Ends& ends, Buffers buffers, Bytes bytes) const;
  Stage over_network(const Ends& ends, Buffers buffers, Bytes bytes) const;
  void add_stripe(const Ends& ends, Buffers buffers, Bytes bytes, Stage& stage) const;
  Stage staging_copy(const Seat& seat, Buffers way, Through through, Bytes bytes) const;
  Stage between_gpus(const Ends& ends, Bytes bytes) const;
  /// Gives a stage between two GPUs the links and engines of each in its own node.
  void route_across_switches(const Ends& ends, Stage& stage) const;
  void add_staging(const Ends& ends, Buffers buffers, Through through, Bytes bytes,
                   Path& path) const;
  /// What bytes use between a GPU and the memory of `cpu`.
  void add_host_leg(const Seat& seat, DeviceId cpu, bool down, Resources& into) const;
  Stage overlap(const Ends& ends, std::span<const Stage> hops, Bytes block) const;

  // For stacks with channels, in channels/kernel_paths.cpp.

  /// Adds what the library chooses for a send that an algorithm has left open.
  Via complete(const Ends& ends, Bytes bytes, Via via) const;
  Stage in_kernel(const Ends& ends, Bytes bytes, Via via) const;
  void kernel_to_peer(const Ends& ends, Bytes bytes, Via via, Stage& stage) const;
  void kernel_to_network(const Ends& ends, Bytes bytes, Via via, Stage& stage) const;
  void add_proxy(Bytes bytes, Via via, bool is_send, Stage& stage) const;
  void add_overhead(std::string_view name, Bytes bytes, Via via, Stage& stage) const;

  const Platform* platform_;
  const Stack* stack_;
  std::vector<NodeResources> resources_;  ///< By type of node.
  Overheads overheads_;
  mutable std::array<std::uint64_t, cost_names.size> cost_sizes_{};
  mutable std::map<std::string_view, std::uint64_t> overhead_sizes_;
  bool by_hand_;
  Seconds copy_overhead_;
  Seconds collective_copy_overhead_;
};

}  // namespace linkcast
