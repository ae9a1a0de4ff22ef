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

void check_gpus(const Platform& platform, const Node& node, const JobShape& shape,
                int ranks_per_node) {
  const int gpus = node.count(DeviceKind::gpu);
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

/// A list shorter than the ranks starts again, so that one number serves them all.
DeviceId chosen_nic(const Node& node, const std::vector<int>& nics, int local_rank) {
  const int number = nics[local_rank % nics.size()];
  if (number >= node.count(DeviceKind::nic))
    throw bad_input("--nics names NIC {}, but a node has {}", number,
                    counted(node.count(DeviceKind::nic), "NIC"));
  return node.all(DeviceKind::nic)[number];
}

/// The smallest regular job that has room for a rank file's.
JobShape around_rank_file(JobShape shape) {
  if (shape.ranks && *shape.ranks != std::ssize(shape.node_of_rank)) {
    throw bad_input("the rank file places {}, but the job has {}",
                    counted(shape.node_of_rank.size(), "rank"), *shape.ranks);
  }
  std::vector<int> ranks_on(std::ranges::max(shape.node_of_rank) + 1);
  for (const int node : shape.node_of_rank) ++ranks_on[node];
  shape.ranks.reset();
  shape.nodes = static_cast<int>(ranks_on.size());
  shape.ranks_per_node = std::ranges::max(ranks_on);
  return shape;
}

std::vector<Seat> choose_seats(const Platform& platform, int type, const JobShape& shape,
                               int count) {
  const Node& node = platform.node_of_type(type);
  const auto& gpus = node.all(DeviceKind::gpu);
  const auto gpu_count = static_cast<int>(gpus.size());
  std::vector<int> nic_users(node.devices().size());
  std::vector<Seat> seats(count);
  for (int local = 0; local < count; ++local) {
    Seat& seat = seats[local];
    seat.local_rank = local;
    seat.type = type;
    seat.process = shape.processes.empty() ? local : shape.processes[local];
    if (gpus.empty()) {
      seat.cpu =
          node.all(DeviceKind::cpu)[std::int64_t{local} * node.count(DeviceKind::cpu) / count];
    } else {
      const auto spread = std::int64_t{local} * gpu_count / std::max(count, gpu_count);
      seat.gpu = gpus[shape.gpus.empty() ? spread : shape.gpus[local]];
      seat.cpu = node.cpu_of(seat.gpu);
    }
    seat.nic = shape.nics.empty() ? nearest_nic(node, gpus.empty() ? seat.cpu : seat.gpu, nic_users)
                                  : chosen_nic(node, shape.nics, local);
  }
  return seats;
}

}  // namespace

Placement::Placement(const Platform& platform, const JobShape& shape)
    : uses_gpus_(shape.uses_gpus) {
  const JobShape regular = shape.node_of_rank.empty() ? shape : around_rank_file(shape);
  choose_sites(platform, regular);
  add_ranks(platform, regular);
  reorder(shape);
}

void Placement::reorder(const JobShape& shape) {
  if (!shape.node_of_rank.empty()) {
    order_ = ", by the rank file";
    std::vector<int> taken(nodes());
    const std::vector<Place> regular = std::exchange(places_, {});
    for (const int node : shape.node_of_rank)
      places_.push_back(regular[node * ranks_per_node_ + taken[node]++]);
  } else if (shape.order == RankOrder::cyclic) {
    order_ = ", cyclic";
    std::ranges::stable_sort(places_, {},
                             [&](const Place& place) { return seats_[place.seat].local_rank; });
  }
}

bool Placement::any_two(int Seat::*same, int Seat::*different) const {
  std::map<std::pair<int, int>, int> seen;
  return uses_gpus_ && std::ranges::any_of(seats_, [&](const Seat& seat) {
           return seen.emplace(std::pair(seat.type, seat.*same), seat.*different).first->second !=
                  seat.*different;
         });
}

