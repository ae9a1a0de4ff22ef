#include "model/algorithms/algorithm.hpp"

namespace linkcast {
namespace {

/// Sends to the ranks 1, 2, 3... ahead and receives from those as far behind, with at most
/// `window` exchanges under way.
Steps direct(const Call& call, int window) {
  const Team team = call.team;
  const Blocks out = call.blocks();
  const Blocks in = call.result_blocks();
  co_yield copy(out[team.me], in[team.me]);
  for (int distance = 1; distance < team.size; ++distance) {
    Step step = exchange(team[team.me + distance], out[team.me + distance],
                         team[team.me - distance], in[team.me - distance]);
    step.open_sends = step.open_receives = window - 1;
    co_yield step;
  }
}

Steps linear(const Call& call) { return direct(call, call.team.size); }

Steps linear_sync(const Call& call) { return direct(call, call.tuning.radix.value_or(8)); }

Steps pairwise(const Call& call) { return direct(call, 1); }

/// Slot j holds the block that has to travel j ranks. Round k moves the slots whose bit k is set
/// by 2^k ranks, so that slot j ends up with the block from the rank j behind.
Steps bruck(const Call& call) {
  const Team& team = call.team;
  const Bytes block = call.bytes / team.size;
  const Chunk slots = call.whole().in(Buffer::scratch);
  co_yield copy(call.blocks().range(team.me, team.size), slots);
  for (int hop = 1; hop < team.size; hop *= 2) {
    const int count = team.size / (2 * hop) * hop + std::max(0, team.size % (2 * hop) - hop);
    const Chunk moving{Buffer::scratch, block * hop, block * count, block * hop, block * 2 * hop};
    co_yield exchange(team[team.me + hop], moving, team[team.me - hop], moving);
  }
  Chunk backwards = call.result_blocks().range(team.me, team.size);
  backwards.run = block;
  backwards.stride = call.bytes - block;
  co_yield copy(slots, backwards);
}

constexpr Algorithm all[] = {
    {"linear", linear, "Start every send and receive at once"},
    {"linear-sync", linear_sync, "Keep a few exchanges under way, 8 by default"},
    {"pairwise", pairwise, "One exchange a round"},
    {"bruck", bruck, "Half of the blocks move 1, 2, 4... ranks in each round", true},
};

}  // namespace

std::span<const Algorithm> alltoall_algorithms() { return all; }

}  // namespace linkcast
