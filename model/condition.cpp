#include "model/condition.hpp"

#include "model/collective.hpp"
#include "model/node.hpp"
#include "model/words.hpp"

#include <algorithm>

namespace linkcast {
namespace {

/// Listed so that an operator's position plus one is its set of accepted outcomes.
constexpr auto operators = vocabulary<unsigned>("comparison", "<", "==", "<=", ">", "!=", ">=");
constexpr auto memories = vocabulary<int>("kind of memory", "host", "device");

unsigned outcome(double a, double b) { return a < b ? 1 : a == b ? 2 : 4; }

bool is_about(Fact fact, Subject subject) {
  return fact <= Fact::buffers || (fact < Fact::op) == (subject == Subject::message);
}

std::int64_t parse_value(Fact fact, std::string_view text) {
  switch (fact) {
    case Fact::buffers:
      return static_cast<std::int64_t>(buffer_kinds.parse(text));
    case Fact::op:
      return static_cast<std::int64_t>(collectives.parse(text));
    case Fact::source:
    case Fact::target:
      return memories.parse(text);
    case Fact::gpu_distance:
    case Fact::nic_distance:
      return static_cast<std::int64_t>(distances.parse(text));
    case Fact::bytes:
    case Fact::block:
    case Fact::ranks:
    case Fact::nodes:
    case Fact::ranks_per_node:
      return static_cast<std::int64_t>(parse_bytes(text).value);
    default:
      return parse_truth(text) ? 1 : 0;
  }
}

Fact parse_fact(std::string_view name, Subject subject, const Settings& settings) {
  std::vector<std::string_view> known;
  for (const Fact fact : fact_names.values()) {
    if (!is_about(fact, subject)) continue;
    if (fact_names[fact] == name) return fact;
    known.push_back(fact_names[fact]);
  }
  for (const auto& [setting, value] : settings) known.emplace_back(setting);
  throw unknown_name("fact or setting", name, known);
}

bool setting_passes(std::string_view value, unsigned accepted, std::string_view other) {
  const bool ordered = ((accepted & 1) != 0) != ((accepted & 4) != 0);
  if (!ordered) return (accepted & (same_name(value, other) ? 2 : 1)) != 0;
  return (accepted & outcome(parse_value(Fact::bytes, value), parse_value(Fact::bytes, other))) !=
         0;
}

}  // namespace

std::string_view resolve(std::string_view word, const Settings& settings) {
  const auto setting = settings.find(word);
  return setting != settings.end() ? std::string_view(setting->second) : word;
}

bool parse_truth(std::string_view text) {
  constexpr auto words =
      vocabulary<int>("truth value", "no", "yes", "false", "true", "off", "on", "0", "1");
  return words.parse(text) % 2 == 1;
}

Condition::Condition(std::string_view text, Subject subject, const Settings& settings)
    : text_(text) {
  for (const std::string_view clause : split(text, " and ")) {
    const auto words = words_of(clause);
    const bool negated = words.size() == 2 && words[0] == "not";
    const bool is_flag = words.size() == 1 || negated;
    if (!is_flag && words.size() != 3) {
      throw bad_input("cannot read {}; write it like 'bytes < 4K', 'same_node' or 'not same_node'",
                      in_quotes(clause));
    }
    const std::string_view name = words[negated ? 1 : 0];
    const unsigned accepted = operators.parse(is_flag ? (negated ? "==" : "!=") : words[1]) + 1;
    const std::string_view other = is_flag ? "0" : resolve(words[2], settings);
    if (!settings.contains(name)) {
      const Fact fact = parse_fact(name, subject, settings);
      tests_.push_back(at_place(words.back(), [&]() -> Test {
        const auto product = split(other, "*");
        if (product.size() == 1)
          return {fact, accepted, static_cast<double>(parse_value(fact, other))};
        const auto sum = split(product[1], "+");
        return {fact, accepted, sum.size() > 1 ? parse_number(sum[1]) : 0, parse_number(product[0]),
                parse_fact(sum[0], subject, {})};
      }));
      continue;
    }
    settings_allow_ &= at_place(name, [&] {
      const std::string_view value = resolve(name, settings);
      return is_flag ? parse_truth(value) != negated : setting_passes(value, accepted, other);
    });
  }
}

bool Condition::holds(const Facts& facts) const {
  return settings_allow_ && std::all_of(tests_.begin(), tests_.end(), [&](const Test& test) {
           return (test.accepted &
                   outcome(facts[test.fact], test.value + test.slope * facts[test.per])) != 0;
         });
}

}  // namespace linkcast
