#include "model/algorithms/phases.hpp"

#include "model/algorithms/loop.hpp"

namespace linkcast {
namespace {

/// A member starts by sending block `first`, and from then on sends what it has just received.
Steps ring(Team team, Blocks blocks, int first, bool reduces) {
  Step step = exchange(team[team.me + 1], {}, team[team.me - 1], blocks[first]);
  step.reduces = reduces;
  // Rounds are alike only where the blocks are.
  Loop loop = Loop::repeat(team.size - 1, team);
  if (blocks.are_even()) co_yield loop.mark();
  for (int round = 0; round < loop.rounds; ++round) {
    if (round == loop.watched) co_yield loop.mark();
    step.out = step.in;
    step.in = blocks[first - round - 1];
    co_yield step;
  }
}

}  // namespace

Steps ring_allgather(Team team, Blocks blocks) { return ring(team, blocks, team.me, false); }

Steps ring_reduce_scatter(Team team, Blocks blocks) {
  return ring(team, blocks, team.me - 1, true);
}

Steps ring_allreduce(Team team, Chunk chunk) {
  const Blocks blocks(chunk, team.size);
  co_yield ring_reduce_scatter(team, blocks);
  co_yield ring_allgather(team, blocks);
}

Steps fold_in(Fold fold, Chunk chunk) {
  if (fold.sits_out()) co_yield send(fold.buddy(), chunk);
  if (fold.stands_in()) co_yield receive(fold.buddy(), chunk).reducing();
}

Steps fold_out(Fold fold, Chunk chunk) {
  if (fold.sits_out()) co_yield receive(fold.buddy(), chunk);
  if (fold.stands_in()) co_yield send(fold.buddy(), chunk);
}

Steps folded_allgather(Fold fold, Blocks blocks, Steps allgather) {
  const int me = fold.team.me;
  if (fold.sits_out()) co_yield send(fold.buddy(), blocks[me]);
  if (fold.stands_in()) co_yield receive(fold.buddy(), blocks[me + 1]);
  if (!fold.sits_out()) co_yield allgather;
  co_yield fold_out(fold, blocks.range(0, blocks.count()));
}

Steps doubling_allgather(Team team, Blocks blocks) {
  const Fold fold = Fold::to_power_of_two(team);
  return folded_allgather(fold, blocks, redouble(Cube(fold, blocks, false)));
}

Steps doubling_allreduce(Team team, Chunk chunk) {
  const Fold fold = Fold::to_power_of_two(team);
  if (fold.extra > 0) co_yield fold_in(fold, chunk);
  for (int distance = 1; distance < fold.size && !fold.sits_out(); distance *= 2) {
    const Rank partner = fold[fold.me ^ distance];
    co_yield exchange(partner, chunk, partner, chunk).reducing();
  }
  if (fold.extra > 0) co_yield fold_out(fold, chunk);
}

Steps halving_doubling_allreduce(Team team, Chunk chunk) {
  const Fold fold = Fold::to_power_of_two(team);
  co_yield fold_in(fold, chunk);
  if (!fold.sits_out()) {
    const Cube cube(fold, Blocks(chunk, fold.size), true);
    co_yield halve(cube);
    co_yield redouble(cube);
  }
  co_yield fold_out(fold, chunk);
}

Cube::Cube(const Fold& fold, const Blocks& blocks, bool near_first)
    : fold(fold), blocks(blocks), near_first(near_first), mine(position_of(fold.me)) {}

int Cube::position_of(int share) const {
  if (!near_first) return share;
  int reversed = 0;
  for (int bit = 1; bit < fold.size; bit *= 2)
    reversed = 2 * reversed + ((share & bit) != 0 ? 1 : 0);
  return reversed;
}

Steps halve(Cube cube) {
  for (int width = cube.fold.size / 2; width > 0; width /= 2) {
    const Rank partner = cube.partner(width);
    co_yield exchange(partner, cube.partners(width), partner, cube.own(width)).reducing();
  }
}

Steps redouble(Cube cube) {
  for (int width = 1; width < cube.fold.size; width *= 2) {
    const Rank partner = cube.partner(width);
    co_yield exchange(partner, cube.own(width), partner, cube.partners(width));
  }
}

}  // namespace linkcast
