#pragma once

#include "replay/runtime/step_lane.hpp"
#include "replay/runtime/watch.hpp"

#include <unordered_map>

namespace linkcast {

class ProgramLane;

/// What the lanes of one rank share.
struct RankState {
  struct Event {
    std::optional<Seconds> time;
    int progress = 0;  ///< Of the lane that signalled it.
    std::vector<ProgramLane*> waiters;
  };

  struct Open {
    Request* request = nullptr;
    MadeOperation* made = nullptr;  ///< What started it, if that came from a stream.
  };

  int lanes = 0;
  std::vector<Open> requests;  ///< By handle.
  std::unordered_map<int, Event> events;
};

/// Runs the operations of one lane of a program, and adds their times to a result.
class ProgramLane final : public Waiter {
 public:
  ProgramLane(Runtime& runtime, Pool<StepLane>& step_lanes, const Lane& lane, RankState& rank,
              Result& totals, Watch& watch)
      : runtime_(runtime),
        step_lanes_(step_lanes),
        lane_(lane),
        rank_(rank),
        totals_(totals),
        watch_(watch, lane) {}

  void resume() override;

  Rank rank() const { return lane_.rank; }
  /// The operation that it is stuck in; null once it has finished.
  const Operation* blocked_in() const { return current_; }

 private:
  const Operation* next_operation();
  /// Returns whether the lane can go straight on.
  bool perform(const Operation& operation);
  bool compute(const Operation& operation);
  Request* start(const Operation& operation);
  Request* simulate(const Operation& operation);
  bool synchronise(const Operation& operation);
  void hold(Request* request);
  void close(RankState::Open& open);
  void end_call();

  Runtime& runtime_;
  Pool<StepLane>& step_lanes_;
  const Lane& lane_;
  RankState& rank_;
  Result& totals_;
  LaneWatch watch_;
  std::size_t next_ = 0;
  OperationStream stream_;
  std::vector<MadeOperation*> spent_;  ///< Not needed once the call under way has ended.
  const Operation* current_ = nullptr;
  const Operation* call_ = nullptr;  ///< Of the call under way: the first that has a size.
  Seconds call_start_;
  std::vector<Request*> held_;  ///< What that call waits for.
};

}  // namespace linkcast
