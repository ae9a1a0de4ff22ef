// An allgather that sends between nodes only along rails, where every rank has a NIC to itself.
//
// The ranks that have the same position in their nodes form a rail. Each rail passes its blocks
// round a ring. Whatever a rank gets from its rail it hands to the others in its node, while the
// next block is on its way.

#include "model/algorithms/plugin.hpp"

using namespace linkcast;

namespace {

Steps rail_allgather(const Call& call) {
  const Locality& locality = *call.locality;
  const Team node = locality.node_team(call.team.me);
  const Team rail = locality.rail_team(call.team.me);
  const Blocks blocks = call.blocks();

  Loop loop = Loop::repeat(rail.size, rail);
  co_yield loop.mark();
  for (int round = 0; round < loop.rounds; ++round) {
    if (round == loop.watched) co_yield loop.mark();
    // This round shares out the blocks of the node that is `round` places behind.
    const Team origin = locality.node_team(rail[rail.me - round]);
    const Chunk mine = blocks[origin[node.me]];
    if (round + 1 < loop.rounds) {
      co_yield exchange(rail[rail.me + 1], mine, rail[rail.me - 1],
                        blocks[rail[rail.me - round - 1]])
          .posted();
    }
    for (int ahead = 1; ahead < node.size; ++ahead) {
      co_yield exchange(node[node.me + ahead], mine, node[node.me - ahead],
                        blocks[origin[node.me - ahead]])
          .posted();
    }
    co_yield wait_all();
  }
}

bool nodes_are_alike(const Call& call) {
  return call.locality->rails() == call.locality->most_per_node();
}

}  // namespace

const Plugin linkcast_plugin{
    .op = Collective::allgather,
    .steps = rail_allgather,
    .summary = "Rings along the rails, with each block shared out in the node",
    .fits = nodes_are_alike};
