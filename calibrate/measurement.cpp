#include "calibrate/measurement.hpp"

#include "calibrate/spreadsheet.hpp"
#include "model/limits.hpp"
#include "model/words.hpp"
#include "platforms/text_file.hpp"

#include <algorithm>
#include <cctype>

namespace linkcast {
namespace {

constexpr std::string_view version_key = "linkcast-measurements";
constexpr int format_version = 1;

// clang-format off
enum class Column {
  stack, op, nodes, ranks_per_node, gpus, buffers, algorithm, settings, variant, timing, bytes,
  time_us, source,
};
// clang-format on
constexpr auto columns =
    vocabulary<Column>("column", "stack", "op", "nodes", "ranks_per_node", "gpus", "buffers",
                       "algorithm", "settings", "variant", "timing", "bytes", "time_us", "source");

/// The column that a heading such as "Ranks per node" or "Time (us)" names.
std::optional<Column> column_named(std::string heading) {
  std::erase_if(heading, [](char c) { return c == '(' || c == ')'; });
  return columns.find(fmt::format("{}", fmt::join(words_of(heading), "_")));
}

/// The cells of a line taken by itself, or none if its quotes do not pair.
std::vector<std::string> cells_in(std::string_view line, char delimiter) {
  if (std::count(line.begin(), line.end(), '"') % 2 != 0) return {};
  auto records = parse_csv("", line, delimiter);
  return records.empty() ? std::vector<std::string>{} : std::move(records.front().cells);
}

struct Header {
  int line = 0;
  char delimiter = ',';
};

/// The first line that names three of the columns. Titles may come before it.
Header find_header(std::string_view text) {
  Header header;
  for_each_line("", text, [&](std::string_view line, int number) {
    if (header.line != 0) return;
    const char delimiter = find_delimiter(line);
    std::string bare(line);
    std::erase(bare, '"');
    const auto cells = cells_in(bare, delimiter);
    if (std::count_if(cells.begin(), cells.end(), column_named) >= 3) header = {number, delimiter};
  });
  return header;
}

/// A spreadsheet pads a `# key: value` line with delimiters, and may quote it.
void read_description(std::string_view line, char delimiter, NamedTexts& machine) {
  while (line.ends_with(delimiter)) line.remove_suffix(1);
  const std::string text = line.starts_with("\"#")
                               ? fmt::format("{}", fmt::join(cells_in(line, delimiter), ", "))
                               : std::string(line);
  const std::size_t colon = text.find(':');
  if (!text.starts_with('#') || colon == std::string::npos) return;
  const std::string_view key = trim(std::string_view(text).substr(1, colon - 1));
  const std::string_view value = trim(std::string_view(text).substr(colon + 1));
  if (!same_name(key, version_key)) {
    machine.emplace_back(key, value);
  } else if (parse_integer(value, 1, std::numeric_limits<int>::max()) > format_version) {
    throw bad_input("this table has format version {}, and this linkcast reads {}; upgrade it",
                    value, format_version);
  }
}

Settings parse_settings(std::string_view text) {
  Settings settings;
  for (const std::string_view pair : words_of(text)) {
    const std::size_t equals = pair.find('=');
    if (equals == 0 || equals == std::string_view::npos) {
      throw bad_input("{} is not NAME=VALUE", in_quotes(pair));
    }
    settings[std::string(pair.substr(0, equals))] = pair.substr(equals + 1);
  }
  return settings;
}

int parse_count(std::string_view text) {
  return static_cast<int>(parse_integer(text, 1, most_ranks));
}

class RowReader {
 public:
  RowReader(std::span<const CsvRecord> records, const RunFacts& facts)
      : headings_(records.front().cells), facts_(facts) {
    constexpr std::size_t most_columns = 256;
    if (headings_.size() > most_columns) throw bad_input("more than {} columns", most_columns);
    for (std::size_t i = 0; i < headings_.size(); ++i) {
      const auto column = column_named(headings_[i]);
      if (!column && !headings_[i].empty()) further_.push_back(i);
      if (column && !positions_.emplace(*column, i).second) {
        throw bad_input("there are two '{}' columns", columns[*column]);
      }
    }
    for (const Column needed : {Column::bytes, Column::time_us}) {
      if (!positions_.contains(needed)) throw bad_input("there is no '{}' column", columns[needed]);
    }
    for (const CsvRecord& record : records) {
      if (mark_ == 0) mark_ = decimal_mark(cell(record, Column::time_us));
    }
  }

