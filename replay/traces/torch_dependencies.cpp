// The profiler notes that a stream waited for an event, but unless it is asked to, not which stream
// or which event. So a dependency is inferred from three things, and never where the recorded times
// contradict it:
//  - A collective needs the work before it on the stream that its thread last used.
//  - What is launched after a wait needs the other streams' earlier work, the collectives that were
//    waited for before, and for each wait the oldest one of each kind that was not. Taking no more
//    keeps a prefetch a prefetch, though it happened to end early.
//  - What stood still until another stream's operation ended needs that operation.

#include "replay/traces/torch_reader.hpp"

#include <algorithm>
#include <deque>
#include <unordered_map>

namespace linkcast::torch {
namespace {

using Kind = HostCall::Kind;
using Needs = std::vector<int>;

/// Older traces round to whole microseconds.
constexpr Seconds rounding = 1.5_us;

/// With this many operations outstanding, a slow launch is waiting for room in the GPU's queue.
constexpr std::ptrdiff_t full_queue = 500;

class Finder {
 public:
  explicit Finder(Profile& profile)
      : profile_(profile), ops_(profile.ops), streams_(profile.streams.size()) {
    for (const auto& [correlation, sync] : profile.syncs) {
      if (sync.on_stream != none) events_[sync.record].stream = sync.on_stream;
    }
    for (const GpuOp& op : ops_) ends_.push_back(op.end);
    std::ranges::sort(ends_, std::less());
  }

  void run() {
    int next = 0;
    for (int index = 0; index <= std::ssize(profile_.host); ++index) {
      const int first = next;
      for (; next < std::ssize(ops_) && ops_[next].position <= index; ++next) issue(next);
      if (index < std::ssize(profile_.host)) visit(index, first, next);
    }
  }

 private:
  struct Stream {
    std::vector<int> ops;  ///< Issued so far.
    Needs pending;         ///< What it is known to wait for before its next one.
    int joined = none;     ///< Its latest operation that something has waited for.
    std::map<Collective, std::deque<int>> unjoined;
    std::uint64_t waits_seen = 0;
  };

  struct Thread {
    int stream = none;  ///< Of its latest launch, collectives aside.
    int waits = 0;      ///< Since its latest launch.
    int work_waits = 0;
  };

  struct Event {
    int stream = none;
    Needs needs;
  };

  /// Keeps only the latest of each stream.
  void add(Needs& needs, int op) const {
    if (op == none) return;
    const auto same =
        std::ranges::find(needs, ops_[op].stream, [&](int each) { return ops_[each].stream; });
    same == needs.end() ? needs.push_back(op) : void(*same = std::max(*same, op));
  }

  /// All that a stream has been given so far.
  void add_stream(Needs& needs, int stream) const {
    for (const int op : streams_[stream].pending) add(needs, op);
    if (!streams_[stream].ops.empty()) add(needs, streams_[stream].ops.back());
  }

  /// A stream's latest operation that had ended by `time`.
  int ended_by(const Stream& stream, Seconds time) const {
    const auto after = std::ranges::upper_bound(stream.ops, time + rounding, std::less(),
                                                [&](int op) { return ops_[op].end; });
    return after == stream.ops.begin() ? none : after[-1];
  }

  /// Adds the last operation to end from `from` to `to`.
  void add_release(Needs& needs, Seconds from, Seconds to) {
    int last = none;
    for (const Stream& stream : streams_) {
      const int op = ended_by(stream, to);
      if (op != none && ops_[op].end > from && (last == none || ops_[op].end > ops_[last].end))
        last = op;
    }
    add(needs, last);
  }

  /// Adds what a wait that was over at `time` may have been for.
  void add_awaited(Needs& needs, int own_stream, Seconds time, bool just_waited, int collectives) {
    for (int number = 0; number < std::ssize(streams_); ++number) {
      Stream& stream = streams_[number];
      const int ended = ended_by(stream, time);
      if (number == own_stream || ended == none) continue;
      if (just_waited && !ops_[ended].is_nccl) add(needs, ended);
      add(needs, std::min(stream.joined, ended));
      for (auto& [op, queue] : stream.unjoined) {
        while (!queue.empty() && queue.front() <= stream.joined) queue.pop_front();
        for (int taken = 0;
             taken < std::min<int>(collectives, queue.size()) && queue[taken] <= ended; ++taken)
          add(needs, queue[taken]);
      }
    }
  }

  void note_joined(const Needs& needs) {
    for (const int op : needs) {
      int& joined = streams_[ops_[op].stream].joined;
      if (ops_[op].is_nccl) joined = std::max(joined, op);
    }
  }

