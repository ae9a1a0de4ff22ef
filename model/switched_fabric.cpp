#include "model/switched_fabric.hpp"

#include "model/disjoint_sets.hpp"

#include <algorithm>

namespace linkcast {

std::string Ports::name(int port) const {
  const int node = port / per_node;
  return fmt::format("{} nic{}", node_names ? (*node_names)[node] : fmt::format("node{}", node),
                     port % per_node);
}

std::string Wiring::name(int vertex) const {
  return vertex < ports.count() ? ports.name(vertex) : switches[vertex - ports.count()];
}

int Wiring::add_switch(std::string name) {
  switches.push_back(std::move(name));
  return vertices() - 1;
}

std::vector<int> Wiring::levels() const {
  std::vector<int> level(vertices(), -1);
  for (const Cable& cable : std::span(cables).first(ports.count())) level[cable.b] = 0;
  for (int height = 0, top = 0; height <= top; ++height) {
    for (const auto& [a, b, rate] : std::span(cables).subspan(ports.count())) {
      if (rate > Rate{} && std::max(level[a], level[b]) == height &&
          std::min(level[a], level[b]) < 0)
        level[level[a] < 0 ? a : b] = top = height + 1;
    }
  }
  return level;
}

void Wiring::join_parallel_cables() {
  std::unordered_map<std::int64_t, int> kept;
  int count = ports.count();
  for (const Cable cable : std::span(cables).subspan(count)) {
    if (cable.a == cable.b || cable.rate == Rate{}) continue;
    const auto [low, high] = std::minmax(cable.a, cable.b);
    const auto [entry, is_new] = kept.try_emplace(std::int64_t{low} << 32 | high, count);
    if (is_new) {
      cables[count++] = cable;
    } else {
      cables[entry->second].rate += cable.rate;
    }
  }
  cables.resize(count);
}

Wiring SwitchedFabric::wiring() const {
  Wiring wiring{ports_, {}, {}};
  for (int number = 0; number < switch_count(); ++number) wiring.add_switch(switch_name(number));
  wiring.cables.reserve(cable_count());
  for (int number = 0; number < cable_count(); ++number) wiring.cables.push_back(cable(number));
  return wiring;
}

Wiring SwitchedFabric::pooled(Wiring wiring) const {
  const std::vector<int> level = wiring.levels();
  DisjointSets pools(wiring.vertices());
  std::vector<int> above(wiring.vertices(), -1);
  for (int height = 0, top = std::ranges::max(level); height < top; ++height) {
    for (const auto& [a, b, rate] : std::span(wiring.cables).subspan(ports_.count())) {
      const auto [lower, upper] = level[a] < level[b] ? std::pair(a, b) : std::pair(b, a);
      if (rate == Rate{} || level[lower] != height || level[upper] == height) continue;
      int& first = above[pools.find(lower)];
      if (first < 0) first = upper;
      pools.join(first, upper);
    }
  }

  std::vector<int> members(wiring.vertices());
  for (int vertex = 0; vertex < wiring.vertices(); ++vertex) ++members[pools.find(vertex)];
  std::vector<int> renumbered(wiring.vertices());
  Wiring result{wiring.ports, {}, std::move(wiring.cables)};
  for (int vertex = 0; vertex < wiring.vertices(); ++vertex) {
    const int count = members[vertex];
    renumbered[vertex] =
        vertex < ports_.count() ? vertex
        : count == 0            ? renumbered[pools.find(vertex)]
                                : result.add_switch(wiring.name(vertex) +
                                                    (count > 1 ? fmt::format(" and {} more", count - 1) : ""));
  }
  for (Cable& cable : result.cables) cable = {renumbered[cable.a], renumbered[cable.b], cable.rate};
  result.join_parallel_cables();
  return result;
}

// No route takes a failed cable, but solvers want every capacity above 0.
Rate SwitchedFabric::capacity(ResourceId link) const {
  return std::max(cable(link / 2).rate, Rate(1));
}

std::string SwitchedFabric::name(ResourceId link) const {
  const auto name_of = [&](int vertex) {
    return vertex < ports_.count() ? ports_.name(vertex) : switch_name(vertex - ports_.count());
  };
  const Cable ends = cable(link / 2);
  return link % 2 == 0 ? name_of(ends.a) + " > " + name_of(ends.b)
                       : name_of(ends.b) + " > " + name_of(ends.a);
}

void SwitchedFabric::find_route(Port from, Port to, Route& route) {
  const int source = from.node * ports_.per_node + from.nic;
  const int target = to.node * ports_.per_node + to.nic;
  route.links.clear();
  route.links.push_back(2 * source);
  cross(source, target, route.links);
  route.links.push_back(2 * target + 1);
  route.latency = link_latency_ * static_cast<double>(route.links.size());
  route.cap = unlimited;
}

int SwitchedFabric::checked_cables(double count) {
  constexpr int most = 1 << 26;
  if (count > most)
    throw bad_input("the fabric would have {:.0f} cables, past the limit of {}", count, most);
  return static_cast<int>(count);
}

}  // namespace linkcast
