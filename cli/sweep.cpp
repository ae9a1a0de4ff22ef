#include "analysis/sweep/conduct.hpp"
#include "cli/html_report.hpp"
#include "cli/sweep_job.hpp"
#include "cli/sweep_report.hpp"
#include "platforms/text_file.hpp"

#include <unistd.h>

#include <chrono>

namespace linkcast::cli {
namespace {

namespace fs = std::filesystem;
using namespace sweep;

constexpr int most_workers = 1024;

struct Options {
  std::string plan;
  std::string folder;
  std::string jobs;
  bool fresh = false;
  std::string solver;
  bool exact = false;
  std::string format;
  HtmlReport page;
};

/// On a terminal, one line that is rewritten. In a log, a line now and then.
class ProgressLine {
 public:
  void operator()(const Progress& progress) {
    const auto now = Clock::now();
    if (progress.known == shown_) return;
    if (!shown_ && progress.known_before > 0)
      inform(fmt::format("resuming with {} of {} done", progress.known_before,
                         counted(progress.total, "run")));
    const bool is_done = progress.known == progress.total;
    if (shown_ && !is_done && !on_terminal_ && now - last_ < std::chrono::seconds(5)) return;
    const double spent = std::chrono::duration<double>(now - start_).count();
    const auto made = static_cast<double>(progress.known - progress.known_before);
    std::string line =
        fmt::format("linkcast: {} of {} done", progress.known, counted(progress.total, "run"));
    if (is_done) {
      line += fmt::format(" in {:.1f} s", spent);
    } else if (made > 0) {
      line += fmt::format(", about {:.0f} s to go",
                          spent / made * static_cast<double>(progress.total - progress.known));
    }
    fmt::print(stderr, "{}{}{}", on_terminal_ ? "\r\033[K" : "", line,
               is_done || !on_terminal_ ? "\n" : "");
    shown_ = progress.known;
    last_ = now;
  }

 private:
  using Clock = std::chrono::steady_clock;

  bool on_terminal_ = isatty(STDERR_FILENO) != 0;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_;
  std::optional<std::size_t> shown_;
};

Plan load_plan(const Options& options) {
  Plan plan = read_plan(options.plan);
  if (!options.solver.empty()) plan.base.settings.push_back({"solver", options.solver, "--solver"});
  if (options.exact) plan.base.settings.push_back({"exact", "yes", "--exact"});
  check_axis_names(plan);
  return plan;
}

void warn_of_failures(std::span<const Finding> findings) {
  constexpr std::size_t most_reasons = 5;
  std::map<std::string, int> reasons;
  for (const Finding& finding : findings) {
    if (!finding.failure.empty()) ++reasons[finding.failure];
  }
  for (std::size_t shown = 0; const auto& [reason, count] : reasons) {
    if (shown++ == most_reasons)
      return warn("other runs failed too; runs.csv has each one's reason");
    warn(fmt::format("{} failed: {}", counted(count, "run"), reason));
  }
}

void write_page(const Options& options, const Plan& plan, const SweepJobs& jobs,
                std::span<const Finding> findings, const Standings& standings) {
  const Design* pick = plan.has_target() ? standings.cheapest_on_target() : nullptr;
  const int number = (pick != nullptr ? pick : standings.fastest())->number;
  Report report = report_of(plan, findings, standings, true);
  report.add("", "Topology shown", fmt::format("design {}", number + 1));
  const Finding& finding = findings[number * (findings.size() / plan.designs.size())];
  options.page.write("sweep", plan.summary.empty() ? options.plan : plan.summary, report,
                     jobs.options({number}).job.platform.load(),
                     static_cast<int>(finding.count(Part::node)));
}

void run_sweep(const Options& options) {
  const Format format = formats.parse(options.format);
  const std::optional<int> workers = parse_count("--jobs", options.jobs);
  if (workers > most_workers)
    throw bad_input("--jobs: {} is more than the {} allowed", *workers, most_workers);
  const Plan plan = load_plan(options);
  SweepJobs jobs(plan);
  const fs::path folder = options.folder;
  Ledger ledger(folder / "finished", options.fresh);
  Peers peers;
  if (peers.rank() == 0) {
    options.page.check();
    for (const char* name : {"runs.csv", "designs.csv"}) check_writable(folder / name);
  }

  const std::vector<Run> runs = plan.runs();
  const auto simulate = [&](std::size_t run) {
    return find_out(ReplayJob(jobs.options(runs[run])).experiment());
  };
  sweep::Task task{{}, simulate, ProgressLine(), workers.value_or(peers.cores())};
  for (const Run& run : runs) task.fingerprints.push_back(jobs.fingerprint(run));
  const std::vector<Finding> findings = conduct(task, ledger, peers);
  if (peers.rank() != 0) return;

  warn_of_failures(findings);
  const Standings standings(plan, findings);
  if (standings.ranked().empty()) throw no_answer("no design of {} can run", options.plan);
  const Report report = report_of(plan, findings, standings, false);
  write_text_file(folder / "runs.csv", to_csv(report.tables[0]));
  write_text_file(folder / "designs.csv", to_csv(report.tables[1]));
  if (options.page.is_wanted()) write_page(options, plan, jobs, findings, standings);
  print(report, format);
}

Command declare() {
  const auto options = std::make_shared<Options>();
  return {
      "sweep",
      "Compare many designs of a cluster by cost and time",
      {"linkcast sweep examples/plans/solver-cluster.yaml -o results --report results/plan.html",
       "mpirun -n 16 linkcast sweep examples/plans/training-cluster.yaml -o results  # needs 16 "
       "cores"},
      {{"PLAN", "", "A YAML file of workloads, axes, prices and a target", &options->plan, true},
       {"-o,--output", "DIR",
        "For the tables, and the finished runs that a later sweep resumes from", &options->folder,
        true},
       {"-j,--jobs", "N", "Simulations at a time in each process. Default: one for each core",
        &options->jobs},
       {"--fresh", "", "Simulate finished runs again", &options->fresh},
       {"--solver", "incremental|simgrid", "Who shares out the links: our solver or SimGrid's own",
        &options->solver},
       {"--exact", "", "Simulate every message, with no shortcut", &options->exact},
       format_option(options->format),
       options->page.option()},
      [options] { run_sweep(*options); }};
}

const Registration registration(60, declare);

}  // namespace
}  // namespace linkcast::cli
