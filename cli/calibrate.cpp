#include "calibrate/read_measurements.hpp"
#include "calibrate/run_probes.hpp"
#include "calibrate/subprocess.hpp"
#include "cli/fit_report.hpp"
#include "platforms/import/import.hpp"
#include "platforms/text_file.hpp"

namespace linkcast::cli {
namespace {

namespace fs = std::filesystem;

struct Options {
  std::string output;
  PlatformOptions platform;
  std::string launcher;
  std::string local_launcher;
  std::string probes;
  std::string max_size;
  std::string timeout = "600";
  std::string format;
};

ProbePlan plan_of(const Options& options) {
  ProbePlan plan;
  plan.programs = options.probes.empty() ? fs::read_symlink("/proc/self/exe").parent_path()
                                         : fs::path(options.probes);
  if (!exists(plan.programs / "linkcast-probe-host")) {
    throw bad_input(
        "there are no probes in {}; build the target 'probes', or name their folder with --probes",
        plan.programs.string());
  }
  plan.shared = options.output;
  plan.launcher = at_place("--launcher", [&] { return shell_words(options.launcher); });
  plan.local_launcher =
      at_place("--local-launcher", [&] { return shell_words(options.local_launcher); });
  if (!options.max_size.empty())
    plan.max_size = at_place("--max-size", [&] { return parse_bytes(options.max_size); });
  if (const auto limit = parse_count("--timeout", options.timeout))
    plan.limit = std::chrono::seconds(*limit);
  return plan;
}

void make_folder(const fs::path& folder) {
  std::error_code error;
  create_directories(folder, error);
  if (error) throw bad_input("{}: cannot make this folder: {}", folder.string(), error.message());
}

std::string survey_topology() {
  inform("reading this machine's topology");
  const Imported imported = import_platform({});
  for (const std::string& assumption : imported.assumptions) inform("assumed: " + assumption);
  return imported.yaml;
}

void calibrate(const Options& options) {
  const Format format = formats.parse(options.format);
  const ProbePlan plan = plan_of(options);
  const fs::path folder = options.output;
  const fs::path table_file = folder / "measurements.csv";
  const fs::path platform_file = folder / "platform.yaml";
  make_folder(folder);
  check_writable(table_file);
  check_writable(platform_file);
  PlatformOptions start = options.platform;
  const fs::path topology_draft = folder / "unfinished-topology.yaml";
  if (start.name.empty()) {
    start.name = topology_draft;
    write_text_file(topology_draft, survey_topology());
  }
  load_for_fit(start);

  const ProbeResults results = run_probes(
      plan, [](std::string_view subject) { inform(fmt::format("measuring {}", subject)); });
  // Until all has gone well, the files of an earlier run stay as they are.
  const fs::path draft = folder / "unfinished.csv";
  const std::string table = to_csv(results.table);
  if (!results.table.rows.empty()) write_text_file(draft, table);
  if (!results.failures.empty()) {
    for (const auto& [what, why] : results.failures) warn(fmt::format("{} failed: {}", what, why));
    throw bad_input(
        "{} failed, so nothing was fitted{}", counted(results.failures.size(), "probe"),
        results.table.rows.empty() ? "" : "; the other results are in " + draft.string());
  }

  inform("fitting");
  Report report;
  report.add("measurements", "Measurements", table_file.string());
  report.add("output", "Fitted platform", platform_file.string());
  const std::vector<Measurement> rows = parse_measurements(table_file.string(), table).rows;
  write_text_file(platform_file, fit_and_report(start, rows, {}, report));
  fs::rename(draft, table_file);
  if (options.platform.name.empty()) fs::rename(topology_draft, folder / "topology.yaml");
  Table& left_out =
      report.add({{"not_measured", "Not measured"}, {{"what", "what"}, {"why", "why"}}});
  for (const auto& [what, why] : results.left_out) left_out.rows.push_back({what, why});
  print(report, format);
}

Command declare() {
  const auto options = std::make_shared<Options>();
  Command command{
      "calibrate",
      "Measure this machine with the probes, and fit a platform to it",
      {"linkcast calibrate -o ours  # needs the probes, and a minute",
       "linkcast calibrate -o ours -p dgx-h100 --launcher 'srun -N2'  # needs a cluster"},
      {{"-o,--output", "DIR", "The folder for measurements.csv and platform.yaml", &options->output,
        true},
       {"-p,--platform", "PLATFORM", "The platform to start from. Default: this machine's topology",
        &options->platform.name},
       {"--with", "FIELD=VALUE", "Change one field of that platform; repeatable",
        &options->platform.changes},
       {"--launcher", "COMMAND",
        "Starts a program on two nodes or more, which must see DIR and the probes",
        &options->launcher},
       {"--local-launcher", "COMMAND",
        "Starts MPI ranks on this node. Default: mpiexec, with a rank for each GPU",
        &options->local_launcher},
       {"--probes", "DIR", "The folder of the probes. Default: this program's", &options->probes},
       {"--max-size", "SIZE", "The largest size to measure", &options->max_size},
       {"--timeout", "SECONDS", "The longest that one probe may take", &options->timeout},
       format_option(options->format)},
      [options] { calibrate(*options); }};
  return command;
}

const Registration registration(80, declare);

}  // namespace
}  // namespace linkcast::cli
