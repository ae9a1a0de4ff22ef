#include "core/buffer.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cstring>

#include "core/errors.hpp"

namespace linkcast::probes {
namespace {

std::shared_ptr<std::byte> map_pages(Bytes size) {
  void* pages =
      mmap(nullptr, size.count, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  require(pages != MAP_FAILED, "cannot allocate host memory; try a smaller --max-size");
  return {static_cast<std::byte*>(pages), [size](std::byte* start) { munmap(start, size.count); }};
}

}  // namespace

Pattern noise(std::uint64_t seed, Bytes size) {
  // A linear congruential generator; only its high bits are used.
  constexpr std::uint64_t kMultiplier = 6364136223846793005U;
  std::uint64_t state = (seed + 1) * kMultiplier;
  Pattern pattern(pattern_length(size).count);
  for (std::byte& value : pattern) {
    state = state * kMultiplier + 1;
    value = static_cast<std::byte>(1 + (state >> 40U) % 255);
  }
  return pattern;
}

void Buffer::fill(const Pattern& pattern, Bytes length, Bytes offset) {
  check_range(length, offset);
  for (std::size_t done = 0; done < length.count; done += pattern.size()) {
    const std::size_t count = std::min(pattern.size(), length.count - done);
    copy(data() + offset.count + done, pattern.data(), count);
  }
}

void Buffer::clear(Bytes length) { fill(Pattern(pattern_length(length).count), length); }

void Buffer::expect(const Pattern& pattern, Bytes length, Bytes offset) const {
  check_range(length, offset);
  Pattern found(pattern.size());
  for (std::size_t done = 0; done < length.count; done += pattern.size()) {
    const std::size_t count = std::min(pattern.size(), length.count - done);
    copy(found.data(), data() + offset.count + done, count);
    if (std::memcmp(found.data(), pattern.data(), count) == 0) continue;
    const auto [got, wanted] = std::mismatch(found.begin(), found.end(), pattern.begin());
    throw WrongResult("byte " + std::to_string(offset.count + done + (got - found.begin())) +
                      " is " + std::to_string(static_cast<int>(*got)) + ", not " +
                      std::to_string(static_cast<int>(*wanted)));
  }
}

void Buffer::copy(std::byte* to, const std::byte* from, std::size_t count) const {
  std::memcpy(to, from, count);
}

void Buffer::check_range(Bytes length, Bytes offset) const {
  if (offset + length > size_) throw std::out_of_range("access beyond the end of a buffer");
}

HostBuffer::HostBuffer(Bytes size) : Buffer(map_pages(size), size) {}

}  // namespace linkcast::probes
