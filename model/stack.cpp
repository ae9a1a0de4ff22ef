#include "model/stack.hpp"

#include "model/algorithms/custom.hpp"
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

/// What a rank takes from a collective, or nothing.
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
  const auto input = call.input();
  // Where the result is smaller than the input, there is only a temporary buffer to work in.
  const bool has_room = plain_form(call.op) != Collective::reduce_scatter;
  for (int count = 0; input && count < call.tuning.copies; ++count)
    co_yield copy(*input, has_room ? *input : input->in(Buffer::host_scratch));
  co_yield steps;
}

Steps staged(const Call& call, Handling handling, Steps on_host) {
  const auto input = call.input();
  const auto output = output_of(call, handling == Handling::staged_both_everywhere);
  if (input) co_yield download(*input);
  if (output && handling != Handling::staged) co_yield download(*output);
  co_yield on_host;
  co_yield wait_all();
  if (output) co_yield upload(*output);
}

/// The library's own plan, or the first of the tuner's wishes that is among its candidates.
void plan_call(const CollectiveRules& rules, const ChannelLayout& layout, const Call& call,
               const Facts& facts, Decision& decision) {
  decision.plan = plan_channels(layout, call.op, call.bytes, *rules.over_channels);
  for (const auto& wish : rules.tuner) {
    const auto is_wished = [&](const ChannelPlan::Candidate& candidate) {
      return candidate.scheme == wish.then->scheme && candidate.protocol == wish.then->protocol;
    };
    if (!wish.when.holds(facts) || std::ranges::none_of(decision.plan->candidates, is_wished))
      continue;
    decision.plan = plan_channels(layout, call.op, call.bytes, *wish.then);
    decision.tuner_rule = &wish.when;
    return;
  }
}

void check_kernel(const Stack& stack, const Tuning& tuning) {
  if (tuning.protocol != Protocol::none && stack.channels == nullptr)
    throw bad_input("{} has no kernels of its own, so it takes no protocol", stack.label());
}

}  // namespace

Tuning parse_tuning(std::string_view text, Tuning defaults, const Settings& settings) {
  enum class Knob { segment, radix, concurrent, copies, shift, protocol, channels };
  constexpr auto knobs = vocabulary<Knob>("algorithm parameter", "segment", "radix", "concurrent",
                                          "copies", "shift", "protocol", "channels");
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
      case Knob::protocol:
        defaults.protocol = protocols.parse(value);
        break;
      case Knob::channels:
        defaults.channels = static_cast<int>(parse_integer(value, 1, 64));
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
  rules(op).tuner.clear();
  rules(op).custom.reset();
  if (channels != nullptr) {
    if (const auto request = parse_channel_request(op, algorithm)) {
      rules(op).over_channels = std::make_shared<ChannelRequest>(*request);
      return;
    }
  }
  rules(op).choices = {{Condition(), parse_algorithm(op, algorithm, rules(op).tuning)}};
  rules(op).over_channels = nullptr;
  check_kernel(*this, rules(op).choices[0].then.tuning);
}

void Stack::force(Collective op, std::shared_ptr<const CustomAlgorithm> algorithm,
                  std::string_view knobs) {
  if (plain_form(op) != plain_form(algorithm->op)) {
    throw bad_input("{} performs {}, not {}", algorithm->name(), collectives[algorithm->op],
                    collectives[op]);
  }
  Tuning tuning = rules(op).tuning;
  if (!algorithm->in_place) tuning.copies = 0;
  if (channels != nullptr) tuning.protocol = algorithm->protocol;
  tuning = parse_tuning(knobs, tuning, {});
  check_kernel(*this, tuning);
  if (tuning.protocol != Protocol::none && !tuning.segment)
    tuning.segment = slot_bytes(*channels, tuning.protocol);
  rules(op).custom = {Condition(), {&algorithm->entry(), tuning, std::move(algorithm)}};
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
  if (tuner_rule != nullptr) {
    return fmt::format("the tuner's rule for {}, on {}", tuner_rule->text(),
                       counted(plan->channels, "channel"));
  }
  if (plan != nullptr) return plan->why();
  if (algorithm->then.custom != nullptr) return "as asked";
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
  const auto running = [&](const Rule<AlgorithmChoice>& rule) {
    decision.algorithm = &rule;
    if (rule.then.tuning.protocol != Protocol::none && buffers == Buffers::DD)
      decision.kernel = stack.channels.get();
    return decision;
  };
  if (rules.custom && rules.custom->then.custom->obstacle(call).empty())
    return running(*rules.custom);
  if (rules.over_channels != nullptr && layout != nullptr) {
    at_place(stack.label(), [&] { plan_call(rules, *layout, call, facts, decision); });
    decision.algorithm = &decision.plan->rule;
    return decision;
  }
  if (rules.over_channels != nullptr)
    throw no_answer("{} needs GPU buffers for {}", stack.label(), describe());
  decision.algorithm = first_match(rules.choices, facts);
  if (decision.algorithm == nullptr) throw no_answer("{} has no {}", stack.label(), describe());
  const auto substitutes = rules.substitutes.find(decision.algorithm->then.algorithm);
  if (substitutes != rules.substitutes.end()) {
    if (const auto* rule = first_match(substitutes->second, facts)) return running(*rule);
  }
  return running(*decision.algorithm);
}

Bytes temporaries_of(const Decision& decision, const Call& call, bool on_device) {
  const auto size = [](const std::optional<Chunk>& chunk) { return chunk ? chunk->size : 0_B; };
  Bytes total = call.tuning.shift || (is_reduction(call.op) && !on_device) ? call.bytes : 0_B;
  if (call.tuning.segment > 0_B) total = std::min(total, *call.tuning.segment);
  // Pinned buffers are too slow to allocate for each call, so libraries keep them.
  if (decision.stages() && !decision.gpu->then.pinned) {
    total += size(call.input()) +
             size(output_of(call, decision.gpu->then.handling == Handling::staged_both_everywhere));
  }
  return total;
}

Steps steps_of(const Decision& decision, const Call& call) {
  if (decision.plan != nullptr) return channel_steps(*decision.plan, call);
  const AlgorithmChoice& choice = decision.algorithm->then;
  Steps steps =
      choice.custom != nullptr ? choice.custom->steps(call) : choice.algorithm->steps(call);
  if (call.tuning.copies > 0) steps = after_copies(call, std::move(steps));
  if (!decision.stages()) return steps;
  return staged(call, decision.gpu->then.handling, std::move(steps));
}

}  // namespace linkcast
