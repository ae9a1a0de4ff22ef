#pragma once

#include "replay/runtime/gpu_turns.hpp"
#include "replay/runtime/journal.hpp"
#include "replay/runtime/matcher.hpp"
#include "replay/runtime/pool.hpp"

namespace linkcast {

/// A send or a receive that found no partner.
struct Unmatched {
  Envelope envelope;
  bool is_receive;
  bool blocks;  ///< A lane waits for it.
  const Operation* origin;
};

/// Carries each message through its protocol.
class Messages {
 public:
  Messages(Machine& machine, const Stack& stack, GpuTurns& turns, Journal* journal);

  /// `request`, if there is one, completes when the sender may reuse its buffer.
  void send(const Send& send, Request* request);
  /// `request` has its envelope, the time at which it was posted and its origin.
  void receive(Request& request);

  /// From `start` to `end` a rank computes, so a stack without background progress stands still.
  void note_compute(Rank rank, Seconds start, Seconds end) { computing_[rank] = {start, end}; }
  /// The first moment from `time` on at which the stack makes progress on a rank.
  Seconds next_progress(Rank rank, Seconds time) const;

  std::vector<Unmatched> unmatched() const;

 private:
  struct Message final : Task, Send {
    enum class Phase : std::uint8_t { announcing, moving, landing, arrived };

    Messages* owner = nullptr;
    Message* next = nullptr;
    std::uint64_t order = 0;
    Request* sender = nullptr;
    Request* receiver = nullptr;
    Seconds flight;  ///< Of an eager message: latency still to be paid after the current stage.
    Phase phase = Phase::moving;
    std::uint8_t stage = 0;
    std::uint8_t stages = 0;
    bool eager = false;

    void resume() override { owner->advance(*this); }
  };

  /// The bytes of a message that cuts through, which only its sender waits for.
  struct Tail final : Task {
    Messages* owner = nullptr;
    Request* sender = nullptr;

    void resume() override;
  };

  struct Interval {
    Seconds start;
    Seconds end;
  };

  void match(Message& message, Request& receive, const Path& path);
  void announce(Message& message, const Path& path);
  void answer(Message& message, const Path& path, Seconds time);
  Seconds control_latency(const Message& message, const Path& path);
  const Path& path_of(const Send& message);
  void start_stage(Message& message, const Path& path, Seconds time);
  Seconds wait_for_thread(const Message& message, const Stage& stage, Seconds time);
  void start_copies(Message& message, Stage stage, const Route* route, Seconds time);
  void cut_through(Message& message, const Stage& stage, Seconds time);
  Seconds wait_for_gpus(const Message& message, const Stage& stage, Seconds time);
  void advance(Message& message);
  void deliver(Message& message);

  Machine& machine_;
  GpuTurns& turns_;
  Journal* journal_;
  bool background_progress_;
  Pool<Message> pool_;
  std::vector<Message*> spares_;  ///< A rank reuses its own last message, which is near in memory.
  Matcher<Message> matcher_;
  std::vector<Interval> computing_;
  std::vector<Seconds> thread_free_;  ///< By rank: when the thread that drives its messages is.
  Pool<Tail> tails_;
};

}  // namespace linkcast
