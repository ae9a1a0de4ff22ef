#include "platforms/import/draft.hpp"

#include "model/words.hpp"

namespace linkcast {

void Draft::comment(int indent, std::string_view text) {
  constexpr std::size_t longest_line = 100;
  const std::string start = std::string(indent, ' ') + "#";
  std::string current = start;
  for (const std::string_view word : words_of(text)) {
    if (current != start && current.size() + word.size() >= longest_line)
      line("{}", std::exchange(current, start));
    current += ' ';
    for (const char c : word) current += c > ' ' && c <= '~' ? c : '?';
  }
  line("{}", current);
}

}  // namespace linkcast