  Measurement read(const CsvRecord& record) const {
    if (record.cells.size() > headings_.size()) {
      throw bad_input("this row has {} cells, and the header {}; quote a cell that holds a comma",
                      record.cells.size(), headings_.size());
    }
    const auto parsed = [&](Column column, auto parse) {
      return at_place(columns[column], [&] { return parse(cell(record, column)); });
    };
    const auto required = [&](Column column, auto parse) {
      if (!cell(record, column).empty()) return parsed(column, parse);
      throw bad_input("this row has no '{}'; is it cut short?", columns[column]);
    };
    const auto supplied = [&](Column column, const auto& fact, auto parse) {
      if (!cell(record, column).empty()) return parsed(column, parse);
      if (fact) return *fact;
      std::string option(columns[column]);
      std::replace(option.begin(), option.end(), '_', '-');
      throw bad_input("this row has no '{}'; fill it in, or give --{}", columns[column], option);
    };

    Measurement row;
    row.bytes = required(Column::bytes, parse_size_cell);
    row.time = required(Column::time_us, [&](auto text) { return parse_time(text); });
    row.stack = supplied(Column::stack, facts_.stack, [](auto text) { return std::string(text); });
    row.op = op_name(supplied(Column::op, facts_.op, [](auto text) { return std::string(text); }));
    row.nodes = supplied(Column::nodes, facts_.nodes, parse_count);
    row.ranks_per_node = supplied(Column::ranks_per_node, facts_.ranks_per_node, parse_count);
    row.buffers = supplied(Column::buffers, facts_.buffers,
                           [](auto text) { return buffer_kinds.parse(text); });
    row.gpus = !positions_.contains(Column::gpus) ? facts_.gpus : parsed(Column::gpus, parse_gpus);
    row.settings = !positions_.contains(Column::settings)
                       ? facts_.settings
                       : parsed(Column::settings, parse_settings);
    if (const auto timing = cell(record, Column::timing); !timing.empty()) {
      row.timing = timings.parse(timing);
    }
    row.algorithm = cell(record, Column::algorithm);
    row.variant = cell(record, Column::variant);
    row.source = cell(record, Column::source);
    for (const auto i : further_) {
      const auto& [name, value] = row.further_columns.emplace_back(headings_[i], cell(record, i));
      if (same_name(name, "calls") && !value.empty())
        row.calls = at_place(name, [&, &text = value] { return parse_calls(text); });
    }
    check_shape(row);
    return row;
  }

 private:
  static std::string_view cell(const CsvRecord& record, std::size_t position) {
    return position < record.cells.size() ? record.cells[position] : std::string_view();
  }

  std::string_view cell(const CsvRecord& record, Column column) const {
    const auto found = positions_.find(column);
    return found == positions_.end() ? std::string_view() : cell(record, found->second);
  }

  static std::vector<int> parse_gpus(std::string_view text) {
    std::vector<int> gpus;
    for (const auto word : words_of(text)) gpus.push_back(parse_integer(word, 0, most_ranks));
    return gpus;
  }

  Seconds parse_time(std::string_view text) const {
    if (mark_ == 0 && text.find(',') != std::string_view::npos) {
      throw bad_input("the comma in {} may mark decimals or thousands; write it with a point",
                      in_quotes(text));
    }
    const double microseconds = parse_number_cell(text, mark_ == 0 ? '.' : mark_);
    if (microseconds <= 0) throw bad_input("{} is not a time above 0", in_quotes(text));
    return checked_as_measured(1.0_us * microseconds);
  }

