#include "platforms/stack_rules.hpp"

#include "platforms/rules_file.hpp"

#include <algorithm>

namespace linkcast {
namespace {

class StackReader {
 public:
  StackReader(const Field& file, const Stack& stack) : stack_(stack), values_(stack.settings) {
    if (const Field* traits = file.find("traits")) {
      for (const Field& entry : traits->entries()) values_[entry.key()] = entry.text();
    }
  }

  /// Notes which rules file the library reads, and reads the one that its settings name.
  void read_rules_file(const Field& field, Stack& stack) {
    constexpr auto formats = vocabulary<RulesFile::Format>("format", "openmpi", "nccl-tuner");
    rules_file_ =
        &field.allow({"format", "setting", "when", "needs", "before_forced", "more_values"});
    RulesFile& file =
        stack.rules_file.emplace(RulesFile{field["format"].as(formats), field["setting"].text()});
    if (!stack.settings.contains(file.setting))
      throw field["setting"].error("it is not among the settings");
    const Field* gate = field.find("when");
    if (gate != nullptr) file.needs.push_back(gate->text() + "=1");
    if (const Field* needs = field.find("needs")) {
      for (const Field& need : needs->entries()) {
        const auto setting = stack.settings.find(need.key());
        if (setting != stack.settings.end() && setting->second != need.text())
          file.needs.push_back(need.key() + "=" + need.text());
      }
    }
    const std::string& path = stack.settings.at(file.setting);
    if (path.empty() || path == "none") return;
    if (!condition(field, Subject::collective).holds({}))
      throw bad_input("the library would ignore {}; --set {}=1 mends that", file.setting,
                      gate->text());
    if (file.format == RulesFile::Format::openmpi) {
      scales_ = read_openmpi_rules(path);
    } else {
      read_nccl_tuner(path, stack);
    }
  }

  Rule<PathChoice> path(const Field& field, const std::string& scope) const {
    field.allow({"when", "transport", "block", "through", "eager", "handshakes", "rails",
                 "overhead", "reason"});
    PathChoice choice;
    choice.transport = field["transport"].as(transports);
    if (choice.transport == Transport::kernel && stack_.channels == nullptr)
      throw field.error("the kernel transport needs a `channels` section");
    field.read("block", choice.block,
               [&](std::string_view text) { return parse_bytes(resolve(text, values_)); });
    field.read("through", choice.through, throughs);
    field.read("eager", choice.eager, parse_truth);
    field.read("handshakes", choice.handshakes, 0, 16);
    field.read("rails", choice.rails, 1, 2);
    field.read("overhead", choice.overhead, [&](const std::string& name) {
      if (!stack_.overheads.contains(name))
        throw bad_input("{} is not among the overheads", in_quotes(name));
      return name;
    });
    if (choice.transport == Transport::unsupported) choice.reason = field["reason"].text();
    return {condition(field, Subject::message, scope), choice};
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
    field.allow({"tuning", "overrides", "forced", "rules", "substitutes"});
    CollectiveRules rules;
    field.read("tuning", rules.tuning,
               [&](std::string_view text) { return parse_tuning(text, {}, values_); });
    const auto add_all = [&](const Field& list) {
      for (const Field& rule : list.items())
        add_choices(op, rule.allow({"when", "use", "by_bytes", "by_block"}), rules.tuning,
                    rules.choices);
    };
    if (const Field* overrides = field.find("overrides")) add_all(*overrides);
    const std::ptrdiff_t overrides = std::ssize(rules.choices);
    if (const Field* forced = field.find("forced"))
      add_forced(op, forced->allow({"when", "setting", "values"}), rules);
    if (!scales_.empty()) add_from_file(op, overrides, rules);
    add_all(field["rules"]);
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
    return at_place(rule.place(), [&] { return Condition(more, subject, values_); });
  }

  /// A setting whose values, other than 0, each name an algorithm.
  void add_forced(Collective op, const Field& forced, CollectiveRules& rules) const {
    const std::string& setting = forced["setting"].text();
    const Field* gate = forced.find("when");
    const std::string_view wanted = resolve(setting, values_);
    std::vector<std::string_view> known{"0"};
    for (const Field& value : forced["values"].entries()) {
      const auto choice = value.as(
          [&](std::string_view text) { return parse_algorithm(op, text, rules.tuning, values_); });
      known.emplace_back(value.key());
      if (rules_file_ != nullptr) rules.numbered.push_back(numbered(op, value, rules.tuning));
      if (wanted == value.key())
        rules.choices.push_back(
            {condition(forced, Subject::collective, setting + " == " + value.key()), choice});
      rules.switches.emplace_back(
          choice.algorithm->name,
          fmt::format("{}{}={}", gate != nullptr ? gate->text() + "=1 " : "", setting,
                      value.key()));
    }
    if (std::ranges::count(known, wanted) == 0)
      throw bad_input("{} is {}, but takes {}", setting, in_quotes(wanted), fmt::join(known, ", "));
  }

