#include "cli/replay_job.hpp"

#include "analysis/custom_algorithm.hpp"
#include "replay/traces/trace.hpp"

namespace linkcast::cli {
namespace {

double parse_factor(std::string_view option, const std::string& text, double least, double most) {
  if (text.empty()) return 1;
  return at_place(option, [&] {
    const double factor = parse_number(text);
    if (factor < least || factor > most)
      throw bad_input("{} is not a factor from {} to {}", in_quotes(text), least, most);
    return factor;
  });
}

JobShape shape_for(const Program& program, JobShape shape) {
  shape.ranks = program.ranks;
  shape.uses_gpus = program.uses_gpus();
  return shape;
}

}  // namespace

void ReplayOptions::declare(std::vector<Option>& options) {
  options.push_back({"--algorithm", "OP=NAME",
                     "Force a collective's algorithm, by name or file; repeatable", &algorithms});
  options.push_back({"--param", "NAME=VALUE",
                     "Change a parameter or the grid of a workload file; repeatable", &parameters});
  options.insert(
      options.end(),
      {{"--ranks", "N", "A workload's size, or how many ranks a PyTorch or Chakra trace stands for",
        &ranks},
       {"--compute-speed", "FACTOR", "Compute runs this many times as fast", &compute_speed},
       {"--host-speed", "FACTOR", "The same for the time that GPUs wait for their hosts",
        &host_speed},
       {"--overlap-slowdown", "FACTOR",
        "Compute takes this many times as long beside communication", &overlap_slowdown},
       {"--flops", "RATE", "A GPU's speed, for Chakra nodes that count operations", &flops},
       {"--recorded-times", "", "Keep a PyTorch trace's own communication times",
        &recorded_times}});
  job.declare(options);
}

Program ReplayOptions::load_program(const Platform& platform) const {
  TraceOptions reading{
      &platform,     job.shape(), job.chosen_buffers(), parameters, parse_count("--ranks", ranks),
      recorded_times};
  if (!flops.empty())
    reading.flop_rate = at_place("--flops", [&] { return parse_flop_rate(flops); });
  Program program =
      read_trace(std::vector<std::filesystem::path>(traces.begin(), traces.end()), reading);
  if (reading.buffers) program.set_buffers(*reading.buffers);
  return program;
}

Stack ReplayOptions::load_stack(const std::string& library) const {
  JobOptions chosen = job;
  if (chosen.stack.empty()) chosen.stack = library.empty() ? JobOptions().stack : library;
  Stack stack = chosen.load_stack();
  for (const std::string_view choice : algorithms) {
    const std::size_t equals = choice.find('=');
    if (equals == std::string_view::npos)
      throw bad_input("--algorithm {}: write it like allreduce=ring", choice);
    force_algorithm(stack, collectives.parse(choice.substr(0, equals)), choice.substr(equals + 1));
  }
  return stack;
}

Experiment ReplayOptions::method() const {
  return {.solver = job.chosen_solver(),
          .exact = job.exact,
          .pace = {parse_factor("--compute-speed", compute_speed, 1e-3, 1e9),
                   parse_factor("--host-speed", host_speed, 1e-3, 1e9),
                   parse_factor("--overlap-slowdown", overlap_slowdown, 1, 100)}};
}

ReplayJob::ReplayJob(const ReplayOptions& options)
    : method(options.method()),
      platform(options.job.platform.load()),
      program(options.load_program(platform)),
      stack(options.load_stack(program.library)),
      placement(platform, shape_for(program, options.job.shape())) {}

Experiment ReplayJob::experiment() const {
  Experiment experiment = method;
  experiment.platform = &platform;
  experiment.stack = &stack;
  experiment.placement = &placement;
  experiment.program = &program;
  return experiment;
}

}  // namespace linkcast::cli
