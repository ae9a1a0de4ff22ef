#include "model/algorithms/checker.hpp"

#include "model/algorithms/symbolic_memory.hpp"

#include <deque>
#include <list>
#include <map>
#include <memory>
#include <set>

namespace linkcast {
namespace {

/// A send and the receive that matches it; either may start first.
struct Transfer {
  Rank from;
  Rank to;
  std::optional<std::vector<Symbol>> payload{};
  std::set<Rank> heard_from{};
  std::optional<Step> receive{};

  bool matched() const { return payload && receive; }
};

using Transfers = std::deque<std::shared_ptr<Transfer>>;

struct Lane {
  Rank rank;
  std::uint64_t tag;
  Steps steps;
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
  Run(std::span<const Call> calls, const std::function<Steps(const Call&)>& algorithm)
      : calls_(calls) {
    for (const Call& call : calls) {
      memories_.emplace_back(call);
      heard_from_.push_back({call.team.me});
      lanes_.push_back({call.team.me, 0, algorithm(call)});
    }
  }

  void check() {
    for (bool moved = true; moved;) {
      moved = false;
      for (Lane& lane : lanes_) {
        for (; !lane.finished && finish_waiting(lane); moved = true) take_step(lane);
      }
    }
    check_finished();
    for (Rank rank = 0; rank < ranks(); ++rank) {
      if (const auto wrong = memories_[rank].find_wrong_byte(calls_, rank))
        throw no_answer("{}", *wrong);
      if (calls_[rank].op == Collective::barrier && heard_from_[rank].size() != calls_.size()) {
        throw no_answer("rank {} can leave before every rank has arrived", rank);
      }
    }
  }

 private:
  int ranks() const { return static_cast<int>(calls_.size()); }

  /// Retires the transfers that the lane waits for, and says whether that was all of them.
  bool finish_waiting(Lane& lane) {
    const auto retire = [](Transfers& open, std::size_t may_stay, auto on_retired) {
      for (; open.size() > may_stay && open.front()->matched(); open.pop_front())
        on_retired(*open.front());
      return open.size() <= may_stay;
    };
    return lane.children == 0 &&
           retire(lane.sends, lane.waiting.open_sends, [](const Transfer&) {}) &&
           retire(lane.receives, lane.waiting.open_receives,
                  [&](const Transfer& t) { deliver(t); });
  }

  void deliver(const Transfer& transfer) {
    const Step& step = *transfer.receive;
    if (transfer.payload->size() != step.in.size.value) {
      throw no_answer("rank {} sends {} to rank {}, which expects {}", transfer.from,
                      Bytes(transfer.payload->size()), transfer.to, step.in.size);
    }
    memories_[transfer.to].write(step.in, *transfer.payload, step.reduces);
    heard_from_[transfer.to].insert(transfer.heard_from.begin(), transfer.heard_from.end());
  }

  void take_step(Lane& lane) {
    if (lane.past_last_step) {
      lane.finished = true;
      if (lane.parent != nullptr) --lane.parent->children;
      return;
    }
    const Step* step = lane.steps.next();
    lane.past_last_step = step == nullptr;
    lane.waiting = step != nullptr ? *step : wait_all();
    if (step == nullptr) return;
    SymbolicMemory& memory = memories_[lane.rank];
    if (step->kind == Step::Kind::local)
      memory.write(step->in, memory.read(step->out), step->reduces);
    if (step->kind == Step::Kind::lanes) {
      for (Steps& steps : *step->lanes) {
        const std::uint64_t tag = lane_tag(lane.tag, lane.children++);
        lanes_.push_back({lane.rank, step->shares_tag ? lane.tag : tag, std::move(steps), &lane});
      }
    }
    if (step->to != nobody) {
      Transfer& transfer = *lane.sends.emplace_back(pair_up(lane.rank, step->to, lane.tag, true));
      transfer.payload = memory.read(step->out);
      transfer.heard_from = heard_from_[lane.rank];
    }
    if (step->from != nobody) {
      lane.receives.emplace_back(pair_up(step->from, lane.rank, lane.tag, false))->receive = *step;
    }
  }

  /// The oldest transfer that lacks the given side, or a new one.
  std::shared_ptr<Transfer> pair_up(Rank from, Rank to, std::uint64_t tag, bool sending) {
    if (std::min(from, to) < 0 || std::max(from, to) >= ranks()) {
      throw no_answer("a message from rank {} to rank {} leaves the {} ranks", from, to, ranks());
    }
    Transfers& unmatched = unmatched_[{from, to, tag}];
    if (unmatched.empty() || unmatched.front()->payload.has_value() == sending) {
      return unmatched.emplace_back(std::make_shared<Transfer>(Transfer{from, to}));
    }
    auto transfer = std::move(unmatched.front());
    unmatched.pop_front();
    return transfer;
  }

  void check_finished() const {
    std::vector<std::string> waits;
    for (const Lane& lane : lanes_) {
      if (lane.finished || lane.children > 0) continue;
      const bool sending = lane.sends.size() > static_cast<std::size_t>(lane.waiting.open_sends);
      waits.push_back(
          sending
              ? fmt::format("rank {} waits to send to rank {}", lane.rank, lane.sends.front()->to)
              : fmt::format("rank {} waits for rank {}", lane.rank, lane.receives.front()->from));
    }
    if (!waits.empty()) throw no_answer("deadlock: {}", fmt::join(waits, "; "));
  }

  std::span<const Call> calls_;
  std::vector<SymbolicMemory> memories_;
  std::vector<std::set<Rank>> heard_from_;
  std::list<Lane> lanes_;
  std::map<std::tuple<Rank, Rank, std::uint64_t>, Transfers> unmatched_;
};

}  // namespace

std::optional<std::string> find_fault(std::span<const Call> calls,
                                      const std::function<Steps(const Call&)>& algorithm) {
  try {
    Run(calls, algorithm).check();
    return std::nullopt;
  } catch (const Error& fault) {
    return fault.what();
  }
}

}  // namespace linkcast
