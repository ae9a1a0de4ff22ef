#pragma once

#include "model/words.hpp"

#include <optional>
#include <span>
#include <string>

namespace linkcast::logs {

/// A line of a log, without launchers' labels, mail quoting, colours and outer white space.
struct Line {
  std::string text;
  int number = 0;
  bool ended = true;  ///< False where the file stops without a line end.

  bool has(std::string_view part) const { return text.find(part) != std::string::npos; }
  /// What follows `part`, trimmed; nothing if the line does not have it.
  std::string_view after(std::string_view part) const;
  /// The first word of that.
  std::string_view word_after(std::string_view part) const;
  /// The words, without a leading `#`.
  std::vector<std::string_view> words() const;
};
using Lines = std::span<const Line>;

std::vector<Line> clean_lines(std::string_view text);

/// The first line that has `part`, or null.
const Line* find_line(Lines lines, std::string_view part);

/// Cuts `lines` before each one that `begins` accepts. What comes before the first is dropped.
std::vector<Lines> sections(Lines lines, bool (*begins)(const Line&));

bool is_whole_number(std::string_view word);
/// The number or "N/A" with which a word begins: "2.5" of "2.5node7:".
std::string_view leading_figure(std::string_view word);
/// The figures with which `words` begin. Other output may be glued to the last, unless that is
/// the first too: a line that begins "12:30" or "3f2a" holds no figure.
std::vector<std::string_view> leading_figures(std::span<const std::string_view> words);

}  // namespace linkcast::logs
