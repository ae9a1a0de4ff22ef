#include "model/algorithms/checker.hpp"

#include "model/algorithms/deadlock.hpp"
#include "model/algorithms/symbolic_memory.hpp"

#include <deque>
#include <map>
#include <memory>

namespace linkcast {
namespace {

/// A send and the receive that matches it; either may start first.
struct Transfer {
  Rank from;
  Rank to;
  std::optional<std::vector<Symbol>> payload{};
  LaneClock sent{};
  int line = 0;  ///< Of the send.
  std::optional<Step> receive{};

  bool matched() const { return payload && receive; }
};

using Transfers = std::deque<std::shared_ptr<Transfer>>;

struct Lane {
  Rank rank;
  std::uint64_t tag;
  Steps steps;
  LaneClock clock;
  Lane* parent = nullptr;
  std::size_t children = 0;
  Step waiting = wait_all();
  Transfers sends{};
  Transfers receives{};
  bool past_last_step = false;
  bool finished = false;
};

class Run {
 public:
  Run(std::span<const Call> calls, const MakeSteps& algorithm, const CheckOptions& options)
      : calls_(calls), options_(options) {
    for (const Call& call : calls) {
      memories_.emplace_back(call, options.unit);
      add_lane(call.team.me, 0, algorithm(call));
    }
  }

  // A lane's steps may refer to those of the lane that it split from.
  ~Run() {
    while (!lanes_.empty()) lanes_.pop_back();
  }

  void check() {
    for (bool moved = true; moved;) {
      moved = false;
      // NOLINTNEXTLINE(modernize-loop-convert): the lanes grow in number meanwhile.
      for (std::size_t index = 0; index < lanes_.size(); ++index) {
        Lane& lane = lanes_[index];
        for (; !lane.finished && finish_waiting(lane); moved = true) take_step(lane);
      }
    }
    check_finished();
    for (Rank rank = 0; rank < ranks(); ++rank) {
      memories_[rank].check_result(calls_, options_.result_in);
      for (Rank other = 0; calls_[rank].op == Collective::barrier && other < ranks(); ++other) {
        if (!lanes_[rank].clock.follows({other, 1}))
          throw no_answer("rank {} can leave before every rank has arrived", rank);
      }
    }
  }

 private:
  int ranks() const { return static_cast<int>(calls_.size()); }

  Lane& add_lane(Rank rank, std::uint64_t tag, Steps steps) {
    const LaneClock clock(static_cast<int>(lanes_.size()));
    return lanes_.emplace_back(Lane{rank, tag, std::move(steps), clock});
  }

  /// Retires the transfers that the lane waits for, and says whether that was all of them.
  bool finish_waiting(Lane& lane) {
    const Step& step = lane.waiting;
    if (step.kind == Step::Kind::await && step.times > 0) {
      const std::vector<LaneClock>& signals = events_[{lane.rank, step.event}];
      if (std::ssize(signals) < step.times) return false;
      lane.clock.hear(signals[step.times - 1]);
    }
    const auto retire = [](Transfers& open, std::size_t may_stay, auto on_retired) {
      for (; open.size() > may_stay && open.front()->matched(); open.pop_front())
        on_retired(*open.front());
      return open.size() <= may_stay;
    };
    return lane.children == 0 && retire(lane.sends, step.open_sends, [](const Transfer&) {}) &&
           retire(lane.receives, step.open_receives, [&](const Transfer& t) { deliver(lane, t); });
  }

  void deliver(Lane& lane, const Transfer& transfer) {
    const Step& step = *transfer.receive;
    if (transfer.payload->size() != step.in.size.value) {
      throw no_answer("{} sends {} to {}, which expects {}",
                      name_rank(transfer.from, transfer.line), amount(transfer.payload->size()),
                      name_rank(transfer.to, step.line), amount(step.in.size.value));
    }
    lane.clock.hear(transfer.sent);
    SymbolicMemory& memory = memories_[lane.rank];
    const Access access{lane.clock, step.line};
    if (step.has_operand) memory.write(step.in, memory.read(step.out, access), false, access);
    memory.write(step.in, *transfer.payload, step.reduces, access);
  }

  std::string amount(std::uint64_t count) const {
    return options_.unit == CheckOptions{}.unit ? to_string(Bytes(count))
                                                : counted(count, options_.unit);
  }

