#pragma once

#include "cli/command.hpp"
#include "model/names.hpp"
#include "model/units.hpp"

#include <variant>

namespace linkcast::cli {

enum class Format { table, csv, json };
inline constexpr auto formats = vocabulary<Format>("format", "table", "csv", "json");

Option format_option(std::string& target);

/// A fraction of 1, shown to people as a percentage.
struct Share {
  double value;
};

/// People see a quantity with its unit. Programs get bytes, seconds and bytes a second.
using Cell =
    std::variant<std::monostate, std::string, std::int64_t, double, Bytes, Seconds, Rate, Share>;

inline Cell text(std::string_view value) { return std::string(value); }
inline Cell integer(std::integral auto value) { return static_cast<std::int64_t>(value); }

/// What programs and people call a value. Either may be empty, to keep it from them.
struct Label {
  std::string key;
  std::string heading;
};

struct Table {
  /// In JSON: a list of objects, a map from the first column to the second, or a list of lists.
  enum class Shape { records, map, matrix };

  Label label;
  std::vector<Label> columns;
  std::vector<std::vector<Cell>> rows{};
  Shape shape = Shape::records;
};

/// The result of a command, once for all formats.
struct Report {
  std::vector<std::pair<Label, Cell>> fields;
  /// CSV holds the first table, or the fields as one row if `csv_of_fields`.
  std::vector<Table> tables;
  bool csv_of_fields = false;

  void add(std::string key, std::string heading, Cell value) {
    fields.emplace_back(Label{std::move(key), std::move(heading)}, std::move(value));
  }
  Table& add(Table table) { return tables.emplace_back(std::move(table)); }
};

/// Writes to standard output.
void print(const Report& report, Format format);
std::string to_json(const Report& report);
std::string to_csv(const Table& table);
std::string for_people(const Cell& cell);

struct ShownColumn {
  std::vector<std::string> cells;  ///< The heading first.
  bool is_text = false;            ///< Text is aligned left, and numbers right.
};

/// The columns that people see: those with a heading and some value.
std::vector<ShownColumn> shown_columns(const Table& table);

/// These write to standard error.
void warn(std::string_view message);
void inform(std::string_view message);

}  // namespace linkcast::cli
