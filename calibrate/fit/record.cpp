#include "calibrate/fit/record.hpp"

#include "platforms/document_writer.hpp"

#include <algorithm>
#include <cmath>

namespace linkcast {
namespace {

double number_in(const Field& field, double least, double most) {
  const double number = field.as(parse_number);
  if (number < least || number > most)
    throw field.error(fmt::format("{} is not from {} to {}", number, least, most));
  return number;
}

constexpr double most_log_spread = 100;

Coverage read_coverage(const Field& field) {
  field.allow({"stack", "op", "buffers", "nodes", "ranks", "from", "to", "scatter"});
  Coverage coverage;
  field.read("stack", coverage.stack);
  coverage.op = field["op"].text();
  field.read("buffers", coverage.buffers, buffer_kinds);
  field.read("nodes", coverage.nodes, 1, most_ranks);
  field.read("ranks", coverage.ranks, 1, most_ranks);
  coverage.bytes = {field["from"].as(parse_bytes), field["to"].as(parse_bytes)};
  coverage.scatter = number_in(field["scatter"], 0, most_log_spread);
  return coverage;
}

void read_parameter(const Field& field, FitRecord& record) {
  field.allow({"stack", "cost", "of", "deviation"});
  ParameterName name{{"", field["cost"].text()}, field["of"].as(aspects)};
  field.read("stack", name.curve.stack);
  record.add(name, std::pow(number_in(field["deviation"], 0, most_log_spread), 2));
}

void read_correlation(const Field& field, FitRecord& record) {
  const auto& items = field.items();
  if (items.size() != 3) throw field.error("write each as [parameter, parameter, correlation]");
  const int last = static_cast<int>(record.parameters.size()) - 1;
  const int a = items[0].as_integer(0, last);
  const int b = items[1].as_integer(0, last);
  auto& covariance = record.covariance;
  covariance[a][b] = covariance[b][a] =
      number_in(items[2], -1, 1) * std::sqrt(covariance[a][a] * covariance[b][b]);
}

std::string stack_entry(const std::string& stack) {
  return stack.empty() ? "" : fmt::format("stack: {}, ", yaml_text(stack));
}

std::string list(std::string_view comment, std::string_view key,
                 const std::vector<std::string>& items) {
  if (items.empty()) return "";
  return fmt::format("  # {}\n  {}:\n    - {}\n", comment, key, fmt::join(items, "\n    - "));
}

}  // namespace

Coverage Coverage::of(const Case& each) {
  const Measurement& row = *each.row;
  Coverage coverage;
  coverage.bytes = {row.bytes, row.bytes};
  coverage.op = each.primitive ? cost_names[each.primitive->cost] : row.op;
  if (each.primitive) return coverage;
  coverage.stack = each.stack_name();
  coverage.buffers = row.buffers;
  coverage.nodes = std::max(row.nodes, each.placement->nodes());
  coverage.ranks = std::max(static_cast<int>(row.ranks()), each.placement->ranks());
  return coverage;
}

void Coverage::include(const Coverage& other) {
  nodes = std::max(nodes, other.nodes);
  ranks = std::max(ranks, other.ranks);
  bytes = {std::min(bytes.low, other.bytes.low), std::max(bytes.high, other.bytes.high)};
}

std::optional<std::size_t> FitRecord::position(const ParameterName& name) const {
  const auto found = std::ranges::find(parameters, name);
  if (found == parameters.end()) return std::nullopt;
  return found - parameters.begin();
}

void FitRecord::add(const ParameterName& name, double variance) {
  parameters.push_back(name);
  covariance.emplace_back();
  for (auto& row : covariance) row.resize(parameters.size());
  covariance.back().back() = variance;
}

std::optional<FitRecord> read_fit_record(const Field& document) {
  const Field* section = document.find("fit");
  if (section == nullptr) return std::nullopt;
  section->allow({"sources", "measured", "parameters", "correlations"});
  const auto items = [&](std::string_view key) {
    const Field* list = section->find(key);
    return list != nullptr ? std::span(list->items()) : std::span<const Field>();
  };
  FitRecord record;
  for (const Field& item : items("sources")) record.sources.push_back(item.text());
  for (const Field& item : items("measured")) record.measured.push_back(read_coverage(item));
  constexpr std::size_t most_parameters = 2048;  // Their covariance is a square.
  if (items("parameters").size() > most_parameters)
    throw(*section)["parameters"].error(fmt::format("more than {} parameters", most_parameters));
  for (const Field& item : items("parameters")) read_parameter(item, record);
  for (const Field& item : items("correlations")) read_correlation(item, record);
  return record;
}

std::string to_yaml(const FitRecord& record) {
  constexpr double least_correlation = 0.002;
  constexpr std::size_t correlations_a_line = 4;
  std::vector<std::string> sources;
  std::ranges::transform(record.sources, std::back_inserter(sources), yaml_text);
  std::vector<std::string> measured;
  for (const Coverage& each : record.measured) {
    const std::string job = fmt::format("buffers: {}, nodes: {}, ranks: {}, ",
                                        buffer_kinds[each.buffers], each.nodes, each.ranks);
    measured.push_back(fmt::format("{{{}op: {}, {}from: {}, to: {}, scatter: {:.3f}}}",
                                   stack_entry(each.stack), yaml_text(each.op),
                                   each.stack.empty() ? "" : job, each.bytes.low.value,
                                   each.bytes.high.value, each.scatter));
  }
  std::vector<std::string> parameters;
  std::string correlations;
  std::size_t count = 0;
  const auto deviation = [&](std::size_t i) { return std::sqrt(record.covariance[i][i]); };
  for (std::size_t i = 0; i < record.parameters.size(); ++i) {
    const auto& [curve, aspect] = record.parameters[i];
    parameters.push_back(fmt::format("{{{}cost: {}, of: {}, deviation: {:.4g}}}",
                                     stack_entry(curve.stack), yaml_text(curve.name),
                                     aspects[aspect], deviation(i)));
    for (std::size_t j = 0; j < i; ++j) {
      const double correlation = record.covariance[i][j] / (deviation(i) * deviation(j));
      if (!std::isfinite(correlation) || std::abs(correlation) < least_correlation) continue;
      correlations +=
          fmt::format("{}[{}, {}, {:.5f}],", count++ % correlations_a_line == 0 ? "\n    " : " ", j,
                      i, correlation);
    }
  }
  return fmt::format(
      "fit:\n{}{}{}  # Between two parameters, numbered from 0.\n  correlations: [{}]\n",
      list("The measurements.", "sources", sources),
      list("Their largest jobs, their sizes, and half the 90% interval of log time in "
           "cross-validation.",
           "measured", measured),
      list("Standard deviations of the parameters' logarithms.", "parameters", parameters),
      correlations);
}

}  // namespace linkcast
