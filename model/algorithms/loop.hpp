#pragma once

#include "model/algorithms/step.hpp"
#include "model/algorithms/team.hpp"

namespace linkcast {

/// Rounds in each of which a rank sends as much to the same peers. The engine may run only the
/// first few and the last, and replace the rest by steady flows. Every rank that takes part writes
///
///     Loop loop = Loop::repeat(rounds, ring);
///     co_yield loop.mark();
///     for (int round = 0; round < loop.rounds; ++round) {
///       if (round == loop.watched) co_yield loop.mark();
///       ...
///     }
///
/// with the same `rounds`, and exchanges the loop's messages only with ranks that do so too. At
/// a mark in a pipeline, a rank must have passed on all that it has waited for.
struct Loop {
  /// Each round passes on what earlier rounds brought, all the way round `ring`.
  static Loop repeat(int rounds, const Team& ring) {
    return {rounds, ring.size, true, std::uint64_t{most_ranks} * ring[0] + ring[1]};
  }
  /// Each round takes one segment through a tree or a chain of `members`. `name` tells it from
  /// other pipelines in the same lane. With no members, it always runs in full.
  static Loop pipeline(int rounds, int members, std::uint64_t name) {
    return {rounds, members, false, name};
  }

  /// In round i, each of `ranks` sends as much to the one i ahead, with `width` of them in a node.
  /// Such a loop goes from a round to the one `after` it, which lets the engine run a sample.
  static Loop shifts(int ranks, int width) {
    return {.rounds = ranks, .members = ranks, .is_ring = false, .name = 0, .width = width};
  }

  int rounds;  ///< To run. The first mark may lower it.
  int members;
  bool is_ring;
  std::uint64_t name;
  /// Cleared where a rank does nothing but move bytes, so that only their paths set the pace.
  bool is_timed = true;
  int watched = -1;  ///< The round before which the engine wants the next mark.

  // Of shifts. Those by whole nodes, all but `edge` at each end, are cut into `samples` stretches.
  // Only the shift in the middle of each runs, and its messages count `weight` times.
  int width = 0;
  int edge = 0;
  int samples = 0;
  int weight = 1;

  int after(int round) {
    if (++round % width != 0 || samples == 0) return round;
    const int nodes = rounds / width - 2 * edge;
    const int node = round / width - edge;
    if (node < 0 || (node >= nodes && weight == 1)) return round;
    const auto start = [&](int stretch) { return stretch * nodes / samples; };
    const int stretch = node == 0 ? 0 : (node * samples - 1) / nodes + 1;
    weight = stretch < samples ? start(stretch + 1) - start(stretch) : 1;
    return (edge + start(stretch) + weight / 2) * width;
  }

  Step mark() { return {.kind = Step::Kind::mark, .loop = this}; }
};

}  // namespace linkcast
