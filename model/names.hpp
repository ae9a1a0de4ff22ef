#pragma once

#include "model/error.hpp"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace linkcast {

/// Whether two names differ only in letter case, or in `-` against `_`.
bool same_name(std::string_view a, std::string_view b);

/// The error for a name that is not among `known`: it offers the nearest one, or lists them all.
Error unknown_name(std::string_view what, std::string_view name,
                   std::span<const std::string_view> known);

/// `text` in quotes for a message, shortened, with control characters made visible.
std::string in_quotes(std::string_view text);

/// "1 node", "2 nodes".
std::string counted(std::uint64_t count, std::string_view noun);

/// The names that users write for the values of an enumeration, in the enumeration's order.
template <class Enum, std::size_t N>
struct Vocabulary {
  std::string_view what;
  std::array<std::string_view, N> names;

  static constexpr std::size_t size = N;

  constexpr std::string_view operator[](Enum value) const {
    return names[static_cast<std::size_t>(value)];
  }

  std::optional<Enum> find(std::string_view name) const {
    for (std::size_t i = 0; i < N; ++i) {
      if (same_name(names[i], name)) return static_cast<Enum>(i);
    }
    return std::nullopt;
  }

  Enum parse(std::string_view name) const {
    if (const auto value = find(name)) return *value;
    throw unknown_name(what, name, names);
  }

  constexpr std::array<Enum, N> values() const {
    std::array<Enum, N> all{};
    for (std::size_t i = 0; i < N; ++i) all[i] = static_cast<Enum>(i);
    return all;
  }
};

template <class Enum, class... Names>
constexpr auto vocabulary(std::string_view what, Names... names) {
  return Vocabulary<Enum, sizeof...(Names)>{what, {names...}};
}

}  // namespace linkcast
