#pragma once

#include <fmt/format.h>

#include <compare>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

namespace linkcast {

/// A number with a unit. Quantities of different units do not mix by accident.
template <class Unit, class Number>
struct Quantity {
  Number value{};

  constexpr Quantity() = default;
  constexpr explicit Quantity(Number number) : value(number) {}

  friend constexpr bool operator==(Quantity a, Quantity b) { return a.value == b.value; }
  friend constexpr bool operator<(Quantity a, Quantity b) { return a.value < b.value; }
  friend constexpr bool operator>(Quantity a, Quantity b) { return a.value > b.value; }
  friend constexpr bool operator<=(Quantity a, Quantity b) { return a.value <= b.value; }
  friend constexpr bool operator>=(Quantity a, Quantity b) { return a.value >= b.value; }
  friend constexpr Quantity operator+(Quantity a, Quantity b) { return a += b; }
  friend constexpr Quantity operator-(Quantity a, Quantity b) { return a -= b; }
  friend constexpr Quantity operator*(Quantity a, Number n) { return Quantity(a.value * n); }
  friend constexpr Quantity operator*(Number n, Quantity a) { return a * n; }
  friend constexpr Quantity operator/(Quantity a, Number n) { return Quantity(a.value / n); }
  friend constexpr Number operator/(Quantity a, Quantity b) { return a.value / b.value; }
  constexpr Quantity& operator+=(Quantity other) { return value += other.value, *this; }
  constexpr Quantity& operator-=(Quantity other) { return value -= other.value, *this; }

  void serialize(auto& archive) { archive(value); }
};

using Bytes = Quantity<struct ByteUnit, std::uint64_t>;
using Seconds = Quantity<struct SecondUnit, double>;
using Rate = Quantity<struct BytePerSecondUnit, double>;
using FlopRate = Quantity<struct FlopPerSecondUnit, double>;

inline constexpr Rate unlimited{std::numeric_limits<double>::infinity()};

/// The largest buffer accepted anywhere: 1 PiB. Sums and products of sizes then fit in 64 bits.
inline constexpr Bytes largest_size{std::uint64_t{1} << 50};

constexpr Seconds operator/(Bytes bytes, Rate rate) {
  return Seconds(static_cast<double>(bytes.value) / rate.value);
}
constexpr Rate operator/(Bytes bytes, Seconds time) {
  return Rate(static_cast<double>(bytes.value) / time.value);
}

constexpr Bytes operator""_B(unsigned long long n) { return Bytes(n); }
constexpr Bytes operator""_KiB(unsigned long long n) { return Bytes(n << 10); }
constexpr Bytes operator""_MiB(unsigned long long n) { return Bytes(n << 20); }
constexpr Seconds operator""_us(long double n) { return Seconds(static_cast<double>(n * 1e-6L)); }
constexpr Rate operator""_GBps(long double n) { return Rate(static_cast<double>(n * 1e9L)); }

constexpr double in_microseconds(Seconds time) { return time.value * 1e6; }
constexpr double in_gigabytes_per_second(Rate rate) { return rate.value / 1e9; }

/// A finite number, such as "2.5" or "1e6".
double parse_number(std::string_view text);
/// A whole number from `least` to `most`.
std::int64_t parse_integer(std::string_view text, std::int64_t least, std::int64_t most);
/// "4096", "4K" or "4KiB" (powers of 1,024), "4kB" (powers of 1,000).
Bytes parse_bytes(std::string_view text);
/// "2us", "1.5 ms". The unit is required, except for 0.
Seconds parse_seconds(std::string_view text);
/// "400Gbps", "400Gb/s" (bits), "50GB/s", "50GBps" (bytes) or "unlimited". The unit is required.
Rate parse_rate(std::string_view text);
/// "50Gflops". The unit is required.
FlopRate parse_flop_rate(std::string_view text);

/// For people: a fitting unit, and four significant digits at most.
std::string to_string(Bytes bytes);
std::string to_string(Seconds time);
std::string to_string(Rate rate);

}  // namespace linkcast

template <class Unit, class Number>
struct fmt::formatter<linkcast::Quantity<Unit, Number>> : formatter<std::string_view> {
  auto format(linkcast::Quantity<Unit, Number> quantity, format_context& context) const {
    return formatter<std::string_view>::format(linkcast::to_string(quantity), context);
  }
};
