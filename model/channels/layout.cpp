#include "model/channels/layout.hpp"

#include <algorithm>
#include <set>

namespace linkcast {

ChannelLayout::ChannelLayout(const ChannelModel& model, const Platform& platform,
                             std::span<const Seat> seats, const Locality& locality)
    : model(model),
      platform(platform),
      locality(locality),
      node(platform.node_of_type(seats[0].type)),
      ranks(static_cast<int>(seats.size())),
      seats(seats.begin(), seats.end()),
      peer_channels(nodes() > 1 ? model.channels_per_net_peer : model.most_peer_channels) {
  std::vector<const NodeChannels*> of_node;
  std::size_t found = model.most_searched;
  node_start.push_back(0);
  for (Rank rank = 0; rank < ranks; ++rank) {
    const Team team = locality.node_team(rank);
    if (team.me != 0) continue;
    std::vector<int> key{seats[rank].type};
    for (int member = 0; member < team.size; ++member) key.push_back(seats[team[member]].gpu);
    const auto [entry, is_new] = searched_.try_emplace(key);
    of_node.push_back(&entry->second);
    first_ranks_.push_back(rank);
    node_start.push_back(node_start.back() + team.size);
    if (!is_new) continue;

    const auto gpus = std::span(key).subspan(1);
    const std::set<DeviceId> distinct(gpus.begin(), gpus.end());
    if (distinct.size() < gpus.size() || distinct.contains(no_device))
      throw no_answer("each rank of a communicator needs a GPU of its own");
    const Node& own = platform.node_of_type(key[0]);
    const NodeChannels& result = entry->second = search_channels(model, own, gpus, nodes() > 1);
    found = std::min(found, result.passages.size());
    speed = std::min(speed, result.speed);
    all_nvlink &= result.all_nvlink;
    nics_are_near &= result.nics_are_near;
    relayed |= result.relayed;
    for (const DeviceId gpu : gpus)
      peer_channels = std::min(peer_channels, model.peer_channels(own, gpus[0], gpu));
  }
  int links = node.nvlinks.to_switch;
  for (const DeviceId gpu : node.all(DeviceKind::gpu))
    links += node.direct_nvlinks(seats[0].gpu, gpu);
  nvlink_total = model.generation(node).nvlink * links;
  switches_reduce = model.nvls && model.generation(node).nvls_channels > 0 && all_nvlink &&
                    node.nvlinks.to_switch > 0 && locality.rails() > 2;
  lay_tracks(of_node, found);
  count_channels();
}

void ChannelLayout::lay_tracks(const std::vector<const NodeChannels*>& of_node, std::size_t found) {
  for (std::size_t channel = 0; channel < found; ++channel) {
    const auto is_same = [&](std::size_t other) {
      return std::all_of(searched_.begin(), searched_.end(), [&](const auto& entry) {
        return entry.second.passages[other] == entry.second.passages[channel];
      });
    };
    std::size_t first = 0;
    while (!is_same(first)) ++first;
    track_of.push_back(first < channel ? track_of[first] : static_cast<int>(tracks.size()));
    if (first < channel) continue;
    Track& track = tracks.emplace_back();
    track.position.resize(ranks);
    for (int index = 0; index < nodes(); ++index) {
      const Team team = locality.node_team(first_ranks_[index]);
      for (const int member :
           track.passages.emplace_back(&of_node[index]->passages[channel])->order) {
        track.position[team[member]] = static_cast<int>(track.ring.size());
        track.ring.push_back(team[member]);
      }
    }
  }
}

// One thread block cannot fill a fast link, so what the search found is multiplied.
void ChannelLayout::count_channels() {
  const Generation& generation = model.generation(node);
  const std::size_t found = track_of.size();
  if (speed >= (found > 4 ? generation.split_many : generation.split_few) &&
      2 * std::ssize(track_of) <= model.most_searched) {
    for (std::size_t channel = 0; channel < found; ++channel) track_of.push_back(track_of[channel]);
    speed = speed / 2.0;
  }
  channels = 2 * static_cast<int>(track_of.size());
  if (nodes() > 1 && speed > generation.double_again && channels < 16) channels *= 2;
  channels = std::min(std::max(channels, model.least_channels), model.most_channels);
}

int ChannelLayout::nic_of(Rank rank, int entry) const {
  const Seat& seat = seats[rank];
  const Node& own = platform.node_of_type(seat.type);
  const DeviceId nic = own.all(DeviceKind::nic)[entry];
  return own.distance(seat.gpu, nic) <= own.distance(seat.gpu, seat.nic) ? entry
                                                                         : own[seat.nic].number;
}

bool ChannelLayout::lands_in_host(Rank rank, int nic) const {
  const Node& own = platform.node_of_type(seats[rank].type);
  return !model.uses_gdr(own, seats[rank].gpu, own.all(DeviceKind::nic)[nic], false);
}

std::vector<int> ChannelLayout::tracks_by_head() const {
  std::vector<int> chosen;
  std::set<Rank> heads;
  for (int track = 0; track < std::ssize(tracks); ++track) {
    if (heads.insert(head(tracks[track], 0)).second) chosen.push_back(track);
  }
  return chosen;
}

}  // namespace linkcast
