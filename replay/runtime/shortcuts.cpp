#include "replay/runtime/shortcuts.hpp"

#include <cmath>

namespace linkcast {
namespace {

/// A loop costs little to run in full if it has fewer messages than this even with every rank of
/// the job in one like it.
constexpr std::int64_t few_messages = 2048;
/// With more, it takes minutes.
constexpr std::int64_t many_messages = 1 << 25;

/// The rounds that warm a loop up. As many again are timed. A ring's pace settles once the fast
/// hops inside a node and the slow one between nodes have evened out.
int settling_rounds(const Loop& loop, int ranks_per_node) {
  if (!loop.is_timed) return 1;
  return loop.is_ring ? std::max(4, std::min(ranks_per_node, loop.members)) : 8;
}

/// Steady flows run ahead of the bytes that feed them, until a real round holds them back. Where
/// they alone set the pace, that must happen often, as far as the job's size allows.
int stretches_of(const Loop& loop, int ranks) {
  constexpr int affordable = 1 << 17;
  return loop.is_timed ? 1 : std::clamp(affordable / ranks, 1, 16);
}

}  // namespace

void Shortcuts::Sample::note(Send& send) {
  if (phase_ == Phase::weighting) {
    send.copies = shifts_->weight;
    owner_->count(send.envelope.from, send.via, send.copies - 1, send.bytes * (send.copies - 1));
  }
  if (phase_ != Phase::recording) return;
  const Envelope& ends = send.envelope;
  const Path& path = owner_->machine_->path(ends.from, ends.to, send.buffers, send.bytes, send.via);
  group_->buffered &= path.rule->then.eager;
  if (const Stage& stage = path.stages[0]; stage.occupies > Seconds{}) {
    const auto [thread, busy] = owner_->machine_->occupation(stage, ends.from, ends.to);
    occupies_ += busy;
    if (stage.lockstep != 0) thread_ = thread;
  }
  owner_->count(ends.from, send.via, group_->skipped, send.bytes * group_->skipped);
  if (send.bytes == 0_B) return;
  if (!streams_.empty() && streams_.back().to == ends.to && streams_.back().via == send.via) {
    streams_.back().per_round += send.bytes;
  } else {
    streams_.push_back({send.bytes, send.bytes, send.via, ends.to, send.buffers});
  }
}

void Shortcuts::Sample::resume() {
  if (--flows_ > 0) return;
  group_->is_ring ? owner_->leave_ring(*group_) : owner_->leave_pipeline(*this);
}

void Shortcuts::Part::resume() {
  sample->owner_->parts_.give_back(*this);
  sample->resume();
}

bool Shortcuts::mark(Machine& machine, const Place& place, Loop& loop, Sample*& sample) {
  machine_ = &machine;
  if (loop.width > 0) return sample_shifts(loop, sample), false;
  if (sample == nullptr) return enter(place, loop, sample);
  const Group& group = *sample->group_;
  const int stretch = loop.watched++ - 2 * group.timed;
  if (stretch <= 0) time_round(*sample, place.lane.clock);
  if (stretch < 0) return false;
  if (!loop.is_timed) sample->took_ = {};
  const auto start = [&](int each) { return std::int64_t{group.skipped} * each / group.stretches; };
  sample->rounds_ = static_cast<int>(start(stretch + 1) - start(stretch));
  sample->stretch_ = stretch;
  collapse(*sample);
  if (loop.watched == loop.rounds) sample = nullptr;
  return true;
}

// Shifts are alike unless the fabric treats some routes worse than others. The last ones run in
// full, long enough for what is under way of the weighted ones to arrive.
void Shortcuts::sample_shifts(Loop& loop, Sample*& sample) {
  constexpr int samples = 32;
  constexpr int edge_ranks = 16;
  if (sample != nullptr) return samples_.give_back(*std::exchange(sample, nullptr));
  const int edge = std::max(2, edge_ranks / loop.width);
  if (!allowed_ || !machine_->has_even_fabric() || loop.rounds / loop.width < 2 * (samples + edge))
    return;
  loop.edge = edge;
  loop.samples = samples;
  loop.watched = loop.rounds - 1;
  sample = &samples_.take();
  sample->owner_ = this;
  sample->shifts_ = &loop;
  sample->phase_ = Sample::Phase::weighting;
}

// A ring's rounds differ by design, so their mean counts. Those of a pipeline differ only while it
// fills or a neighbour is late, so the quickest does.
void Shortcuts::time_round(Sample& sample, Seconds time) {
  const Group& group = *sample.group_;
  const Seconds took = time - std::exchange(sample.since_, time);
  if (sample.phase_ == Sample::Phase::warming) {
    sample.phase_ = Sample::Phase::recording;
    sample.took_ = Seconds(group.is_ring ? 0 : HUGE_VAL);
    return;
  }
  sample.took_ = group.is_ring ? sample.took_ + took / group.timed : std::min(sample.took_, took);
  sample.phase_ = Sample::Phase::timing;
}

bool Shortcuts::enter(const Place& place, Loop& loop, Sample*& sample) {
  const int settling = settling_rounds(loop, place.ranks_per_node);
  const int stretches = stretches_of(loop, machine_->placement().ranks());
  const int sampled = 2 * settling + stretches;
  // Stopping a ring costs about one hop between nodes, which must be small beside the whole.
  const int fewest = std::max(2 * sampled, loop.is_ring ? 36 * place.ranks_per_node : 0);
  // The pipelines that are not timed are those of channels, of which a rank runs many.
  const std::int64_t lanes = std::int64_t{machine_->placement().ranks()} * (loop.is_timed ? 1 : 8);
  if (!allowed_ || loop.members == 0 || loop.rounds < fewest || loop.rounds * lanes < few_messages)
    return false;
  // Ranks far from a slow link end sooner than the rest, which a collapsed loop does not show.
  if (times_every_rank_ && !machine_->has_even_fabric() && loop.rounds * lanes < many_messages)
    return false;
  const int skipped = std::exchange(loop.rounds, sampled) - sampled;
  loop.watched = settling;

  const Key key{place.communicator, place.tag, loop.is_ring, loop.name};
  Group*& entry = open_[key];
  if (entry == nullptr) {
    entry = &(groups_.take() = Group());
    entry->key = key;
    entry->is_ring = loop.is_ring;
    entry->timed = settling;
    entry->skipped = skipped;
    entry->stretches = stretches;
  }
  Group& group = *entry;
  sample = &samples_.take();
  sample->owner_ = this;
  sample->lane_ = &place.lane;
  sample->group_ = &group;
  sample->thread_ = sample->rank_ = place.rank;
  sample->phase_ = Sample::Phase::warming;
  sample->streams_.clear();
  sample->occupies_ = {};
  if (!loop.is_ring) return ++group.members, false;

  // A ring ends no sooner for the start that some ranks have on the last, so all wait for it.
  group.members = loop.members;
  group.ring.push_back(sample);
  if (all_arrived(group, place.lane.clock)) {
    open_.erase(key);
    for (Sample* member : group.ring) machine_->solver().wake(group.latest, *member->lane_);
  }
  return true;
}

bool Shortcuts::all_arrived(Group& ring, Seconds time) {
  ring.latest = std::max({ring.latest, time, machine_->now()});
  ring.arrived = (ring.arrived + 1) % ring.members;
  return ring.arrived == 0;
}

void Shortcuts::collapse(Sample& sample) {
  Group& group = *sample.group_;
  group.slowest_pace = std::max(group.slowest_pace, sample.took_);
  group.summed_pace += sample.took_;
  if (!group.is_ring) {
    occupied_.resize(machine_->placement().ranks());
    const Seconds start = std::max(sample.lane_->clock, machine_->now());
    auto& [since, until] = occupied_[sample.thread_];
    // The rounds that have just run took time from what other pipelines had booked by then.
    const int ran = sample.stretch_ == 0 ? 2 * group.timed : 1;
    until += std::clamp(start - since, Seconds{}, sample.occupies_ * ran);
    if (until < start) since = until = start;
    until += sample.occupies_ * sample.rounds_;
    sample.thread_free_ = until;
    return start_flows(sample, start, group.slowest_pace);
  }
  if (!all_arrived(group, sample.lane_->clock)) return;
  // With buffers between them, ranks make up on fast hops what they lose on slow ones. The wait for
  // the last rank to get here counts towards the rounds that are skipped.
  Seconds pace = group.slowest_pace;
  if (group.buffered) {
    Seconds waited;
    for (const Sample* member : group.ring) waited += group.latest - member->lane_->clock;
    pace = std::max(group.summed_pace - waited / group.skipped, Seconds{}) / group.members;
  }
  for (Sample* member : group.ring) start_flows(*member, group.latest, pace);
}

void Shortcuts::start_flows(Sample& sample, Seconds start, Seconds pace) {
  const int rounds = sample.rounds_;
  Seconds end = start + pace * rounds;
  sample.since_ = start;
  sample.flows_ = 1;
  for (const Sample::Stream& stream : sample.streams_) {
    const Path& path =
        machine_->path(sample.rank_, stream.to, stream.buffers, stream.message, stream.via);
    for (Stage stage : path.stages) {
      stage.cap = std::min(stage.cap, stream.per_round / pace);
      const Route* route =
          stage.crosses_fabric ? &machine_->route(sample.rank_, stream.to, path) : nullptr;
      Part& part = parts_.take();
      part.sample = &sample;
      if (const auto alone = machine_->start_flow(stage, route, sample.rank_, stream.to,
                                                  stream.per_round * rounds, start, part)) {
        end = std::max(end, *alone);
        parts_.give_back(part);
      } else {
        ++sample.flows_;
      }
    }
  }
  machine_->solver().wake(end, sample);
}

void Shortcuts::count(Rank from, Via via, std::uint64_t messages, Bytes bytes) {
  messages_ += messages;
  machine_->count(from, via, messages, bytes);
}

void Shortcuts::leave_ring(Group& group) {
  if (!all_arrived(group, machine_->now())) return;
  for (Sample* member : group.ring) {
    machine_->solver().wake(group.latest, *member->lane_);
    samples_.give_back(*member);
  }
  groups_.give_back(group);
}

// The last round makes a lane wait for those that feed it. A slower one further on holds it back
// too, once the buffers between them are full.
void Shortcuts::leave_pipeline(Sample& sample) {
  Group& group = *sample.group_;
  const Seconds end = sample.since_ + group.slowest_pace * sample.rounds_;
  machine_->solver().wake(std::max({end, sample.thread_free_, machine_->now()}), *sample.lane_);
  if (sample.stretch_ + 1 < group.stretches) return;
  samples_.give_back(sample);
  if (--group.members > 0) return;
  open_.erase(group.key);
  groups_.give_back(group);
}

}  // namespace linkcast
