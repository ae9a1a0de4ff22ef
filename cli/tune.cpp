#include "analysis/tune.hpp"

#include "cli/job_options.hpp"
#include "model/words.hpp"
#include "platforms/stack_file.hpp"
#include "platforms/text_file.hpp"

#include <set>

namespace linkcast::cli {
namespace {

struct Options {
  JobOptions job;
  std::vector<std::string> ops;
  std::string sizes = "8:256M";
  std::string timing = "max";
  std::string margin = "5";
  std::string output;
};

/// The library as it runs today, and as it would with an empty rules file.
struct Library {
  Stack today;
  Stack plain;
  RulesFile file;
};

Library library_of(const JobOptions& job, Buffers buffers) {
  const std::string name = !job.stack.empty()       ? job.stack
                           : buffers == Buffers::DD ? "nccl"
                                                    : "openmpi";
  std::vector<std::string> settings = job.all_settings(name);
  Stack today = load_stack(name, settings);
  const std::optional<RulesFile> file = today.rules_file;
  if (!file) {
    throw no_answer(
        "{} reads no rules file that tune can write, as Open MPI and NCCL from 2.27 do; predict "
        "--algorithm all compares its algorithms",
        today.label());
  }
  settings.insert(settings.end(), file->needs.begin(), file->needs.end());
  settings.push_back(file->setting + "=none");
  return {std::move(today), load_stack(name, settings), *file};
}

std::set<Collective> ops_of(const Options& options, const Library& library) {
  using enum Collective;
  std::set<Collective> ops;
  for (const std::string& list : options.ops) {
    for (const std::string_view name : split(list, ",")) {
      const Collective op = collectives.parse(name);
      if (!is_tunable(library.file.format, op))
        throw no_answer("the rules of {} cannot choose for {} by its size", library.today.label(),
                        collectives[op]);
      ops.insert(op);
    }
  }
  if (!ops.empty()) return ops;
  ops = {allreduce, reduce, bcast, allgather, reduce_scatter, alltoall};
  std::erase_if(ops, [&](Collective op) { return !is_tunable(library.file.format, op); });
  return ops;
}

/// One for each node count, ascending. By default the platform's own, and the powers of two below.
std::vector<Placement> placements_of(JobOptions job, const Platform& platform,
                                     const Benchmark& benchmark) {
  const std::string list = std::exchange(job.nodes, "");
  JobShape shape = job.shape();
  std::set<int> counts;
  if (list.empty()) {
    const int most = benchmark.place(platform, shape).nodes();
    counts.insert(most);
    for (int nodes = 1; nodes < most && shape.node_of_rank.empty(); nodes *= 2)
      counts.insert(nodes);
  } else {
    for (const int nodes : parse_counts("--nodes", list, most_ranks)) counts.insert(nodes);
  }
  std::vector<Placement> placements;
  for (const int nodes : counts) {
    shape.nodes = nodes;
    Placement placement = benchmark.place(platform, shape);
    if (placement.ranks() > 1) placements.push_back(std::move(placement));
  }
  if (placements.empty()) throw bad_input("a job of one rank has nothing to tune");
  return placements;
}

/// The environment under which the library follows the file.
std::string settings_for(const Library& library, std::string_view path) {
  const std::string& prefix = library.today.environment_prefix;
  std::string text;
  for (const std::string& need : library.file.needs) text += fmt::format("{}{} ", prefix, need);
  return fmt::format("{}{}{}={}", text, prefix, library.file.setting, path);
}

std::string for_a_shell(std::string_view word) {
  std::string quoted;
  for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return fmt::format("'{}'", quoted);
}

void add_tables(Report& report, std::span<const Tuned> all, std::span<const Placement> placements) {
  Table points{{"results", ""},
               {{"op", ""},
                {"nodes", ""},
                {"ranks", ""},
                {"bytes", ""},
                {"default", ""},
                {"default_us", ""},
                {"algorithm", ""},
                {"time_us", ""},
                {"gain", ""}}};
  Table changes{{"changes", ""},
                {{"op", "collective"},
                 {"nodes", "nodes"},
                 {"from_bytes", "from"},
                 {"until_bytes", "below"},
                 {"algorithm", "algorithm"},
                 {"least_gain", ""},
                 {"most_gain", ""},
                 {"", "predicted gain"}}};
  const Tuned::Point* worst = nullptr;
  for (const auto& [rules, own_points, own_changes] : all) {
    const Cell op = text(collectives[rules.op]);
    for (const Tuned::Point& point : own_points) {
      points.rows.push_back({op, integer(rules.nodes), integer(rules.ranks), point.bytes,
                             point.before.algorithm, in_microseconds(point.before.time),
                             point.algorithm, in_microseconds(point.time), point.gain()});
      if (point.gain() < (worst != nullptr ? worst->gain() : 0.99)) worst = &point;
    }
    for (const Tuned::Change& change : own_changes) {
      changes.rows.push_back({op, integer(rules.nodes), change.from, change.until, change.algorithm,
                              change.least_gain, change.most_gain, change.gains()});
    }
  }
  if (worst != nullptr) {
    warn(fmt::format(
        "today's settings are up to {:.2f}x faster at some sizes, where they run an algorithm that "
        "the rules cannot name, such as {} at {}; --format csv shows each size",
        1 / worst->gain(), worst->before.algorithm, worst->bytes));
  }
  report.add("ranks_per_node", "Ranks a node", integer(placements.back().ranks_per_node()));
  if (changes.rows.empty()) report.add("", "Result", text("the library's own choices stand"));
  report.add(std::move(points));
  report.add(std::move(changes));
}

void run(const Options& options) {
  const Format format = formats.parse(options.job.format);
  const double margin = at_place("--margin", [&] {
    return static_cast<double>(parse_integer(options.margin, 1, 1000)) / 100;
  });
  if (!options.output.empty()) check_writable(options.output);
  const Platform platform = options.job.platform.load();
  const Benchmark benchmark = options.job.benchmark("allreduce", platform, options.timing, "");
  const Library library = library_of(options.job, benchmark.buffers);
  const std::set<Collective> ops = ops_of(options, library);
  const std::vector<Placement> placements = placements_of(options.job, platform, benchmark);
  const std::vector<Bytes> sizes = ascending(parse_sizes(options.sizes));

  std::vector<Tuned> all;
  std::vector<TunedScale> scales;
  const bool is_tuner = library.file.format == RulesFile::Format::nccl_tuner;
  for (const Collective op : collectives.values()) {
    for (const Placement& placement : placements) {
      SizeSeries series{&platform,
                        &placement,
                        benchmark,
                        op == Collective::barrier ? std::vector{0_B} : sizes,
                        options.job.chosen_solver(),
                        options.job.exact};
      series.benchmark.op = op;
      if (ops.contains(op)) {
        inform(fmt::format("tuning {} on {}", collectives[op], counted(placement.nodes(), "node")));
        scales.push_back(
            all.emplace_back(tune(series, library.today, library.plain, margin)).rules);
      } else if (is_tuner && is_tunable(library.file.format, op)) {
        scales.push_back(untuned(series, library.plain));
      }
    }
  }

  const std::string rules = fmt::format(
      "# Predicted by linkcast for {} on {}, with {} buffers and {} a node. Use it with\n# {}\n{}",
      in_quotes(library.today.label()), in_quotes(platform.name), buffer_kinds[benchmark.buffers],
      counted(placements.back().ranks_per_node(), "rank"), settings_for(library, "FILE"),
      is_tuner ? write_nccl_tuner(scales) : write_openmpi_rules(scales));
  Report report;
  report.add("platform", "Platform", platform.name);
  report.add("stack", "Stack", library.today.label());
  report.add("buffers", "Buffers", text(buffer_kinds[benchmark.buffers]));
  add_tables(report, all, placements);
  if (options.output.empty()) {
    if (format == Format::table) return fmt::print("{}", rules);
    report.add("rules", "", rules);
  } else {
    write_text_file(options.output, rules);
    report.add(
        "environment", "Use it with",
        settings_for(library, for_a_shell(std::filesystem::absolute(options.output).native())));
  }
  print(report, format);
}

Command declare() {
  const auto options = std::make_shared<Options>();
  options->job.stack.clear();
  Command command{
      "tune",
      "Find the best algorithm by size and scale, and write it as a library's rules file",
      {"linkcast tune -p dgx-h100 --stack nccl --nodes 1:2 -o tuner.conf",
       "linkcast tune bcast reduce -p dgx-a100 --stack openmpi@4.1 --buffers HH --nodes 2,4 -o "
       "rules.txt"},
      {{"OP", "", "Default: allreduce, reduce, bcast, allgather, reduce_scatter and alltoall",
        &options->ops},
       {"-o,--output", "FILE", "Where the rules go. Default: standard output", &options->output},
       {"--sizes", "SIZES", "A doubling range or a list", &options->sizes},
       {"--timing", "max|mean|loop", "The time to minimise, as in predict", &options->timing},
       {"--margin", "PERCENT", "The least gain for which the library's choice is replaced",
        &options->margin}},
      [options] { run(*options); }};
  options->job.declare(command.options);
  for (Option& option : command.options) {
    if (option.names == "--nodes")
      option.help = "A list (2,6) or a doubling range (1:16). Default: from 1 to the platform's";
    if (option.names == "--stack")
      option.help = "Default: nccl for GPU buffers, and openmpi for host buffers";
  }
  return command;
}

const Registration registration(65, declare);

}  // namespace
}  // namespace linkcast::cli
