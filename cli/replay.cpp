#include "cli/html_report.hpp"
#include "cli/replay_job.hpp"
#include "cli/replay_report.hpp"
#include "cli/timeline.hpp"
#include "platforms/text_file.hpp"
#include "replay/workloads/workload.hpp"

#include <algorithm>
#include <deque>

namespace linkcast::cli {
namespace {

struct Options {
  ReplayOptions replay;
  std::vector<std::string> platforms;
  std::vector<std::string> stacks;
  std::vector<std::string> other_jobs;
  std::string job_order = "block";
  bool critical_path = false;
  std::string timeline;
  HtmlReport page;
};

/// Several jobs, or one, ready for a platform.
struct Work {
  Jobs jobs;
  std::vector<Program> alone;  ///< Empty for one job.
};

/// One row of a comparison.
struct Setup {
  std::string name;  ///< As the user wrote it, since two files may hold platforms of one name.
  Platform platform;
  std::shared_ptr<const Work> work;
  Stack stack;
  Placement placement;
};

History history_of(const Options& options) {
  const bool compares = options.platforms.size() > 1 || options.stacks.size() > 1;
  if (compares && (options.critical_path || !options.timeline.empty()))
    throw bad_input("--timeline and --critical-path take one platform and one stack");
  if (options.timeline.empty())
    return compares ? History::none : options.critical_path ? History::path : History::short_path;
  check_writable(options.timeline);
  return History::timeline;
}

std::shared_ptr<const Work> read_work(const Options& options, const Platform& platform) {
  std::vector<Program> programs;
  const auto add = [&](const std::vector<std::string>& traces) {
    ReplayOptions own = options.replay;
    own.traces = traces;
    for (const std::string& warning : programs.emplace_back(own.load_program(platform)).warnings)
      warn(options.other_jobs.empty() ? warning : fmt::format("{}: {}", traces[0], warning));
  };
  add(options.replay.traces);
  for (const std::string& trace : options.other_jobs) add({trace});
  auto work = std::make_shared<Work>(Work{Jobs(std::move(programs))});
  for (int job = 0; !options.other_jobs.empty() && job < work->jobs.count(); ++job)
    work->alone.push_back(work->jobs.alone(job));
  return work;
}

/// Every platform with every stack.
std::deque<Setup> set_up(const Options& options) {
  const JobShape shape = options.replay.job.shape();
  const JobOrder order = job_orders.parse(options.job_order);
  const bool depends_on_platform =
      is_workload(options.replay.traces[0]) || std::ranges::any_of(options.other_jobs, is_workload);
  std::deque<Setup> setups;
  std::shared_ptr<const Work> work;
  ReplayOptions own = options.replay;
  for (const std::string& name : options.platforms) {
    own.job.platform.name = name;
    const Platform platform = own.job.platform.load();
    if (work == nullptr || depends_on_platform) work = read_work(options, platform);
    for (const std::string& stack :
         options.stacks.empty() ? std::vector<std::string>(1) : options.stacks) {
      own.job.stack = stack;
      setups.push_back({name, platform, work, own.load_stack(work->jobs.together().library),
                        work->jobs.place(platform, shape, order)});
    }
  }
  return setups;
}

/// For each setup: the result of all jobs together and, if there are several, that of each alone.
std::vector<std::vector<Result>> run(const std::deque<Setup>& setups, Experiment experiment) {
  std::vector<Experiment> experiments;
  for (const Setup& setup : setups) {
    experiment.platform = &setup.platform;
    experiment.stack = &setup.stack;
    experiment.placement = &setup.placement;
    experiment.program = &setup.work->jobs.together();
    experiments.push_back(experiment);
    for (const Program& program : setup.work->alone) {
      experiments.emplace_back(experiment).program = &program;
      experiments.back().history = History::none;
    }
  }
  std::vector<Outcome> outcomes = simulate_all(experiments);
  std::vector<std::vector<Result>> results(setups.size());
  for (std::size_t index = 0; index < outcomes.size(); ++index) {
    const std::size_t row = index / (outcomes.size() / setups.size());
    const auto take = [&] { return value_of(std::move(outcomes[index])); };
    const std::string place = fmt::format("{}, {}", setups[row].name, setups[row].stack.label());
    results[row].push_back(setups.size() > 1 ? at_place(place, take) : take());
  }
  return results;
}

void describe(Report& report, const Options& options, const Setup& setup,
              std::span<const Result> results) {
  const Jobs& jobs = setup.work->jobs;
  report.csv_of_fields = true;
  describe_job(report, setup.platform, setup.stack, setup.placement);
  if (jobs.count() > 1) {
    if (options.replay.job.rank_file.empty()) {
      const auto is_placement = [](const auto& field) { return field.first.key == "placement"; };
      std::ranges::find_if(report.fields, is_placement)->second =
          fmt::format("{} ranks of {} jobs on {} nodes, in {} order", setup.placement.ranks(),
                      jobs.count(), setup.placement.nodes(), options.job_order);
    }
    std::vector<std::string> names = options.other_jobs;
    names.insert(names.begin(), options.replay.traces[0]);
    add_jobs(report, jobs, names, setup.placement, results);
  }
  add_replay(report, jobs.together(), results[0]);
}

void replay(const Options& options) {
  const Format format = formats.parse(options.replay.job.format);
  options.page.check();
  Experiment method = options.replay.method();
  method.history = history_of(options);
  const std::deque<Setup> setups = set_up(options);
  const auto results = run(setups, method);
  for (std::size_t row = 0; row < setups.size(); ++row)
    warn_of_unused_algorithms(setups[row].stack, results[row][0]);

  Report report;
  report.add("trace", "Trace", options.replay.traces[0]);
  if (setups.size() == 1) {
    describe(report, options, setups[0], results[0]);
  } else {
    Table& table = report.add(comparison());
    for (std::size_t row = 0; row < setups.size(); ++row) {
      const Setup& setup = setups[row];
      add_row(table, setup.name, setup.stack.label(), setup.work->jobs, setup.placement,
              results[row]);
    }
  }
  if (!options.timeline.empty())
    write_text_file(options.timeline,
                    timeline_json(setups[0].work->jobs.together(), results[0][0]));
  options.page.write(
      "replay",
      fmt::format("{} on {}", options.replay.traces[0], fmt::join(options.platforms, ", ")), report,
      setups[0].platform, setups[0].placement.nodes());
  print(report, format);
}

Command declare() {
  const auto options = std::make_shared<Options>();
  Command command{
      "replay",
      "Replay an application's trace or a workload on a platform",
      {"linkcast replay examples/solver-16.txt -p dgx-h100 --stack openmpi --buffers DD",
       "linkcast replay examples/solver-16.txt -p dgx-1 --algorithm allreduce=ring --timeline "
       "run.json",
       "linkcast replay examples/workloads/fft-3d.yaml -p dgx-a100 -p dgx-h100 --param n=1024",
       "linkcast replay profiles/ -p dgx-h100 --ranks 512  # needs PyTorch's profiles"},
      {{"TRACE", "",
        "A workload file, or an OTF2, PyTorch, Chakra, GOAL or SimGrid trace: a file, a folder or "
        "the ranks' files",
        &options->replay.traces, true},
       {"--job", "TRACE", "Another job that runs at the same time; repeatable",
        &options->other_jobs},
       {"--job-order", "block|interleaved", "How nodes are dealt to jobs", &options->job_order},
       {"--critical-path", "", "Find the critical path however long the run is",
        &options->critical_path},
       {"--timeline", "FILE", "Write a timeline that Perfetto opens", &options->timeline},
       options->page.option()},
      [options] { replay(*options); }};
  options->replay.declare(command.options);
  for (Option& option : command.options) {
    const bool is_stack = option.names == "--stack";
    if (!is_stack && option.names != "-p,--platform") continue;
    option.target = is_stack ? &options->stacks : &options->platforms;
    option.help += is_stack ? "; repeat it to compare. Default: the trace's, or ideal"
                            : "; repeat it to compare";
  }
  return command;
}

const Registration registration(30, declare);

}  // namespace
}  // namespace linkcast::cli
