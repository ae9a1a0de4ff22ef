#include "model/dragonfly.hpp"

#include <cmath>

namespace linkcast {
namespace {

/// Numbers the pairs (0, 1), (0, 2), (1, 2), (0, 3) and so on.
int pair_number(int a, int b) { return std::max(a, b) * (std::max(a, b) - 1) / 2 + std::min(a, b); }

std::pair<int, int> numbered_pair(int number) {
  const int high = static_cast<int>((1 + std::sqrt(1 + 8.0 * number)) / 2);
  return {number - pair_number(0, high), high};
}

}  // namespace

// A cable's end `a` is the lower switch. After the ports' cables come each group's, then the
// global.

Dragonfly::Dragonfly(const DragonflyShape& shape, const Ports& ports)
    : SwitchedFabric(ports, shape.link_latency), shape_(shape), global_rate_(ports.rate) {
  const int nodes_per_group = shape.nodes_per_switch * shape.switches_per_group;
  groups_ = (ports.nodes + nodes_per_group - 1) / nodes_per_group;
  global_links_ = shape.global_links;
  if (global_links_ == 0 && groups_ > 1) {
    const double needed =
        1.0 * nodes_per_group * ports.per_node / shape.oversubscription / (groups_ - 1);
    global_links_ = checked_cables(std::ceil(needed));
    global_rate_ = ports.rate * (needed / global_links_);
  }
  local_per_group_ = pair_number(0, shape.switches_per_group);
  first_global_ = checked_cables(ports.count() + 1.0 * groups_ * local_per_group_);
  cables_ = checked_cables(first_global_ + 0.5 * groups_ * (groups_ - 1) * global_links_);
}

int Dragonfly::gateway(int group, int other, int index) const {
  return group * shape_.switches_per_group +
         (other * global_links_ + index) % shape_.switches_per_group;
}

Cable Dragonfly::cable(int number) const {
  const int first_switch = ports().count();
  if (number < first_switch) return {number, first_switch + switch_of(number), ports().rate};
  if (number < first_global_) {
    number -= first_switch;
    const int first = first_switch + number / local_per_group_ * shape_.switches_per_group;
    const auto [a, b] = numbered_pair(number % local_per_group_);
    return {first + a, first + b, ports().rate};
  }
  const auto [a, b] = numbered_pair((number - first_global_) / global_links_);
  const int index = (number - first_global_) % global_links_;
  return {first_switch + gateway(a, b, index), first_switch + gateway(b, a, index), global_rate_};
}

void Dragonfly::add_local(int from, int to, Resources& links) const {
  if (from == to) return;
  const int size = shape_.switches_per_group;
  const int cable =
      ports().count() + from / size * local_per_group_ + pair_number(from % size, to % size);
  links.push_back(2 * cable + (from > to ? 1 : 0));
}

void Dragonfly::cross(int source, int target, Resources& links) {
  const int from = switch_of(source) / shape_.switches_per_group;
  const int to = switch_of(target) / shape_.switches_per_group;
  if (from == to) return add_local(switch_of(source), switch_of(target), links);
  const std::uint64_t key = shape_.routing == Routing::hashed ? flow_hash(source, target) : target;
  const int index = static_cast<int>(key % global_links_);
  add_local(switch_of(source), gateway(from, to, index), links);
  links.push_back(2 * (first_global_ + pair_number(from, to) * global_links_ + index) +
                  (from > to ? 1 : 0));
  add_local(gateway(to, from, index), switch_of(target), links);
}

std::string Dragonfly::describe() const {
  return fmt::format(
      "dragonfly, {} a switch, {} switches a group; here {}{}",
      counted(shape_.nodes_per_switch, "node"), shape_.switches_per_group,
      counted(groups_, "group"),
      groups_ > 1 ? fmt::format(" with {} between each two", counted(global_links_, "cable")) : "");
}

Wiring Dragonfly::pooled(Wiring wiring) const {
  const int first_group = wiring.vertices();
  for (int group = 0; group < groups_; ++group) wiring.add_switch(fmt::format("group{}", group));
  const auto group_of = [&](int vertex) {
    return first_group + (vertex - ports().count()) / shape_.switches_per_group;
  };
  for (int number = ports().count(); number < cables_; ++number) {
    const auto [a, b, rate] = wiring.cables[number];
    wiring.cables[number] = {group_of(a), group_of(b), rate};
    wiring.cables.push_back({a, group_of(a), rate});
    wiring.cables.push_back({b, group_of(b), rate});
  }
  wiring.join_parallel_cables();
  return wiring;
}

}  // namespace linkcast
