#include "calibrate/spreadsheet.hpp"

#include "model/names.hpp"
#include "model/words.hpp"
#include "platforms/text_file.hpp"

#include <csv.h>

#include <algorithm>

namespace linkcast {
namespace {

bool looks_like_formula(std::string_view cell) {
  if (cell.empty() || std::string_view("=+-@\t\r").find(cell[0]) == std::string_view::npos)
    return false;
  return cell.find_first_not_of("0123456789.e+-") != std::string_view::npos;
}

class CsvParser {
 public:
  explicit CsvParser(char delimiter) {
    csv_init(&parser_, 0);
    csv_set_delim(&parser_, delimiter);
  }
  CsvParser(const CsvParser&) = delete;
  CsvParser& operator=(const CsvParser&) = delete;
  ~CsvParser() { csv_free(&parser_); }

  void add_line(std::string_view line, int number) {
    if (open_.line == 0) {
      if (trim(line).empty() || line.starts_with('#') || line.starts_with("```")) return;
      open_.line = number;
    }
    const std::string text = with_plain_spaces(line) + '\n';
    if (csv_parse(&parser_, text.data(), text.size(), on_cell, on_record, this) != text.size()) {
      throw bad_input("{}", csv_strerror(csv_error(&parser_)));
    }
    if (records_.size() > most_rows + 1) throw bad_input("more than {} rows", most_rows);
  }

  std::vector<CsvRecord> finish(std::string_view name) {
    if (open_.line != 0) throw bad_input("{}:{}: a quote is never closed", name, open_.line);
    return std::move(records_);
  }

 private:
  static void on_cell(void* text, std::size_t size, void* self) {
    std::string_view cell = trim({static_cast<const char*>(text), size});
    if (cell.starts_with('\'') && looks_like_formula(cell.substr(1))) cell.remove_prefix(1);
    static_cast<CsvParser*>(self)->open_.cells.emplace_back(cell);
  }

  static void on_record(int /*terminator*/, void* self) {
    auto& parser = *static_cast<CsvParser*>(self);
    CsvRecord record = std::exchange(parser.open_, {});
    while (!record.cells.empty() && record.cells.back().empty()) record.cells.pop_back();
    if (!record.cells.empty()) parser.records_.push_back(std::move(record));
  }

  csv_parser parser_{};
  CsvRecord open_;
  std::vector<CsvRecord> records_;
};

bool all_digits(std::string_view text) {
  return text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// `text` without its separators if it is a whole number in groups of three; else unchanged.
std::string ungrouped(std::string_view text) {
  for (const std::string_view separator : {",", ".", " ", "'"}) {
    const auto groups = split(text, separator);
    const std::string_view first = groups.front();
    const auto is_group = [](std::string_view g) { return g.size() == 3 && all_digits(g); };
    if (groups.size() > 1 && !first.empty() && first.size() <= 3 && first[0] != '0' &&
        all_digits(first) && std::all_of(groups.begin() + 1, groups.end(), is_group)) {
      return fmt::format("{}", fmt::join(groups, ""));
    }
  }
  return std::string(text);
}

}  // namespace

char find_delimiter(std::string_view header) {
  const auto uses = [&](char c) { return std::count(header.begin(), header.end(), c); };
  return std::max({',', ';', '\t', '|'}, [&](char a, char b) { return uses(a) < uses(b); });
}

std::vector<CsvRecord> parse_csv(std::string_view name, std::string_view text, char delimiter,
                                 int first_line) {
  CsvParser parser(delimiter);
  for_each_line(name, text, [&](std::string_view line, int number) {
    if (number >= first_line) parser.add_line(line, number);
  });
  return parser.finish(name);
}

std::string csv_line(std::span<const std::string> cells) {
  std::vector<std::string> fields(cells.begin(), cells.end());
  for (std::string& field : fields) {
    if (looks_like_formula(field)) field.insert(0, "'");
    if (field.find_first_of(",\"\r\n#") == std::string::npos) continue;
    std::string quoted(csv_write(nullptr, 0, field.data(), field.size()), ' ');
    csv_write(quoted.data(), quoted.size(), field.data(), field.size());
    field = quoted;
  }
  return fmt::format("{}\n", fmt::join(fields, ","));
}

Bytes parse_size_cell(std::string_view cell) {
  if (!all_digits(cell.substr(cell.size() - std::min<std::size_t>(cell.size(), 1)))) {
    return parse_bytes(cell);
  }
  return Bytes(parse_integer(ungrouped(cell), 0, largest_size.value));
}

char decimal_mark(std::string_view cell) {
  const std::size_t mark = cell.find_last_of(".,");
  return mark != std::string_view::npos && ungrouped(cell) == cell ? cell[mark] : '\0';
}

double parse_number_cell(std::string_view cell, char mark) {
  const std::size_t at = cell.find(mark);
  std::string plain = ungrouped(cell.substr(0, at));
  if (plain.find_first_of(".,") != std::string::npos) {
    throw bad_input("{} is not a number with '{}' as its decimal mark", in_quotes(cell), mark);
  }
  if (at != std::string_view::npos) plain.append(".").append(cell.substr(at + 1));
  return parse_number(plain);
}

}  // namespace linkcast
