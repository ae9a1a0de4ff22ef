#include "cli/job_options.hpp"

#include "model/words.hpp"
#include "platforms/job_settings.hpp"
#include "platforms/platform_file.hpp"
#include "platforms/rank_file.hpp"
#include "platforms/stack_file.hpp"

#include <algorithm>

namespace linkcast::cli {
namespace {

std::vector<Bytes> parse_ranges(std::string_view text, Bytes (*parse)(std::string_view)) {
  constexpr std::size_t most_values = 4096;
  std::vector<Bytes> values;
  for (const std::string_view item : split(text, ",")) {
    const auto ends = split(item, ":");
    const Bytes first = parse(ends.front());
    const Bytes last = parse(ends.back());
    if (ends.size() > 2 || last < first)
      throw bad_input("{} is not a range; write it like 8:1G", in_quotes(item));
    for (Bytes value = first; value <= last; value = std::max(value * 2, 1_B))
      values.push_back(value);
    if (values.size() > most_values) throw bad_input("that is more than {} values", most_values);
  }
  return values;
}

}  // namespace

void PlatformOptions::declare(std::vector<Option>& options, const std::string& names) {
  options.push_back(
      {names, names[0] == '-' ? "PLATFORM" : "",
       "A preset (linkcast list platforms), a platform YAML file or a SimGrid XML file", &name,
       true});
  options.push_back({"--with", "FIELD=VALUE",
                     "Change one field of the platform, like nics.count=4; repeatable", &changes});
}

Platform PlatformOptions::load() const { return load_platform(name, changes); }

void JobOptions::declare(std::vector<Option>& options) {
  platform.declare(options, "-p,--platform");
  options.insert(
      options.end(),
      {{"--nodes", "N", "The nodes of the job. A preset grows to hold them", &nodes},
       {"--ranks-per-node", "K", "The ranks on each node. Default: one for each GPU",
        &ranks_per_node},
       {"--gpus", "0,4",
        "The GPU of each local rank; a repeat shares a GPU, and 0+1 is one process with a thread "
        "on each",
        &gpus},
       {"--nics", "0,1", "The NIC of each local rank. Default: the nearest", &nics},
       {"--order", "block|cyclic", "How ranks are dealt to nodes", &order},
       {"--rank-file", "FILE", "The host of each rank: one a line, or Open MPI's 'rank 0=host'",
        &rank_file},
       {"--stack", "NAME[@VERSION]", "The library (linkcast list stacks), or a stack YAML file",
        &stack},
       {"--set", "NAME=VALUE", "A library's own setting, like NCCL_ALGO=Tree; repeatable",
        &settings},
       {"--settings-from", "FILE", "Take settings from a job script or the output of env",
        &settings_file},
       {"--buffers", "DD|HH|HD|DH", "Device or host memory, at the sender and the receiver",
        &buffers},
       {"--solver", "incremental|simgrid", "Who shares out the links: our solver or SimGrid's own",
        &solver},
       {"--exact", "", "Simulate every message, with no shortcut", &exact},
       format_option(format)});
}

std::vector<std::string> JobOptions::all_settings(const std::string& stack_name) const {
  if (settings_file.empty()) return settings;
  JobSettings found = read_job_settings(settings_file, linkcast::load_stack(stack_name));
  inform(fmt::format("{}: using {}", settings_file,
                     found.modelled.empty() ? fmt::format("no setting of {}", stack_name)
                                            : fmt::format("{}", fmt::join(found.modelled, " "))));
  if (!found.ignored.empty())
    warn(fmt::format("{}: leaving out {}", settings_file, fmt::join(found.ignored, ", ")));
  found.modelled.insert(found.modelled.end(), settings.begin(), settings.end());
  return found.modelled;
}

Stack JobOptions::load_stack() const { return linkcast::load_stack(stack, all_settings(stack)); }

Benchmark JobOptions::benchmark(std::string_view op, const Platform& on, const std::string& timing,
                                const std::string& root) const {
  return {.op = Benchmark::parse_op(op),
          .buffers = chosen_buffers().value_or(on.node.count(DeviceKind::gpu) > 0 ? Buffers::DD
                                                                                  : Buffers::HH),
          .timing = timings.parse(timing),
          .root = parse_count("--root", root, 0).value_or(0),
          .runs_every_call = exact};
}

std::optional<int> parse_count(std::string_view option, const std::string& value, int least) {
  if (value.empty()) return std::nullopt;
  return at_place(option,
                  [&] { return static_cast<int>(parse_integer(value, least, most_ranks)); });
}

JobShape JobOptions::shape() const {
  JobShape shape;
  shape.nodes = parse_count("--nodes", nodes);
  shape.ranks_per_node = parse_count("--ranks-per-node", ranks_per_node);
  shape.order = rank_orders.parse(order);
  if (!rank_file.empty()) shape.node_of_rank = read_rank_file(rank_file);
  const auto add_numbers = [](std::string_view option, std::string_view list,
                              std::string_view separator, std::vector<int>& to) {
    for (const std::string_view number : split(list, separator)) {
      to.push_back(
          at_place(option, [&] { return static_cast<int>(parse_integer(number, 0, most_ranks)); }));
    }
  };
  if (!nics.empty()) add_numbers("--nics", nics, ",", shape.nics);
  if (gpus.empty()) return shape;
  int process = 0;
  for (const std::string_view own : split(gpus, ",")) {
    add_numbers("--gpus", own, "+", shape.gpus);
    shape.processes.resize(shape.gpus.size(), process++);
  }
  if (shape.ranks_per_node == process) shape.ranks_per_node = static_cast<int>(shape.gpus.size());
  return shape;
}

std::optional<Buffers> JobOptions::chosen_buffers() const {
  return buffers.empty() ? std::nullopt : std::optional(buffer_kinds.parse(buffers));
}

std::vector<Bytes> parse_sizes(std::string_view text) {
  return at_place("--sizes", [&] { return parse_ranges(text, parse_bytes); });
}

std::vector<int> parse_counts(std::string_view option, std::string_view text, int most) {
  return at_place(option, [&] {
    std::vector<int> counts;
    for (const Bytes count :
         parse_ranges(text, [](auto word) { return Bytes(parse_integer(word, 1, most_ranks)); })) {
      if (count > Bytes(most)) throw bad_input("{} is more than the {} allowed", count.value, most);
      counts.push_back(static_cast<int>(count.value));
    }
    return counts;
  });
}

std::vector<Bytes> ascending(std::vector<Bytes> sizes) {
  std::sort(sizes.begin(), sizes.end());
  sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
  return sizes;
}

void warn_of_unused_algorithms(const Stack& stack, const Result& result) {
  for (const Collective op : collectives.values()) {
    const auto& custom = stack.rules(op).custom;
    if (!custom) continue;
    const Algorithm& algorithm = *custom->then.algorithm;
    const auto ran = [&](const AlgorithmUse& use) {
      return use.op == op && use.algorithm == algorithm.name;
    };
    if (std::ranges::none_of(result.algorithms, ran))
      warn(fmt::format("no {} of this run fits {} ({})", collectives[op], algorithm.name,
                       algorithm.summary));
  }
}

void describe_job(Report& report, const Platform& platform, const Stack& stack,
                  const Placement& placement) {
  report.add("platform", "Platform", platform.name);
  report.add("stack", "Stack", stack.label());
  report.add("placement", "Placement", placement.describe(platform.node));
  report.add("ranks", "", integer(placement.ranks()));
  report.add("nodes", "", integer(placement.nodes()));
}

}  // namespace linkcast::cli
