#include "model/graph_fabric.hpp"

#include <algorithm>
#include <numeric>

namespace linkcast {

GraphFabric::GraphFabric(Wiring wiring, Seconds link_latency, Routing routing,
                         std::unique_ptr<SwitchedFabric> whole)
    : SwitchedFabric(wiring.ports, link_latency),
      wiring_(std::move(wiring)),
      routing_(routing),
      whole_(std::move(whole)),
      switches_(wiring_.switches.size()) {
  list_exits();
  prune_trees();
  std::vector<int> next(switches_.size() + 1);
  for (int port = 0; port < ports().count(); ++port) ++next[switch_of(port) + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  for (int port = 0; port < ports().count(); ++port) positions_.push_back(next[switch_of(port)]++);
}

void GraphFabric::list_exits() {
  std::vector<std::vector<std::pair<int, ResourceId>>> leaving(switches_.size());
  const int first = ports().count();
  for (int number = first; number < cable_count(); ++number) {
    const auto [a, b, rate] = wiring_.cables[number];
    if (a == b || rate == Rate{}) continue;
    leaving[a - first].emplace_back(b - first, 2 * number);
    leaving[b - first].emplace_back(a - first, 2 * number + 1);
  }
  for (std::size_t from = 0; from < switches_.size(); ++from) {
    std::ranges::sort(leaving[from]);
    std::vector<Exit>& exits = switches_[from].exits;
    for (const auto& [to, link] : leaving[from]) {
      if (exits.empty() || exits.back().to != to)
        exits.push_back({to, static_cast<int>(links_.size()), 0});
      ++exits.back().count;
      links_.push_back(link);
    }
  }
}

void GraphFabric::prune_trees() {
  std::vector<std::size_t> neighbours;
  std::vector<int> tips;
  for (const Switch& each : switches_) {
    if (each.exits.size() == 1) tips.push_back(static_cast<int>(neighbours.size()));
    neighbours.push_back(each.exits.size());
  }
  const auto drop_pruned = [&](Switch& each) {
    std::erase_if(each.exits,
                  [&](const Exit& exit) { return switches_[exit.to].pruned != in_mesh; });
  };
  for (int turn = 0; turn < std::ssize(tips); ++turn) {
    Switch& tip = switches_[tips[turn]];
    drop_pruned(tip);
    if (tip.exits.empty()) continue;  // The root of a graph that is all tree.
    tip.pruned = turn;
    if (--neighbours[tip.exits[0].to] == 1) tips.push_back(tip.exits[0].to);
  }
  for (Switch& each : switches_) {
    if (each.pruned == in_mesh) drop_pruned(each);
  }
}

const std::vector<GraphFabric::Hops>& GraphFabric::hops_to(int target) {
  constexpr Hops far = std::numeric_limits<Hops>::max();
  std::vector<Hops>& hops = switches_[target].hops;
  if (!hops.empty()) return hops;
  hops.assign(switches_.size(), far);
  hops[target] = 0;
  std::vector<int> reached{target};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const Exit& exit : switches_[reached[next]].exits) {
      if (hops[exit.to] != far) continue;
      hops[exit.to] = hops[reached[next]] + 1;
      reached.push_back(exit.to);
    }
  }
  return hops;
}

// Each choice of a neighbour uses up a digit of the key, so that in a fat tree neighbouring
// destinations share no link on the way down.
bool GraphFabric::cross_mesh(int from, int to, std::uint64_t key, Resources& links) {
  const std::vector<Hops>& hops = hops_to(to);
  while (from != to) {
    choices_.clear();
    for (const Exit& exit : switches_[from].exits) {
      if (hops[exit.to] < hops[from]) choices_.push_back(&exit);
    }
    if (choices_.empty()) return false;
    const Exit& exit = *choices_[key % choices_.size()];
    key = routing_ == Routing::by_destination ? key / choices_.size() : flow_hash(from, key);
    links.push_back(take(exit, key));
    from = exit.to;
  }
  return true;
}

bool GraphFabric::search(int source, int target, Resources& links) {
  const std::uint64_t key =
      routing_ == Routing::by_destination ? positions_[target] : flow_hash(source, target);
  int from = switch_of(source);
  int to = switch_of(target);
  Resources descent;
  while (switches_[from].pruned != switches_[to].pruned) {
    const bool climbs = switches_[from].pruned < switches_[to].pruned;
    int& end = climbs ? from : to;
    const Exit& exit = switches_[end].exits[0];
    (climbs ? links : descent).push_back(take(exit, key) ^ (climbs ? 0 : 1));
    end = exit.to;
  }
  if (from != to && !cross_mesh(from, to, key, links)) return false;
  links.insert(links.end(), descent.rbegin(), descent.rend());
  return true;
}

void GraphFabric::cross(int source, int target, Resources& links) {
  if (!has_failed(2 * source) && !has_failed(2 * target)) {
    if (whole_ != nullptr) {
      const auto before = static_cast<std::ptrdiff_t>(links.size());
      whole_->cross(source, target, links);
      if (std::none_of(links.begin() + before, links.end(),
                       [&](auto link) { return has_failed(link); }))
        return;
      links.resize(before);
    }
    if (search(source, target, links)) return;
  }
  throw no_answer("the fabric is partitioned: its failures leave no route from {} to {}",
                  ports().name(source), ports().name(target));
}

std::string GraphFabric::describe() const {
  return fmt::format("graph of {} switch{} with {} between them", switch_count(),
                     switch_count() == 1 ? "" : "es",
                     counted(cable_count() - ports().count(), "cable"));
}

}  // namespace linkcast
