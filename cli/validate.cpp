#include "cli/fit_options.hpp"
#include "cli/fit_report.hpp"
#include "cli/html_report.hpp"

#include <algorithm>

namespace linkcast::cli {
namespace {

/// The columns of all files, but for those that the result has of its own.
std::vector<std::string> input_columns(std::span<const Measurement> rows,
                                       const std::vector<Label>& own) {
  std::vector<std::string> names;
  for (const Measurement& row : rows) {
    for (const auto& cell : cells_of(row)) {
      if (std::ranges::count(names, cell.first) +
              std::ranges::count(own, cell.first, &Label::key) ==
          0)
        names.push_back(cell.first);
    }
  }
  return names;
}

std::vector<Cell> input_cells(const Measurement& row, const std::vector<std::string>& columns) {
  const NamedTexts texts = cells_of(row);
  std::map<std::string, Cell> cells(texts.begin(), texts.end());
  cells["nodes"] = integer(row.nodes);
  cells["ranks_per_node"] = integer(row.ranks_per_node);
  cells["bytes"] = row.bytes;
  cells["time_us"] = in_microseconds(row.time);
  std::vector<Cell> ordered;
  ordered.reserve(columns.size());
  for (const std::string& column : columns) ordered.push_back(cells[column]);
  return ordered;
}

std::string heading_of(const std::string& column) {
  if (column == "bytes") return "size";
  if (column == "ranks_per_node") return "ranks/node";
  const std::array shown{"stack", "op", "nodes", "buffers", "algorithm", "settings", "variant"};
  return std::ranges::count(shown, column) > 0 ? column : "";
}

void validate(const MeasurementOptions& options, const HtmlReport& page) {
  const Format format = formats.parse(options.job.format);
  page.check();
  const Platform platform = options.job.platform.load();
  const std::optional<FitRecord> record = fit_record_of(options.job.platform);
  const std::vector<Measurement> rows = options.read();
  const Simulation how = simulation_of(options.job);
  const std::vector<Prediction> predictions =
      predict_cases(platform, cases_of(platform, rows), how);
  std::vector<std::optional<Confidence>> confidence(rows.size());
  if (record) confidence = confidence_in(platform, *record, rows, how);

  const std::vector<Label> own{{"", "measured"},     {"predicted_us", ""}, {"", "predicted"},
                               {"error", "error"},   {"low_us", ""},       {"high_us", ""},
                               {"", "90% interval"}, {"note", "note"}};
  const std::vector<std::string> columns = input_columns(rows, own);
  Report report;
  report.add("platform", "Platform", platform.name);
  Table& table = report.add({{"results", ""}, {}});
  for (const std::string& column : columns) table.columns.push_back({column, heading_of(column)});
  table.columns.insert(table.columns.end(), own.begin(), own.end());
  int with_interval = 0;
  int inside = 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    std::vector<Cell>& cells = table.rows.emplace_back(input_cells(rows[i], columns));
    cells.emplace_back(rows[i].time);
    const std::optional<Seconds>& time = predictions[i].time;
    if (!time) {
      cells.resize(table.columns.size());
      cells.back() = predictions[i].note;
      continue;
    }
    cells.insert(cells.end(), {in_microseconds(*time), *time, Share{*time / rows[i].time - 1}});
    add_confidence(cells, *time, confidence[i]);
    if (const std::optional<Confidence>& each = confidence[i]) {
      ++with_interval;
      inside += each->around(*time).holds(rows[i].time) ? 1 : 0;
    }
  }
  add_errors(report, rows, predictions);
  if (with_interval > 0)
    report.add("coverage", "Within the 90% interval", Share{1.0 * inside / with_interval});
  page.write("validate", platform.name + " against measurements", report, platform,
             std::ranges::max(rows, {}, &Measurement::nodes).nodes);
  print(report, format);
}

Command declare() {
  const auto options = std::make_shared<MeasurementOptions>();
  const auto page = std::make_shared<HtmlReport>();
  Command command{
      "validate",
      "Set a platform's predictions beside measurements",
      {"linkcast validate calibrate/data/h200.csv --where op=h2d,d2h -p dgx-h100",
       "linkcast validate allreduce.log --where 'nodes>4' -p ours.yaml  # needs a log and a fit"},
      {},
      [options, page] { validate(*options, *page); }};
  options->declare(command.options);
  command.options.push_back(page->option());
  return command;
}

const Registration registration(82, declare);

}  // namespace
}  // namespace linkcast::cli
