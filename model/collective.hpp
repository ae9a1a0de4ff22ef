#pragma once

#include "model/names.hpp"
#include "model/units.hpp"

#include <span>

namespace linkcast {

using Rank = int;

/// The most ranks in one job.
inline constexpr int most_ranks = 1 << 20;

enum class Collective : std::uint8_t {
  allreduce,
  reduce,
  bcast,
  allgather,
  allgatherv,
  reduce_scatter,
  reduce_scatter_block,
  alltoall,
  alltoallv,
  gather,
  gatherv,
  scatter,
  scatterv,
  scan,
  exscan,
  barrier,
};

inline constexpr auto collectives =
    vocabulary<Collective>("collective", "allreduce", "reduce", "bcast", "allgather", "allgatherv",
                           "reduce_scatter", "reduce_scatter_block", "alltoall", "alltoallv",
                           "gather", "gatherv", "scatter", "scatterv", "scan", "exscan", "barrier");

/// The collective that `op` is a variant of: allgather for allgatherv. Otherwise `op` itself.
constexpr Collective plain_form(Collective op) {
  switch (op) {
    case Collective::allgatherv:
      return Collective::allgather;
    case Collective::alltoallv:
      return Collective::alltoall;
    case Collective::gatherv:
      return Collective::gather;
    case Collective::scatterv:
      return Collective::scatter;
    case Collective::reduce_scatter_block:
      return Collective::reduce_scatter;
    default:
      return op;
  }
}

constexpr bool is_rooted(Collective op) {
  using enum Collective;
  op = plain_form(op);
  return op == reduce || op == bcast || op == gather || op == scatter;
}

constexpr bool is_reduction(Collective op) {
  using enum Collective;
  op = plain_form(op);
  return op == allreduce || op == reduce || op == reduce_scatter || op == scan || op == exscan;
}

/// Whether the buffer consists of one block for each rank.
constexpr bool has_blocks(Collective op) {
  using enum Collective;
  op = plain_form(op);
  return op == allgather || op == reduce_scatter || op == alltoall || op == gather || op == scatter;
}

/// Whether each rank knows the sizes of its own blocks only.
constexpr bool has_private_sizes(Collective op) {
  using enum Collective;
  return op == alltoallv || op == gatherv || op == scatterv;
}

/// Where the two ends of a message are: device or host memory, the sender's first.
enum class Buffers : std::uint8_t { HH, HD, DH, DD };
inline constexpr auto buffer_kinds = vocabulary<Buffers>("kind of buffers", "HH", "HD", "DH", "DD");

constexpr bool from_device(Buffers b) { return b == Buffers::DH || b == Buffers::DD; }
constexpr bool to_device(Buffers b) { return b == Buffers::HD || b == Buffers::DD; }
constexpr Buffers buffers_of(bool source_on_device, bool target_on_device) {
  return static_cast<Buffers>((source_on_device ? 2 : 0) + (target_on_device ? 1 : 0));
}

}  // namespace linkcast
