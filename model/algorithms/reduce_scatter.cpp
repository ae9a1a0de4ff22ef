#include "model/algorithms/phases.hpp"
#include "model/algorithms/trees.hpp"

namespace linkcast {
namespace {

Steps ring(const Call& call) { return ring_reduce_scatter(call.team, call.blocks()); }

/// Recursive halving. A butterfly starts with the nearest partners, and so needs one more
/// exchange to bring each share to its owner.
template <bool butterfly>
Steps halving(const Call& call) {
  const Fold fold = Fold::to_power_of_two(call.team);
  co_yield fold_in(fold, call.whole());
  if (!fold.sits_out()) {
    const Cube cube(fold, call.blocks(), butterfly);
    co_yield halve(cube);
    if (cube.mine != fold.me) {
      co_yield exchange(fold[cube.mine], cube.own(1), fold[cube.mine], cube.shares(fold.me, 1));
    }
  }
  co_yield fold_out(fold, call.blocks()[call.team.me | 1]);
}

Steps pairwise(const Call& call) {
  const Team& team = call.team;
  const Blocks blocks = call.blocks();
  for (int distance = 1; distance < team.size; ++distance) {
    co_yield exchange(team[team.me + distance], blocks[team.me + distance],
                      team[team.me - distance], blocks[team.me])
        .reducing();
  }
}

Steps recursive_doubling(const Call& call) { return doubling_allreduce(call.team, call.whole()); }

Steps reduce_then_scatter(const Call& call) {
  co_yield tree_reduce(binomial_tree(call.team), call.whole(), call.tuning);
  co_yield linear_scatter(call.team, call.blocks(), call.tuning.concurrent);
}

constexpr Algorithm all[] = {
    {"ring", ring, "Partial results travel round a ring"},
    {"recursive-halving", halving<false>, "Swap halves with ever nearer partners"},
    {"butterfly", halving<true>, "Swap halves with ever farther partners"},
    {"pairwise", pairwise, "Send each block straight to its owner, one peer a round"},
    {"recursive-doubling", recursive_doubling, "Allreduce the whole vector by recursive doubling"},
    {"reduce-then-scatter", reduce_then_scatter, "Binomial reduce, then linear scatter"},
};

}  // namespace

std::span<const Algorithm> reduce_scatter_algorithms() { return all; }

}  // namespace linkcast
