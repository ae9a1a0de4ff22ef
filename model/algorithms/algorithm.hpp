#pragma once

#include "model/algorithms/step.hpp"
#include "model/algorithms/team.hpp"

#include <optional>

namespace linkcast {

/// The knobs of an algorithm. Each has a default of its own for those that it uses.
struct Tuning {
  std::optional<Bytes> segment;  ///< Of a pipeline; 0 for no segmenting.
  std::optional<int> radix;      ///< Of a k-nomial tree, or the number of chains.
  bool concurrent = false;       ///< A parent serves its children at once, not one after another.
  int copies = 0;      ///< Of its own input that a rank makes first, as libraries do out of place.
  bool shift = false;  ///< Bruck's allgather ends by rotating its blocks through host memory.
  /// Set where one GPU kernel runs all the steps, on a stack with channels.
  Protocol protocol = Protocol::none;
  int channels = 1;  ///< The thread blocks of that kernel that run each lane.
};

/// One rank's view of a collective call. It outlives the steps made from it.
struct Call {
  Collective op = Collective::barrier;
  Team team{1, 0};
  int root = 0;
  /// The whole vector or, where it consists of blocks, all blocks together.
  Bytes bytes{};
  /// Where blocks differ in size: the start of each, then the end of the last.
  std::span<const Bytes> offsets{};
  /// The same for what alltoallv receives.
  std::span<const Bytes> result_offsets{};
  const Locality* locality = nullptr;
  Tuning tuning{};

  Chunk whole() const { return {.offset = 0_B, .size = bytes}; }

  /// One block for each rank.
  Blocks blocks() const {
    return offsets.empty() ? Blocks(whole(), team.size) : Blocks(Buffer::data, offsets);
  }

  Blocks result_blocks() const {
    return result_offsets.empty() ? Blocks(whole().in(Buffer::result), team.size)
                                  : Blocks(Buffer::result, result_offsets);
  }

  /// What the rank brings to the collective, or nothing.
  std::optional<Chunk> input() const;
};

struct Algorithm {
  std::string_view name;
  Steps (*steps)(const Call&);
  std::string_view summary;
  /// A rank passes on blocks of other ranks, so it must know their sizes.
  bool forwards_blocks = false;
  /// Hardware that it assumes, and that a platform does not describe.
  std::string_view needs{};
};

/// The algorithms that can perform `op`. Each works for any number of ranks and any root.
std::vector<const Algorithm*> algorithms_for(Collective op);

const Algorithm& find_algorithm(Collective op, std::string_view name);

// One file each.
std::span<const Algorithm> allgather_algorithms();
std::span<const Algorithm> allreduce_algorithms();
std::span<const Algorithm> alltoall_algorithms();
std::span<const Algorithm> barrier_algorithms();
std::span<const Algorithm> bcast_algorithms();
std::span<const Algorithm> exscan_algorithms();
std::span<const Algorithm> gather_algorithms();
std::span<const Algorithm> reduce_algorithms();
std::span<const Algorithm> reduce_scatter_algorithms();
std::span<const Algorithm> scan_algorithms();
std::span<const Algorithm> scatter_algorithms();

}  // namespace linkcast
