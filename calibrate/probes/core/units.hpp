#pragma once

#include <chrono>
#include <compare>
#include <cstddef>

namespace linkcast::probes {

using Duration = std::chrono::duration<double, std::micro>;

/// A size or an offset in memory.
struct Bytes {
  std::size_t count = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the generated comparison.
  auto operator<=>(const Bytes&) const = default;
  friend constexpr Bytes operator+(Bytes a, Bytes b) { return {a.count + b.count}; }
  friend constexpr Bytes operator-(Bytes a, Bytes b) { return {a.count - b.count}; }
  friend constexpr Bytes operator*(Bytes a, std::size_t factor) { return {a.count * factor}; }
  friend constexpr Bytes operator/(Bytes a, std::size_t parts) { return {a.count / parts}; }
  friend constexpr std::size_t operator/(Bytes a, Bytes b) { return a.count / b.count; }
};

constexpr Bytes operator""_B(unsigned long long count) { return {count}; }
constexpr Bytes operator""_KiB(unsigned long long count) { return {count << 10U}; }
constexpr Bytes operator""_MiB(unsigned long long count) { return {count << 20U}; }

constexpr Bytes round_up(Bytes size, Bytes unit) { return unit * ((size + unit - 1_B) / unit); }

}  // namespace linkcast::probes
