#pragma once

#include "replay/runtime/chronicle.hpp"
#include "replay/runtime/overlap.hpp"
#include "replay/runtime/request.hpp"

#include <deque>
#include <map>

namespace linkcast {

class LaneWatch;

/// Works out where the time of a run's lanes goes.
class Watch {
 public:
  Watch(const Experiment& experiment, Solver& solver, Result& result);

  /// Completes the result, which has its time already.
  void report() &&;

 private:
  friend LaneWatch;

  /// What the operations of a rank that have one tag take turns on.
  struct Processor {
    bool busy = false;
    int last_span = Chronicle::nothing;
    std::deque<LaneWatch*> queue;
  };

  /// The calls with one name and one number of binary digits in their size.
  struct Class {
    std::uint64_t count = 0;
    Bytes least = largest_size;
    Bytes most;
    Seconds time;
    Span longest;
  };

  void count(const Span& call);
  std::vector<CallClass> costliest_calls() const;

  const Program& program_;
  Pace pace_;
  Solver& solver_;
  Result& result_;
  Chronicle chronicle_;
  std::vector<Overlap> overlaps_;
  std::vector<std::vector<Class>> classes_;
  std::map<std::pair<Rank, int>, Processor> processors_;
};

/// A lane tells this what it does. It also times the lane's compute, which may depend on the other
/// lanes of the rank.
class LaneWatch final : Task {
 public:
  LaneWatch(Watch& watch, const Lane& lane)
      : watch_(watch),
        overlap_(watch.overlaps_[lane.rank]),
        lane_(static_cast<int>(&lane - watch.program_.lanes.data())) {}

  /// Starts compute or a delay at `clock`, and resumes `then` after it. Returns the earliest time
  /// at which that can be. `time` is what it takes at the recorded pace.
  Seconds work(const Operation& operation, Seconds time, Seconds clock, Task& then);

  void begin_call(Seconds clock) { overlap_.begin_call(clock); }
  /// The lane has started a send, a receive or a collective. A buffered send has no request.
  void post(const Operation& operation, Request* request, Seconds clock);
  void end_call(const Operation& call, Seconds begin, Seconds end, Seconds waiting,
                std::span<Request* const> requests);

  /// Names what the lane has done so far, for those that depend on it to `follow`.
  int progress() const { return last_span_; }
  void follow(int progress) { last_span_ = watch_.chronicle_.later(last_span_, progress); }

 private:
  void start(Seconds time);
  void run_for(Seconds time);
  void resume() override;
  void end_request(const Request& request);

  Watch& watch_;
  Overlap& overlap_;
  int lane_;
  int last_span_ = Chronicle::nothing;

  // Of the work under way.
  Span span_;
  Seconds slice_;     ///< Its latest part. What was lost in one part becomes the next.
  Seconds in_calls_;  ///< The rank's, when that part began.
  Watch::Processor* processor_ = nullptr;
  Task* then_ = nullptr;
};

}  // namespace linkcast
