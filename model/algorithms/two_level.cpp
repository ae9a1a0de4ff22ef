#include "model/algorithms/two_level.hpp"

#include "model/algorithms/phases.hpp"

namespace linkcast {

Tree two_level_tree(const Call& call) {
  const Locality& locality = *call.locality;
  const Rank me = call.team.me;
  const int radix = std::max(2, call.tuning.radix.value_or(2));
  const Team roots_node = locality.node_team(call.root);
  const Team node = locality.node_team(me);
  const bool with_root = locality.node_index(me) == locality.node_index(call.root);
  const Team local = node.rooted_at(with_root ? roots_node.me : 0);
  Tree inside = knomial_tree(local, radix);
  if (local.me != 0) return inside;

  Tree tree =
      knomial_tree(locality.rail_team(node[0]).rooted_at(locality.node_index(call.root)), radix);
  if (tree.parent == roots_node[0]) tree.parent = call.root;
  tree.children.insert(tree.children.end(), inside.children.begin(), inside.children.end());
  return tree;
}

Steps two_level_allreduce(const Call& call, Steps (*between_nodes)(Team, Chunk)) {
  const Team node = call.locality->node_team(call.team.me);
  const Tuning whole{.concurrent = call.tuning.concurrent};
  co_yield tree_reduce(binomial_tree(node), call.whole(), whole);
  if (node.me == 0) co_yield between_nodes(call.locality->rail_team(call.team.me), call.whole());
  co_yield tree_bcast(binomial_tree(node), call.whole(), whole);
}

// A shift by one member loads every link as the streams to and from the switches would. What the
// switches compute is then passed round in messages that cost nothing.
Steps in_network_allreduce(Team team, Chunk chunk) {
  if (team.size == 1) co_return;
  co_yield exchange(team[team.me + 1], chunk, team[team.me - 1], chunk.in(Buffer::scratch));
  Steps sums = doubling_allreduce(team, chunk);
  while (const Step* sum = sums.next()) {
    Step step = *sum;
    step.via.switching = Switching::in_fabric;
    co_yield step;
  }
}

}  // namespace linkcast
