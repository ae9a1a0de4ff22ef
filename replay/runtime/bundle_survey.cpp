#include "replay/runtime/bundle_survey.hpp"

#include "model/algorithms/loop.hpp"
#include "model/switched_fabric.hpp"

namespace linkcast {
namespace {

/// Visits one send to each peer of a rank.
void visit_first_round(Steps steps, Rank me, const auto& visit) {
  for (Rank last = nobody; const Step* step = steps.next();) {
    if (step->kind == Step::Kind::mark) step->loop->rounds = 1;
    if (step->kind == Step::Kind::lanes) {
      for (Steps& lane : *step->lanes) visit_first_round(std::move(lane), me, visit);
    }
    if (step->to != nobody && step->to != me && std::exchange(last, step->to) != step->to)
      visit(*step);
  }
}

}  // namespace

BundleSurvey::BundleSurvey(const ChannelPlan& plan, const Call& call, int nodes, Machine& machine)
    : capacities(machine.capacities()),
      first_link(machine.first_link()),
      first_thread(static_cast<ResourceId>(capacities.size())),
      resources(first_thread + call.team.size) {
  const ChannelLayout& layout = *plan.layout;
  Call own = call;
  for (const ChannelPlan::Bundle& planned : plan.bundles) {
    const std::vector<Rank>& ring = layout.tracks[planned.track].ring;
    Bundle& bundle = bundles.emplace_back();
    const auto add = [&](int place, bool runs) {
      const Rank from = own.team.me = ring[place];
      visit_first_round(bundle_steps(plan, planned, own), from, [&](const Step& step) {
        // Shares differ by a byte, which must not tell bundles apart.
        const Bytes bytes(std::bit_floor(step.out.size.value + 1));
        const Path& path = machine.path(from, step.to, Buffers::DD,
                                        layout.model.on_wire(bytes, plan.protocol), step.via);
        const auto held = machine.resources_of(path, from, step.to);
        const Stage& stage = path.stages[0];
        if (runs)
          bundle.hops.push_back({from, step.to, static_cast<std::uint32_t>(bundle.held.size()), 0});
        bundle.held.insert(bundle.held.end(), held.begin(), held.end());
        if (runs && stage.occupies > Seconds{}) bundle.held.push_back(first_thread + from);
        bundle.hops.back().count =
            static_cast<std::uint32_t>(bundle.held.size()) - bundle.hops.back().first;
        for (const double figure : {stage.delay.value, stage.cap.value, stage.occupies.value})
          bundle.costs = flow_hash(0, bundle.costs ^ std::bit_cast<std::uint64_t>(figure));
      });
    };
    for (int place = 0; place < layout.node_start[nodes]; ++place) add(place, true);
    if (nodes < layout.nodes()) bundle.hops.back().to = ring[0];
    for (int node = nodes; node < layout.nodes(); ++node)
      add(layout.node_start[node + 1] - 1, false);
  }
}

}  // namespace linkcast
