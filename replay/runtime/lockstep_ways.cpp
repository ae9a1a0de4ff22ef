#include "replay/runtime/lockstep_ways.hpp"

#include "model/switched_fabric.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace linkcast {
namespace {

/// For each resource, the sum of a hash of each hop of each group that holds it. Two with the same
/// print carry the same load at all times.
std::vector<std::uint64_t> prints_of(const BundleSurvey& survey,
                                     std::span<const BundleGroup> groups) {
  std::vector<std::uint64_t> prints(survey.resources);
  for (std::size_t group = 0; group < groups.size(); ++group) {
    for (const std::size_t member : groups[group]) {
      const BundleSurvey::Bundle& bundle = survey.bundles[member];
      for (std::size_t hop = 0; hop < bundle.hops.size(); ++hop) {
        for (const ResourceId id : bundle.held_by(bundle.hops[hop]))
          prints[id] += flow_hash(group, hop);
      }
    }
  }
  return prints;
}

std::vector<BundleGroup> split(std::span<const BundleGroup> groups, const auto& key_of) {
  std::vector<BundleGroup> parts;
  for (const BundleGroup& group : groups) {
    std::map<decltype(key_of(0)), std::size_t> numbers;
    for (const std::size_t member : group) {
      const auto [entry, is_new] = numbers.try_emplace(key_of(member), parts.size());
      (is_new ? parts.emplace_back() : parts[entry->second]).push_back(member);
    }
  }
  return parts;
}

/// Of the resources with one print, only the slowest can hold a flow back.
std::vector<bool> slowest_of_each_print(const BundleSurvey& survey,
                                        std::span<const std::uint64_t> prints) {
  std::vector<std::tuple<std::uint64_t, Rate, ResourceId>> used;
  for (ResourceId id = 0; id < survey.resources; ++id) {
    if (prints[id] == 0) continue;
    const bool is_thread = id >= survey.first_thread;
    used.emplace_back(is_thread ? ~prints[id] : prints[id],
                      is_thread ? unlimited : survey.capacities[id], id);
  }
  std::ranges::sort(used);
  std::vector<bool> is_slowest(survey.resources);
  for (std::size_t i = 0; i < used.size(); ++i)
    is_slowest[std::get<2>(used[i])] = i == 0 || std::get<0>(used[i - 1]) != std::get<0>(used[i]);
  return is_slowest;
}

}  // namespace

std::vector<BundleGroup> group_bundles(const ChannelPlan& plan, const BundleSurvey& survey,
                                       bool minds_fabric) {
  BundleGroup all(plan.bundles.size());
  std::iota(all.begin(), all.end(), 0);
  std::vector<BundleGroup> groups = split({&all, 1}, [&](std::size_t member) {
    return std::tuple(plan.bundles[member].tree, plan.bundles[member].count,
                      survey.bundles[member].costs);
  });
  for (std::size_t before = 0; before < groups.size() && groups.size() < all.size();) {
    before = groups.size();
    const std::vector<std::uint64_t> prints = prints_of(survey, groups);
    groups = split(groups, [&](std::size_t member) {
      const BundleSurvey::Bundle& bundle = survey.bundles[member];
      std::uint64_t sharing = 0;
      for (std::size_t hop = 0; hop < bundle.hops.size(); ++hop) {
        for (const ResourceId id : bundle.held_by(bundle.hops[hop])) {
          if (minds_fabric || id < survey.first_link || id >= survey.first_thread)
            sharing += flow_hash(0, prints[id] + hop);
        }
      }
      return sharing;
    });
  }
  return groups;
}

JointWays join_ways(const BundleSurvey& survey, std::span<const BundleGroup> groups) {
  const std::vector<bool> is_kept = slowest_of_each_print(survey, prints_of(survey, groups));
  JointWays joint;
  for (const BundleGroup& group : groups) {
    auto& senders = joint.senders.emplace_back(survey.resources - survey.first_thread);
    const std::vector<BundleSurvey::Hop>& hops = survey.bundles[group[0]].hops;
    for (std::size_t hop = 0; hop < hops.size(); ++hop) {
      JointWays::Range& range = senders[hops[hop].from];
      if (range.count++ == 0) range.first = static_cast<std::uint32_t>(joint.ways.size());
      JointWays::Way& way = joint.ways.emplace_back();
      way.to = hops[hop].to;
      way.first = static_cast<std::uint32_t>(joint.resources.size());
      for (const std::size_t member : group) {
        const BundleSurvey::Bundle& bundle = survey.bundles[member];
        for (const ResourceId id : bundle.held_by(bundle.hops[hop])) {
          if (!is_kept[id]) continue;
          if (id < survey.first_thread) {
            joint.resources.push_back(id);
            ++way.count;
          } else {
            way.thread = id - survey.first_thread;
            ++way.posts;
          }
        }
      }
    }
  }
  return joint;
}

}  // namespace linkcast
