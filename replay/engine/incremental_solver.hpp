#pragma once

#include "replay/engine/solver.hpp"
#include "replay/engine/tournament.hpp"

#include <vector>

namespace linkcast {

/// Max-min fair sharing that revisits only the links whose balance a change has upset.
///
/// Each link has a level, and a flow runs at the lowest of its cap and the levels on its route. A
/// link's level is the x at which the sum over its flows of min(x, what the rest of the route
/// allows) equals its capacity, or its capacity if it holds no flow back. A link needs a new level
/// only when its load exceeds its capacity, or falls below it while it holds a flow back.
class IncrementalSolver final : public Solver {
 public:
  /// Unless `exact`, a link with very many flows keeps its level while its load is nearly right.
  IncrementalSolver(std::span<const Rate> capacities, bool exact);

  void begin(const Flow& flow, Task& task) override;
  void wake(Seconds time, Task& task) override;
  Seconds next_step() override;
  void advance(Seconds clock) override;

 private:
  // Bytes, seconds and bytes a second are plain numbers in here, where they multiply.

  /// A flow or a delay.
  struct alignas(64) Slot {
    enum class State : std::uint8_t { delay, about_to_flow, flowing };

    Task* task = nullptr;
    double rate = 0;
    double cap = 0;
    double left = 0;  ///< Bytes, as of `since`.
    double since = 0;
    std::uint32_t use = 0;  ///< Counts the flows that have ended here.
    State state = State::delay;
    Resources route;
  };

  /// Left in a link's list when its flow ends, and dropped when the list is next read.
  struct Member {
    std::uint32_t slot;
    std::uint32_t use;
  };

  struct alignas(64) Link {
    double capacity = 0;
    double level = 0;
    double load = 0;
    std::uint32_t flows = 0;
    bool queued = false;
    std::vector<Member> members;
  };

  std::uint32_t slot_of(Task& task);
  void take_due();
  double allowed_rate(const Slot& slot) const;
  void start_flow(std::uint32_t index);
  void end_flow(Slot& slot);
  void drop_ended(Link& link);
  void check_balance(ResourceId id);
  void rebalance(ResourceId id);
  void set_rate(std::uint32_t index, double rate, ResourceId except);

  double crowded_tolerance_;
  std::vector<Slot> slots_;
  std::vector<Link> links_;
  std::vector<ResourceId>
      queue_;  ///< First in, first out; the other order can take exponential time.
  std::vector<ResourceId> batch_;
  Tournament ends_;
  double next_ = 0;
  std::vector<std::uint32_t> due_;
  std::vector<Task*> finished_;
  std::vector<double> allowed_;
};

}  // namespace linkcast
