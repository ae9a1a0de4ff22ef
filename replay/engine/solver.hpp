#pragma once

#include "model/resources.hpp"

#include <span>

namespace linkcast {

enum class SolverKind { incremental, simgrid };
inline constexpr auto solver_kinds = vocabulary<SolverKind>("solver", "incremental", "simgrid");

/// Something that goes on when a flow or a delay has ended. It waits for one at a time.
class Task {
 public:
  static constexpr std::uint32_t no_slot = UINT32_MAX;

  virtual void resume() = 0;

  /// The solver's. A task keeps its slot, so traffic that repeats walks through memory in order.
  std::uint32_t slot = no_slot;

 protected:
  ~Task() = default;
};

struct Flow {
  Seconds start;  ///< Not before now.
  Bytes bytes;
  Rate cap;
  std::span<const ResourceId> resources;
};

/// Moves flows over resources at their max-min fair rates. Time counts from the solver's creation.
class Solver {
 public:
  virtual ~Solver() = default;

  Seconds now() const { return now_; }

  /// Resumes `task` when the flow, which has bytes and resources, has ended.
  virtual void begin(const Flow& flow, Task& task) = 0;
  /// Resumes `task` at `time`, which is not before now.
  virtual void wake(Seconds time, Task& task) = 0;

  // SimGrid's engine drives a solver through these two.

  /// How far the engine may advance; negative where nothing is left to happen.
  virtual Seconds next_step() = 0;
  /// The engine has advanced, and its own clock now shows `clock`.
  virtual void advance(Seconds clock) = 0;

 protected:
  Seconds now_;
};

}  // namespace linkcast
