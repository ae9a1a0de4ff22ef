#include "model/algorithms/phases.hpp"
#include "model/algorithms/two_level.hpp"

namespace linkcast {
namespace {

using Trees = OverTrees<tree_reduce>;

/// The tree ignores the root, to keep the operands in rank order: it ends at the last rank, which
/// hands the result over.
Steps in_order_binary(const Call& call) {
  const int last = call.team.size - 1;
  const auto mirror = [&](Rank rank) { return rank == nobody ? nobody : last - rank; };
  Tree tree = in_order_binary_tree(Team(call.team.size, mirror(call.team.me)));
  tree.parent = mirror(tree.parent);
  for (Rank& child : tree.children) child = mirror(child);
  co_yield tree_reduce(tree, call.whole(), call.tuning);
  if (call.root == last) co_return;
  if (call.team.me == last) co_yield send(call.root, call.whole());
  if (call.team.me == call.root) co_yield receive(last, call.whole());
}

/// Recursive halving leaves a share of the result at each rank. The shares then retrace their
/// way, towards the root only.
Steps rabenseifner(const Call& call) {
  const Fold fold = Fold::to_power_of_two(Trees::team(call));
  co_yield fold_in(fold, call.whole());
  if (fold.sits_out()) co_return;
  const Cube cube(fold, Blocks(call.whole(), fold.size), true);
  co_yield halve(cube);
  for (int width = 1; width < fold.size; width *= 2) {
    if ((cube.mine & width) != 0) {
      co_yield send(cube.partner(width), cube.own(width));
      break;
    }
    co_yield receive(cube.partner(width), cube.partners(width));
  }
}

Steps ring_gather(const Call& call) {
  const Team team = Trees::team(call);
  const Blocks blocks(call.whole(), team.size);
  co_yield ring_reduce_scatter(team, blocks);
  co_yield binomial_gather(team, blocks);
}

Steps two_level(const Call& call) {
  return tree_reduce(two_level_tree(call), call.whole(), call.tuning);
}

constexpr Algorithm all[] = {
    {"linear", Trees::linear, "Everyone sends to the root"},
    {"binomial", Trees::binomial, "Half of those left hand in their results in each round"},
    {"binary", Trees::binary, "Up a binary tree"},
    {"knomial", Trees::knomial, "Up a k-nomial tree, of radix 4 by default"},
    {"two-level", two_level, "A tree of nodes, and one inside each node"},
    {"pipeline", Trees::pipeline, "Segments follow each other along one chain"},
    {"chain", Trees::chain, "Segments follow each other along several chains, 4 by default"},
    {"in-order-binary", in_order_binary, "Up a binary tree that keeps the operands in rank order"},
    {"rabenseifner", rabenseifner, "Recursive halving, then a binomial gather"},
    {"ring-gather", ring_gather, "Reduce-scatter round a ring, then a binomial gather"},
};

}  // namespace

std::span<const Algorithm> reduce_algorithms() { return all; }

}  // namespace linkcast
