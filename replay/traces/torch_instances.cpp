#include "replay/traces/torch_instances.hpp"

#include "replay/traces/torch_reader.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace linkcast::torch {
namespace {

/// Whether no rank can finish before all have started.
bool synchronises(const Instance& instance) {
  const Operation& operation = instance[0].call->operation;
  return operation.kind == Operation::Kind::collective && !is_rooted(operation.op) &&
         operation.op != Collective::alltoallv &&
         (operation.bytes > 0_B || operation.op == Collective::barrier);
}

Seconds last_start(const Instance& instance) {
  return std::ranges::max(instance, std::less(), &Part::start).start();
}

bool defies_causality(const Instance& instance) {
  return synchronises(instance) &&
         std::ranges::min(instance, std::less(), &Part::end).end() + reaction_time <
             last_start(instance);
}

/// Shifts the ranks that share a collective with an aligned one, by the median difference between
/// their ends. Returns the largest shift.
Seconds align_neighbours(std::span<const Instance> instances, std::set<const Profile*>& aligned) {
  std::map<Profile*, std::vector<double>> differences;
  const auto is_aligned = [&](const Part& part) { return aligned.contains(part.profile); };
  for (const Instance& instance : instances) {
    const auto known = std::ranges::find_if(instance, is_aligned);
    if (known == instance.end() || !synchronises(instance)) continue;
    for (const Part& part : instance) {
      if (!is_aligned(part)) differences[part.profile].push_back((known->end() - part.end()).value);
    }
  }
  double largest = 0;
  for (auto& [profile, all] : differences) {
    const auto median = all.begin() + std::ssize(all) / 2;
    std::ranges::nth_element(all, median);
    profile->offset += Seconds(*median);
    largest = std::max(largest, std::abs(*median));
    aligned.insert(profile);
  }
  return Seconds(largest);
}

}  // namespace

Seconds align_clocks(std::span<Profile> profiles, std::span<const Instance> instances) {
  for (Profile& profile : profiles)
    profile.offset = Seconds(static_cast<double>(profile.origin_us - profiles[0].origin_us) * 1e-6);
  Seconds largest;
  if (std::ranges::any_of(instances, defies_causality)) {
    std::set<const Profile*> aligned;
    for (const Profile& profile : profiles) {
      for (std::size_t before = aligned.size(),
                       after = before + (aligned.insert(&profile).second ? 1 : 0);
           after > before; before = std::exchange(after, aligned.size())) {
        largest = std::max(largest, align_neighbours(instances, aligned));
      }
    }
  }
  const Seconds first = std::ranges::min_element(profiles, std::less(), &Profile::offset)->offset;
  for (Profile& profile : profiles) profile.offset -= first;
  return largest;
}

void keep_recorded_times(std::span<const Instance> instances) {
  std::unordered_map<const GpuOp*, Seconds> all_there;
  for (const Instance& instance : instances) {
    const Seconds last = last_start(instance);
    for (const Part& part : instance) {
      const bool waited = last <= part.end() + reaction_time;
      part.call->operation.mode =
          waited ? Operation::Mode::recorded : Operation::Mode::recorded_alone;
      Seconds& time = all_there[part.kernel];
      time = std::max(time, waited ? last : part.start());
    }
  }
  for (const Instance& instance : instances) {
    for (const Part& part : instance)
      part.call->operation.time = std::max(part.end() - all_there[part.kernel], Seconds{});
  }
}

}  // namespace linkcast::torch