  const std::vector<std::string>& headings_;
  const RunFacts& facts_;
  std::map<Column, std::size_t> positions_;
  std::vector<std::size_t> further_;
  char mark_ = 0;
};

}  // namespace

std::string op_name(std::string_view text) {
  std::string name(text);
  for (char& c : name) c = c == '-' ? '_' : std::tolower(static_cast<unsigned char>(c));
  return name;
}

int parse_calls(std::string_view text) { return static_cast<int>(parse_integer(text, 1, 1 << 30)); }

void check_shape(const Series& series) {
  if (series.ranks() > most_ranks) {
    throw bad_input("{} nodes of {} ranks are more than the most, {} ranks", series.nodes,
                    series.ranks_per_node, most_ranks);
  }
  if (!series.gpus.empty() && std::ssize(series.gpus) != series.ranks_per_node) {
    throw bad_input("gpus names {} for {} a node; name one for each",
                    counted(series.gpus.size(), "GPU"), counted(series.ranks_per_node, "rank"));
  }
}

bool is_measurement_table(std::string_view text) { return find_header(text).line != 0; }

MeasurementTable parse_measurement_table(std::string_view name, std::string_view text,
                                         const RunFacts& facts) {
  const Header header = find_header(text);
  MeasurementTable table;
  for_each_line(name, text, [&](std::string_view line, int number) {
    if (header.line == 0 || number < header.line) {
      read_description(line, header.delimiter, table.machine);
    }
  });
  if (header.line == 0) {
    throw bad_input("{}: no line names the columns ({})", name, fmt::join(columns.names, ", "));
  }

  const auto records = parse_csv(name, text, header.delimiter, header.line);
  const auto place = [&](int line) { return fmt::format("{}:{}", name, line); };
  const RowReader reader = at_place(place(header.line), [&] { return RowReader(records, facts); });
  for (const CsvRecord& record : records) {
    if (record.cells == records.front().cells) continue;  // Joined tables repeat their header.
    Measurement row = at_place(place(record.line), [&] { return reader.read(record); });
    row.file = name;
    row.line = record.line;
    table.rows.push_back(std::move(row));
  }
  if (table.rows.empty()) throw bad_input("{}: the table has no rows", place(header.line));
  return table;
}

NamedTexts cells_of(const Measurement& row) {
  std::vector<std::string> settings;
  for (const auto& [name, value] : row.settings) {
    settings.push_back(fmt::format("{}={}", name, value));
  }
  const std::array<std::string, columns.size> values{
      row.stack,
      row.op,
      std::to_string(row.nodes),
      std::to_string(row.ranks_per_node),
      fmt::format("{}", fmt::join(row.gpus, " ")),
      std::string(buffer_kinds[row.buffers]),
      row.algorithm,
      fmt::format("{}", fmt::join(settings, " ")),
      row.variant,
      std::string(row.timing ? timings[*row.timing] : ""),
      std::to_string(row.bytes.value),
      fmt::format("{:.12g}", in_microseconds(row.time)),
      row.source};
  NamedTexts cells;
  for (std::size_t i = 0; i < values.size(); ++i) cells.emplace_back(columns.names[i], values[i]);
  cells.insert(cells.end(), row.further_columns.begin(), row.further_columns.end());
  return cells;
}

std::string to_csv(const MeasurementTable& table) {
  std::string text = fmt::format("# {}: {}\n", version_key, format_version);
  for (const auto& [key, value] : table.machine) {
    text += fmt::format("# {}: {}\n", key, fmt::join(split(value, "\n"), " "));
  }
  std::vector<std::string> headings(columns.names.begin(), columns.names.end());
  std::vector<std::vector<std::string>> lines;
  for (const Measurement& row : table.rows) {
    auto& line = lines.emplace_back();
    for (auto& [heading, value] : cells_of(row)) {
      const std::size_t i = std::find(headings.begin(), headings.end(), heading) - headings.begin();
      if (i == headings.size()) headings.push_back(heading);
      line.resize(headings.size());
      line[i] = std::move(value);
    }
  }
  text += csv_line(headings);
  for (auto& line : lines) {
    line.resize(headings.size());
    text += csv_line(line);
  }
  return text;
}

}  // namespace linkcast
