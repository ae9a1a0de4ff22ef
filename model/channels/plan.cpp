#include "model/channels/plan.hpp"

namespace linkcast {
namespace {

using Bundle = ChannelPlan::Bundle;

std::string name_of(Scheme scheme, Protocol protocol) {
  if (scheme == Scheme::grouped) return std::string(schemes[scheme]);
  return fmt::format("{}/{}", schemes[scheme], protocols[protocol]);
}

bool uses_switches(Scheme scheme) { return scheme == Scheme::nvls || scheme == Scheme::nvls_tree; }

/// LL128 relies on 128-byte stores that arrive whole, which only NVLink and near NICs promise.
bool is_safe(const ChannelLayout& layout, Protocol protocol) {
  return protocol != Protocol::ll128 ||
         (layout.all_nvlink && layout.nics_are_near &&
          (!layout.relayed || layout.model.generation(layout.node).ll128_over_relay));
}

std::vector<ChannelPlan::Candidate> rank_candidates(const ChannelLayout& layout, Collective op,
                                                    Bytes bytes, const ChannelRequest& request) {
  const ChannelModel& model = layout.model;
  const auto index = static_cast<std::size_t>(op);
  const unsigned wanted = request.scheme ? bit_of(*request.scheme) : model.allowed_schemes[index];
  const unsigned usable =
      request.protocol ? bit_of(*request.protocol) : model.allowed_protocols[index];
  const bool insists = request.protocol || model.protocols_named[index];
  std::vector<ChannelPlan::Candidate> candidates;
  const auto add = [&](Scheme scheme) {
    for (const Protocol protocol : channel_protocols) {
      if ((usable & bit_of(protocol)) == 0 || !(insists || is_safe(layout, protocol))) continue;
      if (const auto time = estimate_time(layout, op, bytes, scheme, protocol))
        candidates.push_back({scheme, protocol, *time});
    }
  };
  for (const Scheme scheme : schemes_for(op)) {
    if ((wanted & bit_of(scheme)) != 0) add(scheme);
  }
  if (candidates.empty() && !request.scheme && (model.falls_back_to_ring || layout.ranks == 1))
    add(Scheme::ring);
  std::stable_sort(candidates.begin(), candidates.end(),
                   [](const auto& a, const auto& b) { return a.estimate < b.estimate; });
  return candidates;
}

/// Small calls leave channels idle, so that each thread still has something to move.
void bundle_channels(ChannelPlan& plan, Bytes bytes, int most) {
  const ChannelLayout& layout = *plan.layout;
  const bool per_rank = plan.scheme == Scheme::ring && plan.protocol == Protocol::ll;
  const Bytes least = layout.model[plan.protocol].least_per_channel * (per_rank ? layout.ranks : 1);
  plan.shares = plan.channels = static_cast<int>(
      std::clamp<std::uint64_t>(bytes / std::max(least, 1_B), 1, std::min(layout.channels, most)));
  const int found = static_cast<int>(layout.track_of.size());
  const int trees = plan.scheme == Scheme::tree && layout.nodes() > 1 ? 2 : 1;
  std::map<std::pair<int, int>, int> counts;
  for (int channel = 0; channel < plan.channels; ++channel)
    ++counts[{layout.track_of[channel % found], channel / found % trees}];
  int first = 0;
  for (const auto& [way, count] : counts) {
    plan.bundles.push_back({way.first, way.second, 0, first, count, count});
    first += count;
  }
}

/// Every channel serves every head, so each head's lanes get an equal part of them all.
void bundle_heads(ChannelPlan& plan) {
  const ChannelLayout& layout = *plan.layout;
  plan.channels =
      layout.model.nvls_channels.value_or(layout.model.generation(layout.node).nvls_channels);
  if (layout.nodes() == 1) {
    for (Rank head = 0; head < layout.ranks; ++head) plan.bundles.push_back({.head = head});
  } else {
    for (const int track : layout.tracks_by_head())
      plan.bundles.insert(plan.bundles.end(), {{track, 0}, {track, 1}});
  }
  plan.shares = static_cast<int>(plan.bundles.size());
  for (int share = 0; share < plan.shares; ++share) {
    Bundle& bundle = plan.bundles[share];
    bundle.first = share;
    bundle.count = 1;
    bundle.channels = (plan.channels + plan.shares - 1) / plan.shares;
  }
}

void cut_segments(ChannelPlan& plan, Collective op, Bytes bytes) {
  const ChannelLayout& layout = *plan.layout;
  const ProtocolTraits& traits = layout.model[plan.protocol];
  const Estimate& table = layout.model.estimates.at({plan.scheme, plan.protocol});
  const bool circles = plan.scheme == Scheme::ring && !is_rooted(op);
  const bool simple = plan.protocol == Protocol::simple;
  const double per_node = static_cast<double>(layout.ranks) / layout.nodes();

  // What one channel moves, in chunks that start as a step of its buffer. A Simple ring takes half
  // of the buffer at a time.
  Bytes load = bytes / plan.channels / (circles ? layout.ranks : 1);
  if (uses_switches(plan.scheme)) load = load / (plan.shares / (layout.nodes() > 1 ? 2 : 1));
  const Bytes step = traits.buffer / (circles && simple ? 2 : ChannelModel::buffer_steps);
  Bytes chunk(static_cast<std::uint64_t>(static_cast<double>(step.value) * traits.payload));
  chunk = std::max(std::min(chunk, table.chunk.value_or(chunk)), 1_B);
  double depth = 1;
  if (plan.scheme == Scheme::tree) {
    const auto levels = static_cast<double>(std::bit_width(static_cast<unsigned>(layout.nodes())));
    depth = simple ? levels + per_node - 2 : (levels + 0.1 * per_node) / per_node;
  }
  for (const auto& [rounds, above] : table.shrink) {
    while (!circles && chunk > std::max(above, 1_B) &&
           static_cast<double>(load / chunk) < rounds * depth)
      chunk = chunk / 2;
  }
  const std::uint64_t most = (1 << 30) / (circles ? 2 * layout.ranks : 1);
  const auto segments = std::clamp<std::uint64_t>((load + chunk - 1_B) / chunk, 1, most);

  // With flags among the data, a kernel passes on the start of a chunk before the end has come.
  // A NIC is handed whole chunks of those, and two slices of a Simple one even if one is empty.
  const bool halves =
      layout.nodes() > 1 ? simple : load / std::max(traits.least_slice, 1_B) / segments >= 2;
  if (circles && halves) plan.slices = 2;
  plan.segments = static_cast<int>(segments);
}

}  // namespace

std::shared_ptr<const ChannelPlan> plan_channels(const ChannelLayout& layout, Collective op,
                                                 Bytes bytes, const ChannelRequest& request) {
  const auto plan = std::make_shared<ChannelPlan>();
  plan->layout = &layout;
  plan->forced = request.scheme.has_value();
  if (schemes_for(op) == std::vector{Scheme::grouped}) {
    plan->scheme = Scheme::grouped;
    plan->channels = layout.peer_channels;
    plan->start = "group_start";
  } else {
    plan->candidates = rank_candidates(layout, op, bytes, request);
    if (plan->candidates.empty()) {
      throw no_answer("{} for {} on {} in {}",
                      plan->forced ? request.name + " is not available"
                                   : "the settings leave no algorithm and protocol",
                      collectives[op], counted(layout.ranks, "GPU"),
                      counted(layout.nodes(), "node"));
    }
    plan->scheme = plan->candidates[0].scheme;
    plan->protocol = plan->candidates[0].protocol;
    uses_switches(plan->scheme) ? bundle_heads(*plan)
                                : bundle_channels(*plan, bytes, request.most_channels);
    cut_segments(*plan, op, bytes);
    plan->start =
        fmt::format("{}_start", uses_switches(plan->scheme) ? "nvls" : protocols[plan->protocol]);
  }
  plan->name = plan->forced ? request.name : name_of(plan->scheme, plan->protocol);
  plan->algorithm.name = plan->name;
  plan->rule.then.algorithm = &plan->algorithm;
  return plan;
}

std::string ChannelPlan::why() const {
  if (scheme == Scheme::grouped)
    return fmt::format("one group of sends and receives, on {} a peer",
                       counted(channels, "channel"));
  const std::string choice = fmt::format("{} on {} of {}", name_of(scheme, protocol), channels,
                                         counted(std::max(channels, layout->channels), "channel"));
  if (candidates.size() == 1)
    return choice + (forced ? ", as asked" : ", the only choice that is allowed");
  return fmt::format("{}: the library's own estimate is {}, against {} for {}{}", choice,
                     candidates[0].estimate, candidates[1].estimate,
                     name_of(candidates[1].scheme, candidates[1].protocol),
                     forced ? ", with the algorithm forced" : "");
}

}  // namespace linkcast
