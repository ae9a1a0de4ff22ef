#include "replay/runtime/repeats.hpp"

namespace linkcast {
namespace {

/// A flow that cannot take this share of a resource, as a NIC cannot of a GPU's memory, does not
/// weigh on it.
constexpr double notable_share = 0.125;

}  // namespace

Repeats::Repeats(Runtime& runtime, Pool<StepLane>& step_lanes, const Experiment& experiment)
    : runtime_(runtime),
      step_lanes_(step_lanes),
      program_(*experiment.program),
      allowed_(!experiment.exact && runtime.journal == nullptr && !runtime.turns.in_force()),
      doing_(program_.ranks),
      gathering_(program_.communicators.size()) {}

void Repeats::set_overlapping(Rank rank, bool is_overlapping) {
  if (std::exchange(doing_[rank].is_overlapping, is_overlapping) != is_overlapping)
    overlapping_ += is_overlapping ? 1 : -1;
}

Request* Repeats::join(Rank rank, const RankState& state, const Operation& operation,
                       Seconds time) {
  if (series_.empty()) {
    series_.resize(gathering_.size());
    crossed_.resize(runtime_.machine.capacities().size());
    runtime_.machine.observer = this;
  }
  if (doing_[rank].is_overlapping) {
    set_overlapping(rank, std::ranges::any_of(state.requests, [](const RankState::Open& open) {
                      return open.request != nullptr && !open.request->done;
                    }));
  }
  const std::vector<Rank>& ranks = program_.communicators[operation.communicator];
  Instance*& instance = gathering_[operation.communicator];
  if (instance == nullptr) instance = &open(rank, operation);
  Instance& own = *instance;
  Member& member = own.members[std::ranges::lower_bound(ranks, rank) - ranks.begin()];
  member.rank = rank;
  member.operation = &operation;
  member.instance = &own;
  Request* request = member.request = &runtime_.new_request(false);
  time += runtime_.call_overhead;
  own.begin = std::max(own.begin, time);
  own.is_quiet &= !doing_[rank].is_overlapping;
  const bool is_last = ++own.arrived == ranks.size();
  if (is_last) instance = nullptr;
  if (own.gathers) {
    if (is_last) begin(own);
  } else {
    launch(member, time);
    follow(member);
  }
  return request;
}

Repeats::Instance& Repeats::open(Rank rank, const Operation& operation) {
  Instance& instance = instances_.take();
  instance.owner = this;
  instance.name = {operation.name, {operation.op, operation.bytes.value, operation.buffers}};
  Series& series = series_[operation.communicator][instance.name.second];
  instance.series = &series;
  instance.running = program_.communicators[operation.communicator].size();
  instance.members.resize(instance.running);
  instance.begin = {};
  instance.arrived = 0;
  instance.is_quiet = true;
  instance.is_watched = false;
  instance.gathers =
      series.state == Series::State::known
          ? !is_disturbed(series)
          : series.state != Series::State::out_of_step && !doing_[rank].is_overlapping;
  return instance;
}

bool Repeats::is_disturbed(Series& series) {
  if (overlapping_ == 0) return false;
  if (std::exchange(series.marks_seen, marks_) != marks_) {
    series.is_crossed =
        std::ranges::any_of(series.loads, [&](const auto& load) { return crossed_[load.first]; });
  }
  return series.is_crossed;
}

void Repeats::begin(Instance& instance) {
  Series& series = *instance.series;
  for (Member& member : instance.members)
    member.request->partner_ready = instance.begin - runtime_.call_overhead;
  if (series.state == Series::State::unknown) copy_twin(instance);
  if (series.state != Series::State::known || is_disturbed(series)) return simulate(instance);
  ++series.remembered;
  // The slower ranks' clocks run a little ahead of the solver's, which saves an event for each.
  const Seconds first_end = instance.begin + std::ranges::min(series.takes);
  runtime_.machine.solver().wake(std::max(first_end, runtime_.machine.now()), instance);
}

void Repeats::Instance::resume() {
  for (std::size_t i = 0; i < members.size(); ++i)
    members[i].request->complete(begin + series->takes[i]);
  owner->instances_.give_back(*this);
}

void Repeats::simulate(Instance& instance) {
  Series& series = *instance.series;
  instance.is_watched = series.state == Series::State::unknown && instance.is_quiet;
  if (instance.is_watched) {
    series = {
        Series::State::watched, instance.begin, {}, std::vector<Seconds>(instance.members.size())};
  }
  const std::vector<AlgorithmUse>& used = runtime_.communicators.algorithms_used();
  std::vector<std::uint64_t> before;
  before.reserve(used.size());
  for (const AlgorithmUse& use : used) before.push_back(use.instances);
  for (Member& member : instance.members) launch(member, instance.begin);
  if (instance.is_watched) {
    series.algorithm =
        std::ranges::mismatch(before, used, {}, {}, &AlgorithmUse::instances).in2 - used.begin();
  }
  ++instance.running;  // So that it outlasts this loop.
  for (Member& member : instance.members) follow(member);
  leave(instance);
}

void Repeats::launch(Member& member, Seconds time) {
  doing_[member.rank].watched = member.instance->is_watched ? member.instance->series : nullptr;
  doing_[member.rank].is_simulating = true;
  member.simulated = &StepLane::start(runtime_, step_lanes_, member.rank, *member.operation, time);
}

void Repeats::follow(Member& member) {
  member.wait_for(*member.simulated);
  if (!member.is_waiting()) end(member);
}

void Repeats::Member::resume() { instance->owner->end(*this); }

void Repeats::end(Member& member) {
  Instance& instance = *member.instance;
  const Seconds time = member.simulated->finished;
  if (!instance.gathers) member.request->partner_ready = member.simulated->partner_ready;
  runtime_.requests.give_back(*member.simulated);
  doing_[member.rank].watched = nullptr;
  doing_[member.rank].is_simulating = false;
  if (instance.is_watched) {
    instance.series->takes[&member - instance.members.data()] = time - instance.begin;
    instance.series->end = std::max(instance.series->end, time);
  }
  Request& request = *member.request;
  leave(instance);
  request.complete(time);
}

void Repeats::leave(Instance& instance) {
  if (--instance.running > 0) return;
  if (instance.is_watched) learn(instance);
  instances_.give_back(instance);
}

std::optional<Repeats::Twins> Repeats::twins_of(const Instance& instance) const {
  const Placement& placement = runtime_.machine.placement();
  Twins twins{instance.name, {}};
  for (const Member& member : instance.members) {
    if (placement.node_of(member.rank) != placement.node_of(instance.members[0].rank))
      return std::nullopt;
    twins.second.push_back(placement.seat_number(member.rank));
  }
  return twins;
}

void Repeats::copy_twin(const Instance& instance) {
  const auto twins = twins_of(instance);
  const auto found = twins ? twins_.find(*twins) : twins_.end();
  if (found == twins_.end() || found->second.first->state != Series::State::known) return;
  const auto& [twin, first] = found->second;
  const ResourceId shift = runtime_.machine.first_resource(instance.members[0].rank) - first;
  Series& series = *instance.series = {.begin = instance.begin,
                                       .end = instance.begin + (twin->end - twin->begin),
                                       .takes = twin->takes,
                                       .messages = twin->messages,
                                       .bytes = twin->bytes,
                                       .algorithm = twin->algorithm};
  for (const auto& [resource, bytes] : twin->loads) series.loads[resource + shift] = bytes;
  learn(instance);
}

void Repeats::learn(const Instance& instance) {
  Series& series = *instance.series;
  Users& users = users_[instance.name];
  series.state = is_disturbed(series) ? Series::State::unknown : Series::State::known;
  if (series.state == Series::State::unknown) return;
  for (const auto& [resource, bytes] : series.loads) {
    std::vector<Series*>& others = users[resource];
    others.push_back(&series);
    const Series& first = *others.front();
    const Seconds together = std::min(first.end, series.end) - std::max(first.begin, series.begin);
    if (together * 2.0 >= std::min(first.end - first.begin, series.end - series.begin) &&
        first.state != Series::State::out_of_step)
      continue;
    for (Series* each : others) each->state = Series::State::out_of_step;
    others.resize(1);
  }
  const Machine& machine = runtime_.machine;
  const Rank rank = instance.members[0].rank;
  const ResourceId first = machine.first_resource(rank);
  const ResourceId last =
      first + machine.transports().resources(machine.placement().seat(rank).type).size();
  const auto twins = twins_of(instance);
  if (twins &&
      std::ranges::all_of(series.loads, [&](const auto& load) { return load.first < last; }))
    twins_.try_emplace(*twins, &series, first);
}

void Repeats::on_messages(Rank from, std::uint64_t count, Bytes bytes) {
  if (Series* series = doing_[from].watched) {
    series->messages += count;
    series->bytes += bytes;
  }
}

void Repeats::on_flow(Rank from, std::span<const ResourceId> resources, Bytes bytes, Rate cap) {
  const Doing& doing = doing_[from];
  if (doing.watched != nullptr) {
    for (const ResourceId id : resources) doing.watched->loads[id] += bytes;
  } else if (doing.is_overlapping && !doing.is_simulating) {
    const std::span<const Rate> capacities = runtime_.machine.capacities();
    for (const ResourceId id : resources) cap = std::min(cap, capacities[id]);
    for (const ResourceId id : resources) {
      if (crossed_[id] || cap < capacities[id] * notable_share) continue;
      crossed_[id] = true;
      ++marks_;
    }
  }
}

void Repeats::report(Result& result) {
  for (const auto& of_communicator : series_) {
    for (const auto& [kind, series] : of_communicator) {
      if (series.remembered == 0) continue;
      result.algorithms[series.algorithm].instances += series.remembered;
      result.messages += series.messages * series.remembered;
      result.collapsed_messages += series.messages * series.remembered;
      result.bytes_sent += series.bytes * series.remembered;
      for (const auto& [resource, bytes] : series.loads)
        runtime_.machine.add_load(resource, bytes * series.remembered);
    }
  }
}

}  // namespace linkcast
