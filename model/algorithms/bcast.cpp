#include "model/algorithms/phases.hpp"
#include "model/algorithms/two_level.hpp"

namespace linkcast {
namespace {

using Trees = OverTrees<tree_bcast>;

/// The root scatters the vector, and all ranks then allgather it.
template <Steps (*allgather)(Team, Blocks)>
Steps scatter_then(const Call& call) {
  const Team team = Trees::team(call);
  const Blocks blocks(call.whole(), team.size);
  co_yield binomial_scatter(team, blocks);
  co_yield allgather(team, blocks);
}

/// Each subtree of a binary tree gets one half of the vector. Every rank then swaps halves with
/// its counterpart in the other subtree; the root serves a rank that has none.
Steps split_binary(const Call& call) {
  const Team team = Trees::team(call);
  const Blocks halves(call.whole(), 2);
  Tree tree = binary_tree(team);
  tree.members = 0;  // The root runs a loop of its own.
  const int last = team.size - 1;
  if (team.me == 0) {
    const Blocks left = Blocks::segments(halves[0], call.tuning.segment.value_or(0_B));
    const Blocks right = Blocks::segments(halves[1], call.tuning.segment.value_or(0_B));
    for (int i = 0; i < left.count() && last >= 1; ++i) {
      co_yield send(team[1], left[i]);
      if (last >= 2 && i < right.count()) co_yield send(team[2], right[i]);
    }
    if (last % 2 == 1) co_yield send(team[last], halves[1]);
    co_return;
  }
  const int side = (team.me + 1) % 2;
  co_yield tree_bcast(tree, halves[side], call.tuning);
  if (side == 0 && team.me == last) {
    co_yield receive(team[0], halves[1]);
  } else {
    const Rank counterpart = team[side == 0 ? team.me + 1 : team.me - 1];
    co_yield exchange(counterpart, halves[side], counterpart, halves[1 - side]);
  }
}

Steps two_level(const Call& call) {
  return tree_bcast(two_level_tree(call), call.whole(), call.tuning);
}

constexpr Algorithm all[] = {
    {"linear", Trees::linear, "The root sends to everyone"},
    {"binomial", Trees::binomial, "Those that have the vector double in each round"},
    {"binary", Trees::binary, "Down a binary tree"},
    {"knomial", Trees::knomial, "Down a k-nomial tree, of radix 4 by default"},
    {"two-level", two_level, "A tree of nodes, and one inside each node"},
    {"pipeline", Trees::pipeline, "Segments follow each other along one chain"},
    {"chain", Trees::chain, "Segments follow each other along several chains, 4 by default"},
    {"split-binary", split_binary, "Half down each side of a binary tree, then the sides swap"},
    {"scatter-allgather", scatter_then<doubling_allgather>,
     "Binomial scatter, then recursive doubling"},
    {"scatter-allgather-ring", scatter_then<ring_allgather>, "Binomial scatter, then a ring"},
};

}  // namespace

std::span<const Algorithm> bcast_algorithms() { return all; }

}  // namespace linkcast
