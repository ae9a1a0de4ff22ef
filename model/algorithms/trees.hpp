#pragma once

#include "model/algorithms/algorithm.hpp"

namespace linkcast {

/// A rank's neighbours in a tree. Children with more below them come first.
struct Tree {
  Rank parent = nobody;
  std::vector<Rank> children;
  /// Of the whole tree, where all its members run the same pipeline; otherwise 0.
  int members = 0;
  Rank root = nobody;
};

// These trees are rooted at member 0.

/// Everyone is a child of the root.
Tree flat_tree(const Team& team);
/// `chains` lines of equal length hang from the root.
Tree chain_tree(const Team& team, int chains);
/// Filled level by level. The root's subtrees hold the odd and the even members.
Tree binary_tree(const Team& team);
/// Clearing the lowest non-zero digit of a member in base `radix` gives its parent.
Tree knomial_tree(const Team& team, int radix);
inline Tree binomial_tree(const Team& team) { return knomial_tree(team, 2); }
/// Each subtree is a range of members, which keeps the order of a reduction's operands.
Tree in_order_binary_tree(const Team& team);

/// One of two binary trees (`which` is 0 or 1) such that no member forwards in both.
Tree double_binary_tree(const Team& team, int which);

/// Passes `chunk` down a tree. With segments, each moves on while the next one arrives.
Steps tree_bcast(Tree tree, Chunk chunk, Tuning tuning);
/// Combines `chunk` up a tree, likewise.
Steps tree_reduce(Tree tree, Chunk chunk, Tuning tuning);

/// Hands each member its block from member 0, down a binomial tree.
Steps binomial_scatter(Team team, Blocks blocks);
/// The reverse.
Steps binomial_gather(Team team, Blocks blocks);
/// Member 0 sends each member its block.
Steps linear_scatter(Team team, Blocks blocks, bool concurrent);

/// `tuning`, with `segment` where it names none.
inline Tuning segmented(Tuning tuning, Bytes segment) {
  tuning.segment = tuning.segment.value_or(segment);
  return tuning;
}

inline constexpr Bytes default_segment = 512_KiB;

/// The algorithms that bcast and reduce share: `move` applied to each shape of tree.
template <Steps (*move)(Tree, Chunk, Tuning)>
struct OverTrees {
  static Team team(const Call& call) { return call.team.rooted_at(call.root); }

  static Steps linear(const Call& call) {
    return move(flat_tree(team(call)), call.whole(), call.tuning);
  }
  static Steps binomial(const Call& call) {
    return move(binomial_tree(team(call)), call.whole(), call.tuning);
  }
  static Steps binary(const Call& call) {
    return move(binary_tree(team(call)), call.whole(), call.tuning);
  }
  static Steps knomial(const Call& call) {
    return move(knomial_tree(team(call), std::max(2, call.tuning.radix.value_or(4))), call.whole(),
                call.tuning);
  }
  static Steps pipeline(const Call& call) {
    return move(chain_tree(team(call), 1), call.whole(), segmented(call.tuning, default_segment));
  }
  static Steps chain(const Call& call) {
    return move(chain_tree(team(call), call.tuning.radix.value_or(4)), call.whole(),
                segmented(call.tuning, default_segment));
  }
};

}  // namespace linkcast
