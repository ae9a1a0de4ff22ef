#include "replay/runtime/lockstep.hpp"

#include "model/network.hpp"

#include <algorithm>
#include <cmath>

namespace linkcast {
namespace {

/// Smaller jobs take a fraction of a second as they are.
constexpr int fewest_nodes = 64;
constexpr int fewest_ranks = 512;

/// From here on, bundles that static routes load unevenly still move together, which costs about
/// 1%. Hashed routes differ too much for that.
constexpr int many_ranks = 65536;

/// A ring keeps enough nodes for the hop that stands for the rest to be lost in its mean hop, and
/// whole NVLink domains, whose inner hops are faster.
int nodes_to_run(const ChannelPlan& plan, const Placement& placement) {
  const ChannelLayout& layout = *plan.layout;
  if (plan.scheme != Scheme::ring || !layout.nodes_are_alike()) return layout.nodes();
  const auto domain = [&](int node) {
    return placement.nvlink_domain(layout.head(layout.tracks[0], node));
  };
  int nodes = fewest_nodes;
  while (nodes < layout.nodes() && domain(nodes) == domain(nodes - 1)) ++nodes;
  return nodes;
}

}  // namespace

bool Lockstep::suits(const Experiment& experiment, const Machine& machine) {
  const Program& program = *experiment.program;
  if (experiment.exact || program.ranks < fewest_ranks ||
      experiment.placement->nodes() < fewest_nodes || std::ssize(program.lanes) != program.ranks ||
      program.lanes[0].operations.empty())
    return false;
  // A stand-in ends when the slowest that it stands for would.
  if (program.times_every_rank && !machine.has_even_fabric()) return false;
  const Operation& first = program.lanes[0].operations[0];
  const auto is_like_first = [&](const Operation& operation) {
    return operation.kind == Operation::Kind::collective && operation.op == first.op &&
           operation.bytes == first.bytes && operation.communicator == 0 &&
           operation.buffers == Buffers::DD && operation.mode == Operation::Mode::standard &&
           operation.completion == Operation::Completion::blocking;
  };
  return (first.op == Collective::allreduce || first.op == Collective::allgather ||
          first.op == Collective::reduce_scatter) &&
         std::ranges::all_of(program.lanes, [&](const Lane& lane) {
           return !lane.stream && std::ranges::all_of(lane.operations, is_like_first);
         });
}

bool Lockstep::suits(const ChannelPlan& plan) { return plan.scheme != Scheme::pat; }

Lockstep::Lockstep(const ChannelPlan& whole, const Call& call, Machine& machine, Journal* journal)
    : plan_(whole), journal_(journal) {
  const ChannelLayout& layout = *whole.layout;
  const int nodes = nodes_to_run(whole, machine.placement());
  const BundleSurvey survey(whole, call, nodes, machine);
  std::vector<BundleGroup> groups;
  if (nodes < layout.nodes()) {
    plan_.ring_nodes = nodes;
    for (std::size_t bundle = 0; bundle < whole.bundles.size(); ++bundle)
      groups.push_back({bundle});
  } else {
    groups = group_bundles(
        whole, survey, layout.ranks < many_ranks || routing_of(layout.platform) == Routing::hashed);
  }
  machine.joint_ways = join_ways(survey, groups);
  find_stand_ins(groups, layout.node_start[nodes]);
  plan_.bundles.clear();
  for (const BundleGroup& group : groups) {
    plan_.bundles.emplace_back(whole.bundles[group[0]]).lockstep =
        static_cast<std::uint16_t>(others_.size());
    others_.push_back(static_cast<double>(group.size()) * layout.nodes() / nodes - 1);
  }
}

// A rank's part in a bundle is played by the rank that has its place in the leader's track.
void Lockstep::find_stand_ins(std::span<const BundleGroup> groups, int places) {
  const ChannelLayout& layout = *plan_.layout;
  followers_.resize(layout.ranks);
  stands_for_.resize(layout.ranks);
  for (Rank rank = 0; rank < layout.ranks; ++rank) {
    const auto add = [&](Rank stand_in) {
      auto& others = stands_for_[stand_in];
      if (!others.empty() && others.back() == rank) return;
      others.push_back(rank);
      followers_[rank].awaited = ++followers_[rank].stand_ins;
    };
    add(rank);
    for (const BundleGroup& group : groups) {
      const std::vector<Rank>& leaders = layout.tracks[plan_.bundles[group[0]].track].ring;
      for (const std::size_t bundle : group)
        add(leaders[layout.tracks[plan_.bundles[bundle].track].position[rank] % places]);
    }
  }
}

void Lockstep::report(const Traffic& traffic, Result& result) const {
  for (std::size_t group = 1; group < others_.size(); ++group) {
    const auto scaled = [&](std::uint64_t amount) {
      return static_cast<std::uint64_t>(std::round(others_[group] * static_cast<double>(amount)));
    };
    result.messages += scaled(traffic[group].messages);
    result.collapsed_messages += scaled(traffic[group].messages);
    result.bytes_sent += Bytes(scaled(traffic[group].bytes.value));
  }
}

void Lockstep::finish(Rank rank, Request& request, Seconds time) {
  followers_[rank].request = &request;
  for (const Rank other : stands_for_[rank]) {
    Follower& follower = followers_[other];
    if (time > follower.latest) {
      follower.latest = time;
      follower.last = rank;
    }
    if (--follower.awaited > 0) continue;
    follower.awaited = follower.stand_ins;
    if (journal_ != nullptr && follower.last != other)
      journal_->follow(other, follower.last, follower.latest);
    follower.request->complete(follower.latest);
  }
}

}  // namespace linkcast
