#include "cli/fit_options.hpp"

#include "calibrate/read_measurements.hpp"
#include "calibrate/row_filter.hpp"
#include "model/words.hpp"
#include "platforms/platform_file.hpp"

#include <algorithm>

namespace linkcast::cli {

void MeasurementOptions::declare(std::vector<Option>& options) {
  options.push_back(
      {"MEASUREMENTS", "", "Measurement tables or the output of benchmarks", &files, true});
  options.push_back(
      {"--where", "CONDITION",
       "Keep only some rows: 'nodes<=4', op=bw,latency, variant= or 'stack!=nccl'; repeatable",
       &conditions});
  job.stack.clear();
  job.declare(options);
  constexpr std::pair<const char*, const char*> facts[] = {
      {"--nodes", "The measured run's nodes"},
      {"--ranks-per-node", "Its ranks on each node"},
      {"--gpus", "The GPU of each of its local ranks"},
      {"--stack", "Its library"},
      {"--set", "A setting of its library"},
      {"--buffers", "Its kind of buffers"}};
  for (Option& option : options) {
    for (const auto& [fact, what] : facts) {
      if (option.names == fact) option.help = fmt::format("{}, for files that do not say", what);
    }
  }
  options.push_back({"--op", "OP", "The operation, for files that do not say", &op});
  options.push_back({"--size", "SIZE", "The message size, for files that do not say", &size});
  options.push_back(
      {"--calls", "N", "The calls in a timing loop, for files that do not say (20)", &calls});
}

std::vector<Measurement> MeasurementOptions::read() const {
  const JobShape shape = job.shape();
  RunFacts facts{.nodes = shape.nodes,
                 .ranks_per_node = shape.ranks_per_node,
                 .buffers = job.chosen_buffers(),
                 .gpus = shape.gpus,
                 .settings = settings_of(job)};
  if (!job.stack.empty()) facts.stack = job.stack;
  if (!op.empty()) facts.op = op;
  if (!size.empty()) facts.size = at_place("--size", [&] { return parse_bytes(size); });
  std::vector<Measurement> rows;
  for (const std::string& file : files) {
    MeasurementTable table = read_measurements(file, facts);
    for (const std::string& note : table.notes) inform(note);
    std::ranges::move(table.rows, std::back_inserter(rows));
  }
  if (!calls.empty()) {
    const int count = at_place("--calls", [&] { return parse_calls(calls); });
    for (Measurement& row : rows) row.calls = row.calls.value_or(count);
  }
  for (const std::string& condition : conditions) {
    at_place("--where " + condition, [&] {
      keep_rows(rows, condition);
      if (rows.empty()) throw bad_input("no row is left");
    });
  }
  return rows;
}

Settings settings_of(const JobOptions& job) {
  Settings settings;
  for (const std::string_view setting :
       job.stack.empty() ? job.settings : job.all_settings(job.stack)) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos)
      throw bad_input("--set {}: write it as NAME=VALUE", setting);
    settings[std::string(trim(setting.substr(0, equals)))] = trim(setting.substr(equals + 1));
  }
  return settings;
}

Simulation simulation_of(const JobOptions& job) { return {job.chosen_solver(), job.exact}; }

bool has_document(const PlatformOptions& platform) {
  std::error_code missing;
  return !same_name(std::filesystem::path(platform.name).extension().string(), ".xml") &&
         !std::filesystem::is_fifo(platform.name, missing);
}

std::optional<FitRecord> fit_record_of(const PlatformOptions& platform) {
  if (!has_document(platform)) return std::nullopt;
  return read_fit_record(load_platform_document(platform.name, platform.changes));
}

}  // namespace linkcast::cli
