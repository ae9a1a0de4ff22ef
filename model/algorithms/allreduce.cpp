#include "model/algorithms/loop.hpp"
#include "model/algorithms/phases.hpp"
#include "model/algorithms/two_level.hpp"

namespace linkcast {
namespace {

Steps ring(const Call& call) { return ring_allreduce(call.team, call.whole()); }

Steps recursive_doubling(const Call& call) { return doubling_allreduce(call.team, call.whole()); }

Steps rabenseifner(const Call& call) { return halving_doubling_allreduce(call.team, call.whole()); }

/// The same over one segment of the vector after another, as a library does whose buffer is
/// bounded.
Steps segmented_rabenseifner(const Call& call) {
  const Blocks segments = Blocks::segments(call.whole(), call.tuning.segment.value_or(1_MiB));
  Loop loop = Loop::repeat(segments.count() - 1, call.team);
  co_yield loop.mark();
  for (int round = 0; round < loop.rounds; ++round) {
    if (round == loop.watched) co_yield loop.mark();
    co_yield halving_doubling_allreduce(call.team, segments[round]);
  }
  co_yield halving_doubling_allreduce(call.team, segments[segments.count() - 1]);
}

/// One ring after another over stretches of the vector, so that no message exceeds a segment.
Steps segmented_ring(const Call& call) {
  const Bytes segment =
      std::min(call.tuning.segment.value_or(1_MiB), call.bytes / call.team.size + 1_B);
  const Blocks stretches = Blocks::segments(call.whole(), segment * call.team.size);
  for (int i = 0; i < stretches.count(); ++i) co_yield ring_allreduce(call.team, stretches[i]);
}

Steps up_and_down(Tree tree, Chunk chunk, Tuning tuning) {
  co_yield tree_reduce(tree, chunk, tuning);
  co_yield tree_bcast(tree, chunk, tuning);
}

Steps reduce_bcast(const Call& call) {
  return up_and_down(binomial_tree(call.team), call.whole(), call.tuning);
}

Steps linear(const Call& call) {
  return up_and_down(flat_tree(call.team), call.whole(), call.tuning);
}

/// Each half of the vector goes up and down a tree of its own. A leaf of one tree forwards in the
/// other, so every rank's links are used both ways.
Steps double_binary(const Call& call) {
  const Blocks halves(call.whole(), 2);
  Tuning tuning = segmented(call.tuning, default_segment);
  tuning.concurrent = true;
  std::vector<Steps> trees(2);
  for (int which = 0; which < 2; ++which) {
    trees[which] = up_and_down(double_binary_tree(call.team, which), halves[which], tuning);
  }
  co_yield concurrently(trees);
}

/// Each node reduce-scatters the vector over its ranks. Each rank then allreduces its slice with
/// the ranks on the same rail of the other nodes, and each node allgathers the slices. Where
/// nodes differ in size, ranks beyond the smallest node's count have an empty slice.
Steps hierarchical(const Call& call) {
  const Locality& locality = *call.locality;
  const Team node = locality.node_team(call.team.me);
  const Blocks even(call.whole(), locality.rails());
  std::vector<Bytes> offsets(node.size + 1, call.bytes);
  for (int rail = 0; rail < locality.rails(); ++rail) offsets[rail] = even[rail].offset;
  const Blocks slices(Buffer::data, offsets);

  co_yield ring_reduce_scatter(node, slices);
  if (node.me < locality.rails()) {
    const Team rail = locality.rail_team(call.team.me);
    // Halving and doubling moves no more than a ring, in fewer rounds, unless it has to fold.
    if (std::has_single_bit(static_cast<unsigned>(rail.size))) {
      co_yield halving_doubling_allreduce(rail, slices[node.me]);
    } else {
      co_yield ring_allreduce(rail, slices[node.me]);
    }
  }
  co_yield ring_allgather(node, slices);
}

template <Steps (*between_nodes)(Team, Chunk)>
Steps two_level(const Call& call) {
  return two_level_allreduce(call, between_nodes);
}

Steps two_level_pipeline(const Call& call) {
  return up_and_down(two_level_tree(call), call.whole(), segmented(call.tuning, default_segment));
}

constexpr Algorithm all[] = {
    {"ring", ring, "Reduce-scatter and allgather round a ring"},
    {"segmented-ring", segmented_ring, "Rings over stretches of the vector, one after another"},
    {"recursive-doubling", recursive_doubling,
     "Swap the whole vector with partners 1, 2, 4... away"},
    {"rabenseifner", rabenseifner, "Recursive halving, then recursive doubling"},
    {"segmented-rabenseifner", segmented_rabenseifner, "The same over one segment after another"},
    {"double-binary-tree", double_binary, "Each half pipelined up and down a tree of its own"},
    {"reduce-bcast", reduce_bcast, "Binomial reduce, then binomial broadcast"},
    {"linear", linear, "Everyone sends to rank 0, which sends the result back"},
    {"hierarchical", hierarchical, "Reduce-scatter in each node, allreduce along rails, allgather"},
    {"two-level-doubling", two_level<doubling_allreduce>,
     "Reduce in each node, recursive doubling between nodes, broadcast"},
    {"two-level-rabenseifner", two_level<halving_doubling_allreduce>,
     "The same with Rabenseifner's algorithm between nodes"},
    {"two-level-tree", two_level_pipeline,
     "Pipelined up and down a tree of nodes and one in each node"},
    {"in-network", two_level<in_network_allreduce>,
     "Reduce in each node, then in switches that can (SHARP)", false, "switches that reduce"},
};

}  // namespace

std::span<const Algorithm> allreduce_algorithms() { return all; }

}  // namespace linkcast
