#include "model/stack.hpp"

#include "model/channels/plan.hpp"
#include "model/words.hpp"

namespace linkcast {
namespace {

Facts facts_of(const Call& call, Buffers buffers, bool blocking) {
  // Ranks that do not know each other's sizes could not agree on a choice that depends on them.
  const Bytes bytes = has_private_sizes(call.op) ? 0_B : call.bytes;
  Facts facts;
  facts.set(Fact::bytes, bytes.value);
  facts.set(Fact::block, (bytes / call.team.size).value);
  facts.set(Fact::buffers, buffers);
  facts.set(Fact::op, call.op);
  facts.set(Fact::reduction, is_reduction(call.op));
  facts.set(Fact::blocking, blocking);
  facts.set(Fact::ranks, call.team.size);
  facts.set(Fact::nodes, call.locality->nodes());
  facts.set(Fact::ranks_per_node, call.locality->most_per_node());
  facts.set(Fact::power_of_two, std::has_single_bit(static_cast<unsigned>(call.team.size)));
  facts.set(Fact::odd, call.team.size % 2);
  return facts;
}

/// What a rank brings to a collective, or nothing.
std::optional<Chunk> input_of(const Call& call) {
  const Collective op = plain_form(call.op);
  if (op == Collective::allgather || op == Collective::gather) return call.blocks()[call.team.me];
  const bool root_only = op == Collective::bcast || op == Collective::scatter;
  return root_only && call.team.me != call.root ? std::nullopt : std::optional(call.whole());
}

/// What a rank takes from it, or nothing.
std::optional<Chunk> output_of(const Call& call, bool everywhere) {
  const Collective op = plain_form(call.op);
  if (op == Collective::reduce_scatter || op == Collective::scatter)
    return call.blocks()[call.team.me];
  if (op == Collective::alltoall) return call.result_blocks().range(0, call.team.size);
  const bool gets_result =
      !is_rooted(op) || (call.team.me == call.root) != (op == Collective::bcast);
  return gets_result || everywhere ? std::optional(call.whole()) : std::nullopt;
}

Steps after_copies(const Call& call, Steps steps) {
  const auto input = input_of(call);
  for (int count = 0; input && count < call.tuning.copies; ++count) co_yield copy(*input, *input);
  co_yield steps;
}

Steps staged(const Call& call, Handling handling, Steps on_host) {
  const auto input = input_of(call);
  const auto output = output_of(call, handling == Handling::staged_both_everywhere);
  if (input) co_yield download(*input);
  if (output && handling != Handling::staged) co_yield download(*output);
  co_yield on_host;
  co_yield wait_all();
  if (output) co_yield upload(*output);
}

}  // namespace

Tuning parse_tuning(std::string_view text, Tuning defaults, const Settings& settings) {
  enum class Knob { segment, radix, concurrent, copies, shift };
  constexpr auto knobs =
      vocabulary<Knob>("algorithm parameter", "segment", "radix", "concurrent", "copies", "shift");
  for (const std::string_view word : words_of(text)) {
    const auto sides = split(word, "=");
    if (sides.size() != 2)
      throw bad_input("cannot read {}; write it like segment=64K", in_quotes(word));
    const std::string_view value = resolve(sides[1], settings);
    switch (knobs.parse(sides[0])) {
      case Knob::segment:
        defaults.segment = parse_bytes(value);
        break;
      case Knob::radix:
        defaults.radix = static_cast<int>(parse_integer(value, 1, most_ranks));
        break;
      case Knob::copies:
        defaults.copies = static_cast<int>(parse_integer(value, 0, 16));
        break;
      case Knob::shift:
        defaults.shift = parse_truth(value);
        break;
      case Knob::concurrent:
        defaults.concurrent = parse_truth(value);
        break;
    }
  }
  return defaults;
}

AlgorithmChoice parse_algorithm(Collective op, std::string_view text, const Tuning& defaults,
                                const Settings& settings) {
  text = trim(text);
  const std::string_view name = text.substr(0, text.find(' '));
  return {&find_algorithm(op, name), parse_tuning(text.substr(name.size()), defaults, settings)};
}

void Stack::force(Collective op, std::string_view algorithm) {
  if (channels != nullptr) {
    if (const auto request = parse_channel_request(op, algorithm)) {
      rules(op).over_channels = std::make_shared<ChannelRequest>(*request);
      return;
    }
  }
  rules(op).choices = {{Condition(), parse_algorithm(op, algorithm, rules(op).tuning)}};
  rules(op).over_channels = nullptr;
}

std::vector<std::string_view> Stack::algorithm_names(Collective op) const {
  std::vector<std::string_view> names;
  if (channels != nullptr) {
    for (const Scheme scheme : schemes_for(op)) names.push_back(schemes[scheme]);
  } else {
    for (const Algorithm* algorithm : algorithms_for(op)) names.push_back(algorithm->name);
  }
  return names;
}

std::string Decision::why() const {
  if (plan != nullptr) return plan->why();
  const std::string& condition = algorithm->when.text();
  return condition.empty() ? "no other rule applies" : "the rule for " + condition;
}

Decision decide(const Stack& stack, const Call& call, Buffers buffers, bool blocking,
                const ChannelLayout* layout) {
  const Facts facts = facts_of(call, buffers, blocking);
  const auto describe = [&] {
    return fmt::format("{}{}", blocking ? "" : "non-blocking ", collectives[call.op]);
  };
  Decision decision;
  if (buffers != Buffers::HH && call.op != Collective::barrier) {
    decision.gpu = first_match(stack.gpu_collectives, facts);
  }
  if (decision.gpu != nullptr && decision.gpu->then.handling == Handling::unsupported) {
    throw no_answer("{} does not support {} on GPU buffers: {}", stack.label(), describe(),
                    decision.gpu->then.reason);
  }
  const CollectiveRules& rules = stack.rules(call.op);
  if (rules.over_channels != nullptr && layout != nullptr) {
    decision.plan = at_place(stack.label(), [&] {
      return plan_channels(*layout, call.op, call.bytes, *rules.over_channels);
    });
    decision.algorithm = &decision.plan->rule;
    return decision;
  }
  if (rules.over_channels != nullptr)
    throw no_answer("{} needs GPU buffers for {}", stack.label(), describe());
  decision.algorithm = first_match(rules.choices, facts);
  if (decision.algorithm == nullptr) throw no_answer("{} has no {}", stack.label(), describe());
  const auto substitutes = rules.substitutes.find(decision.algorithm->then.algorithm);
  if (substitutes != rules.substitutes.end()) {
    if (const auto* rule = first_match(substitutes->second, facts)) decision.algorithm = rule;
  }
  return decision;
}

Bytes temporaries_of(const Decision& decision, const Call& call, bool on_device) {
  const auto size = [](const std::optional<Chunk>& chunk) { return chunk ? chunk->size : 0_B; };
  Bytes total = call.tuning.shift || (is_reduction(call.op) && !on_device) ? call.bytes : 0_B;
  // Pinned buffers are too slow to allocate for each call, so libraries keep them.
  if (decision.stages() && !decision.gpu->then.pinned) {
    total += size(input_of(call)) +
             size(output_of(call, decision.gpu->then.handling == Handling::staged_both_everywhere));
  }
  return total;
}

Steps steps_of(const Decision& decision, const Call& call) {
  if (decision.plan != nullptr) return channel_steps(*decision.plan, call);
  Steps steps = decision.algorithm->then.algorithm->steps(call);
  if (call.tuning.copies > 0) steps = after_copies(call, std::move(steps));
  if (!decision.stages()) return steps;
  return staged(call, decision.gpu->then.handling, std::move(steps));
}

}  // namespace linkcast
