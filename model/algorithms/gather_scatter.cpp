#include "model/algorithms/trees.hpp"

namespace linkcast {
namespace {

template <Steps (*phase)(Team, Blocks)>
Steps rooted(const Call& call) {
  return phase(call.team.rooted_at(call.root), call.blocks().starting_at(call.root));
}

/// With `announced`, the root tells each rank when to send, so that no block arrives unexpected.
template <bool announced>
Steps linear_gather(const Call& call) {
  const Team& team = call.team;
  const Blocks blocks = call.blocks();
  if (team.me != call.root) {
    if (announced) co_yield receive(call.root, Chunk{});
    co_yield send(call.root, blocks[team.me]);
    co_return;
  }
  for (Rank rank = 0; rank < team.size; ++rank) {
    if (rank == call.root) continue;
    if (announced) co_yield send(rank, Chunk{});
    co_yield receive(rank, blocks[rank]).posted(call.tuning.concurrent);
  }
}

Steps scatter_directly(const Call& call) {
  return linear_scatter(call.team.rooted_at(call.root), call.blocks().starting_at(call.root),
                        call.tuning.concurrent);
}

constexpr Algorithm gathers[] = {
    {"linear", linear_gather<false>, "Everyone sends its block to the root"},
    {"linear-sync", linear_gather<true>, "The root calls for one block after another"},
    {"binomial", rooted<binomial_gather>, "Blocks collect up a binomial tree", true},
};

constexpr Algorithm scatters[] = {
    {"linear", scatter_directly, "The root sends everyone its block"},
    {"binomial", rooted<binomial_scatter>, "Blocks spread down a binomial tree", true},
};

}  // namespace

std::span<const Algorithm> gather_algorithms() { return gathers; }
std::span<const Algorithm> scatter_algorithms() { return scatters; }

}  // namespace linkcast
