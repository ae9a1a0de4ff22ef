#pragma once

#include "model/algorithms/algorithm.hpp"

// Phases that several collectives are built from. "Its block" is the one with a member's number.

namespace linkcast {

/// In each of size - 1 rounds, a member passes the block that it got last to its right.
Steps ring_allgather(Team team, Blocks blocks);
/// The same rounds with partial results, so that each member ends with its block complete.
Steps ring_reduce_scatter(Team team, Blocks blocks);
/// Both, one after the other.
Steps ring_allreduce(Team team, Chunk chunk);

/// Members swap all that they hold with partners 1, 2, 4... away.
Steps doubling_allgather(Team team, Blocks blocks);
/// Members swap and combine the whole chunk with partners 1, 2, 4... away.
Steps doubling_allreduce(Team team, Chunk chunk);
/// Rabenseifner's algorithm: `halve`, then `redouble`.
Steps halving_doubling_allreduce(Team team, Chunk chunk);

/// Those that sit out hand `chunk` to their buddies, which combine it with their own.
Steps fold_in(Fold fold, Chunk chunk);
/// Those that stood in hand `chunk` back.
Steps fold_out(Fold fold, Chunk chunk);
/// Runs `allgather`, which is for the positions of `fold` only, for the whole team.
Steps folded_allgather(Fold fold, Blocks blocks, Steps allgather);

/// A fold of 2^k positions, each of which is responsible for a share of `blocks`: there is one
/// block for each position, or else one for each member of the whole team.
struct Cube {
  /// With `near_first`, the largest exchanges are between neighbours, and so mostly inside a node.
  /// The price is that a position's share is not its own blocks: its bits are reversed.
  Cube(const Fold& fold, const Blocks& blocks, bool near_first);

  Fold fold;
  Blocks blocks;
  bool near_first;
  int mine;  ///< The number of this position's share.

  /// The position that holds a share. It is its own inverse.
  int position_of(int share) const;
  /// With shares grouped `width` at a time: who holds the group beside this position's.
  Rank partner(int width) const { return fold[position_of(mine ^ width)]; }
  Chunk own(int width) const { return shares(mine & -width, width); }
  Chunk partners(int width) const { return shares((mine ^ width) & -width, width); }
  Chunk shares(int first, int count) const {
    return blocks.count() == fold.size ? blocks.range(first, count)
                                       : fold.range(blocks, first, count);
  }
};

/// Recursive halving: give half of what is left to a partner, and combine its other half.
Steps halve(Cube cube);
/// Recursive doubling, which undoes the split of `halve`.
Steps redouble(Cube cube);

}  // namespace linkcast
