#include "cli/report.hpp"
#include "platforms/builtin.hpp"
#include "platforms/platform_file.hpp"
#include "platforms/stack_file.hpp"

#include <memory>

namespace linkcast::cli {
namespace {

enum class Topic { platforms, stacks, algorithms };
constexpr auto topics = vocabulary<Topic>("thing to list", "platforms", "stacks", "algorithms");

Table platforms() {
  Table table{{"platforms", ""}, {{"name", "name"}, {"summary", "node"}}};
  for (const Builtin& preset : builtin_presets())
    table.rows.push_back({text(preset.name), load_platform(preset.name).summary});
  return table;
}

/// How a stack treats a collective on the GPU buffers of two nodes, at its best size.
std::string_view treatment(const Stack& stack, Collective op, bool blocking) {
  const std::string_view directly = is_reduction(op) ? "on the GPU" : "yes";
  if (stack.channels != nullptr) return directly;
  const std::array nodes{0, 1};
  const Locality locality(nodes);
  try {
    const bool staged =
        decide(stack, {.op = op, .team = Team(2, 0), .bytes = 64_MiB, .locality = &locality},
               Buffers::DD, blocking)
            .stages();
    return staged ? "via the host" : directly;
  } catch (const Error&) {
    return "no";
  }
}

Table stacks() {
  Table table{
      {"stacks",
       "What takes GPU buffers, by default and for large sizes. Send and receive always do."},
      {{"name", "stack"},
       {"bcast", "data movers"},
       {"allreduce", "allreduce"},
       {"reduce", "reduce"},
       {"ibcast", "ibcast"},
       {"iallreduce", "iallreduce"},
       {"several_gpus", "GPUs a rank"},
       {"needs", "needs"},
       {"summary", ""}}};
  for (const Builtin& builtin : builtin_stacks()) {
    Stack stack = load_stack(builtin.name);
    const std::string needs = stack.gpu_setting.empty() ? "" : stack.gpu_setting + "=1";
    if (!needs.empty()) stack = load_stack(builtin.name, {&needs, 1});
    const auto cell = [&](Collective op, bool blocking) {
      return text(treatment(stack, op, blocking));
    };
    table.rows.push_back({text(builtin.name), cell(Collective::bcast, true),
                          cell(Collective::allreduce, true), cell(Collective::reduce, true),
                          cell(Collective::bcast, false), cell(Collective::allreduce, false),
                          stack.one_gpu_a_rank.empty() ? "several" : "one", needs, stack.summary});
  }
  return table;
}

Table algorithms() {
  Table table{{"algorithms", ""},
              {{"op", "collective"}, {"name", "algorithm"}, {"summary", "method"}}};
  for (const Collective op : collectives.values()) {
    for (const Algorithm* algorithm : algorithms_for(op)) {
      table.rows.push_back(
          {text(collectives[op]), text(algorithm->name), text(algorithm->summary)});
    }
  }
  return table;
}

struct Options {
  std::string topic;
  std::string format;
};

void list(const Options& options) {
  const Topic topic = topics.parse(options.topic);
  Report report;
  report.add(topic == Topic::platforms ? platforms()
             : topic == Topic::stacks  ? stacks()
                                       : algorithms());
  print(report, formats.parse(options.format));
}

Command declare() {
  const auto options = std::make_shared<Options>();
  return {"list",
          "List what is built in",
          {"linkcast list platforms", "linkcast list algorithms --format csv"},
          {{"WHAT", "platforms|stacks|algorithms", "platforms, stacks or algorithms",
            &options->topic, true},
           format_option(options->format)},
          [options] { list(*options); }};
}

const Registration registration(70, declare);

}  // namespace
}  // namespace linkcast::cli
