#include "replay/runtime/journal.hpp"

#include "model/words.hpp"

#include <algorithm>
#include <cmath>

namespace linkcast {
namespace {

Cause cause_of(Mover mover) {
  if (mover <= Mover::network) return Cause::wire;
  return mover == Mover::kernel || mover == Mover::host_reduce ? Cause::reduction : Cause::copies;
}

/// "gpu0 > switch0 > nic0", from the links among `used`.
void add_links(std::string& text, const NodeResources& node, const Resources& used) {
  for (const ResourceId id : used) {
    const std::string name = node.name(id);
    const auto ends = split(name, " > ");
    if (ends.size() != 2) continue;
    if (!text.ends_with(ends[0])) text += fmt::format("{}{}", text.empty() ? "" : " > ", ends[0]);
    text += fmt::format(" > {}", ends[1]);
  }
}

std::string route_of(const Stage& stage, const NodeResources& source, const NodeResources& target) {
  std::string text;
  add_links(text, source, stage.at_source);
  if (stage.crosses_fabric) text += text.empty() ? "fabric" : " > fabric";
  add_links(text, target, stage.at_target);
  return text;
}

Hop& hop_named(CriticalPath& path, std::string_view what) {
  const auto found = std::ranges::find(path.hops, what, &Hop::what);
  return found != path.hops.end() ? *found : path.hops.emplace_back(Hop{std::string(what)});
}

}  // namespace

void Journal::launch(const void* key, const Send& send, Rank last, Seconds ready,
                     Seconds launched) {
  Entry& entry = open_[key];
  entry.send = send;
  entry.is_message = true;
  entry.cause = last;
  entry.begin = ready;
  entry.launched = launched - entry.stalled;
}

void Journal::arrive(const void* key, Seconds time) {
  Entry& entry = entries_.emplace_back(std::move(open_.extract(key).mapped()));
  entry.end = time;
}

void Journal::begin_work(const void* key, Rank rank, const Stage* stage, Bytes bytes,
                         Seconds time) {
  open_[key] = {.send = {.envelope = {rank, rank}, .bytes = bytes},
                .stage = stage != nullptr ? std::make_shared<Stage>(*stage) : nullptr,
                .cause = rank,
                .begin = time,
                .launched = time};
}

void Journal::end_work(const void* key, Seconds time) {
  if (open_.contains(key)) arrive(key, time);
}

// An entry that takes no time to speak of leads the path from one rank to the other.
void Journal::follow(Rank rank, Rank leader, Seconds time) {
  entries_.push_back({.send = {.envelope = {leader, rank}},
                      .cause = leader,
                      .begin = Seconds(std::nextafter(time.value, 0.0)),
                      .launched = time,
                      .end = time});
}

// The stages get the time that they would take alone, as far as it fits, and contention the rest.
void Journal::account(const Entry& entry, Seconds end, Machine& machine, CriticalPath& path) {
  Seconds left = end - entry.begin;
  const auto spend = [&](Cause cause, Seconds time) {
    time = std::clamp(time, Seconds{}, left);
    path[cause] += time;
    left -= time;
    return time;
  };
  spend(Cause::software, entry.launched - entry.begin);
  spend(Cause::waiting, entry.stalled);
  if (!entry.is_message && entry.stage == nullptr) {
    if (entry.cause != entry.send.envelope.to) return;
    Hop& hop = hop_named(path, "further rounds, as steady flows");
    ++hop.count;
    hop.time += spend(Cause::wire, left);
    return;
  }
  const Send& send = entry.send;
  const Seat& from = machine.placement().seat(send.envelope.from);
  const Seat& to = machine.placement().seat(send.envelope.to);
  const Transports& transports = machine.transports();
  const Path* planned = entry.is_message ? &machine.path(send.envelope.from, send.envelope.to,
                                                         send.buffers, send.bytes, send.via)
                                         : nullptr;
  for (const Stage& stage : planned != nullptr
                                ? std::span(planned->stages.data(), planned->stages.size())
                                : std::span(entry.stage.get(), 1)) {
    const Limit limit = transports.limit_of(stage, from, to);
    Seconds latency = stage.delay;
    Rate rate = limit.rate;
    if (stage.crosses_fabric) {
      const Route& route = machine.route(send.envelope.from, send.envelope.to, *planned);
      latency += route.latency;
      rate = std::min({rate, route.cap, machine.capacity(route)});
    }
    const Seconds time =
        spend(cause_of(stage.paced_by.value_or(stage.mover)), latency + send.bytes / rate);
    Hop& hop = hop_named(path, movers[stage.mover]);
    ++hop.count;
    hop.bytes += send.bytes;
    hop.time += time;
    if (time < hop.longest) continue;
    hop.longest = time;
    hop.route = route_of(stage, transports.resources(from.type), transports.resources(to.type));
    hop.rule = planned != nullptr ? planned->rule->when.text() : "";
    hop.rate = rate;
    hop.limiter = latency > send.bytes / rate ? "" : rate < limit.rate ? "the fabric" : limit.name;
  }
  spend(Cause::contention, left);
}

// From the end backwards: what let a rank go on is the last thing that ended on it, and that began
// when the later of its two ranks was ready. The gaps between are software.
CriticalPath Journal::critical_path(Machine& machine, Rank last, Seconds end) const {
  using Ending = std::pair<Seconds, const Entry*>;
  std::vector<std::vector<Ending>> endings(machine.placement().ranks());
  for (const Entry& entry : entries_) {
    if (entry.end > entry.begin) endings[entry.send.envelope.to].emplace_back(entry.end, &entry);
    if (entry.released > entry.begin)
      endings[entry.send.envelope.from].emplace_back(entry.released, &entry);
  }
  for (auto& own : endings) std::ranges::stable_sort(own, std::less(), &Ending::first);

  CriticalPath path;
  std::vector<Ending> chain;
  for (Rank rank = last;;) {
    auto& own = endings[rank];
    while (!own.empty() &&
           (own.back().first > end * (1 + 1e-12) || own.back().second->begin >= end))
      own.pop_back();
    if (own.empty()) break;
    const auto& [time, entry] =
        chain.emplace_back(std::min(own.back().first, end), own.back().second);
    path[Cause::software] += end - time;
    end = entry->begin;
    rank = entry->cause;
  }
  path[Cause::software] += end;
  std::ranges::reverse(chain);
  for (const auto& [time, entry] : chain) account(*entry, time, machine, path);
  return path;
}

}  // namespace linkcast
