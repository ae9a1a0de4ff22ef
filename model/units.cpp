#include "model/units.hpp"

#include "model/limits.hpp"
#include "model/names.hpp"
#include "model/words.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <span>

namespace linkcast {
namespace {

struct Unit {
  std::string_view symbol;
  double factor;
};

constexpr Unit binary_sizes[] = {{"B", 1},        {"KiB", 0x1p10}, {"MiB", 0x1p20},
                                 {"GiB", 0x1p30}, {"TiB", 0x1p40}, {"PiB", 0x1p50}};
constexpr Unit other_sizes[] = {{"", 1},       {"K", 0x1p10}, {"M", 0x1p20},
                                {"G", 0x1p30}, {"T", 0x1p40}, {"kB", 1e3},
                                {"MB", 1e6},   {"GB", 1e9},   {"TB", 1e12}};
constexpr Unit times[] = {{"ns", 1e-9}, {"us", 1e-6}, {"ms", 1e-3}, {"s", 1}};
constexpr Unit other_times[] = {{"\u00b5s", 1e-6}, {"\u03bcs", 1e-6}, {"ps", 1e-12}, {"min", 60}};
constexpr Unit rates[] = {{"B/s", 1}, {"kB/s", 1e3}, {"MB/s", 1e6}, {"GB/s", 1e9}, {"TB/s", 1e12}};
constexpr Unit prefixes[] = {{"", 1},        {"k", 1e3},     {"M", 1e6},
                             {"G", 1e9},     {"T", 1e12},    {"P", 1e15},
                             {"Ki", 0x1p10}, {"Mi", 0x1p20}, {"Gi", 0x1p30}};

/// One bit a second. With it, sums of times stay finite.
constexpr double slowest = 0.125;

/// A number and the text after it.
struct Reading {
  double number;
  std::string_view unit;
};

std::optional<Reading> read(std::string_view text) {
  text = trim(text);
  double number = 0;
  const auto [rest, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || !std::isfinite(number)) return std::nullopt;
  return Reading{number, trim(text.substr(rest - text.data()))};
}

std::optional<double> factor_of(std::string_view symbol, std::span<const Unit> units,
                                std::span<const Unit> more_units = {}) {
  for (const auto table : {units, more_units}) {
    for (const Unit& unit : table) {
      if (same_name(unit.symbol, symbol)) return unit.factor;
    }
  }
  return std::nullopt;
}

/// The value of a positive number with a prefix and one of `endings`, whose letter case matters.
std::optional<double> read_prefixed(std::string_view text, std::initializer_list<Unit> endings) {
  const auto reading = read(text);
  if (!reading || reading->number <= 0) return std::nullopt;
  for (const auto& [ending, factor] : endings) {
    if (!reading->unit.ends_with(ending)) continue;
    const auto prefix = reading->unit.substr(0, reading->unit.size() - ending.size());
    const auto scale = factor_of(prefix, prefixes);
    if (!scale) continue;
    const double value = reading->number * *scale * factor;
    if (value < slowest || !std::isfinite(value))
      throw bad_input("{} is too {} for a rate", in_quotes(text), value < slowest ? "low" : "high");
    return value;
  }
  return std::nullopt;
}

std::string in_fitting_unit(double value, std::span<const Unit> units) {
  const Unit* fitting = &units.front();
  for (const Unit& unit : units) {
    if (std::abs(value) >= unit.factor * 0.99995) fitting = &unit;
  }
  const double number = value / fitting->factor;
  if (std::abs(number) >= 1000) return fmt::format("{:.0f} {}", number, fitting->symbol);
  return fmt::format("{:.4g} {}", number, fitting->symbol);
}

}  // namespace

double parse_number(std::string_view text) {
  const auto reading = read(text);
  if (!reading || !reading->unit.empty()) throw bad_input("{} is not a number", in_quotes(text));
  return reading->number;
}

std::int64_t parse_integer(std::string_view text, std::int64_t least, std::int64_t most) {
  std::int64_t integer = 0;
  const auto [rest, error] = std::from_chars(text.data(), text.data() + text.size(), integer);
  bool whole = error == std::errc() && rest == text.data() + text.size();
  if (!whole) {
    const double number = parse_number(text);
    whole = number == std::floor(number) && std::abs(number) < 0x1p62;
    if (whole) integer = static_cast<std::int64_t>(number);
  }
  if (!whole || integer < least || integer > most) {
    throw bad_input("{} is not a whole number from {} to {}", in_quotes(text), least, most);
  }
  return integer;
}

Bytes parse_bytes(std::string_view text) {
  const auto reading = read(text);
  const auto factor = reading ? factor_of(reading->unit, binary_sizes, other_sizes) : std::nullopt;
  if (!factor || reading->number < 0) {
    throw bad_input("{} is not a size; write it like 512, 4K or 1GiB", in_quotes(text));
  }
  const double bytes = std::round(reading->number * *factor);
  if (bytes > static_cast<double>(largest_size.value)) {
    throw bad_input("{} is past the largest size, {}", in_quotes(text), largest_size);
  }
  return Bytes(static_cast<std::uint64_t>(bytes));
}

Seconds parse_seconds(std::string_view text) {
  if (const auto reading = read(text); reading && reading->number >= 0) {
    if (reading->number == 0 && reading->unit.empty()) return {};
    if (const auto factor = factor_of(reading->unit, times, other_times)) {
      const Seconds time(reading->number * *factor);
      if (time <= longest_time) return time;
      throw bad_input("{} is past the longest time, {}", in_quotes(text), longest_time);
    }
  }
  throw bad_input("{} is not a time; write it with a unit, like 500ns, 2us or 1ms",
                  in_quotes(text));
}

Rate parse_rate(std::string_view text) {
  if (same_name(trim(text), "unlimited")) return unlimited;
  const auto rate = read_prefixed(
      text, {{"B/s", 1}, {"Bps", 1}, {"b/s", 0.125}, {"bps", 0.125}, {"bit/s", 0.125}});
  if (rate) return Rate(*rate);
  throw bad_input(
      "{} is not a rate; write it above 0 and with a unit, like 400Gbps (bits) or "
      "50GB/s (bytes)",
      in_quotes(text));
}

FlopRate parse_flop_rate(std::string_view text) {
  if (const auto rate = read_prefixed(text, {{"flops", 1}, {"flop/s", 1}, {"f", 1}})) {
    return FlopRate(*rate);
  }
  throw bad_input("{} is not a speed; write it with a unit, like 50Gflops", in_quotes(text));
}

std::string to_string(Bytes bytes) {
  return in_fitting_unit(static_cast<double>(bytes.value), binary_sizes);
}

std::string to_string(Seconds time) {
  return time.value == 0 ? "0 s" : in_fitting_unit(time.value, times);
}

std::string to_string(Rate rate) {
  return rate == unlimited ? "unlimited" : in_fitting_unit(rate.value, rates);
}

}  // namespace linkcast
