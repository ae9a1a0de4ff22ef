#include "cli/job_options.hpp"
#include "model/transport.hpp"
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

Placement place(const Platform& platform, const Benchmark& benchmark, JobShape shape) {
  shape.uses_gpus = benchmark.buffers != Buffers::HH;
  if (benchmark.is_pairwise() && !shape.ranks_per_node && shape.gpus.empty()) {
    if (!shape.nodes) shape.nodes = platform.simgrid_file() != nullptr ? 2 : 1;
    shape.ranks_per_node = shape.nodes == 1 ? 2 : 1;
  }
  if (benchmark.is_pairwise() && !shape.nodes) shape.nodes = 1;
  if (const SimGridFile* file = platform.simgrid_file(); file != nullptr && !shape.nodes) {
    shape.nodes = static_cast<int>(hosts_of(*file).size());
  }
  return {platform, shape};
}

/// One stack for each algorithm to try.
std::vector<Stack> candidates(const Stack& stack, const Benchmark& benchmark,
                              const std::string& algorithm) {
  if (algorithm.empty()) return {stack};
  const auto* op = std::get_if<Collective>(&benchmark.op);
  if (op == nullptr)
    throw bad_input("--algorithm is for collectives, and {} is not one", benchmark.op_name());
  std::vector<Stack> stacks;
  if (algorithm != "all") stacks.emplace_back(stack).force(*op, algorithm);
  for (const Algorithm* each : algorithms_for(*op)) {
    if (algorithm == "all") stacks.emplace_back(stack).force(*op, each->name);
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
      .plan(placement.seat(0), placement.seat(peer), placement.node_of(peer) == 0,
            benchmark.buffers, benchmark.bytes, {}, path);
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

std::vector<Cell> result_row(const Options& options, const Experiment& experiment,
                             const Benchmark& benchmark, const Result& result,
                             std::optional<Seconds> best) {
  const Placement& placement = *experiment.placement;
  const Seconds time = benchmark.reported_time(result);
  const Rate algbw = time > Seconds{} ? benchmark.bytes / time : Rate{};
  const Rate busbw = algbw * benchmark.bus_factor(placement.ranks());
  Cell gap;
  if (best) gap = time == *best ? std::string("best") : fmt::format("{:.2f}x", time / *best);
  return {experiment.stack->label(),
          text(benchmark.op_name()),
          integer(placement.nodes()),
          integer(placement.ranks_per_node()),
          fmt::format("{}", fmt::join(options.job.shape().gpus, " ")),
          text(buffer_kinds[benchmark.buffers]),
          benchmark.bytes,
          result.algorithms.empty() ? "" : result.algorithms[0].algorithm,
          fmt::format("{}", fmt::join(options.job.settings, " ")),
          "",
          text(benchmark.is_pairwise() ? "" : timings[benchmark.timing]),
          benchmark.bytes,
          in_microseconds(time),
          time,
          in_gigabytes_per_second(algbw),
          in_gigabytes_per_second(busbw),
          algbw,
          busbw,
          gap,
          describe_path(experiment, benchmark, result)};
}

void predict(const Options& options) {
  const Format format = formats.parse(options.job.format);
  Benchmark benchmark{Benchmark::parse_op(options.op)};
  const Platform platform = options.job.platform.load();
  benchmark.buffers = options.job.chosen_buffers().value_or(
      platform.node.count(DeviceKind::gpu) > 0 ? Buffers::DD : Buffers::HH);
  benchmark.timing = timings.parse(options.timing);
  benchmark.root = parse_count("--root", options.root, 0).value_or(0);
  const std::vector<Stack> stacks =
      candidates(options.job.load_stack(), benchmark, options.algorithm);
  const Placement placement = place(platform, benchmark, options.job.shape());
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
      experiments.push_back(
          {&platform, &stack, &placement, &programs.back(), options.job.chosen_solver()});
  }
  std::vector<Outcome> outcomes = simulate_all(experiments);

  Report report;
  report.add("op", "Operation", text(benchmark.op_name()));
  report.add("buffers", "Buffers", text(buffer_kinds[benchmark.buffers]));
  describe_job(report, platform, stacks[0], placement);
  Table& table = report.add(results_table());
  for (std::size_t size = 0; size < sizes.size(); ++size) {
    benchmark.bytes = sizes[size];
    const std::size_t first = size * stacks.size();
    std::vector<Result> results;
    std::optional<Seconds> best;
    for (std::size_t i = 0; i < stacks.size(); ++i) {
      const Seconds time =
          benchmark.reported_time(results.emplace_back(value_of(std::move(outcomes[first + i]))));
      if (stacks.size() > 1) best = std::min(best.value_or(time), time);
    }
    for (std::size_t i = 0; i < stacks.size(); ++i) {
      // Where the library runs another algorithm in place of this one, that one has its own row.
      const bool replaced = best && results[i].algorithms[0].algorithm !=
                                        algorithms_for(results[i].algorithms[0].op)[i]->name;
      if (!replaced)
        table.rows.push_back(
            result_row(options, experiments[first + i], benchmark, results[i], best));
    }
  }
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
      {{"OP", "", "A collective, or latency, bw or sendrecv", &options->op, true},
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
