#pragma once

#include "model/placement.hpp"
#include "replay/program.hpp"

namespace linkcast {

enum class JobOrder {
  block,        ///< Each job has neighbouring nodes.
  interleaved,  ///< The jobs take a node each in turn.
};
inline constexpr auto job_orders = vocabulary<JobOrder>("order of jobs", "block", "interleaved");

/// Programs that start together on one platform, as one program. Each has the next ranks in turn.
class Jobs {
 public:
  explicit Jobs(std::vector<Program> programs);

  int count() const { return static_cast<int>(first_ranks_.size()) - 1; }
  Rank first_rank(int job) const { return first_ranks_[job]; }
  int ranks(int job) const { return first_ranks_[job + 1] - first_ranks_[job]; }

  const Program& together() const { return all_; }
  /// The same program, in which the other jobs' ranks do nothing.
  Program alone(int job) const;

  /// Gives each job nodes of its own, laid out as `shape` says. A rank file places all their ranks.
  Placement place(const Platform& platform, JobShape shape, JobOrder order) const;

 private:
  void append(Program program);

  Program all_{0};
  std::vector<Rank> first_ranks_{0};
};

}  // namespace linkcast