  void issue(int number) {
    GpuOp& op = ops_[number];
    Stream& stream = streams_[op.stream];
    const HostCall* launch = op.launch != none ? &profile_.host[op.launch] : nullptr;
    Thread& thread = threads_[launch != nullptr ? launch->thread : none];
    op.needs = std::exchange(stream.pending, {});
    const bool has_waited = std::exchange(stream.waits_seen, waits_) != waits_;
    if (has_waited || thread.waits > 0) {
      add_awaited(op.needs, op.stream, op.start, thread.waits > 0,
                  op.is_nccl ? thread.work_waits : thread.waits);
    }
    const int current = thread.stream != none ? thread.stream : latest_stream_;
    if (op.is_nccl && events_.empty() && current != none)
      add(op.needs, ended_by(streams_[current], op.start));

    Seconds ready = launch != nullptr && !blocks_until_done(op) ? launch->end
                    : launch != nullptr                         ? launch->start
                                                                : Seconds{};
    if (!stream.ops.empty()) ready = std::max(ready, ops_[stream.ops.back()].end);
    for (const int need : op.needs) ready = std::max(ready, ops_[need].end);
    if (op.start - ready > reaction_time) {
      const bool expected = has_waited || (launch != nullptr && launch->kind == Kind::graph_launch);
      add_release(op.needs, expected ? ready : op.start - reaction_time, op.start);
    }
    note_joined(op.needs);
    add_earlier_collectives(number);
    std::erase_if(op.needs, [&](int need) { return ops_[need].stream == op.stream; });

    stream.ops.push_back(number);
    if (!op.calls.empty()) stream.unjoined[op.calls[0].op].push_back(number);
    if (!op.is_nccl) thread.stream = latest_stream_ = op.stream;
    thread.waits = thread.work_waits = 0;
  }

  /// NCCL runs the collectives of a group one after another, whichever streams they are on.
  void add_earlier_collectives(int number) {
    for (const CommCall& call : ops_[number].calls) {
      if (call.kind != Operation::Kind::collective || call.group.empty()) continue;
      const auto [last, is_first] = last_of_group_.try_emplace(call.group, number);
      if (!is_first) add(ops_[number].needs, std::exchange(last->second, number));
    }
  }

  bool blocks_until_done(const GpuOp& op) const {
    return op.to_pageable_memory || profile_.host[op.launch].kind == Kind::blocking_copy;
  }

  /// `first` to `end` are the operations that were issued with the call.
  void visit(int index, int first, int end) {
    HostCall& call = profile_.host[index];
    const auto record = profile_.syncs.find(call.correlation);
    const SyncRecord sync = record != profile_.syncs.end() ? record->second : SyncRecord();
    if (call.kind == Kind::record && events_.contains(call.correlation)) {
      Event& event = events_[call.correlation];
      add_stream(event.needs, event.stream);
    } else if (call.kind >= Kind::stream_wait && call.kind <= Kind::inner_wait) {
      wait(call, sync);
    } else if (call.kind >= Kind::event_sync) {
      synchronise(call, sync);
    } else if (first < end && ops_[end - 1].launch == index) {
      const auto ended = std::ranges::upper_bound(ends_, call.start, std::less()) - ends_.begin();
      if (blocks_until_done(ops_[end - 1]) && ops_[end - 1].end <= call.end + reaction_time) {
        add(call.needs, end - 1);
      } else if (call.end - call.start > reaction_time && first - ended >= full_queue) {
        add_release(call.needs, call.start, call.end);
      }
    }
    call.blocks |= !call.needs.empty();
  }

  void wait(const HostCall& call, const SyncRecord& sync) {
    if (sync.stream != none && sync.on_stream != none) {
      for (const int op : events_[sync.record].needs) add(streams_[sync.stream].pending, op);
    } else if (call.kind != Kind::inner_wait) {
      ++waits_;
      ++threads_[call.thread].waits;
      if (call.kind == Kind::work_wait) ++threads_[call.thread].work_waits;
    }
  }

  void synchronise(HostCall& call, const SyncRecord& sync) {
    call.blocks = true;
    if (call.kind == Kind::device_sync) {
      for (int stream = 0; stream < std::ssize(streams_); ++stream) add_stream(call.needs, stream);
    } else if (call.kind == Kind::stream_sync && sync.stream != none) {
      add_stream(call.needs, sync.stream);
    } else if (sync.on_stream != none) {
      call.needs = events_[sync.record].needs;
    } else {
      const Thread& thread = threads_[call.thread];
      if (call.kind == Kind::stream_sync && thread.stream != none)
        add(call.needs, ended_by(streams_[thread.stream], call.end + reaction_time));
      if (call.kind == Kind::stream_sync && thread.waits > 0)
        add_awaited(call.needs, none, call.end, false, thread.waits);
      if (call.end - call.start > reaction_time) add_release(call.needs, call.start, call.end);
    }
    note_joined(call.needs);
  }

  Profile& profile_;
  std::vector<GpuOp>& ops_;
  std::vector<Stream> streams_;
  std::vector<Seconds> ends_;
  std::unordered_map<std::int64_t, Thread> threads_;
  std::unordered_map<std::int64_t, Event> events_;  ///< By the correlation of their records.
  std::unordered_map<std::string, int> last_of_group_;
  std::uint64_t waits_ = 0;  ///< Those that the trace says no more about.
  int latest_stream_ = none;
};

}  // namespace

void find_dependencies(Profile& profile) { Finder(profile).run(); }

}  // namespace linkcast::torch
