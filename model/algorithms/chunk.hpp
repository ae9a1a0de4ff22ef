#pragma once

#include "model/units.hpp"

#include <algorithm>
#include <span>

namespace linkcast {

/// A rank's buffers during a collective. `data` holds its contribution and ends with its result,
/// except in alltoall, whose blocks arrive in `result`. `host_scratch` is in host memory even where
/// the others are on a GPU.
enum class Buffer : std::uint8_t { data, result, scratch, host_scratch };

/// Some bytes of a buffer. The simulator reads `size` alone; the checker follows every byte.
struct Chunk {
  Buffer buffer = Buffer::data;
  Bytes offset;
  Bytes size;
  /// Unless empty, the chunk is made of pieces of `run` bytes that start `stride` apart.
  Bytes run{};
  Bytes stride{};
  /// Unless empty, positions wrap round inside the `window` bytes that start at `base`.
  Bytes base{};
  Bytes window{};

  /// The same positions in another buffer.
  Chunk in(Buffer other) const {
    Chunk moved = *this;
    moved.buffer = other;
    return moved;
  }

  /// Where the chunk's byte number `index` is in the buffer.
  Bytes position(Bytes index) const {
    const Bytes at =
        offset + (run == 0_B ? index : index / run * stride + Bytes(index.value % run.value));
    return window == 0_B ? at : base + Bytes((at - base).value % window.value);
  }
};

/// A contiguous chunk cut into consecutive blocks. Block numbers wrap round.
class Blocks {
 public:
  /// `count` blocks whose sizes differ by a byte at most.
  Blocks(const Chunk& whole, int count)
      : buffer_(whole.buffer),
        start_(whole.offset),
        size_(whole.size),
        count_(count),
        each_(whole.size / count),
        longer_((whole.size - each_ * count).value) {}

  /// Blocks that start at `offsets`, whose last entry is the end of the last block.
  Blocks(Buffer buffer, std::span<const Bytes> offsets)
      : buffer_(buffer),
        size_(offsets.back()),
        count_(static_cast<int>(offsets.size()) - 1),
        offsets_(offsets.data()) {}

  /// Blocks of `segment` bytes at most; one block if `segment` is 0.
  static Blocks segments(const Chunk& whole, Bytes segment) {
    constexpr std::uint64_t most = 1 << 24;
    const auto count = segment == 0_B ? 1 : (whole.size + segment - 1_B) / segment;
    return {whole, static_cast<int>(std::clamp<std::uint64_t>(count, 1, most))};
  }

  int count() const { return count_; }
  bool are_even() const { return offsets_ == nullptr; }
  Chunk operator[](int block) const { return range(block, 1); }

  /// `blocks` consecutive blocks, from `first`.
  Chunk range(int first, int blocks) const {
    first += rotation_;
    while (first < 0) first += count_;
    while (first >= count_) first -= count_;
    const int last = first + blocks;
    const Bytes begin = offset(first);
    const Bytes end = last > count_ ? size_ + offset(last - count_) : offset(last);
    return {.buffer = buffer_,
            .offset = start_ + begin,
            .size = end - begin,
            .base = start_,
            .window = size_};
  }

  /// The same blocks, numbered so that `first` becomes 0.
  Blocks starting_at(int first) const {
    Blocks rotated = *this;
    rotated.rotation_ += first;
    return rotated;
  }

 private:
  Bytes offset(int block) const {
    if (offsets_ != nullptr) return offsets_[block];
    return each_ * block + Bytes(std::min<std::uint64_t>(block, longer_));
  }

  Buffer buffer_;
  Bytes start_;
  Bytes size_;
  int count_;
  int rotation_ = 0;
  Bytes each_;
  std::uint64_t longer_ = 0;
  const Bytes* offsets_ = nullptr;
};

}  // namespace linkcast
