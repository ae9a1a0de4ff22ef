#include "model/placement.hpp"

#include <algorithm>

namespace linkcast {
namespace {

int divide_up(int a, int b) { return (a + b - 1) / b; }

int choose_ranks_per_node(const Node& node, const JobShape& shape) {
  if (shape.ranks_per_node) return *shape.ranks_per_node;
  if (!shape.gpus.empty()) return static_cast<int>(shape.gpus.size());
  if (shape.ranks && shape.nodes) return divide_up(*shape.ranks, *shape.nodes);
  return std::clamp(node.count(DeviceKind::gpu), 1, shape.ranks.value_or(most_ranks));
}

void check_gpus(const Platform& platform, const JobShape& shape, int ranks_per_node) {
  const int gpus = platform.node.count(DeviceKind::gpu);
  if (gpus == 0 && (shape.uses_gpus || !shape.gpus.empty())) {
    throw bad_input("{} has no GPUs; use host buffers (--buffers HH)", platform.name);
  }
  const bool may_exceed =
      gpus == 0 || !shape.gpus.empty() || (shape.ranks_per_node && !shape.uses_gpus);
  if (ranks_per_node > gpus && !may_exceed) {
    throw bad_input(
        "{} ranks a node do not fit on the {} of a {} node; use more nodes, or share "
        "GPUs by repeating them in --gpus{}",
        ranks_per_node, counted(gpus, "GPU"), platform.name,
        shape.uses_gpus ? "" : ", or ask for that many with --ranks-per-node");
  }
  if (!shape.gpus.empty() && static_cast<int>(shape.gpus.size()) != ranks_per_node) {
    throw bad_input("--gpus names {} for {} a node", counted(shape.gpus.size(), "GPU"),
                    counted(ranks_per_node, "rank"));
  }
  for (const int gpu : shape.gpus) {
    if (gpu < 0 || gpu >= gpus) {
      throw bad_input("--gpus names GPU {}, but {} has GPUs 0 to {}", gpu, platform.name, gpus - 1);
    }
  }
}

/// The NIC nearest to `device`, and among equals the one with the fewest `users` so far.
DeviceId nearest_nic(const Node& node, DeviceId device, std::vector<int>& users) {
  const auto& nics = node.all(DeviceKind::nic);
  if (nics.empty()) return no_device;
  const auto key = [&](DeviceId nic) { return std::pair(node.distance(device, nic), users[nic]); };
  const DeviceId best = *std::min_element(nics.begin(), nics.end(),
                                          [&](DeviceId a, DeviceId b) { return key(a) < key(b); });
  ++users[best];
  return best;
}

std::vector<Seat> choose_seats(const Node& node, const JobShape& shape, int count) {
  const auto& gpus = node.all(DeviceKind::gpu);
  const auto gpu_count = static_cast<int>(gpus.size());
  std::vector<int> nic_users(node.devices().size());
  std::vector<Seat> seats(count);
  for (int local = 0; local < count; ++local) {
    Seat& seat = seats[local];
    seat.local_rank = local;
    if (gpus.empty()) {
      seat.cpu =
          node.all(DeviceKind::cpu)[std::int64_t{local} * node.count(DeviceKind::cpu) / count];
    } else {
      const auto spread = std::int64_t{local} * gpu_count / std::max(count, gpu_count);
      seat.gpu = gpus[shape.gpus.empty() ? spread : shape.gpus[local]];
      seat.cpu = node.cpu_of(seat.gpu);
    }
    seat.nic = nearest_nic(node, gpus.empty() ? seat.cpu : seat.gpu, nic_users);
  }
  return seats;
}

}  // namespace

Placement::Placement(const Platform& platform, const JobShape& shape)
    : uses_gpus_(shape.uses_gpus) {
  const int per_node = choose_ranks_per_node(platform.node, shape);
  check_gpus(platform, shape, per_node);
  const int offered = shape.nodes.value_or(shape.ranks ? divide_up(*shape.ranks, per_node)
                                                       : std::max(platform.nodes, 1));
  const std::int64_t room = std::int64_t{offered} * per_node;
  const std::int64_t ranks = shape.ranks ? *shape.ranks : room;
  if (ranks > most_ranks) throw bad_input("{} ranks are past the limit of {}", ranks, most_ranks);
  if (ranks > room) {
    throw bad_input("{} ranks do not fit on {} with {} each", ranks, counted(offered, "node"),
                    counted(per_node, "rank"));
  }
  nodes_ = divide_up(static_cast<int>(ranks), per_node);
  if (platform.nodes > 0 && nodes_ > platform.nodes && !shape.nodes) {
    throw bad_input(
        "{} ranks need {} nodes, but {} has {}; grow it with --nodes, or raise "
        "--ranks-per-node",
        ranks, nodes_, platform.name, platform.nodes);
  }
  if (nodes_ > 1 && platform.node.count(DeviceKind::nic) == 0) {
    throw bad_input("{} has no NICs, so a job cannot span {} nodes", platform.name, nodes_);
  }
  seats_ = choose_seats(platform.node, shape, std::min(per_node, static_cast<int>(ranks)));
  places_.reserve(ranks);
  for (Rank rank = 0; rank < ranks; ++rank) places_.push_back({rank / per_node, rank % per_node});
}

std::string Placement::describe(const Node& node) const {
  std::string text = fmt::format("{} on {}", counted(ranks(), "rank"), counted(nodes_, "node"));
  if (nodes_ > 1) text += fmt::format(", {} a node", ranks_per_node());
  if (!uses_gpus_) return text;
  text += seats_.size() == 1 ? ", on GPU" : ", on GPUs";
  for (const Seat& seat : seats_) text += fmt::format(" {}", node[seat.gpu].number);
  return text;
}

}  // namespace linkcast
