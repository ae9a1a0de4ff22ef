#pragma once

#include "model/via.hpp"
#include "replay/engine/solver.hpp"
#include "replay/program.hpp"

namespace linkcast {

class Waiter;

/// Who a message is from and for, and which receive it can match. Ranks are world ranks.
struct Envelope {
  Rank from = 0;
  Rank to = 0;
  /// Twice the communicator, plus one inside a collective.
  int context = 0;
  std::int64_t tag = 0;

  auto operator<=>(const Envelope&) const = default;
  bool in_collective() const { return context % 2 == 1; }
};

/// A send, as a lane hands it over.
struct Send {
  Envelope envelope;
  Bytes bytes;
  Buffers buffers = Buffers::HH;
  Via via{};
  bool synchronous = false;
  bool always_eager = false;
  Seconds posted{};
  const Operation* origin = nullptr;
  int copies = 1;  ///< The messages, one after another, that a shortcut lets this one stand for.
};

/// A send, a receive or a collective that has started.
struct Request {
  Waiter* waiter = nullptr;
  /// Until then, the wait is for the partner and not for the transfer.
  Seconds partner_ready;
  Seconds finished;
  bool done = false;
  bool is_receive = false;
  bool is_send = false;
  // Of the application's own requests, for `LaneWatch`.
  bool in_background = false;
  int post = 0;

  // Of a receive until it is matched.
  Envelope envelope;
  Seconds posted;
  std::uint64_t order = 0;
  Request* next = nullptr;
  const Operation* origin = nullptr;

  /// Of a receive in a collective: how much to combine once it has arrived.
  Bytes to_reduce;

  void reset(bool receive) {
    waiter = nullptr;
    partner_ready = {};
    done = false;
    is_receive = receive;
    is_send = false;
    to_reduce = 0_B;
  }

  /// Marks it done, which resumes a waiter that has nothing else to wait for.
  inline void complete(Seconds time);
};

/// The part of a lane that keeps time and waits for requests.
class Waiter : public Task {
 public:
  /// The lane's own time. It runs ahead of the solver's through software overheads, which then
  /// need no events.
  Seconds clock;

  void wait_for(Request& request) {
    if (request.done) return note(request);
    request.waiter = this;
    ++unfinished_;
  }
  bool is_waiting() const { return unfinished_ > 0; }

  /// Moves the clock to the end of the wait, and returns the part of it spent waiting for the
  /// partner of the request that finished last.
  Seconds end_wait() {
    const Seconds start = std::exchange(clock, std::max(clock, last_finished_));
    return std::clamp(last_partner_ready_, start, clock) - start;
  }

 protected:
  ~Waiter() = default;

 private:
  friend Request;

  void note(const Request& request) {
    if (request.finished < last_finished_) return;
    last_finished_ = request.finished;
    last_partner_ready_ = request.partner_ready;
  }

  int unfinished_ = 0;
  Seconds last_finished_;
  Seconds last_partner_ready_;
};

void Request::complete(Seconds time) {
  done = true;
  finished = time;
  if (waiter == nullptr) return;
  waiter->note(*this);
  if (--waiter->unfinished_ == 0) waiter->resume();
}

}  // namespace linkcast
