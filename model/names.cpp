#include "model/names.hpp"

#include "model/folding.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace linkcast {
namespace {

char fold(char c) {
  if (c >= 'A' && c <= 'Z') return static_cast<char>(c - 'A' + 'a');
  return c == '_' ? '-' : c;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replaced = diagonal + (fold(letter) == fold(b[j - 1]) ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

constexpr std::size_t longest_quote = 80;

/// Characters that come with pasted text, and that look like a space or like nothing.
constexpr std::pair<std::string_view, std::string_view> unseen[] = {
    {"\u00a0", "<no-break space>"},
    {"\u202f", "<no-break space>"},
    {"\u200b", "<zero-width space>"},
    {"\ufeff", "<byte-order mark>"}};

}  // namespace

bool same_name(std::string_view a, std::string_view b) {
  return a.size() == b.size() && std::equal(a.begin(), a.end(), b.begin(),
                                            [](char x, char y) { return fold(x) == fold(y); });
}

std::string folded(std::string_view name) {
  std::string key(name);
  std::ranges::transform(key, key.begin(), fold);
  return key;
}

Error unknown_name(std::string_view what, std::string_view name,
                   std::span<const std::string_view> known) {
  if (known.empty()) return bad_input("unknown {} {}; there are none", what, in_quotes(name));
  const auto distance = [&](std::string_view other) {
    return edit_distance(name.substr(0, longest_quote), other);
  };
  const std::string_view nearest = *std::min_element(
      known.begin(), known.end(), [&](auto a, auto b) { return distance(a) < distance(b); });
  if (distance(nearest) <= std::max<std::size_t>(2, nearest.size() / 3)) {
    return bad_input("unknown {} {}; did you mean '{}'?", what, in_quotes(name), nearest);
  }
  return bad_input("unknown {} {}; choose from {}", what, in_quotes(name), fmt::join(known, ", "));
}

std::string in_quotes(std::string_view text) {
  std::string shown = "'";
  for (const unsigned char c : text.substr(0, longest_quote)) {
    shown += c < ' ' || c == 0x7f ? fmt::format("\\x{:02x}", c) : std::string(1, c);
  }
  for (const auto& [character, name] : unseen) {
    for (std::size_t at = 0; (at = shown.find(character)) != std::string::npos;)
      shown.replace(at, character.size(), name);
  }
  return shown + (text.size() > longest_quote ? "...'" : "'");
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace linkcast
