#include "platforms/stack_file.hpp"

#include "model/words.hpp"
#include "platforms/channel_file.hpp"
#include "platforms/curve_file.hpp"
#include "platforms/document.hpp"
#include "platforms/stack_rules.hpp"

#include <algorithm>

namespace linkcast {
namespace {

/// "openmpi@4.1" taken apart.
struct Release {
  std::string_view library;
  std::vector<std::int64_t> version;

  explicit Release(std::string_view name) : library(name.substr(0, name.find('@'))) {
    if (library.size() == name.size()) return;
    for (const auto part : split(name.substr(library.size() + 1), ".")) {
      version.push_back(at_place(name, [&] { return parse_integer(part, 0, 1'000'000); }));
    }
  }

  /// A version that leaves out its last numbers means the newest release that fits.
  bool covers(const Release& other) const {
    const auto shared = static_cast<std::ptrdiff_t>(std::min(version.size(), other.version.size()));
    return !std::lexicographical_compare(version.begin(), version.begin() + shared,
                                         other.version.begin(), other.version.begin() + shared);
  }
};

const Builtin& find_stack(std::string_view name) {
  const Release wanted(name);
  const Builtin* best = nullptr;
  std::vector<std::string_view> releases;
  for (const Builtin& stack : builtin_stacks()) {
    const Release release(stack.name);

    if (!same_name(release.library, wanted.library)) continue;
    releases.push_back(stack.name);
    if (wanted.covers(release) &&
        (best == nullptr || Release(best->name).version < release.version))
      best = &stack;
  }
  if (best != nullptr) return *best;
  if (releases.empty()) throw unknown_name("stack", wanted.library, stack_names());
  throw bad_input("{} is older than the releases that are modelled: {}", name,
                  fmt::join(releases, ", "));
}

/// What a user can set: the library's own settings, and how the application uses it.
Settings read_settings(const Field& field, const Stack& stack,
                       std::span<const std::string> changes) {
  Settings settings{{"mps", "off"}};
  if (field.find("channels") == nullptr) settings["staging"] = "library";
  if (const Field* defaults = field.find("settings")) {
    for (const Field& entry : defaults->entries()) {
      if (entry.text() != "absent") settings[entry.key()] = entry.text();
    }
  }
  std::vector<std::string_view> names;
  for (const auto& [name, value] : settings) names.emplace_back(name);
  for (const std::string_view change : changes) {
    const std::size_t equals = change.find('=');
    if (equals == std::string_view::npos)
      throw bad_input("--set {}: write it as NAME=VALUE", change);
    std::string_view name = trim(change.substr(0, equals));
    if (name.starts_with(stack.environment_prefix))
      name.remove_prefix(stack.environment_prefix.size());
    const auto setting = settings.find(name);
    if (setting == settings.end()) throw unknown_name(stack.label() + " setting", name, names);
    const std::string_view value = trim(change.substr(equals + 1));
    if (!same_name(value, "auto")) setting->second = value;
  }
  at_place("mps", [&] { parse_truth(settings["mps"]); });
  if (const auto staging = settings.find("staging"); staging != settings.end()) {
    constexpr auto ways = vocabulary<int>("kind of staging", "library", "manual");
    staging->second = ways[ways.parse(staging->second)];
  }
  return settings;
}

void read_suggestions(const Field& groups, Stack& stack) {
  for (const Field& group : groups.entries()) {
    for (const Field& item : group.items()) {
      stack.suggestions.push_back(item.text());
      if (group.key() == "gpu_direct") stack.gdr_settings = item.text();
    }
  }
}

}  // namespace

std::vector<std::string_view> stack_names() {
  std::vector<std::string_view> names;
  for (const Builtin& stack : builtin_stacks()) {
    const std::string_view library = Release(stack.name).library;
    if (std::ranges::count(names, library) == 0) names.push_back(library);
  }
  return names;
}

Stack load_stack(std::string_view name, std::span<const std::string> settings) {
  const Field field = load_document(name, find_stack);
  field.allow({"format",
               "extends",
               "name",
               "version",
               "summary",
               "background_progress",
               "nvlink_between_nodes",
               "environment_prefix",
               "gpu_setting",
               "one_gpu_a_rank",
               "fresh_memory_from",
               "settings",
               "traits",
               "suggestions",
               "overheads",
               "paths",
               "gpu_collectives",
               "collectives",
               "collectives_of",
               "rules_file",
               "collectives_copy_like",
               "channels"});
  Stack stack;
  stack.name = field["name"].text();
  field.read("version", stack.version);
  field.read("summary", stack.summary);
  field.read("background_progress", stack.background_progress, parse_truth);
  field.read("nvlink_between_nodes", stack.nvlink_between_nodes, parse_truth);
  field.read("environment_prefix", stack.environment_prefix);
  field.read("collectives_copy_like", stack.collectives_copy_like);
  field.read("gpu_setting", stack.gpu_setting);
  field.read("one_gpu_a_rank", stack.one_gpu_a_rank);
  field.read("fresh_memory_from", stack.fresh_memory_from, parse_bytes);
  stack.settings = read_settings(field, stack, settings);
  if (const Field* groups = field.find("suggestions")) read_suggestions(*groups, stack);
  if (const Field* overheads = field.find("overheads"))
    stack.overheads = read_overheads(*overheads);
  if (const Field* channels = field.find("channels")) {
    stack.channels = std::make_shared<ChannelModel>(read_channel_model(*channels, stack.settings));
    for (const Collective op : collectives.values()) {
      if (!schemes_for(op).empty())
        stack.rules(op).over_channels = std::make_shared<ChannelRequest>();
    }
  }
  const Field* other = field.find("collectives_of");
  read_rules(field, other != nullptr ? load_document(other->text(), find_stack) : field, stack);
  return stack;
}

}  // namespace linkcast
