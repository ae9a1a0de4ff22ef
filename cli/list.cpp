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

Table stacks() {
  Table table{{"stacks", ""}, {{"name", "name"}, {"summary", "summary"}}};
  for (const Builtin& stack : builtin_stacks())
    table.rows.push_back({text(stack.name), load_stack(stack.name).summary});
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
          {{"WHAT", "", "platforms, stacks or algorithms", &options->topic, true},
           format_option(options->format)},
          [options] { list(*options); }};
}

const Registration registration(70, declare);

}  // namespace
}  // namespace linkcast::cli
