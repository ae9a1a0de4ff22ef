#include "model/algorithms/phases.hpp"
#include "model/algorithms/trees.hpp"

namespace linkcast {
namespace {

Steps ring(const Call& call) { return ring_allgather(call.team, call.blocks()); }

Steps recursive_doubling(const Call& call) { return doubling_allgather(call.team, call.blocks()); }

/// A rank holds a run of blocks that starts with its own. It doubles the run in each round, by
/// fetching the run of the rank just past its end.
Steps bruck(const Call& call) {
  const Team& team = call.team;
  const Blocks blocks = call.blocks();
  for (int held = 1; held < team.size; held *= 2) {
    const int count = std::min(held, team.size - held);
    co_yield exchange(team[team.me - held], blocks.range(team.me, count), team[team.me + held],
                      blocks.range(team.me + held, count));
  }
  if (!call.tuning.shift || team.me == 0) co_return;
  // A library that gathers from the start of the buffer must then move every block to its place.
  const Chunk tail = blocks.range(team.me, team.size - team.me);
  co_yield copy(tail, tail.in(Buffer::host_scratch));
  co_yield copy(blocks.range(0, team.me), blocks.range(0, team.me));
  co_yield copy(tail.in(Buffer::host_scratch), tail);
}

/// Positions pair up and swap their blocks. Each then turns to its two neighbours alternately,
/// and passes on the pair of blocks that it got last: half the rounds of a ring.
Steps exchange_with_neighbours(Fold fold, Blocks blocks) {
  const int pairs = fold.size / 2;
  const auto pair = [&](int index) { return fold.range(blocks, 2 * ((index + pairs) % pairs), 2); };
  const auto neighbour = [&](int side) { return fold[(fold.me + side + fold.size) % fold.size]; };
  const int mate = fold.me % 2 == 0 ? 1 : -1;
  co_yield exchange(neighbour(mate), fold.range(blocks, fold.me, 1), neighbour(mate),
                    fold.range(blocks, fold.me + mate, 1));
  int latest = fold.me / 2;
  for (int round = 1; round < pairs; ++round) {
    const int side = round % 2 == 0 ? mate : -mate;
    const int arriving = fold.me / 2 + side * ((round + 1) / 2);
    co_yield exchange(neighbour(side), pair(latest), neighbour(side), pair(arriving));
    latest = arriving;
  }
}

Steps neighbor(const Call& call) {
  if (call.team.size == 1) co_return;
  const Fold even(call.team, call.team.size / 2 * 2);
  co_yield folded_allgather(even, call.blocks(), exchange_with_neighbours(even, call.blocks()));
}

Steps gather_bcast(const Call& call) {
  co_yield binomial_gather(call.team, call.blocks());
  co_yield tree_bcast(binomial_tree(call.team), call.whole(), call.tuning);
}

constexpr Algorithm all[] = {
    {"ring", ring, "Blocks travel round a ring"},
    {"recursive-doubling", recursive_doubling,
     "Swap all blocks held with partners 1, 2, 4... away"},
    {"bruck", bruck, "Fetch all blocks held from ranks 1, 2, 4... ahead"},
    {"neighbor", neighbor, "Swap pairs of blocks with each neighbour in turn"},
    {"gather-bcast", gather_bcast, "Binomial gather, then binomial broadcast"},
};

}  // namespace

std::span<const Algorithm> allgather_algorithms() { return all; }

}  // namespace linkcast
