#include "model/channels/search.hpp"

#include "model/resources.hpp"

#include <algorithm>

namespace linkcast {
namespace {

/// How far a path reaches. Sharing a CPU is the same as sharing a host bridge.
enum class Reach { nvlink, pcie_switch, relay, host_bridge, sockets };

Reach reach_of(Distance distance) {
  if (distance <= Distance::NV) return Reach::nvlink;
  if (distance <= Distance::PXB) return Reach::pcie_switch;
  return distance == Distance::SYS ? Reach::sockets : Reach::host_bridge;
}

struct Hop {
  Reach reach = Reach::nvlink;
  Resources links;
  int relay = Via::own;
};

struct Limits {
  Reach between_gpus;
  Reach to_nics;
  bool cross_nic;
};

class Search {
 public:
  Search(const ChannelModel& model, const Node& node, std::span<const DeviceId> gpus,
         bool networked)
      : model_(model),
        node_(node),
        resources_(node, Costs(), 0),
        gpus_(static_cast<int>(gpus.size())),
        nics_(networked ? node.count(DeviceKind::nic) : 0),
        capacity_(resources_.size() + 2 * nics_, node.nic_rate) {
    for (const DeviceId from : gpus) {
      for (const DeviceId to : gpus) between_.push_back(between(from, to));
    }
    for (int number = 0; number < nics_; ++number) {
      for (const DeviceId gpu : gpus) {
        entries_.push_back(with_nic(gpu, number, false));
        exits_.push_back(with_nic(gpu, number, true));
        const DeviceId nic = node.all(DeviceKind::nic)[number];
        const auto relay = std::find_if(gpus.begin(), gpus.end(), [&](DeviceId other) {
          return model.can_relay(node, gpu, other, nic);
        });
        if (relay == gpus.end()) continue;
        // The relay's own ring leaves its incoming NVLinks free, so only the NIC's side counts.
        exits_.back() = {Reach::relay, with_nic(*relay, number, true).links, node[*relay].number};
      }
    }
  }

  /// The best over the speeds down to half of the first that works.
  NodeChannels run(const Limits& limits, std::span<const Rate> speeds) {
    NodeChannels best;
    limits_ = limits;
    for (const Rate speed : speeds) {
      if (speed < best.speed * 0.49) break;
      found_ = {};
      current_.clear();
      current_.reserve(model_.most_searched + 1);
      left_ = capacity_;
      speed_ = found_.speed = speed;
      steps_ = most_steps;
      start_channel();
      if (found_.total() > best.total() * 1.001) best = found_;
    }
    for (const Passage& passage : best.passages) describe(passage, best);
    return best;
  }

 private:
  static constexpr int most_steps = 1500;

  void add_links(DeviceId from, DeviceId to, Hop& hop) {
    Resources links;
    resources_.add_route(from, to, links);
    const bool nvlink = node_.nvlinks_between(from, to) > 0;
    const double share =
        nvlink ? model_.generation(node_).nvlink / node_.nvlinks.rate : model_.pcie_share;
    for (const ResourceId id : links) {
      capacity_[id] = resources_.joins_cpus(id) ? model_.host(node_).socket_link
                                                : resources_.capacity(id) * share;
      hop.links.push_back(id);
    }
  }

  Hop between(DeviceId from, DeviceId to) {
    Hop hop;
    hop.reach = reach_of(node_.distance(from, to));
    if (model_.uses_p2p(node_, from, to)) return add_links(from, to, hop), hop;
    hop.reach = node_.cpu_of(from) == node_.cpu_of(to) ? Reach::host_bridge : Reach::sockets;
    add_links(from, node_.cpu_of(to), hop);
    add_links(node_.cpu_of(to), to, hop);
    return hop;
  }

  Hop with_nic(DeviceId gpu, int number, bool sending) {
    const DeviceId nic = node_.all(DeviceKind::nic)[number];
    const DeviceId from = sending ? gpu : nic;
    const DeviceId to = sending ? nic : gpu;
    Hop hop{reach_of(node_.distance(gpu, nic)),
            {resources_.size() + 2 * number + (sending ? 1 : 0)}};
    if (model_.uses_gdr(node_, gpu, nic, sending)) return add_links(from, to, hop), hop;
    hop.reach = std::max(hop.reach, Reach::host_bridge);
    add_links(from, node_.cpu_of(gpu), hop);
    add_links(node_.cpu_of(gpu), to, hop);
    return hop;
  }

  Rate room(const Hop& hop) const {
    Rate least = unlimited;
    for (const ResourceId id : hop.links) least = std::min(least, left_[id]);
    return least;
  }

  /// Goes on with `then` while `hop` carries one more channel, if it can.
  template <class Then>
  void over(const Hop& hop, Reach limit, Then then) {
    if (steps_ <= 0 || hop.reach > limit || room(hop) < speed_ * 0.999) return;
    --steps_;
    for (const ResourceId id : hop.links) left_[id] -= speed_;
    then();
    for (const ResourceId id : hop.links) left_[id] += speed_;
  }

  void start_channel() {
    if (current_.size() > found_.passages.size()) found_.passages = current_;
    if (std::ssize(current_) == model_.most_searched) steps_ = 0;
    const int turn = static_cast<int>(current_.size());
    current_.emplace_back();
    if (nics_ == 0) visit(0);
    for (int i = 0; i < nics_ * gpus_; ++i) {
      const int nic = (turn + i / gpus_) % nics_;
      const int gpu = (nic * gpus_ / nics_ + i) % gpus_;
      current_.back().entry_nic = nic;
      over(entries_[nic * gpus_ + gpu], limits_.to_nics, [&] { visit(gpu); });
    }
    current_.pop_back();
  }

