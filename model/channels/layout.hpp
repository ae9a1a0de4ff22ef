#pragma once

#include "model/algorithms/team.hpp"
#include "model/channels/search.hpp"
#include "model/placement.hpp"

namespace linkcast {

/// The channels of one communicator. Those that go the same way share a track.
class ChannelLayout {
 public:
  struct Track {
    std::vector<Rank> ring;                ///< Node after node.
    std::vector<int> position;             ///< Of each rank in `ring`.
    std::vector<const Passage*> passages;  ///< By node.
  };

  /// `seats` is by rank. Throws where ranks have no GPU of their own.
  ChannelLayout(const ChannelModel& model, const Platform& platform, std::span<const Seat> seats,
                const Locality& locality);
  ChannelLayout(const ChannelLayout&) = delete;

  const ChannelModel& model;
  const Platform& platform;
  const Locality& locality;
  const Node& node;  ///< That of rank 0.
  int ranks;
  std::vector<Track> tracks;
  std::vector<int> track_of;    ///< By channel that the search found; further channels repeat them.
  std::vector<int> node_start;  ///< Where each node begins in a ring, then where the last ends.
  std::vector<Seat> seats;      ///< By rank.
  int channels = 0;
  Rate speed = unlimited;  ///< That the library assumes for a channel that it found.
  Rate nvlink_total;       ///< The same for all NVLinks of a GPU.
  bool all_nvlink = true;
  bool nics_are_near = true;
  bool relayed = false;
  bool switches_reduce = false;
  int peer_channels = 0;  ///< Of a send in a group.

  int nodes() const { return locality.nodes(); }
  /// Whether all nodes are of one type, and give the communicator the same GPUs.
  bool nodes_are_alike() const { return searched_.size() == 1; }
  /// The first rank of a track in a node, which is next to the NIC that it enters by.
  Rank head(const Track& track, int node_index) const { return track.ring[node_start[node_index]]; }
  /// The number of the NIC that a rank uses for a track that enters its node by `entry`.
  int nic_of(Rank rank, int entry) const;
  /// Whether what comes to a rank by this NIC lands in host memory.
  bool lands_in_host(Rank rank, int nic) const;
  /// The tracks that enter the first node at different GPUs.
  std::vector<int> tracks_by_head() const;

 private:
  void lay_tracks(const std::vector<const NodeChannels*>& of_node, std::size_t found);
  void count_channels();

  /// By the type of a node, followed by the GPUs that the communicator has in it.
  std::map<std::vector<int>, NodeChannels> searched_;
  std::vector<Rank> first_ranks_;  ///< By node.
};

}  // namespace linkcast
