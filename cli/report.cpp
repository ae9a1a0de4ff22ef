#include "cli/report.hpp"

#include "calibrate/spreadsheet.hpp"

#include <algorithm>

namespace linkcast::cli {
namespace {

struct ForPeople {
  std::string operator()(std::monostate) const { return ""; }
  std::string operator()(const std::string& value) const { return value; }
  std::string operator()(double value) const { return fmt::format("{:.4g}", value); }
  std::string operator()(Share share) const { return fmt::format("{:.1f}%", 100 * share.value); }
  std::string operator()(const auto& value) const { return fmt::format("{}", value); }
};

struct ForSpreadsheets {
  std::string operator()(std::monostate) const { return ""; }
  std::string operator()(const std::string& value) const { return value; }
  std::string operator()(std::int64_t value) const { return std::to_string(value); }
  std::string operator()(double value) const { return fmt::format("{:.9g}", value); }
  std::string operator()(Bytes bytes) const { return std::to_string(bytes.value); }
  std::string operator()(const auto& quantity) const { return (*this)(quantity.value); }
};

std::string aligned(const Table& table, bool with_headings) {
  std::vector<std::string> lines(table.rows.size() + 1);
  for (const auto& [cells, is_text] : shown_columns(table)) {
    const auto shown = std::span(cells).subspan(with_headings ? 0 : 1);
    const std::size_t width = std::ranges::max(shown, {}, &std::string::size).size();
    for (std::size_t line = 0; line < lines.size(); ++line) {
      lines[line] += is_text ? fmt::format("{:<{}}  ", cells[line], width)
                             : fmt::format("{:>{}}  ", cells[line], width);
    }
  }
  std::string text;
  for (const std::string& line : std::span(lines).subspan(with_headings ? 0 : 1)) {
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

std::string to_text(const Report& report) {
  Table fields{{}, {{"", "field"}, {"", "value"}}};
  for (const auto& [label, value] : report.fields) {
    const std::string shown = for_people(value);
    if (!label.heading.empty() && !shown.empty()) fields.rows.push_back({label.heading, shown});
  }
  std::vector<std::string> parts;
  if (!fields.rows.empty()) parts.push_back(aligned(fields, false));
  for (const Table& table : report.tables) {
    const auto is_shown = [](const Label& column) { return !column.heading.empty(); };
    if (table.rows.empty() || std::none_of(table.columns.begin(), table.columns.end(), is_shown))
      continue;
    parts.push_back((table.label.heading.empty() ? "" : table.label.heading + "\n") +
                    aligned(table, true));
  }
  return fmt::format("{}", fmt::join(parts, "\n"));
}

std::string to_csv(const Report& report) {
  if (!report.csv_of_fields) return to_csv(report.tables.front());
  Table table{{}, {}, {{}}};
  for (const auto& [label, value] : report.fields) {
    table.columns.push_back(label);
    table.rows[0].push_back(value);
  }
  return to_csv(table);
}

}  // namespace

std::string for_people(const Cell& cell) { return std::visit(ForPeople{}, cell); }

std::vector<ShownColumn> shown_columns(const Table& table) {
  std::vector<ShownColumn> all;
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    if (table.columns[column].heading.empty()) continue;
    ShownColumn shown{{table.columns[column].heading}};
    bool has_values = false;
    for (const auto& row : table.rows) {
      has_values |= !shown.cells.emplace_back(for_people(row[column])).empty();
      shown.is_text |= std::holds_alternative<std::string>(row[column]);
    }
    if (has_values) all.push_back(std::move(shown));
  }
  return all;
}

std::string to_csv(const Table& table) {
  std::vector<std::vector<std::string>> lines(table.rows.size() + 1);
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    if (table.columns[column].key.empty()) continue;
    lines[0].push_back(table.columns[column].key);
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      lines[row + 1].push_back(std::visit(ForSpreadsheets{}, table.rows[row][column]));
    }
  }
  std::string text;
  for (const auto& line : lines) text += csv_line(line);
  return text;
}

Option format_option(std::string& target) {
  target = "table";
  return {"--format", "table|csv|json", "How to print the result", &target};
}

void print(const Report& report, Format format) {
  fmt::print("{}", format == Format::table ? to_text(report)
                   : format == Format::csv ? to_csv(report)
                                           : to_json(report));
}

void warn(std::string_view message) { inform(fmt::format("warning: {}", message)); }

void inform(std::string_view message) { fmt::print(stderr, "linkcast: {}\n", message); }

}  // namespace linkcast::cli
