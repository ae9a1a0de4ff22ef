#include "cli/fit_report.hpp"

#include "calibrate/fit/fit.hpp"
#include "calibrate/fit/statistics.hpp"
#include "cli/fit_options.hpp"
#include "platforms/platform_file.hpp"

#include <algorithm>

namespace linkcast::cli {
namespace {

void warn_of_rows_left_out(std::span<const Measurement> rows,
                           std::span<const Prediction> predictions) {
  constexpr std::size_t most_reasons = 12;
  std::map<std::string, std::vector<const Measurement*>> by_reason;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (!predictions[i].time) by_reason[predictions[i].note].push_back(&rows[i]);
  }
  std::size_t shown = 0;
  for (const auto& [reason, left_out] : by_reason) {
    if (shown++ == most_reasons)
      return warn("other rows are left out too; validate lists each with its reason");
    warn(fmt::format("{}: {} left out: {}", left_out[0]->place(), counted(left_out.size(), "row"),
                     reason));
  }
}

template <class Value>
void add_figure(std::vector<Cell>& row, Value value,
                const std::optional<Interval<Value>>& interval) {
  const auto finite = [](Value each) { return std::isfinite(each.value) ? Cell(each) : Cell(); };
  if (!interval) {
    row.insert(row.end(), {finite(value), Cell(), Cell(), Cell()});
    return;
  }
  row.insert(
      row.end(),
      {finite(value), finite(interval->low), finite(interval->high),
       std::isfinite(value.value) ? fmt::format("{} to {}", interval->low, interval->high) : ""});
}

void add_parameters(Report& report, const Fit& fit) {
  Table& table = report.add({{"parameters", "Fitted costs"},
                             {{"stack", "stack"},
                              {"cost", "cost"},
                              {"from_bytes", "from"},
                              {"latency_s", "latency"},
                              {"latency_low_s", ""},
                              {"latency_high_s", ""},
                              {"", "90% interval"},
                              {"rate_Bps", "rate"},
                              {"rate_low_Bps", ""},
                              {"rate_high_Bps", ""},
                              {"", "90% interval"}}});
  for (const FittedCurve& curve : fit.curves) {
    const std::vector<Segment>& segments = curve.name.in(fit.platform).segments;
    for (std::size_t i = 0; i < segments.size(); ++i) {
      auto& row = table.rows.emplace_back(
          std::vector<Cell>{curve.name.stack, curve.name.name, segments[i].from});
      add_figure(row, segments[i].latency, curve.intervals[i].latency);
      add_figure(row, segments[i].rate, curve.intervals[i].rate);
    }
  }
}

}  // namespace

void add_errors(Report& report, std::span<const Measurement> rows,
                std::span<const Prediction> predictions) {
  warn_of_rows_left_out(rows, predictions);
  std::vector<double> all;
  std::map<std::tuple<std::string, std::string, Buffers>, std::vector<double>> groups;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (const std::optional<Seconds>& time = predictions[i].time) {
      all.push_back(std::abs(*time / rows[i].time - 1));
      groups[{rows[i].stack, rows[i].op, rows[i].buffers}].push_back(all.back());
    }
  }
  report.add("", "Rows",
             fmt::format("{} modelled, {} left out", all.size(), rows.size() - all.size()));
  report.add("rows_modelled", "", integer(all.size()));
  report.add("rows_left_out", "", integer(rows.size() - all.size()));
  if (all.empty()) return;
  report.add("median_error", "Median error", Share{quantile(all, 0.5)});
  report.add("p90_error", "90th percentile", Share{quantile(all, 0.9)});
  Table& table = report.add({{"errors", "Errors"},
                             {{"stack", "stack"},
                              {"op", "op"},
                              {"buffers", "buffers"},
                              {"rows", "rows"},
                              {"median_error", "median"},
                              {"p90_error", "90th percentile"}}});
  for (const auto& [group, errors] : groups) {
    const auto& [stack, op, buffers] = group;
    table.rows.push_back({stack, op, text(buffer_kinds[buffers]), integer(errors.size()),
                          Share{quantile(errors, 0.5)}, Share{quantile(errors, 0.9)}});
  }
}

void add_confidence(std::vector<Cell>& cells, Seconds time,
                    const std::optional<Confidence>& confidence) {
  if (!confidence) return cells.resize(cells.size() + 4);
  const auto [low, high] = confidence->around(time);
  cells.insert(cells.end(),
               {in_microseconds(low), in_microseconds(high), fmt::format("{} to {}", low, high),
                fmt::format("{}", fmt::join(confidence->remarks, "; "))});
}

Platform load_for_fit(const PlatformOptions& platform) {
  if (!has_document(platform))
    throw bad_input("{}: a fit must start from a preset or a YAML file", platform.name);
  Platform loaded = platform.load();
  if (loaded.types() > 1) {
    throw bad_input(
        "{} has several types of node; fit a platform of each, and join them with 'like'",
        platform.name);
  }
  return loaded;
}

std::string fit_and_report(const PlatformOptions& platform, std::span<const Measurement> rows,
                           const Simulation& how, Report& report) {
  const Platform start = load_for_fit(platform);
  const Field document = load_platform_document(platform.name, platform.changes);
  const Fit fit = fit_platform(start, rows, how, read_fit_record(document).value_or(FitRecord{}));
  add_parameters(report, fit);
  add_errors(report, rows, fit.predictions);
  if (std::ranges::none_of(fit.predictions,
                           [](const Prediction& each) { return each.time.has_value(); }))
    throw bad_input("there is nothing to fit: no row can be modelled on {}", platform.name);
  for (const std::string& warning : fit.warnings) warn(warning);
  report.add("untouched", "Left as given", fmt::format("{}", fmt::join(fit.untouched, ", ")));
  Table& table = report.add({{"undetermined", ""}, {{"parameter", "Not determined by the data"}}});
  for (const std::string& name : fit.undetermined) table.rows.push_back({name});
  return fitted_file(document, fit);
}

}  // namespace linkcast::cli
