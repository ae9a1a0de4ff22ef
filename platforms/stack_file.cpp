#include "platforms/stack_file.hpp"

#include "model/words.hpp"
#include "platforms/channel_file.hpp"
#include "platforms/curve_file.hpp"
#include "platforms/document.hpp"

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
  std::vector<std::string_view> libraries;
  std::vector<std::string_view> releases;
  for (const Builtin& stack : builtin_stacks()) {
    const Release release(stack.name);
    if (std::count(libraries.begin(), libraries.end(), release.library) == 0)
      libraries.push_back(release.library);
    if (!same_name(release.library, wanted.library)) continue;
    releases.push_back(stack.name);
    if (wanted.covers(release) &&
        (best == nullptr || Release(best->name).version < release.version))
      best = &stack;
  }
  if (best != nullptr) return *best;
  if (releases.empty()) throw unknown_name("stack", wanted.library, libraries);
  throw bad_input("{} is older than the releases that are modelled: {}", name,
                  fmt::join(releases, ", "));
}

Settings read_settings(const Field& field, std::span<const std::string> changes) {
  Settings settings;
  std::vector<std::string_view> names;
  if (const Field* defaults = field.find("settings")) {
    for (const Field& entry : defaults->entries()) {
      settings[entry.key()] = entry.text();
      names.emplace_back(entry.key());
    }
  }
  for (const std::string_view change : changes) {
    const std::size_t equals = change.find('=');
    if (equals == std::string_view::npos)
      throw bad_input("--set {}: write it as NAME=VALUE", change);
    const auto setting = settings.find(trim(change.substr(0, equals)));
    if (setting == settings.end()) {
      throw unknown_name(field["name"].text() + " setting", change.substr(0, equals), names);
    }
    setting->second = trim(change.substr(equals + 1));
  }
  return settings;
}

class StackReader {
 public:
  explicit StackReader(Stack& stack) : stack_(stack) {}

  Rule<PathChoice> path(const Field& field) const {
    field.allow(
        {"when", "transport", "block", "pinned", "eager", "handshakes", "overhead", "reason"});
    PathChoice choice;
    choice.transport = field["transport"].as(transports);
    if (choice.transport == Transport::kernel && stack_.channels == nullptr)
      throw field.error("the kernel transport needs a `channels` section");
    field.read("block", choice.block,
               [&](std::string_view text) { return parse_bytes(resolve(text, stack_.settings)); });
    field.read("pinned", choice.pinned, parse_truth);
    field.read("eager", choice.eager, parse_truth);
    field.read("handshakes", choice.handshakes, 0, 16);
    field.read("overhead", choice.overhead, [&](const std::string& name) {
      if (!stack_.overheads.contains(name))
        throw bad_input("{} is not among the overheads", in_quotes(name));
      return name;
    });
    if (choice.transport == Transport::unsupported) choice.reason = field["reason"].text();
    return {condition(field, Subject::message), choice};
  }

  Rule<HandlingChoice> handling(const Field& field) const {
    field.allow({"when", "handling", "pinned", "reason"});
    HandlingChoice choice;
    choice.handling = field["handling"].as(handlings);
    field.read("pinned", choice.pinned, parse_truth);
    if (choice.handling == Handling::unsupported) choice.reason = field["reason"].text();
    return {condition(field, Subject::collective), choice};
  }

  CollectiveRules collective(Collective op, const Field& field) const {
    field.allow({"tuning", "rules", "substitutes"});
    CollectiveRules rules;
    field.read("tuning", rules.tuning,
               [&](std::string_view text) { return parse_tuning(text, {}, stack_.settings); });
    for (const Field& rule : field["rules"].items()) {
      add_choices(op, rule.allow({"when", "use", "by_bytes", "by_block"}), rules.tuning,
                  rules.choices);
    }
    if (const Field* substitutes = field.find("substitutes")) {
      for (const Field& rule : substitutes->items()) {
        const Algorithm& replaced = rule.allow({"for", "when", "use"})["for"].as(
            [&](std::string_view name) -> const Algorithm& { return find_algorithm(op, name); });
        add_choices(op, rule, rules.tuning, rules.substitutes[&replaced]);
      }
    }
    return rules;
  }

 private:
  /// The rule's `when`, and `more` if it is not empty.
  Condition condition(const Field& rule, Subject subject, std::string more = "") const {
    if (const Field* when = rule.find("when"))
      more = when->text() + (more.empty() ? "" : " and " + more);
    if (more.empty()) return {};
    return at_place(rule.place(), [&] { return Condition(more, subject, stack_.settings); });
  }

  /// A table by size, such as `by_bytes: {8K: a, else: b}`, is short for one rule a band.
  void add_choices(Collective op, const Field& rule, const Tuning& tuning,
                   std::vector<Rule<AlgorithmChoice>>& choices) const {
    const auto add = [&](const Field& use, const std::string& band) {
      choices.push_back(
          {condition(rule, Subject::collective, band), use.as([&](std::string_view text) {
             return parse_algorithm(op, text, tuning, stack_.settings);
           })});
    };
    for (const std::string fact : {"bytes", "block"}) {
      if (const Field* table = rule.find("by_" + fact)) {
        for (const Field& band : table->entries())
          add(band, band.key() == "else" ? "" : fact + " < " + band.key());
        return;
      }
    }
    add(rule["use"], "");
  }

  Stack& stack_;
};

}  // namespace

Stack load_stack(std::string_view name, std::span<const std::string> settings) {
  const Field field = load_document(name, find_stack);
  field.allow({"format", "extends", "name", "version", "summary", "background_progress", "settings",
               "overheads", "paths", "gpu_collectives", "collectives", "channels"});
  Stack stack;
  stack.name = field["name"].text();
  field.read("version", stack.version);
  field.read("summary", stack.summary);
  field.read("background_progress", stack.background_progress, parse_truth);
  stack.settings = read_settings(field, settings);
  if (const Field* overheads = field.find("overheads"))
    stack.overheads = read_overheads(*overheads);

  if (const Field* channels = field.find("channels")) {
    stack.channels = std::make_shared<ChannelModel>(read_channel_model(*channels, stack.settings));
    for (const Collective op : collectives.values()) {
      if (!schemes_for(op).empty())
        stack.rules(op).over_channels = std::make_shared<ChannelRequest>();
    }
  }
  const StackReader reader(stack);
  for (const Field& rule : field["paths"].items()) stack.paths.push_back(reader.path(rule));
  if (const Field* rules = field.find("gpu_collectives")) {
    for (const Field& rule : rules->items()) stack.gpu_collectives.push_back(reader.handling(rule));
  }
  if (stack.channels != nullptr && field.find("collectives") == nullptr) return stack;
  for (const Field& entry : field["collectives"].entries()) {
    const Collective op = at_place(entry.place(), [&] { return collectives.parse(entry.key()); });
    stack.rules(op) = reader.collective(op, entry);
  }
  return stack;
}

}  // namespace linkcast
