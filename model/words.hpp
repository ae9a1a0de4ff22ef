#pragma once

#include <string_view>
#include <vector>

namespace linkcast {

constexpr bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

constexpr std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

/// Replaces the contents of `words` by the runs of `text` between white space.
inline void split_words(std::string_view text, std::vector<std::string_view>& words) {
  words.clear();
  for (std::size_t end = 0; end < text.size(); ++end) {
    const std::size_t begin = end;
    while (end < text.size() && !is_blank(text[end])) ++end;
    if (end > begin) words.push_back(text.substr(begin, end - begin));
  }
}

inline std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  split_words(text, words);
  return words;
}

/// The trimmed pieces of `text` between separators, empty ones too.
inline std::vector<std::string_view> split(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    pieces.push_back(trim(text.substr(0, end)));
    text.remove_prefix(end + separator.size());
  }
  pieces.push_back(trim(text));
  return pieces;
}

}  // namespace linkcast
