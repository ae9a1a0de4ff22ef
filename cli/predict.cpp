#include "cli/fit_options.hpp"
#include "cli/fit_report.hpp"
#include "model/transport.hpp"
#include "model/words.hpp"
#include "replay/benchmark.hpp"

namespace linkcast::cli {
namespace {

struct Options {
  std::string op;
  JobOptions job;
  std::string sizes;
  std::string algorithm;
  std::string timing = "max";
  std::string root;
};

/// One row of the result.
struct Line {
  Measurement row;  ///< As asked for, with the predicted time.
  std::string stack;
  std::string algorithm{};
  std::string path{};
  double bus_factor = 1;
  Cell gap{};
};

/// One stack for each algorithm to try.
std::vector<Stack> candidates(const Stack& stack, const Benchmark& benchmark,
                              const std::string& algorithm) {
  if (algorithm.empty()) return {stack};
  const Collective op = benchmark.collective("--algorithm");
  std::vector<Stack> stacks;
  for (const std::string_view name :
       algorithm == "all" ? stack.algorithm_names(op) : std::vector<std::string_view>{algorithm}) {
    stacks.emplace_back(stack).force(op, name);
  }
  return stacks;
}

/// How the bytes travel, where that is one way for the whole run.
std::string describe_path(const Experiment& experiment, const Benchmark& benchmark,
                          const Result& result) {
  if (!benchmark.is_pairwise())
    return !result.algorithms.empty() && result.algorithms[0].staged ? "through the host" : "";
  const Placement& placement = *experiment.placement;
  const Rank peer = placement.ranks() / 2;
  Path path;
  Transports(*experiment.platform, *experiment.stack, placement.ranks_per_node())
      .plan(placement, 0, peer, benchmark.buffers, benchmark.bytes, {}, path);
  std::vector<std::string_view> names;
  for (const Stage& stage : path.stages) names.push_back(movers[stage.mover]);
  return fmt::format("{}", fmt::join(names, ", "));
}

Table results_table() {
  return {{"results", ""},
          {{"stack", ""},    {"op", ""},      {"nodes", ""},      {"ranks_per_node", ""},
           {"gpus", ""},     {"buffers", ""}, {"", "size"},       {"algorithm", "algorithm"},
           {"settings", ""}, {"variant", ""}, {"timing", ""},     {"bytes", ""},
           {"time_us", ""},  {"", "time"},    {"algbw_GBps", ""}, {"busbw_GBps", ""},
           {"", "algbw"},    {"", "busbw"},   {"", "vs best"},    {"path", "path"}}};
}

std::vector<Cell> result_row(const Options& options, const Line& line) {
  const Measurement& row = line.row;
  const Rate algbw = row.time > Seconds{} ? row.bytes / row.time : Rate{};
  const Rate busbw = algbw * line.bus_factor;
  return {line.stack,
          row.op,
          integer(row.nodes),
          integer(row.ranks_per_node),
          fmt::format("{}", fmt::join(row.gpus, " ")),
          text(buffer_kinds[row.buffers]),
          row.bytes,
          line.algorithm,
          fmt::format("{}", fmt::join(options.job.settings, " ")),
          "",
          text(row.timing ? timings[*row.timing] : ""),
          row.bytes,
          in_microseconds(row.time),
          row.time,
          in_gigabytes_per_second(algbw),
          in_gigabytes_per_second(busbw),
          algbw,
          busbw,
          line.gap,
          line.path};
}

Measurement row_of(const JobOptions& job, std::string_view op) {
  Measurement row;
  row.stack = job.stack;
  row.op = op_name(op);
  row.gpus = job.shape().gpus;
  row.settings = settings_of(job);
  return row;
}

Line benchmark_line(const Options& options, const Experiment& experiment,
                    const Benchmark& benchmark, const Result& result) {
  Line line{row_of(options.job, benchmark.op_name()), experiment.stack->label(),
            result.algorithms.empty() ? "" : result.algorithms[0].algorithm,
            describe_path(experiment, benchmark, result),
            benchmark.bus_factor(experiment.placement->ranks())};
  Measurement& row = line.row;
  row.nodes = experiment.placement->nodes();
  row.ranks_per_node = experiment.placement->ranks_per_node();
  row.buffers = benchmark.buffers;
  row.algorithm = options.algorithm == "all" ? line.algorithm : options.algorithm;
  if (!benchmark.is_pairwise()) row.timing = benchmark.timing;
  row.bytes = benchmark.bytes;
  row.time = benchmark.reported_time(result);
  return line;
}

std::vector<Line> predict_benchmark(const Options& options, const Platform& platform,
                                    Report& report) {
  Benchmark benchmark = options.job.benchmark(options.op, platform, options.timing, options.root);
  const std::vector<Stack> stacks =
      candidates(options.job.load_stack(), benchmark, options.algorithm);
  const Placement placement = benchmark.place(platform, options.job.shape());
  const std::vector<Bytes> sizes = benchmark.op == Benchmark::Op(Collective::barrier)
                                       ? std::vector{0_B}
                                       : parse_sizes(options.sizes);

  std::vector<Program> programs;
  std::vector<Experiment> experiments;
  programs.reserve(sizes.size());
  for (const Bytes size : sizes) {
    benchmark.bytes = size;
    programs.push_back(benchmark.program(placement.ranks()));
    for (const Stack& stack : stacks)
      experiments.push_back({&platform, &stack, &placement, &programs.back(),
                             options.job.chosen_solver(), options.job.exact});
  }
  std::vector<Outcome> outcomes = simulate_all(experiments);

  report.add("op", "Operation", text(benchmark.op_name()));
  report.add("buffers", "Buffers", text(buffer_kinds[benchmark.buffers]));
  describe_job(report, platform, stacks[0], placement);
  std::vector<Line> lines;
  for (std::size_t size = 0; size < sizes.size(); ++size) {
    benchmark.bytes = sizes[size];
    const std::size_t first = lines.size();
    Seconds best(std::numeric_limits<double>::infinity());
    for (std::size_t i = 0; i < stacks.size(); ++i) {
      const std::size_t index = size * stacks.size() + i;
      // Of all algorithms, some need hardware that is not there. Where the library runs another in
      // place of one, that other has its own row.
      const bool is_last_hope = lines.size() == first && i + 1 == stacks.size();
      if (std::holds_alternative<Error>(outcomes[index]) && !is_last_hope) continue;
      const Result result = value_of(std::move(outcomes[index]));
      if (stacks.size() > 1) {
        const AlgorithmUse& use = result.algorithms[0];
        if (split(use.algorithm, "/")[0] != stacks[i].algorithm_names(use.op)[i]) continue;
      }
      lines.push_back(benchmark_line(options, experiments[index], benchmark, result));
      best = std::min(best, lines.back().row.time);
    }
    for (Line& line : std::span(lines).subspan(stacks.size() > 1 ? first : lines.size()))
      line.gap = line.row.time == best ? std::string("best")
                                       : fmt::format("{:.2f}x", line.row.time / best);
  }
  return lines;
}

std::vector<Line> predict_plain_call(const Options& options, const Platform& platform,
                                     Report& report) {
  if (!options.algorithm.empty())
    throw bad_input("--algorithm is for collectives, and {} is not one", options.op);
  const JobShape shape = options.job.shape();
  Measurement row = plain_call(platform, op_name(options.op));
  row.settings = settings_of(options.job);
  row.gpus = shape.gpus;
  row.nodes = shape.nodes.value_or(row.nodes);
  row.ranks_per_node =
      shape.ranks_per_node.value_or(row.gpus.empty() ? row.ranks_per_node : row.gpus.size());
  row.buffers = options.job.chosen_buffers().value_or(row.buffers);
  std::vector<Measurement> rows;
  for (const Bytes size : parse_sizes(options.sizes)) rows.emplace_back(row).bytes = size;
  std::vector<Line> lines;
  for (const Prediction& each :
       predict_cases(platform, cases_of(platform, rows), simulation_of(options.job))) {
    if (!each.time) throw bad_input("{} on {}: {}", row.op, platform.name, each.note);
    lines.push_back({rows[lines.size()], row.stack});
    lines.back().row.time = *each.time;
  }
  report.add("op", "Operation", row.op);
  report.add("platform", "Platform", platform.name);
  return lines;
}

/// Adds each row's interval. A note that every row has is shown to people once.
void add_intervals(const std::vector<Line>& lines,
                   const std::vector<std::optional<Confidence>>& all, Report& report) {
  Table& table = report.tables.front();
  table.columns.insert(table.columns.end(),
                       {{"low_us", ""}, {"high_us", ""}, {"", "90% interval"}, {"note", "note"}});
  for (std::size_t i = 0; i < lines.size(); ++i)
    add_confidence(table.rows[i], lines[i].row.time, all[i]);
  const auto note_of = [](const std::vector<Cell>& row) {
    const auto* note = std::get_if<std::string>(&row.back());
    return note != nullptr ? *note : "";
  };
  const std::string note = table.rows.empty() ? "" : note_of(table.rows.front());
  if (!std::ranges::all_of(table.rows, [&](const auto& row) { return note_of(row) == note; }))
    return;
  table.columns.back().heading.clear();
  report.add("", "Note", note);
}

void predict(const Options& options) {
  const Format format = formats.parse(options.job.format);
  const Platform platform = options.job.platform.load();
  const std::optional<FitRecord> record = fit_record_of(options.job.platform);
  Report report;
  const std::vector<Line> lines = is_plain_call(op_name(options.op))
                                      ? predict_plain_call(options, platform, report)
                                      : predict_benchmark(options, platform, report);
  Table& table = report.add(results_table());
  std::vector<Measurement> rows;
  for (const Line& line : lines) {
    table.rows.push_back(result_row(options, line));
    rows.push_back(line.row);
  }
  if (record)
    add_intervals(lines, confidence_in(platform, *record, rows, simulation_of(options.job)),
                  report);
  print(report, format);
}

Command declare() {
  const auto options = std::make_shared<Options>();
  options->sizes = "8:1G";
  Command command{
      "predict",
      "Predict the time of a collective or a point-to-point benchmark over sizes",
      {"linkcast predict allreduce -p dgx-h100 --nodes 4",
       "linkcast predict allreduce -p dgx-a100 --nodes 16 --sizes 4K,64M --algorithm all",
       "linkcast predict latency -p dgx-h100 --nodes 2 --stack openmpi --sizes 1:4M"},
      {{"OP", "", "A collective; latency, bw, bibw or sendrecv; or a primitive such as h2d",
        &options->op, true},
       {"--sizes", "SIZES",
        "A doubling range (8:1G) or a list (4K,1M) of one rank's largest buffer", &options->sizes},
       {"--algorithm", "NAME|all", "Force one algorithm, or compare all", &options->algorithm},
       {"--timing", "max|mean|loop",
        "The slowest rank, the mean (OSU) or calls back to back (nccl-tests)", &options->timing},
       {"--root", "RANK", "The root of a rooted collective", &options->root}},
      [options] { predict(*options); }};
  options->job.declare(command.options);
  return command;
}

const Registration registration(10, declare);

}  // namespace
}  // namespace linkcast::cli
