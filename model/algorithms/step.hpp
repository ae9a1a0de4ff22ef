#pragma once

#include "model/algorithms/chunk.hpp"
#include "model/collective.hpp"
#include "model/via.hpp"

#include <coroutine>
#include <limits>
#include <utility>
#include <vector>

namespace linkcast {

class Steps;
struct Loop;

inline constexpr Rank nobody = -1;

/// One thing that a rank does in a collective. Make it with the functions below.
struct Step {
  enum class Kind : std::uint8_t { transfer, local, download, upload, lanes, mark, signal, await };

  /// As a number of unfinished transfers: however many there are.
  static constexpr int any = std::numeric_limits<int>::max();

  Kind kind = Kind::transfer;
  bool reduces = false;      ///< Whether what arrives in `in` is combined with it, or replaces it.
  bool shares_tag = false;   ///< Of `lanes`: their messages are those of the lane that they split.
  bool has_operand = false;  ///< What arrives is combined with `out`, and replaces `in`.
  Rank to = nobody;
  Rank from = nobody;
  /// The step ends when no more than this many of the latest sends and receives are unfinished.
  int open_sends = any;
  int open_receives = any;
  Via via{};      ///< Of the send.
  int event = 0;  ///< Of `signal` and `await`.
  int times = 0;  ///< Of `await`.
  int line = 0;   ///< Where the step is written, if in a file, for the checker's messages.
  Chunk out{};
  Chunk in{};
  std::vector<Steps>* lanes = nullptr;
  Loop* loop = nullptr;

  /// What arrives is combined with what is there.
  Step&& reducing() && { return reduces = true, static_cast<Step&&>(*this); }
  /// Of a step that only receives: what arrives is combined with `operand`, and stored.
  Step&& reducing(const Chunk& operand) && {
    reduces = has_operand = true;
    out = operand;
    return static_cast<Step&&>(*this);
  }
  /// The transfers only start; a later step waits for them.
  Step&& posted(bool only_start = true) && {
    if (only_start) open_sends = open_receives = any;
    return static_cast<Step&&>(*this);
  }
};

/// Sends, and waits for all sends so far. The bytes are those that the chunk holds at this step.
inline Step send(Rank to, const Chunk& chunk) { return {.to = to, .open_sends = 0, .out = chunk}; }

/// Receives, and waits for all receives so far. Messages from one rank arrive in order.
inline Step receive(Rank from, const Chunk& chunk) {
  return {.from = from, .open_receives = 0, .in = chunk};
}

/// Sends and receives at once, and waits for everything. Either peer may be `nobody`.
inline Step exchange(Rank to, const Chunk& out, Rank from, const Chunk& in) {
  return {.to = to, .from = from, .open_sends = 0, .open_receives = 0, .out = out, .in = in};
}

/// Waits for all but the latest `sends` sends and the latest `receives` receives.
inline Step wait_leaving(int sends, int receives) {
  return {.open_sends = sends, .open_receives = receives};
}
inline Step wait_all() { return wait_leaving(0, 0); }

/// A copy inside the rank; with `.reducing()`, a reduction.
inline Step copy(const Chunk& from, const Chunk& to) {
  return {.kind = Step::Kind::local, .out = from, .in = to};
}

/// Copies between the GPU and the host, for a collective that runs on host buffers.
inline Step download(const Chunk& chunk) { return {.kind = Step::Kind::download, .in = chunk}; }
inline Step upload(const Chunk& chunk) { return {.kind = Step::Kind::upload, .in = chunk}; }

/// Runs each of `lanes` beside the others, and waits for all. A lane's messages match only those
/// of the lanes at the same position on other ranks.
inline Step concurrently(std::vector<Steps>& lanes) {
  return {.kind = Step::Kind::lanes, .lanes = &lanes};
}

/// The same, but all their messages count as this lane's, so no two may send to the same rank, or
/// receive from the same one.
inline Step alongside(std::vector<Steps>& lanes) {
  return {.kind = Step::Kind::lanes, .shares_tag = true, .lanes = &lanes};
}

/// Events order the lanes of one rank. Any number names one, for the length of a call.
inline Step signal_event(int event) { return {.kind = Step::Kind::signal, .event = event}; }

/// Waits until the rank's lanes have signalled `event` so many times.
inline Step await_event(int event, int times = 1) {
  return {.kind = Step::Kind::await, .event = event, .times = times};
}

/// The label that keeps the messages of lane `index` apart from those of its parent and siblings.
constexpr std::uint64_t lane_tag(std::uint64_t parent, std::size_t index) {
  return parent * 0x9E3779B97F4A7C15 + index + 0x632BE59BD9B4E019;
}

/// One rank's steps, made as they are needed: a coroutine that yields a Step, or other Steps.
/// Transfers still unfinished after the last step are waited for.
class Steps {
 public:
  struct promise_type;
  using Handle = std::coroutine_handle<promise_type>;

  struct promise_type {
    const Step* step = nullptr;
    Handle child;
    Handle parent;

    Steps get_return_object() { return Steps(Handle::from_promise(*this)); }
    static std::suspend_always initial_suspend() { return {}; }
    static std::suspend_always final_suspend() noexcept { return {}; }
    static void return_void() {}
    [[noreturn]] static void unhandled_exception() { throw; }
    // What is yielded lives in the coroutine until it is resumed.
    std::suspend_always yield_value(const Step& next) {
      return step = &next, std::suspend_always{};
    }
    std::suspend_always yield_value(const Steps& inner) {
      return child = inner.root_, std::suspend_always{};
    }
  };

  Steps() = default;
  Steps(Steps&& other) noexcept : root_(std::exchange(other.root_, {})), running_(other.running_) {}
  Steps& operator=(Steps&& other) noexcept {
    std::swap(root_, other.root_);
    std::swap(running_, other.running_);
    return *this;
  }
  ~Steps() {
    if (root_) root_.destroy();
  }

  explicit operator bool() const { return static_cast<bool>(root_); }

  /// The next step, valid until the next call; null after the last.
  const Step* next() {
    while (running_) {
      running_.resume();
      promise_type& promise = running_.promise();
      if (running_.done()) {
        running_ = promise.parent;
      } else if (promise.child) {
        promise.child.promise().parent = running_;
        running_ = std::exchange(promise.child, {});
      } else {
        return promise.step;
      }
    }
    return nullptr;
  }

 private:
  explicit Steps(Handle handle) : root_(handle), running_(handle) {}

  Handle root_;
  Handle running_;
};

}  // namespace linkcast
