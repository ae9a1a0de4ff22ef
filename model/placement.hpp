#pragma once

#include "model/collective.hpp"
#include "model/platform.hpp"

#include <optional>

namespace linkcast {

/// The devices that a rank uses in its node.
struct Seat {
  DeviceId cpu = no_device;
  DeviceId gpu = no_device;
  DeviceId nic = no_device;
  int local_rank = 0;
  int process = 0;  ///< Within the node. Threads of one process have the same.
  int type = 0;     ///< Of the node.
};

enum class RankOrder {
  block,   ///< Ranks fill one node before the next.
  cyclic,  ///< Ranks go round the nodes.
};
inline constexpr auto rank_orders = vocabulary<RankOrder>("order of ranks", "block", "cyclic");

/// What the user said about a job's size and place. Whatever is left out follows from the rest.
struct JobShape {
  std::optional<int> ranks;
  std::optional<int> nodes;
  std::optional<int> ranks_per_node;
  std::vector<int> gpus;    ///< The GPU of each local rank; a repeat shares a GPU.
  bool uses_gpus = true;    ///< Otherwise `ranks_per_node` may exceed the GPUs.
  std::vector<int> nics{};  ///< The NIC of each local rank; by default the nearest.
  /// Where threads drive several GPUs, each counts as a rank: the process of each local one.
  std::vector<int> processes{};
  RankOrder order = RankOrder::block;
  std::vector<int> node_of_rank{};  ///< From a rank file, in place of `order`.
};

/// Which node and devices each rank has. The job numbers its
/// nodes from 0, and takes the first of the platform's that have not failed.
class Placement {
 public:
  Placement(const Platform& platform, const JobShape& shape);

  int ranks() const { return static_cast<int>(places_.size()); }
  int nodes() const { return static_cast<int>(sites_.size()); }
  /// The most on any node.
  int ranks_per_node() const { return ranks_per_node_; }
  int node_of(Rank rank) const { return places_[rank].node; }
  /// The platform's number for one of the job's nodes.
  int site(int node) const { return sites_[node]; }
  /// The same for ranks whose nodes are one, or are joined by NVLink.
  int nvlink_domain(Rank rank) const { return places_[rank].nvlink_domain; }
  /// Ranks with the same seat number use the same devices of their nodes.
  int seat_number(Rank rank) const { return places_[rank].seat; }
  const Seat& seat(Rank rank) const { return seats_[seat_number(rank)]; }

  int process_of(Rank rank) const { return seat(rank).process; }
  /// Whether two processes use one GPU.
  bool shares_gpus() const { return any_two(&Seat::gpu, &Seat::process); }
  /// Whether one process uses two GPUs.
  bool has_multi_gpu_processes() const { return any_two(&Seat::process, &Seat::gpu); }

  /// "16 ranks on 2 nodes, 8 a node, on GPUs 0 1 2 3 4 5 6 7".
  std::string describe(const Node& node) const;

 private:
  struct Place {
    int node;
    int seat;
    int nvlink_domain;
  };

  void choose_sites(const Platform& platform, const JobShape& shape);
  bool any_two(int Seat::*same, int Seat::*different) const;
  void reorder(const JobShape& shape);
  void add_ranks(const Platform& platform, const JobShape& shape);

  int ranks_per_node_ = 0;
  bool uses_gpus_;
  std::string_view order_;  ///< For `describe`.
  std::vector<int> sites_;
  std::vector<Seat> seats_;
  std::vector<Place> places_;
};

}  // namespace linkcast
