#include "cli/fit_options.hpp"
#include "cli/fit_report.hpp"
#include "platforms/text_file.hpp"

namespace linkcast::cli {
namespace {

struct Options {
  MeasurementOptions input;
  std::string output;
};

void fit(const Options& options) {
  const JobOptions& job = options.input.job;
  const Format format = formats.parse(job.format);
  check_writable(options.output);
  for (const std::string& file : options.input.files) {
    std::error_code missing;
    if (std::filesystem::equivalent(file, options.output, missing))
      throw bad_input("{}: the output would replace these measurements", file);
  }
  const std::vector<Measurement> rows = options.input.read();
  Report report;
  report.add("platform", "Started from", job.platform.name);
  report.add("output", "Written to", options.output);
  write_text_file(options.output, fit_and_report(job.platform, rows, simulation_of(job), report));
  print(report, format);
}

Command declare() {
  const auto options = std::make_shared<Options>();
  Command command{
      "fit",
      "Fit a platform's costs to measurements",
      {"linkcast fit calibrate/data/h200.csv -p dgx-h100 --with gpus.memory=4.8TB/s -o ours.yaml",
       "linkcast fit allreduce.log --where 'nodes<=4' -p dgx-h100 -o ours.yaml  # needs "
       "nccl-tests' log",
       "linkcast fit osu_bw.txt --stack openmpi --nodes 2 -p dgx-a100 -o ours.yaml  # needs OSU's "
       "log"},
      {{"-o,--output", "FITTED.yaml", "The fitted platform", &options->output, true}},
      [options] { fit(*options); }};
  options->input.declare(command.options);
  return command;
}

const Registration registration(81, declare);

}  // namespace
}  // namespace linkcast::cli
