#include "analysis/chooser.hpp"
#include "analysis/custom_algorithm.hpp"
#include "cli/comparison_report.hpp"
#include "cli/fit_options.hpp"
#include "cli/fit_report.hpp"
#include "cli/html_causes.hpp"
#include "cli/html_report.hpp"
#include "model/transport.hpp"
#include "model/words.hpp"
#include "replay/benchmark.hpp"

namespace linkcast::cli {
namespace {

struct Options {
  std::string op;
  JobOptions job;
  std::string sizes;
  std::vector<std::string> algorithms;
  std::string timing = "max";
  std::string root;
  HtmlReport page;
};

/// One row of the result.
struct Line {
  Measurement row;  ///< As asked for, with the predicted time.
  std::string stack;
  std::string algorithm{};
  std::string path{};
  double bus_factor = 1;
  Cell gap{};
  std::string remark{};
};

/// What --algorithm names, whether repeated or with commas between.
std::vector<std::string> algorithms_of(const Options& options) {
  std::vector<std::string> names;
  for (const std::string& list : options.algorithms) {
    std::error_code ignored;
    for (const std::string_view name : std::filesystem::exists(list, ignored)
                                           ? std::vector<std::string_view>{list}
                                           : split(list, ",")) {
      if (!name.empty()) names.emplace_back(name);
    }
  }
  return names;
}

constexpr std::string_view staged_path = "through the host";

/// How the bytes travel, where that is one way for the whole run.
std::string describe_path(const SizeSeries& series, const Stack& stack, const Benchmark& benchmark,
                          const Result& result) {
  if (!benchmark.is_pairwise())
    return std::string(!result.algorithms.empty() && result.algorithms[0].staged ? staged_path
                                                                                 : "");
  const Placement& placement = *series.placement;
  const Rank peer = placement.ranks() / 2;
  Path path;
  Transports(*series.platform, stack, placement.ranks_per_node())
      .plan(placement, 0, peer, benchmark.buffers, benchmark.bytes, {}, path);
  std::vector<std::string_view> names;
  for (const Stage& stage : path.stages) names.push_back(movers[stage.mover]);
  return fmt::format("{}", fmt::join(names, ", "));
}

Table results_table() {
  return {{"results", ""},
          {{"stack", ""},       {"op", ""},      {"nodes", ""},      {"ranks_per_node", ""},
           {"gpus", ""},        {"buffers", ""}, {"", "size"},       {"algorithm", "algorithm"},
           {"settings", ""},    {"variant", ""}, {"timing", ""},     {"bytes", ""},
           {"time_us", ""},     {"", "time"},    {"algbw_GBps", ""}, {"busbw_GBps", ""},
           {"", "algbw"},       {"", "busbw"},   {"", "vs best"},    {"path", "path"},
           {"remark", "remark"}}};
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
          line.path,
          line.remark};
}

Measurement row_of(const JobOptions& job, std::string_view op) {
  Measurement row;
  row.stack = job.stack;
  row.op = op_name(op);
  row.gpus = job.shape().gpus;
  row.settings = settings_of(job);
  return row;
}

Line benchmark_line(const Options& options, const SizeSeries& series, std::size_t size,
                    const Stack& stack, Seconds time) {
  const Benchmark& benchmark = series.benchmark;
  Line line{row_of(options.job, benchmark.op_name()), stack.label()};
  line.bus_factor = benchmark.bus_factor(series.placement->ranks());
  Measurement& row = line.row;
  row.nodes = series.placement->nodes();
  row.ranks_per_node = series.placement->ranks_per_node();
  row.buffers = benchmark.buffers;
  if (!benchmark.is_pairwise()) row.timing = benchmark.timing;
  row.bytes = series.sizes[size];
  row.time = time;
  return line;
}

std::vector<Line> predict_one(const Options& options, const SizeSeries& series, Stack stack,
                              const std::string& algorithm, Report& report) {
  if (!algorithm.empty())
    force_algorithm(stack, series.benchmark.collective("--algorithm"), algorithm);
  std::vector<SizeSeries::Point> points;
  for (std::size_t size = 0; size < series.sizes.size(); ++size) {
    check_algorithm_fits(*series.platform, stack, *series.placement, series.at(size));
    points.push_back({size, &stack});
  }
  std::vector<Line> lines;
  for (Outcome& outcome : series.simulate(points)) {
    const std::size_t size = lines.size();
    const Result result = value_of(std::move(outcome));
    Line& line = lines.emplace_back(
        benchmark_line(options, series, size, stack, series.benchmark.reported_time(result)));
    line.row.algorithm = algorithm;
    if (!result.algorithms.empty()) line.algorithm = result.algorithms[0].algorithm;
    line.path = describe_path(series, stack, series.at(size), result);
  }
  if (options.page.is_wanted())
    add_causes(report, series, [&](auto) -> const Stack& { return stack; });
  return lines;
}

/// The library's choice has a row of its own only where it is none of the others.
std::vector<Line> compare(const Options& options, const SizeSeries& series,
                          const Comparison& comparison) {
  std::vector<Line> lines;
  const std::vector<Contender>& contenders = comparison.contenders();
  for (std::size_t size = 0; size < series.sizes.size(); ++size) {
    const auto& usual = comparison.run(0, size);
    const auto& best = comparison.run(comparison.best(size), size);
    bool has_default = false;
    for (std::size_t turn = 1; turn <= contenders.size(); ++turn) {
      const Contender& contender = contenders[turn % contenders.size()];
      const auto& run = comparison.run(turn % contenders.size(), size);
      if (!run || !best || (has_default && turn == contenders.size())) continue;
      Line& line =
          lines.emplace_back(benchmark_line(options, series, size, contender.stack, run->time));
      line.row.algorithm = contender.title();
      line.algorithm = run->algorithm;
      line.path = run->staged ? staged_path : "";
      line.gap = run->time == best->time ? std::string("best")
                                         : fmt::format("{:.2f}x", run->time / best->time);
      const bool is_default =
          usual && run->algorithm == usual->algorithm && run->time == usual->time;
      has_default |= is_default;
      if (!contender.needs.empty()) line.remark = fmt::format("needs {}", contender.needs);
      if (is_default) line.remark = "default";
    }
  }
  return lines;
}

std::vector<Line> predict_benchmark(const Options& options, const Platform& platform,
                                    Report& report) {
  const Benchmark benchmark =
      options.job.benchmark(options.op, platform, options.timing, options.root);
  const Stack stack = options.job.load_stack();
  const Placement placement = benchmark.place(platform, options.job.shape());
  SizeSeries series{&platform,
                    &placement,
                    benchmark,
                    benchmark.op == Benchmark::Op(Collective::barrier) ? std::vector{0_B}
                                                                       : parse_sizes(options.sizes),
                    options.job.chosen_solver(),
                    options.job.exact};
  report.add("op", "Operation", text(benchmark.op_name()));
  report.add("buffers", "Buffers", text(buffer_kinds[benchmark.buffers]));
  describe_job(report, platform, stack, placement);

  const std::vector<std::string> names = algorithms_of(options);
  if (names.empty()) return predict_one(options, series, stack, "", report);
  if (names.size() == 1 && !same_name(names[0], "all"))
    return predict_one(options, series, stack, names[0], report);
  series.sizes = ascending(series.sizes);
  const Comparison comparison(series, contenders_of(series, stack, names));
  add_winners(report, series, comparison);
  const auto best = [&](std::size_t size) -> const Stack& {
    return comparison.contenders()[comparison.best(size)].stack;
  };
  if (options.page.is_wanted()) add_causes(report, series, best);
  return compare(options, series, comparison);
}

std::vector<Line> predict_plain_call(const Options& options, const Platform& platform,
                                     Report& report) {
  if (!algorithms_of(options).empty())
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
  options.page.check();
  const Platform platform = options.job.platform.load();
  const std::optional<FitRecord> record = fit_record_of(options.job.platform);
  Report report;
  const std::vector<Line> lines = is_plain_call(op_name(options.op))
                                      ? predict_plain_call(options, platform, report)
                                      : predict_benchmark(options, platform, report);
  Table& table = *report.tables.insert(report.tables.begin(), results_table());
  std::vector<Measurement> rows;
  for (const Line& line : lines) {
    table.rows.push_back(result_row(options, line));
    rows.push_back(line.row);
  }
  if (record)
    add_intervals(lines, confidence_in(platform, *record, rows, simulation_of(options.job)),
                  report);
  options.page.write("predict", fmt::format("{} on {}", op_name(options.op), platform.name), report,
                     platform, rows.empty() ? 1 : rows[0].nodes);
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
       {"--algorithm", "NAME|FILE|all",
        "Force one algorithm; or compare several, such as all,mine.xml", &options->algorithms},
       {"--timing", "max|mean|loop",
        "The slowest rank, the mean (OSU) or calls back to back (nccl-tests)", &options->timing},
       {"--root", "RANK", "The root of a rooted collective", &options->root},
       options->page.option()},
      [options] { predict(*options); }};
  options->job.declare(command.options);
  return command;
}

const Registration registration(10, declare);

}  // namespace
}  // namespace linkcast::cli
