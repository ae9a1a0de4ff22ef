#pragma once

#include "replay/result.hpp"

namespace linkcast {

/// Finds how much of one rank's communication its compute hides, in bounded memory.
class Overlap {
 public:
  void compute(Seconds begin, Seconds end) { computing_.add(begin, end, settled_); }

  void begin_call(Seconds time) {
    if (calls_++ == 0) in_calls_since_ = time;
  }
  void end_call(Seconds begin, Seconds end) {
    communicating_.add(begin, end, settled_);
    if (--calls_ == 0) in_calls_ += std::max(end - in_calls_since_, Seconds{});
  }
  /// For how long, up to `time`, some lane has been in a call.
  Seconds in_calls(Seconds time) const {
    return in_calls_ + (calls_ > 0 ? std::max(time - in_calls_since_, Seconds{}) : Seconds{});
  }

  /// When a request was under way is known only once a lane has waited for it.
  void begin_request() { ++requests_; }
  void end_request(Seconds begin, Seconds end) {
    --requests_;
    communicating_.add(begin, end, settled_);
  }

  /// Moves what lies before `now` into `totals`, if enough has gathered.
  void tidy(Seconds now, Result& totals) {
    const std::size_t most = requests_ == 0 ? 8 : 4096;
    if (computing_.all.size() + communicating_.all.size() > most) settle(now, totals);
  }
  void settle(Seconds until, Result& totals);

 private:
  struct Interval {
    Seconds begin;
    Seconds end;
  };

  /// In order, and apart from each other.
  struct Intervals {
    std::vector<Interval> all;

    void add(Seconds begin, Seconds end, Seconds not_before);
    /// Removes what lies before `time`, and returns its length.
    Seconds cut(Seconds time);
  };

  Intervals computing_;
  Intervals communicating_;
  Seconds settled_;
  Seconds in_calls_;
  Seconds in_calls_since_;
  int calls_ = 0;
  int requests_ = 0;
};

}  // namespace linkcast
