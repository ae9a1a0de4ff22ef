#include "replay/traces/task_graph.hpp"

#include <algorithm>
#include <list>
#include <unordered_map>

namespace linkcast {
namespace {

/// A task that is being sorted, and how many of its needs have been looked at.
using Visit = std::pair<int, std::size_t>;

Error cycle_error(std::span<const Visit> cycle, const std::function<std::string(int)>& label) {
  constexpr std::size_t most = 8;
  std::vector<std::string> names;
  for (const Visit& visit : cycle.first(std::min(cycle.size(), most)))
    names.push_back(label(visit.first));
  if (cycle.size() > most) names.push_back(fmt::format("{} more", cycle.size() - most));
  return bad_input("the dependencies form a cycle: {} needs {}", fmt::join(names, " needs "),
                   names[0]);
}

}  // namespace

int TaskGraph::add(const Operation& operation) {
  tasks_.push_back({operation});
  return static_cast<int>(tasks_.size()) - 1;
}

void TaskGraph::require(int task, int other, bool only_start) {
  tasks_[task].needs.push_back({other, only_start});
}

// Depth first, so tasks keep the order of their file wherever their needs allow.
std::vector<int> TaskGraph::sorted(const std::function<std::string(int)>& label) const {
  enum class State : std::uint8_t { unseen, open, placed };
  std::vector<State> states(tasks_.size());
  std::vector<int> order;
  std::vector<Visit> stack;
  const auto enter = [&](int task) {
    if (states[task] == State::open)
      throw cycle_error({std::ranges::find(stack, task, &Visit::first), stack.end()}, label);
    if (states[task] == State::placed) return;
    states[task] = State::open;
    stack.emplace_back(task, 0);
  };
  for (int first = 0; first < std::ssize(tasks_); ++first) {
    for (enter(first); !stack.empty();) {
      auto& [task, seen] = stack.back();
      if (seen < tasks_[task].needs.size()) {
        enter(tasks_[task].needs[seen++].task);
      } else {
        states[task] = State::placed;
        order.push_back(task);
        stack.pop_back();
      }
    }
  }
  return order;
}

// A task goes behind one that it needs. Where it joins several lanes, the others are spare from
// then on for whatever depends on it, which keeps the lanes of a long graph few.
int TaskGraph::choose_lanes(const std::vector<int>& order) {
  struct Batch {
    std::list<int> lanes;
    int since;  ///< A turn.
  };
  struct Chain {
    int last = -1;
    std::list<Batch> spares;
  };
  std::vector<Chain> chains;
  int turn = 0;
  for (const int number : order) {
    Task& task = tasks_[number];
    task.turn = ++turn;
    for (const Need& need : task.needs) {
      const int lane = tasks_[need.task].lane;
      if (need.only_start || chains[lane].last != need.task) continue;
      chains[lane].last = -1;
      if (task.lane < 0) {
        task.lane = lane;
        continue;
      }
      Batch& freed = chains[task.lane].spares.emplace_back(Batch{{}, turn});
      for (Batch& batch : std::exchange(chains[lane].spares, {}))
        freed.lanes.splice(freed.lanes.end(), batch.lanes);
      freed.lanes.push_back(lane);
    }
    for (const Need& need : task.needs) {
      std::list<Batch>& spares = chains[tasks_[need.task].lane].spares;
      if (task.lane >= 0 || spares.empty() || spares.front().since > tasks_[need.task].turn)
        continue;
      task.lane = spares.front().lanes.front();
      spares.front().lanes.pop_front();
      if (spares.front().lanes.empty()) spares.pop_front();
    }
    if (task.lane < 0) {
      task.lane = static_cast<int>(chains.size());
      chains.emplace_back();
    }
    chains[task.lane].last = number;
  }
  return static_cast<int>(chains.size());
}

void TaskGraph::add_lanes(Program& program, Rank rank, const std::string& source,
                          const std::function<std::string(int)>& label) && {
  const std::vector<int> order = sorted(label);
  std::unordered_map<int, int> last_collective;
  for (const int number : order) {
    const Operation& operation = tasks_[number].operation;
    if (operation.kind != Operation::Kind::collective) continue;
    const auto [last, is_first] = last_collective.try_emplace(operation.communicator, number);
    if (!is_first) require(number, std::exchange(last->second, number));
  }
  const std::size_t first_lane = program.lanes.size();
  program.lanes.resize(first_lane + choose_lanes(order), {rank, source, {}});
  for (const Task& task : tasks_) {
    for (const Need& need : task.needs) {
      Task& other = tasks_[need.task];
      if (other.lane != task.lane)
        (need.only_start ? other.signals_start : other.signals_end) = true;
    }
  }

  for (const int number : order) {
    const Task& task = tasks_[number];
    std::vector<Operation>& operations = program.lanes[first_lane + task.lane].operations;
    const auto add_event = [&](Operation::Kind kind, int of, bool start) {
      operations.push_back({.kind = kind,
                            .name = task.operation.name,
                            .line = task.operation.line,
                            .handle = 2 * of + (start ? 0 : 1)});
    };
    for (const Need& need : task.needs) {
      if (tasks_[need.task].lane != task.lane)
        add_event(Operation::Kind::await, need.task, need.only_start);
    }
    if (task.signals_start) add_event(Operation::Kind::signal, number, true);
    operations.push_back(task.operation);
    if (task.signals_end) add_event(Operation::Kind::signal, number, false);
  }
}

}  // namespace linkcast