  NumberedAlgorithm numbered(Collective op, const Field& value, const Tuning& tuning) const {
    return value.as([&](std::string_view text) -> NumberedAlgorithm {
      return {static_cast<int>(parse_integer(value.key(), 1, 1000)),
              parse_algorithm(op, text, tuning, values_),
              text.find("segment=") != std::string_view::npos};
    });
  }

  /// The file's rules come after the `overrides`, and either before or after a forced algorithm.
  void add_from_file(Collective op, std::ptrdiff_t overrides, CollectiveRules& rules) const {
    std::vector<NumberedAlgorithm> known = rules.numbered;
    const Field* more = rules_file_->find("more_values");
    if (const Field* values = more != nullptr ? more->find(collectives[op]) : nullptr) {
      for (const Field& value : values->entries())
        known.push_back(numbered(op, value, rules.tuning));
    }
    bool before_forced = false;
    rules_file_->read("before_forced", before_forced, parse_truth);
    const auto choices = openmpi_choices(scales_, op, known);
    rules.choices.insert(before_forced ? rules.choices.begin() + overrides : rules.choices.end(),
                         choices.begin(), choices.end());
  }

  /// A table by size, such as `by_bytes: {8K: a, else: b}`, is short for one rule a band.
  void add_choices(Collective op, const Field& rule, const Tuning& tuning,
                   std::vector<Rule<AlgorithmChoice>>& choices) const {
    const auto add = [&](const Field& use, const std::string& band) {
      choices.push_back(
          {condition(rule, Subject::collective, band), use.as([&](std::string_view text) {
             return parse_algorithm(op, text, tuning, values_);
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

  const Stack& stack_;
  Settings values_;  ///< The settings and the traits.
  const Field* rules_file_ = nullptr;
  std::vector<TunedScale> scales_;  ///< From Open MPI's rules file.
};

/// Rules that come before the file's own: for staging by hand, and for GPU support that is off.
void add_overriding_rules(Stack& stack) {
  if (stack.stages_by_hand()) {
    stack.gpu_collectives.push_back({{}, {Handling::staged}});
  } else if (!stack.gpu_setting.empty() && !at_place(stack.gpu_setting, [&] {
               return parse_truth(resolve(stack.gpu_setting, stack.settings));
             })) {
    const std::string reason = fmt::format(
        "it would take them for host memory and crash; --set {}=1 mends that", stack.gpu_setting);
    stack.paths.push_back({Condition("buffers != HH", Subject::message, {}),
                           {.transport = Transport::unsupported, .reason = reason}});
    stack.gpu_collectives.push_back({{}, {.handling = Handling::unsupported, .reason = reason}});
  }
}

}  // namespace

void read_rules(const Field& file, const Field& collectives_of, Stack& stack) {
  StackReader reader(file, stack);
  if (const Field* rules_file = file.find("rules_file")) reader.read_rules_file(*rules_file, stack);
  add_overriding_rules(stack);
  const Field& paths = file["paths"];
  if (paths.is_list()) {
    for (const Field& rule : paths.items()) stack.paths.push_back(reader.path(rule, ""));
  } else {
    paths.allow({"node", "network"});
    for (const Field& rule : paths["node"].items())
      stack.paths.push_back(reader.path(rule, "same_node"));
    for (const Field& rule : paths["network"].items())
      stack.paths.push_back(reader.path(rule, "not same_node"));
  }
  if (const Field* rules = file.find("gpu_collectives")) {
    for (const Field& rule : rules->items()) stack.gpu_collectives.push_back(reader.handling(rule));
  }
  if (stack.channels != nullptr && collectives_of.find("collectives") == nullptr) return;
  for (const Field& entry : collectives_of["collectives"].entries()) {
    const Collective op = at_place(entry.place(), [&] { return collectives.parse(entry.key()); });
    stack.rules(op) = reader.collective(op, entry);
  }
}

}  // namespace linkcast
