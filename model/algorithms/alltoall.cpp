#include "model/algorithms/algorithm.hpp"
#include "model/algorithms/loop.hpp"

namespace linkcast {
namespace {

/// Sends to the ranks 1, 2, 3... ahead and receives from those as far behind, with at most
/// `window` exchanges under way.
Steps direct(const Call& call, int window) {
  const Team team = call.team;
  const Blocks out = call.blocks();
  const Blocks in = call.result_blocks();
  co_yield copy(out[team.me], in[team.me]);
  Loop loop = Loop::shifts(team.size, call.locality->most_per_node());
  // One message that stands for several overlaps their latency with their bytes, as a window does.
  if (call.offsets.empty() && window > 1) co_yield loop.mark();
  for (int distance = 1; distance < team.size; distance = loop.after(distance)) {
    if (distance == loop.watched) co_yield loop.mark();
    Step step = exchange(team[team.me + distance], out[team.me + distance],
                         team[team.me - distance], in[team.me - distance]);
    step.open_sends = step.open_receives = window - 1;
    co_yield step;
  }
}

Steps linear(const Call& call) { return direct(call, call.team.size); }

Steps linear_sync(const Call& call) { return direct(call, call.tuning.radix.value_or(8)); }

Steps pairwise(const Call& call) { return direct(call, 1); }

/// Exchanges piece `index` of `count` of every block with the ranks of this node, or with the
/// others.
Steps pass(const Call& call, bool local, int index, int count) {
  const Team& team = call.team;
  const Blocks out = call.blocks();
  const Blocks in = call.result_blocks();
  const auto if_met = [&](Rank peer) {
    const bool near = call.locality->node_index(peer) == call.locality->node_index(team.me);
    return near == local ? peer : nobody;
  };
  for (int distance = 1; distance < team.size; ++distance) {
    const Rank to = team[team.me + distance];
    const Rank from = team[team.me - distance];
    Step step = exchange(if_met(to), Blocks(out[to], count)[index], if_met(from),
                         Blocks(in[from], count)[index]);
    step.open_sends = step.open_receives = call.tuning.radix.value_or(8) - 1;
    co_yield step;
  }
}

/// Blocks for the same node go whole. The others go a segment at a time, each pass over the peers
/// taking the next one.
Steps segmented(const Call& call) {
  const Team team = call.team;
  const Blocks out = call.blocks();
  const Bytes segment = call.tuning.segment.value_or(16_KiB);
  const int passes = call.offsets.empty() ? Blocks::segments(out[0], segment).count() : 1;
  co_yield copy(out[team.me], call.result_blocks()[team.me]);
  co_yield pass(call, true, 0, 1);
  co_yield wait_all();
  Loop loop = Loop::repeat(passes, team);
  co_yield loop.mark();
  for (int round = 0; round < loop.rounds; ++round) {
    if (round == loop.watched) co_yield loop.mark();
    co_yield pass(call, false, round, passes);
  }
}

Steps through_host(Chunk from, Chunk to) {
  co_yield copy(from, from.in(Buffer::host_scratch));
  co_yield copy(from.in(Buffer::host_scratch), to);
}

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
    if (call.tuning.shift) co_yield through_host(moving, moving);
  }
  Chunk backwards = call.result_blocks().range(team.me, team.size);
  backwards.run = block;
  backwards.stride = call.bytes - block;
  if (call.tuning.shift) {
    co_yield through_host(slots, backwards);
  } else {
    co_yield copy(slots, backwards);
  }
}

constexpr Algorithm all[] = {
    {"linear", linear, "Start every send and receive at once"},
    {"linear-sync", linear_sync, "Keep a few exchanges under way, 8 by default"},
    {"segmented", segmented, "The same, with blocks for other nodes cut into segments"},
    {"pairwise", pairwise, "One exchange a round"},
    {"bruck", bruck, "Half of the blocks move 1, 2, 4... ranks in each round", true},
};

}  // namespace

std::span<const Algorithm> alltoall_algorithms() { return all; }

}  // namespace linkcast
