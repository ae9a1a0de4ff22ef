#include "calibrate/logs/tables.hpp"

#include <algorithm>

namespace linkcast::logs {
namespace {

/// Whether a word of a header is only the first part of a name: "Avg", "BW", "99%", "P50".
bool is_qualifier(std::string_view word) {
  return word == "Avg" || word == "Min" || word == "Max" || word == "BW" || word == "Tail" ||
         word.ends_with('%') || (word.starts_with('P') && is_whole_number(word.substr(1)));
}

/// The names of the columns that hold figures.
std::vector<std::string> column_names(const Line& header) {
  std::vector<std::string> names;
  bool unfinished = false;
  for (const std::string_view word : header.words()) {
    if (word == "Validation") break;
    if (names.empty() || !(unfinished || word.starts_with('('))) names.emplace_back();
    names.back() += word.substr(word.starts_with('#') ? 1 : 0);
    unfinished = is_qualifier(word);
  }
  return names;
}

Error cut_short(const Line& line, std::size_t figures, std::size_t columns, const Log& log) {
  return log.error(line, fmt::format("this row is cut short or garbled: it has {} for {}",
                                     counted(figures, "figure"), counted(columns, "column")));
}

}  // namespace

Columns::Columns(Lines lines, const Log& log)
    : header_(lines.front()),
      log_(log),
      names_(column_names(header_)),
      size_column_(find({"Size", "bytes"})) {
  read_rows(lines.subspan(1));
  if (rows_.empty()) throw log.error(header_, "this table has no rows; is the log cut short?");
  // A table ends in a count, or in a figure with two decimals at least.
  std::string_view above = find({"Iterations", "Msg/sec"}) ? "0" : "0.00";
  if (rows_.size() > 1) above = rows_[rows_.size() - 2].figures.back();
  check_last_figure(*rows_.back().line, rows_.back().figures.back(), above, log);
}

bool Columns::begins_a_row(const Row& part) const {
  if (part.figures.size() > 1 || !part.line->ended || !is_whole_number(part.figures[0]))
    return true;
  const bool terse = part.line->words().size() <= std::min<std::size_t>(names_.size(), 3);
  return terse && (rows_.empty() || number(part, 0) > number(rows_.back(), 0));
}

void Columns::read_rows(Lines lines) {
  Row open{};  // The first figures of a row that other output has broken, or "15 more processes".
  const auto abandon = [&] {
    if (open.line != nullptr && begins_a_row(open)) {
      throw cut_short(*open.line, open.figures.size(), names_.size(), log_);
    }
    open = {};
  };
  for (const Line& line : lines) {
    const auto figures = leading_figures(words_of(line.text));
    if (figures.empty()) continue;
    if (open.line == nullptr || is_whole_number(figures.front())) {
      abandon();
      open.line = &line;
    }
    open.figures.insert(open.figures.end(), figures.begin(), figures.end());
    if (open.figures.size() >= names_.size()) rows_.push_back(std::exchange(open, {}));
  }
  abandon();
}

std::optional<std::size_t> Columns::find(std::initializer_list<std::string_view> names) const {
  for (const std::string_view name : names) {
    for (std::size_t i = 0; i < names_.size(); ++i) {
      if (same_name(names_[i], name)) return i;
    }
  }
  return std::nullopt;
}

std::size_t Columns::require(std::initializer_list<std::string_view> names) const {
  if (const auto column = find(names)) return *column;
  throw log_.error(header_, fmt::format("there is no column {}", fmt::join(names, " or ")));
}

double Columns::number(const Row& row, std::size_t column) const {
  return log_.number(*row.line, row.figures[column]);
}

Bytes Columns::size(const Row& row) const {
  return size_column_ ? log_.size(*row.line, row.figures[*size_column_]) : 0_B;
}

std::vector<MatrixCell> read_matrix(Lines lines, bool square, const Log& log) {
  std::vector<MatrixCell> cells;
  std::vector<int> columns;
  std::size_t rows = 0;
  std::string_view above;
  for (const Line& line : lines.subspan(1)) {
    const auto words = words_of(line.text);
    if (columns.empty()) {
      if (words.empty() || !is_whole_number(words.back())) continue;
      for (const auto word : words) {
        if (is_whole_number(word)) columns.push_back(log.count(line, word));
      }
      continue;
    }
    const auto figures = leading_figures(words);
    if (figures.empty()) continue;
    if (figures.size() != columns.size() + 1) {
      throw cut_short(line, figures.size() - 1, columns.size(), log);
    }
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const std::string_view figure = figures[i + 1];
      if (figure == "N/A") continue;
      cells.push_back({&line, log.count(line, figures[0]), columns[i], log.number(line, figure)});
      check_last_figure(line, figure, std::exchange(above, figure), log);
    }
    if (++rows == columns.size() && square) break;
  }
  if (rows == 0 || (square && rows < columns.size())) {
    throw log.error(lines.front(),
                    fmt::format("this matrix is cut short after {}", counted(rows, "row")));
  }
  return cells;
}

void check_last_figure(const Line& line, std::string_view figure, std::string_view above,
                       const Log& log) {
  const auto decimals = [](std::string_view f) {
    return f.size() - std::min(f.size(), f.find('.'));
  };
  if (!line.ended && decimals(figure) < decimals(above)) {
    throw log.error(line, fmt::format("the log is cut short inside {}", in_quotes(figure)));
  }
}

}  // namespace linkcast::logs
