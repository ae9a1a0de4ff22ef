#include "calibrate/logs/lines.hpp"

#include "platforms/text_file.hpp"

#include <algorithm>
#include <charconv>

namespace linkcast::logs {
namespace {

constexpr auto npos = std::string_view::npos;

/// Colours, the asterisks that mail puts round bold text, no-break spaces, and the tags of
/// `mpirun --tag-output`, which land anywhere in a line.
std::string without_markup(std::string_view line) {
  std::string text;
  const std::string plain = with_plain_spaces(line);
  std::size_t bracket = npos;  // The last in `text`.
  for (std::size_t at = 0; at < plain.size(); ++at) {
    if (plain[at] == '\x1b' && plain[at + 1] == '[') {
      at = std::min(plain.find_first_not_of("0123456789;", at + 2), plain.size());
      continue;
    }
    if (plain[at] == '[') bracket = text.size();
    if (plain[at] != '*') text += plain[at];
    if (plain[at] == ':' && (text.ends_with("]<stdout>:") || text.ends_with("]<stderr>:"))) {
      text.resize(std::min(std::exchange(bracket, npos), text.rfind(']')));
      text += ' ';
    }
  }
  return text;
}

/// Mail's "> ", the "3: " of `srun -l` and the "[3] " of `mpiexec -l`.
std::string_view without_labels(std::string_view text) {
  for (text = trim(text); text.starts_with('>');) text = trim(text.substr(1));
  const std::string_view first = text.substr(0, text.find_first_of(" \t"));
  const bool labelled =
      (first.ends_with(':') && is_whole_number(first.substr(0, first.size() - 1))) ||
      (first.starts_with('[') && first.ends_with(']') &&
       is_whole_number(first.substr(1, first.size() - 2)));
  return labelled ? trim(text.substr(first.size())) : text;
}

}  // namespace

std::string_view Line::after(std::string_view part) const {
  const std::size_t at = text.find(part);
  return at == npos ? std::string_view() : trim(std::string_view(text).substr(at + part.size()));
}

std::string_view Line::word_after(std::string_view part) const {
  const std::string_view rest = after(part);
  return rest.substr(0, rest.find_first_of(" \t"));
}

std::vector<std::string_view> Line::words() const {
  return words_of(std::string_view(text).substr(text.starts_with('#') ? 1 : 0));
}

std::vector<Line> clean_lines(std::string_view text) {
  std::vector<Line> lines;
  for_each_line("", text, [&](std::string_view line, int number) {
    lines.push_back({std::string(without_labels(without_markup(line))), number});
  });
  if (!lines.empty()) lines.back().ended = text.ends_with('\n') || text.ends_with('\r');
  return lines;
}

const Line* find_line(Lines lines, std::string_view part) {
  for (const Line& line : lines) {
    if (line.has(part)) return &line;
  }
  return nullptr;
}

std::vector<Lines> sections(Lines lines, bool (*begins)(const Line&)) {
  std::vector<Lines> found;
  for (auto begin = std::find_if(lines.begin(), lines.end(), begins); begin != lines.end();) {
    const auto end = std::find_if(begin + 1, lines.end(), begins);
    found.emplace_back(std::exchange(begin, end), end);
  }
  return found;
}

bool is_whole_number(std::string_view word) {
  return !word.empty() && word.find_first_not_of("0123456789") == npos;
}

std::string_view leading_figure(std::string_view word) {
  if (word.starts_with("N/A")) return word.substr(0, 3);
  if (!is_whole_number(word.substr(word.starts_with('-') ? 1 : 0, 1))) return {};
  double number = 0;
  return {word.data(), std::from_chars(word.data(), word.data() + word.size(), number).ptr};
}

std::vector<std::string_view> leading_figures(std::span<const std::string_view> words) {
  std::vector<std::string_view> figures;
  for (const std::string_view word : words) {
    const std::string_view figure = leading_figure(word);
    const std::string_view glued = word.substr(figure.size());
    // "1,35" is no figure with other output glued to it, and must not pass for 1.
    if (figure.empty() || glued.starts_with(',') || (!glued.empty() && figures.empty())) break;
    figures.push_back(figure);
    if (!glued.empty()) break;
  }
  return figures;
}

}  // namespace linkcast::logs