void Placement::choose_sites(const Platform& platform, const JobShape& shape) {
  const int working = platform.nodes - static_cast<int>(platform.failed_nodes.size());
  if (platform.nodes > 0 && working == 0)
    throw no_answer("every node of {} has failed", platform.name);
  const int offered = shape.nodes.value_or(shape.ranks ? most_ranks : std::max(working, 1));
  std::vector<int> numbers;
  std::int64_t room = 0;
  int per_node = 0;
  for (int number = 0; std::ssize(numbers) < offered && (!shape.ranks || room < *shape.ranks);
       ++number) {
    if (std::ranges::binary_search(platform.failed_nodes, number)) continue;
    const Node& node = platform.node_of_type(platform.type_of(number));
    per_node = choose_ranks_per_node(node, shape);
    check_gpus(platform, node, shape, per_node);
    numbers.push_back(number);
    room += per_node;
  }
  const std::int64_t ranks = shape.ranks ? *shape.ranks : room;
  if (ranks > most_ranks) throw bad_input("{} ranks are past the limit of {}", ranks, most_ranks);
  if (ranks > room) {
    throw bad_input("{} ranks do not fit on {} with {} each", ranks, counted(offered, "node"),
                    counted(per_node, "rank"));
  }
  const bool can_grow = platform.most_nodes() > std::max(platform.nodes, numbers.back());
  if (platform.nodes > 0 && numbers.back() >= platform.nodes && !(shape.nodes && can_grow)) {
    throw bad_input("{} ranks need {} nodes, but {} has {}{}; {}raise --ranks-per-node", ranks,
                    numbers.size(), platform.name, working,
                    working < platform.nodes ? " that work" : "",
                    can_grow ? "grow it with --nodes, or " : "use fewer, or ");
  }
  for (const int number : numbers) {
    if (numbers.size() > 1 &&
        platform.node_of_type(platform.type_of(number)).count(DeviceKind::nic) == 0) {
      throw bad_input(
          "{} has no NICs, so a job cannot span {} nodes; add some with --with nics.count=1",
          platform.name, numbers.size());
    }
  }
  sites_ = std::move(numbers);
  places_.reserve(ranks);
}

void Placement::add_ranks(const Platform& platform, const JobShape& shape) {
  const int wanted = shape.ranks.value_or(most_ranks);
  std::vector<int> first_seat(platform.types(), -1);
  for (int node = 0; node < nodes(); ++node) {
    const int type = platform.type_of(site(node));
    const int count = std::min(choose_ranks_per_node(platform.node_of_type(type), shape), wanted);
    if (first_seat[type] < 0) {
      first_seat[type] = static_cast<int>(seats_.size());
      std::ranges::copy(choose_seats(platform, type, shape, count), std::back_inserter(seats_));
      ranks_per_node_ = std::max(ranks_per_node_, count);
    }
    for (int local = 0; local < count && ranks() < wanted; ++local)
      places_.push_back({node, first_seat[type] + local, platform.nvlink_domain(site(node))});
  }
}

std::string Placement::describe(const Node& node) const {
  std::string text = fmt::format("{} on {}", counted(ranks(), "rank"), counted(nodes(), "node"));
  text += order_;
  if (const int skipped = sites_.back() + 1 - nodes(); skipped > 0)
    text += fmt::format(", leaving out {} that failed", skipped);
  if (std::ranges::any_of(seats_, [](const Seat& seat) { return seat.type != 0; }))
    return text + fmt::format(", up to {} a node by its type", ranks_per_node());
  if (nodes() > 1) text += fmt::format(", {} a node", ranks_per_node());
  if (!uses_gpus_) return text;
  text += seats_.size() == 1 ? ", on GPU" : ", on GPUs";
  int process = -1;
  for (const Seat& seat : seats_) {
    text += fmt::format("{}{}", std::exchange(process, seat.process) == seat.process ? '+' : ' ',
                        node[seat.gpu].number);
  }
  return text;
}

}  // namespace linkcast
