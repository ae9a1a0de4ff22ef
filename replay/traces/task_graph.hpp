#pragma once

#include "replay/program.hpp"

#include <boost/container/small_vector.hpp>

#include <functional>

namespace linkcast {

/// One rank's operations, each of which starts once those that it needs allow.
class TaskGraph {
 public:
  /// Returns the task's number. They count from 0.
  int add(const Operation& operation);
  /// `task` cannot start until `other` has ended or, with `only_start`, has started.
  void require(int task, int other, bool only_start = false);

  /// Turns the graph into lanes, with no order among the tasks but the graph's own, and that of the
  /// collectives of a communicator. `label` names a task for the error about a cycle.
  void add_lanes(Program& program, Rank rank, const std::string& source,
                 const std::function<std::string(int)>& label) &&;

 private:
  struct Need {
    int task;
    bool only_start;
  };

  struct Task {
    Operation operation;
    boost::container::small_vector<Need, 2> needs;
    int lane = -1;
    int turn = 0;  ///< In the order in which tasks are given their lanes.
    bool signals_start = false;
    bool signals_end = false;
  };

  std::vector<int> sorted(const std::function<std::string(int)>& label) const;
  int choose_lanes(const std::vector<int>& order);

  std::vector<Task> tasks_;
};

}  // namespace linkcast
