#pragma once

#include "model/units.hpp"

#include <span>
#include <string>
#include <vector>

namespace linkcast {

/// Of a table or a log.
inline constexpr std::size_t most_rows = 1'000'000;

struct CsvRecord {
  int line = 0;
  std::vector<std::string> cells;
};

/// The comma, semicolon, tab or bar that `header` has most of.
char find_delimiter(std::string_view header);

/// The records of `text` from line `first_line` on, without empty ones and `#` comments. A record
/// may span lines within quotes, and the empty cells at its end are dropped.
std::vector<CsvRecord> parse_csv(std::string_view name, std::string_view text, char delimiter,
                                 int first_line = 1);
/// Text that a spreadsheet would run as a formula gets an apostrophe, which `parse_csv` removes.
std::string csv_line(std::span<const std::string> cells);

/// A size, whose digits may be grouped: "1048576", "1,048,576", "1.048.576" or "1M".
Bytes parse_size_cell(std::string_view cell);
/// The decimal mark that a cell proves, or 0 if it has none or either would do: "1,234".
char decimal_mark(std::string_view cell);
/// A number with the given decimal mark, whose digits may be grouped.
double parse_number_cell(std::string_view cell, char mark);

}  // namespace linkcast
