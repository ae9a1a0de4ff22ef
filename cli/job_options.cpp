#include "cli/job_options.hpp"

#include "model/words.hpp"
#include "platforms/platform_file.hpp"
#include "platforms/stack_file.hpp"

namespace linkcast::cli {

void PlatformOptions::declare(std::vector<Option>& options, const std::string& names) {
  options.push_back({names, names[0] == '-' ? "PLATFORM" : "",
                     "A preset, a platform YAML file or a SimGrid XML file", &name, true});
  options.push_back(
      {"--with", "FIELD=VALUE", "Change one field of the platform; repeatable", &changes});
}

Platform PlatformOptions::load() const { return load_platform(name, changes); }

void JobOptions::declare(std::vector<Option>& options) {
  platform.declare(options, "-p,--platform");
  options.insert(
      options.end(),
      {{"--nodes", "N", "The nodes of the job", &nodes},
       {"--ranks-per-node", "K", "Default: one for each GPU", &ranks_per_node},
       {"--gpus", "0,4", "The GPU of each local rank; a repeat shares a GPU", &gpus},
       {"--stack", "NAME[@VERSION]", "The communication library, or a stack YAML file", &stack},
       {"--set", "NAME=VALUE", "A library's own setting; repeatable", &settings},
       {"--buffers", "DD|HH|HD|DH", "Device or host memory, at the sender and the receiver",
        &buffers},
       {"--solver", "incremental|simgrid", "Who shares out the links: our solver or SimGrid's own",
        &solver},
       {"--exact", "", "Simulate every message, with no shortcut", &exact},
       format_option(format)});
}

Stack JobOptions::load_stack() const { return linkcast::load_stack(stack, settings); }

std::optional<int> parse_count(std::string_view option, const std::string& value, int least) {
  if (value.empty()) return std::nullopt;
  return at_place(option,
                  [&] { return static_cast<int>(parse_integer(value, least, most_ranks)); });
}

JobShape JobOptions::shape() const {
  JobShape shape;
  shape.nodes = parse_count("--nodes", nodes);
  shape.ranks_per_node = parse_count("--ranks-per-node", ranks_per_node);
  if (gpus.empty()) return shape;
  for (const std::string_view gpu : split(gpus, ",")) {
    shape.gpus.push_back(
        at_place("--gpus", [&] { return static_cast<int>(parse_integer(gpu, 0, most_ranks)); }));
  }
  return shape;
}

std::optional<Buffers> JobOptions::chosen_buffers() const {
  return buffers.empty() ? std::nullopt : std::optional(buffer_kinds.parse(buffers));
}

std::vector<Bytes> parse_sizes(std::string_view text) {
  return at_place("--sizes", [&] {
    std::vector<Bytes> sizes;
    for (const std::string_view item : split(text, ",")) {
      const auto ends = split(item, ":");
      const Bytes first = parse_bytes(ends.front());
      const Bytes last = parse_bytes(ends.back());
      if (ends.size() > 2 || last < first)
        throw bad_input("{} is not a range; write it like 8:1G", in_quotes(item));
      for (Bytes size = first; size <= last; size = std::max(size * 2, 1_B)) sizes.push_back(size);
    }
    return sizes;
  });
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
