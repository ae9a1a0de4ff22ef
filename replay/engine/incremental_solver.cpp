#include "replay/engine/incremental_solver.hpp"

#include <utility>

namespace linkcast {
namespace {

/// A load within this fraction of the capacity counts as equal to it.
constexpr double tolerance = 1e-9;

/// Where a link has this many flows, each that starts or ends hardly changes the others' rates, but
/// costs as much to solve as all of them.
constexpr std::uint32_t crowd = 48;
constexpr double loose_tolerance = 0.01;

/// Times that differ by rounding alone are one time stamp. Contended traffic is chaotic, so a wider
/// window would change results.
constexpr double rounding = 8 * std::numeric_limits<double>::epsilon();

/// The x at which the sum of min(x, allowed) is `capacity`; `capacity` where it never gets there.
double water_level(std::span<const double> allowed, double capacity) {
  double level = capacity / static_cast<double>(allowed.size());
  for (std::size_t held = allowed.size();;) {
    double taken = 0;
    std::size_t above = 0;
    for (const double rate : allowed) {
      taken += rate < level ? rate : 0;
      above += rate < level ? 0 : 1;
    }
    if (above == 0) return capacity;
    if (above >= held) return level;
    held = above;
    level = (capacity - taken) / static_cast<double>(held);
  }
}

}  // namespace

IncrementalSolver::IncrementalSolver(std::span<const Rate> capacities, bool exact)
    : crowded_tolerance_(exact ? tolerance : loose_tolerance), links_(capacities.size()) {
  for (std::size_t id = 0; id < capacities.size(); ++id) {
    links_[id].capacity = links_[id].level = capacities[id].value;
  }
}

std::uint32_t IncrementalSolver::slot_of(Task& task) {
  if (task.slot == Task::no_slot) {
    task.slot = static_cast<std::uint32_t>(slots_.size());
    slots_.emplace_back().task = &task;
  }
  return task.slot;
}

void IncrementalSolver::wake(Seconds time, Task& task) {
  const std::uint32_t index = slot_of(task);
  slots_[index].state = Slot::State::delay;
  ends_.set(index, time.value);
}

void IncrementalSolver::begin(const Flow& flow, Task& task) {
  const std::uint32_t index = slot_of(task);
  Slot& slot = slots_[index];
  slot.cap = flow.cap.value;
  slot.left = static_cast<double>(flow.bytes.value);
  slot.route.clear();
  for (const ResourceId id : flow.resources) slot.route.push_back(id);
  if (flow.start <= now_) return start_flow(index);
  slot.state = Slot::State::about_to_flow;
  ends_.set(index, flow.start.value);
}

inline double IncrementalSolver::allowed_rate(const Slot& slot) const {
  double rate = slot.cap;
  for (const ResourceId id : slot.route) rate = std::min(rate, links_[id].level);
  return rate;
}

void IncrementalSolver::start_flow(std::uint32_t index) {
  Slot& slot = slots_[index];
  const double rate = allowed_rate(slot);
  slot.state = Slot::State::flowing;
  slot.rate = rate;
  slot.since = now_.value;
  ends_.set(index, now_.value + slot.left / rate);
  for (const ResourceId id : slot.route) {
    Link& link = links_[id];
    if (link.members.size() > 2 * link.flows + 8) drop_ended(link);
    link.members.push_back({index, slot.use});
    ++link.flows;
    link.load += rate;
    check_balance(id);
  }
}

void IncrementalSolver::end_flow(Slot& slot) {
  ++slot.use;
  for (const ResourceId id : slot.route) {
    Link& link = links_[id];
    if (--link.flows == 0) {
      link.members.clear();
      link.load = 0;
      link.level = link.capacity;
    } else {
      link.load -= slot.rate;
      check_balance(id);
    }
  }
}

void IncrementalSolver::drop_ended(Link& link) {
  std::erase_if(link.members, [&](Member member) { return slots_[member.slot].use != member.use; });
}

inline void IncrementalSolver::check_balance(ResourceId id) {
  Link& link = links_[id];
  const double excess = link.load - link.capacity;
  if (excess <= 0 && link.level == link.capacity) return;
  const double slack = link.capacity * (link.flows < crowd ? tolerance : crowded_tolerance_);
  if (!link.queued && (excess > slack || (excess < -slack && link.level < link.capacity))) {
    link.queued = true;
    queue_.push_back(id);
  }
}

void IncrementalSolver::rebalance(ResourceId id) {
  Link& link = links_[id];
  link.queued = false;
  if (link.flows == 0) return;

  // A flow's rate is what the rest of its route allows, unless this link holds it back. More than
  // that matters only if the level is to rise.
  allowed_.resize(link.flows);
  double load = 0;
  std::size_t flows = 0;
  for (const Member member : link.members) {
    const Slot& slot = slots_[member.slot];
    if (slot.use != member.use) continue;
    load += allowed_[flows] = slot.rate;
    link.members[flows++] = member;
  }
  link.members.resize(flows);
  if (load <= link.capacity * (1 + tolerance / 2)) {
    const double level = std::exchange(link.level, Tournament::never);
    for (std::size_t i = 0; i < allowed_.size(); ++i) {
      if (allowed_[i] >= level) allowed_[i] = allowed_rate(slots_[link.members[i].slot]);
    }
  }
  link.level = water_level(allowed_, link.capacity);

  load = 0;
  for (std::size_t i = 0; i < allowed_.size(); ++i) {
    const double rate = std::min(link.level, allowed_[i]);
    load += rate;
    if (rate != slots_[link.members[i].slot].rate) set_rate(link.members[i].slot, rate, id);
  }
  link.load = load;
}

inline void IncrementalSolver::set_rate(std::uint32_t index, double rate, ResourceId except) {
  Slot& slot = slots_[index];
  const double change = rate - slot.rate;
  slot.left = std::max(0.0, slot.left - slot.rate * (now_.value - slot.since));
  slot.since = now_.value;
  slot.rate = rate;
  ends_.set(index, now_.value + slot.left / rate);
  for (const ResourceId id : slot.route) {
    if (id == except) continue;
    links_[id].load += change;
    check_balance(id);
  }
}

Seconds IncrementalSolver::next_step() {
  while (!queue_.empty()) {
    batch_.swap(queue_);
    for (const ResourceId id : batch_) rebalance(id);
    batch_.clear();
  }
  next_ = ends_.earliest();
  return Seconds(next_ == Tournament::never ? -1 : next_ - now_.value);
}

// With jitter nearly every event has a time of its own, and a turn of SimGrid's loop costs as much
// as a tenth of one. No other model is at work, so a turn can take several.
void IncrementalSolver::advance(Seconds /*clock*/) {
  constexpr int times_a_turn = 16;
  take_due();
  for (int taken = 1; taken < times_a_turn && next_step() >= Seconds{}; ++taken) take_due();
}

void IncrementalSolver::take_due() {
  now_ = Seconds(next_);
  due_.clear();
  finished_.clear();
  ends_.collect(next_ + next_ * rounding, due_);
  for (const std::uint32_t index : due_) {
    Slot& slot = slots_[index];
    if (slot.state == Slot::State::about_to_flow) {
      start_flow(index);
      continue;
    }
    if (slot.state == Slot::State::flowing) end_flow(slot);
    ends_.set(index, Tournament::never);
    finished_.push_back(slot.task);
  }
  for (std::size_t i = 0; i < finished_.size(); ++i) {
    if (i + 2 < finished_.size()) {
      __builtin_prefetch(finished_[i + 2]);
      __builtin_prefetch(reinterpret_cast<const char*>(finished_[i + 2]) + 64);
    }
    finished_[i]->resume();
  }
}

}  // namespace linkcast
