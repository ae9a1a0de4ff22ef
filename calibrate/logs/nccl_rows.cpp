#include "calibrate/logs/nccl_rows.hpp"

#include <algorithm>

namespace linkcast::logs {
namespace {

constexpr std::pair<std::string_view, int> element_sizes[] = {
    {"int8", 1},   {"uint8", 1}, {"f8", 1},    {"half", 2},   {"bfloat16", 2}, {"int32", 4},
    {"uint32", 4}, {"float", 4}, {"int64", 8}, {"uint64", 8}, {"double", 8}};
constexpr std::string_view operators[] = {"sum", "prod", "max", "min", "avg", "mulsum"};

/// "size count type [redop]" begin a row. A word may have other output glued to its end.
std::optional<NcclTable::Row> begin_row(const Line& line, std::span<const std::string_view>& words,
                                        const Log& log) {
  if (words.size() < 3 || !is_whole_number(words[0]) || !is_whole_number(words[1]) ||
      !leading_figure(words[2]).empty()) {
    return std::nullopt;
  }
  NcclTable::Row row{&line, log.size(line, words[0]), log.number(line, words[1]), 0, false, {}};
  for (const auto& [type, size] : element_sizes) {
    if (words[2].starts_with(type)) row.element_size = size;
  }
  words = words.subspan(3);
  if (!words.empty() && leading_figure(words[0]).empty()) {
    row.reduces = std::any_of(std::begin(operators), std::end(operators),
                              [&](auto name) { return words[0].starts_with(name); });
    words = words.subspan(1);
  }
  return row;
}

/// As `leading_figures`, but the first may have other output glued to it too.
std::vector<std::string_view> figures_after_type(std::span<const std::string_view> words) {
  auto figures = leading_figures(words);
  if (figures.empty() && !words.empty() && !leading_figure(words[0]).empty()) {
    figures.push_back(leading_figure(words[0]));
  }
  return figures;
}

}  // namespace

bool NcclTable::is_header(const Line& line) {
  return line.has("busbw") && line.has("count") && line.words().front() == "size";
}

NcclTable::NcclTable(Lines lines, const Log& log) : log_(log), names_(lines.front().words()) {
  std::erase_if(names_, [](std::string_view name) {
    return name == "size" || name == "count" || name == "type" || name == "redop" ||
           name == "timestamp";
  });
  if (std::count(names_.begin(), names_.end(), "time") == 0) {
    throw log.error(lines.front(), "there is no time column; run the test without -C 1");
  }
  const auto unfinished = [&] {
    return !rows_.empty() && rows_.back().figures.size() < names_.size();
  };
  const auto cut_short = [&](const Line& line) {
    return log.error(line, "this row is cut short or garbled");
  };
  // A row is printed in three parts, and the library's messages come between them.
  for (const Line& line : lines.subspan(1)) {
    const auto all_words = words_of(line.text);
    std::span<const std::string_view> words = all_words;
    if (auto row = begin_row(line, words, log)) {
      if (unfinished()) break;
      row->figures = figures_after_type(words);
      rows_.push_back(std::move(*row));
    } else if (const auto figures = leading_figures(words); unfinished()) {
      if (figures.empty() || (figures.size() == 1 && is_whole_number(figures[0]))) continue;
      rows_.back().figures.insert(rows_.back().figures.end(), figures.begin(), figures.end());
    } else if (!figures.empty() && figures.size() == words.size()) {
      throw cut_short(line);
    }
    if (line.has("Out of bounds values")) break;
  }
  if (unfinished()) throw cut_short(*rows_.back().line);
}

std::string_view NcclTable::figure(const Row& row, std::string_view name) const {
  const auto found = std::find(names_.begin(), names_.end(), name);
  return found == names_.end() ? std::string_view() : row.figures[found - names_.begin()];
}

Seconds NcclTable::time(const Row& row) const {
  return 1.0_us * log_.number(*row.line, figure(row, "time"));
}

std::vector<std::string_view> NcclTable::possible_ops(std::int64_t ranks) const {
  const Row& row = *std::max_element(rows_.begin(), rows_.end(),
                                     [](const Row& a, const Row& b) { return a.size < b.size; });
  if (ranks < 2 || row.element_size == 0 || row.size == 0_B) return {};
  const bool blocks = row.count * row.element_size < static_cast<double>(row.size.value);
  const std::string_view root = figure(row, "root");
  if (is_whole_number(root)) {
    if (blocks) return {"gather", "scatter"};
    return {row.reduces ? "reduce" : "bcast"};
  }
  if (blocks && row.reduces) return {"reduce_scatter"};
  if (!blocks && !row.reduces) return {"sendrecv"};

  // Alltoall and sendrecv have no in-place form to check, and say so where checks are on.
  const std::string_view check = figure(row, "#wrong");
  if (!check.empty() && check != "N/A" && names_.back() == "#wrong") {
    const bool in_place = row.figures[names_.size() - 1] != "N/A";
    if (blocks) return {in_place ? "allgather" : "alltoall"};
    return {in_place ? "allreduce" : "sendrecv"};
  }
  if (blocks) return {"allgather", "alltoall"};
  // Sendrecv prints an operator only in the layouts that always have a root.
  if (root.empty() || figure(row, "busbw") != figure(row, "algbw")) return {"allreduce"};
  return {"allreduce", "sendrecv"};
}

}  // namespace linkcast::logs
