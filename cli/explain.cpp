#include "analysis/advice.hpp"
#include "analysis/lower_bound.hpp"
#include "cli/explain_measured.hpp"

#include <algorithm>

namespace linkcast::cli {
namespace {

struct Options {
  std::string algorithm;
  std::string timing = "max";
  std::string root;
  MeasurementOptions given;  ///< Its `op` and `size` say what to explain where there is no log.
};

/// A change counts as a help from this gain on.
constexpr double least_gain = 1.03;

Scenario scenario_of(const Options& options) {
  const JobOptions& job = options.given.job;
  if (options.given.op.empty()) throw bad_input("name an operation, or give a log with --measured");
  Scenario scenario{job.platform.name, job.platform.changes,
                    job.stack.empty() ? "ideal" : job.stack};
  scenario.settings = job.all_settings(scenario.stack);
  scenario.algorithm = options.algorithm;
  scenario.shape = job.shape();
  scenario.solver = job.chosen_solver();
  scenario.exact = job.exact;
  scenario.benchmark =
      job.benchmark(options.given.op, job.platform.load(), options.timing, options.root);
  if (scenario.benchmark.op == Benchmark::Op(Collective::barrier)) return scenario;
  const auto sizes =
      options.given.size.empty() ? std::vector<Bytes>{} : parse_sizes(options.given.size);
  if (sizes.size() != 1) throw bad_input("--sizes: give one size to explain, such as 16M");
  scenario.benchmark.bytes = sizes[0];
  return scenario;
}

std::string bottleneck(const Result& result) {
  const CriticalPath& path = result.critical_path;
  const auto all = causes.values();
  const Cause worst = std::ranges::max(all, {}, [&](Cause cause) { return path[cause]; });
  if (worst == Cause::contention && !result.busiest_links.empty()) {
    const LinkLoad& link = result.busiest_links[0];
    return fmt::format("contention; the busiest resource is {}, with {} at {}", link.name,
                       link.bytes, link.capacity);
  }
  if (worst == Cause::waiting)
    return "ranks wait for their turns on a shared GPU, or for each other to call the library";
  if (worst == Cause::software || path.hops.empty())
    return "the library's own calls and handshakes";
  const Hop& hop = std::ranges::max(path.hops, {}, &Hop::time);
  if (hop.limiter.empty())
    return fmt::format("the latency of {} in a row: {}", counted(hop.count, "step"), hop.what);
  return fmt::format("{}, held to {} by {}", hop.what, hop.rate, hop.limiter);
}

void add_choice(Report& report, const Options& options, const Result& result) {
  for (const AlgorithmUse& use : result.algorithms) {
    if (use.op != result.algorithms[0].op) continue;  // The barrier between timed calls.
    const std::string why = use.algorithm == options.algorithm ? "--algorithm" : use.why;
    report.add("algorithm", "", use.algorithm);
    report.add("rule", "", why);
    report.add("", "Algorithm", fmt::format("{} ({})", use.algorithm, why));
    if (use.staged)
      report.add("staging", "GPU buffers",
                 text("copied to the host and back; IPC and GDR are not used"));
  }
}

/// `scale` turns times of the whole run into shares of the reported time.
void add_path(Report& report, const Result& result, double scale) {
  const CriticalPath& path = result.critical_path;
  Table hops{{"path", "Path of the bytes, along the chain that finishes last"},
             {{"step", "step"},
              {"count", "times"},
              {"bytes", "bytes"},
              {"time_s", "time"},
              {"route", "route"},
              {"rule", "chosen when"}}};
  for (const Hop& hop : path.hops)
    hops.rows.push_back(
        {hop.what, integer(hop.count), hop.bytes, hop.time * scale, hop.route, hop.rule});
  report.add(std::move(hops));
  Table by_cause{{"causes", ""}, {{"cause", ""}, {"time_s", ""}}, {}, Table::Shape::map};
  std::vector<std::string> parts;
  for (const Cause cause : causes.values()) {
    by_cause.rows.push_back({text(causes[cause]), path[cause] * scale});
    const double share = result.time > Seconds{} ? path[cause] / result.time : 0;
    if (share >= 0.005) parts.push_back(fmt::format("{} {:.0f}%", causes[cause], 100 * share));
  }
  report.add(std::move(by_cause));
  report.add("", "By cause", fmt::format("{}", fmt::join(parts, ", ")));
}

/// People see the best two of each kind, and the hardware that would not help.
void add_advice(Report& report, const Trial& trial, Seconds time) {
  const std::vector<Label> shown{{"", "gain"}, {"", "time"}, {"", "change"}, {"", "options"}};
  Table best{{"", "What would help, each simulated"}, shown};
  Table all{{"advice", ""}, {{"change", ""}, {"options", ""}, {"time_s", ""}, {"speedup", ""}}};
  std::vector<std::string> useless;
  std::array<int, 4> taken{};
  for (const Advice& each : advise(trial)) {
    const double gain = time / each.time;
    all.rows.push_back({each.what, each.options, each.time, gain});
    if (gain < least_gain && each.kind == Advice::Kind::hardware) useless.push_back(each.what);
    if (gain >= least_gain && taken[static_cast<std::size_t>(each.kind)]++ < 2) {
      best.rows.push_back(
          {fmt::format("{:.{}f}x", gain, gain < 10 ? 2 : 0), each.time, each.what, each.options});
    }
  }
  if (best.rows.empty())
    report.add("", "Advice",
               fmt::format("none of {} tried gains 3%", counted(all.rows.size(), "change")));
  report.add("", "No help", fmt::format("{}", fmt::join(useless, "; ")));
  report.add(std::move(best));
  report.add(std::move(all));
}

void explain(const Options& options) {
  const Format format = formats.parse(options.given.job.format);
  if (!options.given.files.empty()) return print(explain_measured(options.given), format);
  const Trial trial(scenario_of(options));
  const Benchmark& benchmark = trial.scenario.benchmark;
  Experiment experiment = trial.experiment();
  experiment.finds_critical_path = true;
  const Result result = simulate(experiment);
  const Seconds time = benchmark.reported_time(result);

  Report report;
  report.csv_of_fields = true;
  report.add("op", "", text(benchmark.op_name()));
  report.add("bytes", "", benchmark.bytes);
  report.add("", "Operation",
             fmt::format("{} of {}, {} buffers", benchmark.op_name(), benchmark.bytes,
                         buffer_kinds[benchmark.buffers]));
  describe_job(report, trial.platform, trial.stack, trial.placement);
  report.add("time_s", "Time", time);
  if (const auto bound = lower_bound(trial)) {
    report.add("lower_bound_s", "", bound->time);
    report.add("", "Lower bound",
               fmt::format("{}, {:.1f}% of it: {}", bound->time, 100 * (bound->time / time),
                           bound->reason));
  }
  add_choice(report, options, result);
  add_path(report, result, result.time > Seconds{} ? time / result.time : 0);
  report.add("bottleneck", "Bottleneck", bottleneck(result));
  if (!result.algorithms.empty() && result.algorithms[0].staged && benchmark.is_reduction()) {
    const auto size = kernel_break_even(trial);
    report.add("kernel_break_even_bytes", "", size ? Cell(*size) : Cell());
    report.add("", "Kernels",
               size ? fmt::format("beat reducing on the host from {} up", *size)
                    : "never beat reducing on the host here");
  }
  add_advice(report, trial, time);
  print(report, format);
}

Command declare() {
  const auto options = std::make_shared<Options>();
  MeasurementOptions& given = options->given;
  Command command{
      "explain",
      "Say where an operation's time goes and what would help, or what ails a machine",
      {"linkcast explain reduce -p dgx-a100 --stack openmpi --sizes 16M",
       "linkcast explain --measured examples/measurements/simulated-slow-allreduce.csv -p "
       "dgx-a100"},
      {{"OP", "", "A collective, or latency, bw, bibw or sendrecv", &given.op},
       {"--sizes", "SIZE", "One rank's largest buffer", &given.size},
       {"--algorithm", "NAME|FILE", "Force one algorithm", &options->algorithm},
       {"--timing", "max|mean|loop",
        "The slowest rank, the mean (OSU) or calls back to back (nccl-tests)", &options->timing},
       {"--root", "RANK", "The root of a rooted collective", &options->root},
       {"--measured", "LOG",
        "Diagnose a benchmark's output; the other options supply what it lacks", &given.files},
       {"--where", "CONDITION", "Keep only some rows of the log, as for fit", &given.conditions}},
      [options] { explain(*options); }};
  given.job.stack.clear();
  given.job.declare(command.options);
  return command;
}

const Registration registration(20, declare);

}  // namespace
}  // namespace linkcast::cli