  void visit(int gpu) {
    std::vector<int>& order = current_.back().order;
    order.push_back(gpu);
    if (std::ssize(order) == gpus_) {
      close_channel(gpu);
    } else {
      for (const int next : candidates(gpu))
        over(between_[gpu * gpus_ + next], limits_.between_gpus, [&] { visit(next); });
    }
    order.pop_back();
  }

  /// The GPUs still to visit: the nearest and those with most room first, but last of all those
  /// from which the channel could leave.
  boost::container::small_vector<int, 16> candidates(int gpu) const {
    const Passage& passage = current_.back();
    boost::container::small_vector<std::tuple<bool, Reach, double, int>, 16> ranked;
    for (int ahead = 1; ahead < gpus_; ++ahead) {
      const int next = (gpu + ahead) % gpus_;
      if (std::count(passage.order.begin(), passage.order.end(), next) > 0) continue;
      const Hop& hop = between_[gpu * gpus_ + next];
      const bool is_exit =
          nics_ > 0 && exits_[passage.entry_nic * gpus_ + next].reach < Reach::relay;
      const bool switched = hop.reach == Reach::nvlink && node_.nvlinks.to_switch > 0;
      ranked.emplace_back(is_exit, hop.reach, switched ? 0 : -room(hop).value, ahead);
    }
    std::sort(ranked.begin(), ranked.end());
    boost::container::small_vector<int, 16> order;
    for (const auto& each : ranked) order.push_back((gpu + std::get<3>(each)) % gpus_);
    return order;
  }

  void close_channel(int last) {
    Passage& passage = current_.back();
    const auto next_channel = [&] { start_channel(); };
    if (nics_ == 0) over(between_[last * gpus_], limits_.between_gpus, next_channel);
    for (int i = 0; i < (limits_.cross_nic ? nics_ : std::min(nics_, 1)); ++i) {
      passage.exit_nic = (passage.entry_nic + i) % nics_;
      const Hop& exit = exits_[passage.exit_nic * gpus_ + last];
      passage.relay = exit.relay;
      over(exit, limits_.to_nics, next_channel);
    }
  }

  void describe(const Passage& passage, NodeChannels& channels) const {
    const std::vector<int>& order = passage.order;
    for (int i = nics_ > 0 ? 1 : 0; i < gpus_; ++i) {
      const Hop& hop = between_[order[(i + gpus_ - 1) % gpus_] * gpus_ + order[i]];
      channels.all_nvlink &= hop.reach == Reach::nvlink;
    }
    if (nics_ == 0) return;
    channels.relayed |= passage.relay != Via::own;
    channels.nics_are_near &=
        std::max(entries_[passage.entry_nic * gpus_ + order.front()].reach,
                 exits_[passage.exit_nic * gpus_ + order.back()].reach) <= Reach::relay;
  }

  const ChannelModel& model_;
  const Node& node_;
  NodeResources resources_;
  int gpus_;
  int nics_;
  std::vector<Rate> capacity_;  ///< The node's links, then both ways of each NIC's port.
  std::vector<Hop> between_, entries_, exits_;

  Limits limits_{};
  Rate speed_;
  int steps_ = 0;
  std::vector<Rate> left_;
  std::vector<Passage> current_;  ///< Never grows past what is reserved, so references hold.
  NodeChannels found_;
};

NodeChannels search_anew(const ChannelModel& model, const Node& node,
                         std::span<const DeviceId> gpus, bool networked) {
  const Generation& generation = model.generation(node);
  const auto& speeds = networked ? generation.speeds_between_nodes : generation.speeds_in_node;
  Search search(model, node, gpus, networked);
  NodeChannels best;
  const auto attempt = [&](const Limits& limits) {
    NodeChannels found = search.run(limits, speeds);
    if (found.total() > best.total() * 1.001) best = std::move(found);
  };
  using enum Reach;
  for (const Reach to_nics : {pcie_switch, host_bridge, sockets}) {
    for (const Reach between_gpus : {nvlink, pcie_switch, host_bridge, sockets}) {
      if (between_gpus > to_nics) continue;
      attempt({between_gpus, to_nics, model.cross_nic == 1});
      if (networked && to_nics == pcie_switch && model.relays)
        attempt({between_gpus, relay, model.cross_nic == 1});
      if (networked && model.cross_nic == 2) attempt({between_gpus, to_nics, true});
      if (!best.passages.empty()) return best;
    }
  }
  // Links slower than every speed: one channel, in the order given.
  Passage plain;
  for (int gpu = 0; gpu < std::ssize(gpus); ++gpu) plain.order.push_back(gpu);
  return {{plain}, speeds.back(), false, false, false};
}

}  // namespace

struct KnownSearch {
  Node node;
  std::vector<DeviceId> gpus;
  bool networked;
  NodeChannels channels;
};

NodeChannels search_channels(const ChannelModel& model, const Node& node,
                             std::span<const DeviceId> gpus, bool networked) {
  constexpr std::size_t most_known = 64;
  auto& known = model.known_searches;
  for (const auto& each : known) {
    if (each->networked == networked && std::ranges::equal(each->gpus, gpus) && each->node == node)
      return each->channels;
  }
  if (known.size() == most_known) known.erase(known.begin());
  known.push_back(std::make_shared<KnownSearch>(KnownSearch{
      node, {gpus.begin(), gpus.end()}, networked, search_anew(model, node, gpus, networked)}));
  return known.back()->channels;
}

}  // namespace linkcast
