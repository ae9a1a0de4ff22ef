#include "model/channels/channel_model.hpp"

#include "model/words.hpp"

#include <algorithm>

namespace linkcast {

std::vector<Scheme> schemes_for(Collective op) {
  switch (plain_form(op)) {
    case Collective::allreduce:
    case Collective::barrier:
      return {Scheme::tree, Scheme::ring, Scheme::nvls, Scheme::nvls_tree};
    case Collective::allgather:
    case Collective::reduce_scatter:
      return {Scheme::ring, Scheme::pat};
    case Collective::bcast:
    case Collective::reduce:
      return {Scheme::ring};
    case Collective::alltoall:
    case Collective::gather:
    case Collective::scatter:
      return {Scheme::grouped};
    default:
      return {};
  }
}

std::optional<ChannelRequest> parse_channel_request(Collective op, std::string_view text) {
  const auto parts = split(text, "/");
  const auto scheme =
      same_name(parts[0], "double-binary-tree") ? Scheme::tree : schemes.find(parts[0]);
  const std::vector<Scheme> usable = schemes_for(op);
  if (parts.size() > 2 || std::find(usable.begin(), usable.end(), scheme) == usable.end())
    return std::nullopt;
  ChannelRequest request{scheme, std::nullopt, std::string(trim(text))};
  if (parts.size() == 2) request.protocol = protocols.parse(parts[1]);
  return request;
}

const Generation& ChannelModel::generation(const Node& node) const {
  const auto later = generations.upper_bound(node.compute_capability);
  return (later == generations.begin() ? later : std::prev(later))->second;
}

const HostTraits& ChannelModel::host(const Node& node) const {
  const auto found = hosts.find(node.cpu_vendor);
  return found != hosts.end() ? found->second : hosts.at("other");
}

bool ChannelModel::uses_p2p(const Node& node, DeviceId from, DeviceId to) const {
  const bool far = node.count(DeviceKind::gpu) <= host(node).far_peers_up_to;
  const Distance level = p2p_level.value_or(far ? Distance::SYS : default_p2p_level);
  return from == to || (p2p && node.has_peer_access(from, to) && node.distance(from, to) <= level);
}

bool ChannelModel::uses_gdr(const Node& node, DeviceId gpu, DeviceId nic, bool sending) const {
  if (!node.gdr || node.distance(gpu, nic) > gdr_level) return false;
  if (!sending) return true;
  const auto& gpus = node.all(DeviceKind::gpu);
  const auto linked = [&](DeviceId other) { return node.nvlinks_between(gpu, other) > 0; };
  return gdr_read.value_or(!generation(node).gdr_read_needs_nvlink || gpus.size() == 1 ||
                           std::any_of(gpus.begin(), gpus.end(), linked));
}

bool ChannelModel::can_relay(const Node& node, DeviceId gpu, DeviceId relay, DeviceId nic) const {
  return relays && node.nvlinks_between(gpu, relay) > 0 && uses_p2p(node, gpu, relay) &&
         node.distance(relay, nic) <= Distance::PXB && node.distance(gpu, nic) > Distance::PXB &&
         uses_gdr(node, relay, nic, true);
}

int ChannelModel::peer_channels(const Node& node, DeviceId from, DeviceId to) const {
  const int links = uses_p2p(node, from, to) ? node.nvlinks_between(from, to) : 0;
  const int wanted = from == to  ? most_peer_channels
                     : links > 0 ? links * channels_per_nvlink
                                 : channels_per_peer;
  return std::min(static_cast<int>(std::bit_ceil(static_cast<unsigned>(wanted))),
                  most_peer_channels);
}

Via ChannelModel::peer_via(Bytes bytes, int channels) const {
  channels = static_cast<int>(
      std::clamp<std::uint64_t>((bytes + peer_part - 1_B) / std::max(peer_part, 1_B), 1, channels));
  Via via;
  via.protocol = bytes <= peer_ll_limit * channels ? Protocol::ll : Protocol::simple;
  via.channels = static_cast<std::uint8_t>(channels);
  return via;
}

}  // namespace linkcast
