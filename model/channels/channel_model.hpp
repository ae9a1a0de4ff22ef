#pragma once

#include "model/collective.hpp"
#include "model/node.hpp"
#include "model/via.hpp"

#include <map>
#include <memory>
#include <optional>

// A stack with channels runs a whole collective in one GPU kernel. Each thread block of the kernel
// is a channel: it takes a share of the bytes along a ring or a tree that was laid over the links.

namespace linkcast {

enum class Scheme : std::uint8_t { tree, ring, nvls, nvls_tree, pat, grouped };
inline constexpr auto schemes =
    vocabulary<Scheme>("algorithm", "tree", "ring", "nvls", "nvls-tree", "pat", "send-recv");

inline constexpr std::array channel_protocols{Protocol::ll, Protocol::ll128, Protocol::simple};

/// The schemes that can perform `op`.
std::vector<Scheme> schemes_for(Collective op);

/// What a user has fixed of the library's choice.
struct ChannelRequest {
  std::optional<Scheme> scheme;
  std::optional<Protocol> protocol;
  std::string name;  ///< As it was asked for.
  int most_channels = most_ranks;
};

/// Reads "ring" or "ring/ll128". Returns nothing where that names no scheme for `op`.
std::optional<ChannelRequest> parse_channel_request(Collective op, std::string_view text);

/// For jobs on one node, on two, and on more.
using RateByNodes = std::array<Rate, 3>;

/// What the library assumes of one generation of GPUs.
struct Generation {
  Rate nvlink;
  std::vector<Rate> speeds_in_node;  ///< That the search tries for a channel, fastest first.
  std::vector<Rate> speeds_between_nodes;
  Rate ll;                                   ///< Of all channels in one node.
  RateByNodes tree, tree_ll128, ring_ll128;  ///< Of one channel.
  double ring_plateau = 1;                   ///< Scales the latency of a Simple ring across nodes.
  int nvls_channels = 0;                     ///< 0 where the switches do not reduce.
  bool ll128_over_relay = false;
  /// Channels at least this fast are split in two; where there are more than four, the second.
  Rate split_few = unlimited, split_many = unlimited;
  Rate double_again = unlimited;  ///< Few channels between nodes double above this speed.
  bool gdr_read_needs_nvlink = false;
};

/// What it assumes of one make of CPU.
struct HostTraits {
  std::array<Rate, 2> ll{unlimited, unlimited};  ///< Of all channels, on two nodes and on more.
  Seconds post;                                  ///< Of a step of a ring that crosses nodes.
  Rate socket_link = unlimited;
  /// In nodes with at most this many GPUs, peers reach each other at any distance by default.
  int far_peers_up_to = 0;
};

/// The library's estimate of one scheme with one protocol. It chooses by this, and no more.
struct Estimate {
  Seconds base, nvlink, pcie, network;
  double share = 1;             ///< Of the channels' rate.
  double share_in_node = 1;     ///< The same, for a job on one node.
  std::vector<double> by_size;  ///< Further factors, for 64 B, 128 B, 256 B...

  /// Chunks halve while they exceed `above` and there are fewer than `rounds` of them.
  struct Shrink {
    double rounds;
    Bytes above;
  };
  std::optional<Bytes> chunk;  ///< Where it is less than a step of the buffer.
  std::vector<Shrink> shrink;
};

struct ProtocolTraits {
  double payload = 1;  ///< The share of the bytes on the wire that are not flags.
  Bytes buffer;        ///< Between two neighbours in one channel.
  Bytes least_per_channel;
  Bytes least_slice;
};

struct KnownSearch;

/// A library's tables and settings, as its stack file gives them.
struct ChannelModel {
  static constexpr int buffer_steps = 8;

  std::map<int, Generation> generations;  ///< By the compute capability that they start at.
  std::map<std::string, HostTraits, std::less<>> hosts;  ///< By vendor, or "other".
  std::map<std::pair<Scheme, Protocol>, Estimate> estimates;
  std::array<ProtocolTraits, protocols.size> traits;
  double pcie_share = 1;  ///< Of a PCIe link's rate, as the search counts it.
  double tree_share = 1;
  double unbalanced_tree_share = 1;
  double ll_hop_between_nodes = 1;  ///< Scales a local LL hop in a job on several nodes.
  bool lone_gpu_exposes_latency = false;
  Seconds pat_per_rank;
  /// From this much for each rank, or for each rank and channel, a Simple ring is on its plateau.
  Bytes plateau_per_rank, plateau_per_channel;
  bool falls_back_to_ring = false;

  /// By collective: a bit for each scheme and protocol that the settings allow.
  std::array<unsigned, collectives.size> allowed_schemes{}, allowed_protocols{};
  std::array<bool, collectives.size> protocols_named{};
  int least_channels = 1, most_channels = 1, most_searched = 1;
  std::optional<int> nvls_channels;
  bool nvls = false, pat = false, p2p = true, shared_memory = true, relays = false;
  bool relays_to_rail = false;  ///< Sends leave by the NIC on the receiver's rail.
  int cross_nic = 0;            ///< 0: never; 1: freely; 2: where it is better.
  std::optional<Distance> p2p_level;
  Distance default_p2p_level = Distance::X, gdr_level = Distance::X;
  std::optional<bool> gdr_read;

  // Of sends and receives.
  Bytes peer_ll_limit;                  ///< For one channel.
  Bytes peer_part;                      ///< A send takes one more channel for each of these.
  Bytes peer_chunk, peer_nvlink_chunk;  ///< The second where NVLink joins all ranks.
  int channels_per_nvlink = 1, channels_per_peer = 1, channels_per_net_peer = 1;
  int most_peer_channels = 1, peers_at_once = 1;

  /// The latest results of `search_channels`, which takes longer than a small simulation.
  mutable std::vector<std::shared_ptr<const KnownSearch>> known_searches;

  const ProtocolTraits& operator[](Protocol protocol) const {
    return traits[static_cast<std::size_t>(protocol)];
  }
  const Generation& generation(const Node& node) const;
  const HostTraits& host(const Node& node) const;

  /// Whether a kernel stores straight into the other GPU, and not into host memory.
  bool uses_p2p(const Node& node, DeviceId from, DeviceId to) const;
  bool uses_gdr(const Node& node, DeviceId gpu, DeviceId nic, bool sending) const;
  /// Whether `gpu` can send through `nic` by way of the memory of `relay`.
  bool can_relay(const Node& node, DeviceId gpu, DeviceId relay, DeviceId nic) const;
  /// The channels of a send between two GPUs of a node.
  int peer_channels(const Node& node, DeviceId from, DeviceId to) const;
  /// The protocol and the channels of a send that may use `channels`.
  Via peer_via(Bytes bytes, int channels) const;

  Bytes on_wire(Bytes bytes, Protocol protocol) const {
    return Bytes(
        static_cast<std::uint64_t>(static_cast<double>(bytes.value) / (*this)[protocol].payload));
  }
};

template <class Enum>
constexpr unsigned bit_of(Enum value) {
  return 1U << static_cast<unsigned>(value);
}

}  // namespace linkcast
