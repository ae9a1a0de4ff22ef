#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/timing.hpp"

namespace linkcast::probes {

/// Bytes that repeat to fill a buffer.
using Pattern = std::vector<std::byte>;

/// The length of a pattern for a buffer of `size` bytes. The longest holds a prime number of words,
/// so that a block delivered to the wrong power-of-two offset does not match.
constexpr Bytes pattern_length(Bytes size) { return size < 8_B * 32749 ? size : 8_B * 32749; }

/// A pattern of pseudo-random bytes, none of them zero.
Pattern noise(std::uint64_t seed, Bytes size);

/// Memory of any kind, which can be filled and checked from the host.
class Buffer {
 public:
  virtual ~Buffer() = default;

  std::byte* data() const { return memory_.get(); }
  Bytes size() const { return size_; }

  void fill(const Pattern& pattern, Bytes length, Bytes offset = {});
  /// Writes zeros, which match no pattern.
  void clear(Bytes length);
  /// Throws WrongResult unless the bytes are what `fill` would have written.
  void expect(const Pattern& pattern, Bytes length, Bytes offset = {}) const;

 protected:
  Buffer(std::shared_ptr<std::byte> memory, Bytes size) : memory_(std::move(memory)), size_(size) {}

 private:
  /// Copies between this buffer and host memory, and returns when the copy is complete.
  virtual void copy(std::byte* to, const std::byte* from, std::size_t count) const;
  void check_range(Bytes length, Bytes offset) const;

  std::shared_ptr<std::byte> memory_;
  Bytes size_;
};

/// Pageable memory fresh from the kernel: none of its pages has been touched.
class HostBuffer : public Buffer {
 public:
  explicit HostBuffer(Bytes size);
};

/// Times `copy`, and checks that it moved the first `size` bytes of `from` into `to`.
template <class Copy>
Summary measure_copy(Buffer& from, Buffer& to, Bytes size, Copy&& copy) {
  const Pattern pattern = noise(size.count, size);
  from.fill(pattern, size);
  to.clear(size);
  const Summary summary = measure(copy);
  to.expect(pattern, size);
  return summary;
}

}  // namespace linkcast::probes
