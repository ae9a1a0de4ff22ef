#pragma once

#include "replay/recorder/mpi/buffers.hpp"

#include <functional>

namespace linkcast::recorder {

/// One side of a collective: a buffer of a block for each peer. MPI ignores some sides on some
/// ranks, whatever is passed for them, so nothing is read until it is asked for.
class Blocks {
 public:
  /// All alike.
  Blocks(const void* buffer, MPI_Count count, MPI_Datatype type)
      : buffer_(buffer), block_([=](int) {
          return Block{count, type};
        }) {}

  /// Each with its own count.
  template <class Count>
  Blocks(const void* buffer, const Count* counts, MPI_Datatype type)
      : buffer_(buffer), block_([=](int peer) {
          return Block{counts[peer], type};
        }) {}

  /// Each with its own count, offset in bytes and type.
  template <class Count, class Offset>
  Blocks(const void* buffer, const Count* counts, const Offset* offsets, const MPI_Datatype* types)
      : buffer_(buffer), block_([=](int peer) {
          return Block{counts[peer], types[peer], offsets[peer]};
        }) {}

  bool in_place() const { return buffer_ == MPI_IN_PLACE; }

  std::uint64_t size(int peer = 0) const {
    const Block block = block_(peer);
    return size_of(block.count, block.type);
  }

  /// That of the first block that is not empty.
  Place place(int peers = 1) const {
    if (in_place() || peers == 0) return {};
    int peer = 0;
    while (peer + 1 < peers && block_(peer).count == 0) ++peer;
    const Block block = block_(peer);
    return place_of(static_cast<const char*>(buffer_) + block.offset, block.count, block.type);
  }

 private:
  struct Block {
    MPI_Count count;
    MPI_Datatype type;
    MPI_Aint offset = 0;
  };

  const void* buffer_;
  std::function<Block(int)> block_;
};

// The arguments of the collectives that move blocks, which their neighbourhood forms share. Each
// passes the two sides and the remaining arguments to `describe`.

template <auto describe>
constexpr auto equal_blocks = [](const void* out, MPI_Count out_count, MPI_Datatype out_type,
                                 void* in, MPI_Count in_count, MPI_Datatype in_type, auto... rest) {
  return describe(Blocks(out, out_count, out_type), Blocks(in, in_count, in_type), rest...);
};

template <auto describe>
constexpr auto gathered_blocks = [](const void* out, MPI_Count out_count, MPI_Datatype out_type,
                                    void* in, const auto* in_counts, const auto*,
                                    MPI_Datatype in_type, auto... rest) {
  return describe(Blocks(out, out_count, out_type), Blocks(in, in_counts, in_type), rest...);
};

template <auto describe>
constexpr auto counted_blocks = [](const void* out, const auto* out_counts, const auto*,
                                   MPI_Datatype out_type, void* in, const auto* in_counts,
                                   const auto*, MPI_Datatype in_type, auto... rest) {
  return describe(Blocks(out, out_counts, out_type), Blocks(in, in_counts, in_type), rest...);
};

template <auto describe>
constexpr auto typed_blocks = [](const void* out, const auto* out_counts, const auto* out_offsets,
                                 const MPI_Datatype* out_types, void* in, const auto* in_counts,
                                 const auto* in_offsets, const MPI_Datatype* in_types,
                                 auto... rest) {
  return describe(Blocks(out, out_counts, out_offsets, out_types),
                  Blocks(in, in_counts, in_offsets, in_types), rest...);
};

}  // namespace linkcast::recorder
