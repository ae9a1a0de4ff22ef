#include "model/algorithms/deadlock.hpp"

#include <map>

namespace linkcast {
namespace {

enum class Act { send, receive, signal };

/// An act of a rank: towards a peer under a tag, or on an event.
using Deed = std::tuple<Act, Rank, int, std::uint64_t>;

/// Finds the lane that would do each deed, were it not stuck.
struct Future {
  std::uint64_t steps_left;
  std::map<Deed, std::size_t> doer{};

  void add(std::size_t lane, Rank rank, std::uint64_t tag, Steps& steps) {
    for (const Step* step = nullptr; steps_left > 0 && (step = steps.next()) != nullptr;) {
      --steps_left;
      if (step->to != nobody) doer.try_emplace({Act::send, rank, step->to, tag}, lane);
      if (step->from != nobody) doer.try_emplace({Act::receive, rank, step->from, tag}, lane);
      if (step->kind == Step::Kind::signal)
        doer.try_emplace({Act::signal, rank, step->event, 0}, lane);
      for (std::size_t i = 0; step->kind == Step::Kind::lanes && i < step->lanes->size(); ++i)
        add(lane, rank, step->shares_tag ? tag : lane_tag(tag, i), (*step->lanes)[i]);
    }
  }
};

struct Wait {
  Deed needs;
  std::string text;
  std::string_view in_vain;
};

Wait wait_of(const StuckLane& lane) {
  const Step& step = lane.step;
  const std::string who = name_rank(lane.rank, step.line);
  if (step.kind == Step::Kind::await) {
    return {{Act::signal, lane.rank, step.event, 0},
            who + (step.line > 0 ? " waits for the step that it depends on"
                                 : fmt::format(" waits for event {}", step.event)),
            "which is never signalled"};
  }
  if (step.to != nobody) {
    return {{Act::receive, step.to, lane.rank, lane.tag},
            fmt::format("{} waits to send to rank {}", who, step.to),
            "which has no receive left for it"};
  }
  return {{Act::send, step.from, lane.rank, lane.tag},
          fmt::format("{} waits for rank {}", who, step.from),
          "which has no send left for it"};
}

}  // namespace

std::string name_rank(Rank rank, int line) {
  return line > 0 ? fmt::format("rank {} (line {})", rank, line) : fmt::format("rank {}", rank);
}

std::string describe_deadlock(std::span<const StuckLane> lanes, std::uint64_t most_steps) {
  Future future{most_steps};
  for (std::size_t i = 0; i < lanes.size(); ++i)
    future.add(i, lanes[i].rank, lanes[i].tag, *lanes[i].rest);

  std::vector<std::size_t> waits_for;
  for (const StuckLane& lane : lanes) {
    if (lane.child) {
      waits_for.push_back(*lane.child);
      continue;
    }
    const Wait wait = wait_of(lane);
    const auto doer = future.doer.find(wait.needs);
    if (doer == future.doer.end()) return fmt::format("{}, {}", wait.text, wait.in_vain);
    waits_for.push_back(doer->second);
  }

  std::size_t start = 0;
  for (std::vector<bool> seen(lanes.size()); !seen[start]; start = waits_for[start])
    seen[start] = true;
  std::vector<std::string> cycle;
  std::size_t lane = start;
  do {
    if (!lanes[lane].child) cycle.push_back(wait_of(lanes[lane]).text);
    lane = waits_for[lane];
  } while (lane != start);
  return fmt::format("{}", fmt::join(cycle, "; "));
}

}  // namespace linkcast
