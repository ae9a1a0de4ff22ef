#include "calibrate/row_filter.hpp"

#include "model/words.hpp"

#include <algorithm>

namespace linkcast {
namespace {

enum class Comparison { equal, unequal, less, at_most, more, at_least };
constexpr auto comparisons = vocabulary<Comparison>("comparison", "=", "!=", "<", "<=", ">", ">=");

NamedTexts columns_of(const Measurement& row) {
  NamedTexts cells = cells_of(row);
  cells.emplace_back("ranks", std::to_string(row.ranks()));
  return cells;
}

double number_in(std::string_view column, std::string_view text) {
  return same_name(column, "bytes") ? static_cast<double>(parse_bytes(text).value)
                                    : parse_number(text);
}

bool equals(std::string_view column, std::string_view cell, std::string_view value) {
  if (same_name(column, "bytes")) return number_in(column, cell) == number_in(column, value);
  return same_name(cell, value) ||
         (same_name(column, "stack") && same_name(cell.substr(0, cell.find('@')), value));
}

bool holds(std::string_view column, std::string_view cell, Comparison how, std::string_view value) {
  if (how == Comparison::equal || how == Comparison::unequal) {
    return std::ranges::any_of(split(value, ","), [&](auto each) {
             return equals(column, cell, each);
           }) == (how == Comparison::equal);
  }
  const double bound = number_in(column, value);
  if (cell.empty()) return false;
  const double number = number_in(column, cell);
  if (number == bound) return how == Comparison::at_most || how == Comparison::at_least;
  return (number < bound) == (how == Comparison::less || how == Comparison::at_most);
}

}  // namespace

void keep_rows(std::vector<Measurement>& rows, std::string_view condition) {
  constexpr std::string_view signs = "=!<>";
  const std::size_t begin = condition.find_first_of(signs);
  if (begin == std::string_view::npos) throw bad_input("write it like op=allreduce or 'nodes<=4'");
  const std::size_t end = std::min(condition.find_first_not_of(signs, begin), condition.size());
  const std::string_view column = trim(condition.substr(0, begin));
  const Comparison how = comparisons.parse(condition.substr(begin, end - begin));
  const std::string_view value = trim(condition.substr(end));

  const NamedTexts first = rows.empty() ? NamedTexts{} : columns_of(rows.front());
  bool is_known = rows.empty();
  std::erase_if(rows, [&](const Measurement& row) {
    for (const auto& [name, cell] : columns_of(row)) {
      if (!same_name(name, column)) continue;
      is_known = true;
      return !holds(column, cell, how, value);
    }
    return !holds(column, "", how, value);
  });
  if (is_known) return;
  std::vector<std::string_view> names;
  for (const auto& cell : first) names.emplace_back(cell.first);
  throw unknown_name("column", column, names);
}

}  // namespace linkcast