  void take_step(Lane& lane) {
    if (lane.past_last_step) {
      lane.finished = true;
      if (lane.parent == nullptr) return;
      --lane.parent->children;
      lane.parent->clock.hear(lane.clock);
      return;
    }
    if (++steps_ > options_.most_steps)
      throw no_answer("the ranks have not finished after {} steps", options_.most_steps);
    const Step* step = lane.steps.next();
    lane.past_last_step = step == nullptr;
    lane.waiting = step != nullptr ? *step : wait_all();
    if (step == nullptr) return;
    SymbolicMemory& memory = memories_[lane.rank];
    const Access access{lane.clock, step->line};
    if (step->kind == Step::Kind::local)
      memory.write(step->in, memory.read(step->out, access), step->reduces, access);
    if (step->kind == Step::Kind::lanes) split(lane, *step);
    if (step->kind == Step::Kind::signal) signal(lane, *step);
    if (step->to != nobody) {
      Transfer& transfer = *lane.sends.emplace_back(pair_up(lane, step->to, true));
      transfer.payload = memory.read(step->out, access);
      transfer.sent = lane.clock.tell();
      transfer.line = step->line;
    }
    if (step->from != nobody)
      lane.receives.emplace_back(pair_up(lane, step->from, false))->receive = *step;
  }

  void split(Lane& lane, const Step& step) {
    const LaneClock told = lane.clock.tell();
    for (Steps& steps : *step.lanes) {
      const std::uint64_t tag = lane_tag(lane.tag, lane.children++);
      Lane& child = add_lane(lane.rank, step.shares_tag ? lane.tag : tag, std::move(steps));
      child.parent = &lane;
      child.clock.hear(told);
    }
  }

  void signal(Lane& lane, const Step& step) {
    std::vector<LaneClock>& signals = events_[{lane.rank, step.event}];
    if (!signals.empty() && !lane.clock.follows(signals.back().now())) {
      throw no_answer("race: two lanes of rank {} signal event {}, and nothing orders them",
                      lane.rank, step.event);
    }
    signals.push_back(lane.clock.tell());
  }

  /// The oldest transfer that lacks the given side, or a new one.
  std::shared_ptr<Transfer> pair_up(const Lane& lane, Rank peer, bool sending) {
    const Rank from = sending ? lane.rank : peer;
    const Rank to = sending ? peer : lane.rank;
    if (peer < 0 || peer >= ranks())
      throw no_answer("a message from rank {} to rank {} leaves the {} ranks", from, to, ranks());
    Connection& connection = connections_[{from, to, lane.tag}];
    if (!lane.clock.follows(std::exchange(connection.used[sending ? 1 : 0], lane.clock.now()))) {
      throw no_answer("race: two lanes of {} {} rank {}, and nothing orders them",
                      name_rank(lane.rank, lane.waiting.line), sending ? "send to" : "receive from",
                      peer);
    }
    Transfers& unmatched = connection.unmatched;
    if (unmatched.empty() || unmatched.front()->payload.has_value() == sending) {
      return unmatched.emplace_back(std::make_shared<Transfer>(Transfer{from, to}));
    }
    auto transfer = std::move(unmatched.front());
    unmatched.pop_front();
    return transfer;
  }

  void check_finished() {
    std::vector<StuckLane> stuck;
    std::map<const Lane*, std::size_t> positions;
    for (Lane& lane : lanes_) {
      if (lane.finished) continue;
      if (lane.parent != nullptr) stuck[positions.at(lane.parent)].child = stuck.size();
      positions[&lane] = stuck.size();
      Step step = lane.waiting;
      if (std::ssize(lane.sends) > step.open_sends) {
        step = {.to = lane.sends.front()->to, .line = lane.sends.front()->line};
      } else if (std::ssize(lane.receives) > step.open_receives) {
        step = {.from = lane.receives.front()->from, .line = step.line};
      }
      stuck.push_back({lane.rank, lane.tag, step, &lane.steps});
    }
    if (!stuck.empty())
      throw no_answer("deadlock: {}", describe_deadlock(stuck, options_.most_steps));
  }

  struct Connection {
    Transfers unmatched;
    std::array<Moment, 2> used;  ///< Last by a receive, and by a send.
  };

  std::span<const Call> calls_;
  CheckOptions options_;
  std::uint64_t steps_ = 0;
  std::vector<SymbolicMemory> memories_;
  std::deque<Lane> lanes_;  ///< Each rank's first, then the others as they start.
  std::map<std::tuple<Rank, Rank, std::uint64_t>, Connection> connections_;
  std::map<std::pair<Rank, int>, std::vector<LaneClock>> events_;
};

}  // namespace

std::optional<std::string> find_fault(std::span<const Call> calls, const MakeSteps& algorithm,
                                      const CheckOptions& options) {
  try {
    Run(calls, algorithm, options).check();
    return std::nullopt;
  } catch (const Error& fault) {
    return fault.what();
  }
}

}  // namespace linkcast
