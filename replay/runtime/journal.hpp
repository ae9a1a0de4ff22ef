#pragma once

#include "replay/critical_path.hpp"
#include "replay/runtime/machine.hpp"
#include "replay/runtime/request.hpp"

#include <deque>
#include <unordered_map>

namespace linkcast {

/// Notes everything that happens in a run, to find its critical path afterwards.
class Journal {
 public:
  /// A message's first stage starts at `launched`. It was free to go from `ready`, when `last` of
  /// its two ranks posted its side. `key` tells it from the other messages under way.
  void launch(const void* key, const Send& send, Rank last, Seconds ready, Seconds launched);
  void stall(const void* key, Seconds time) { open_[key].stalled += time; }
  void release_sender(const void* key, Seconds time) { open_[key].released = time; }
  void arrive(const void* key, Seconds time);

  /// A rank's own copy or reduction, or with no stage a loop that a shortcut stands in for.
  void begin_work(const void* key, Rank rank, const Stage* stage, Bytes bytes, Seconds time);
  void end_work(const void* key, Seconds time);
  /// A rank goes on because `leader` has finished the steps that stand for its own.
  void follow(Rank rank, Rank leader, Seconds time);

  CriticalPath critical_path(Machine& machine, Rank last, Seconds end) const;

 private:
  struct Entry {
    Send send;  ///< For a rank's own work: from and to that rank.
    bool is_message = false;
    std::shared_ptr<const Stage> stage;
    Rank cause = 0;
    Seconds begin;
    Seconds launched;
    Seconds stalled;
    Seconds released;
    Seconds end;
  };

  static void account(const Entry& entry, Seconds end, Machine& machine, CriticalPath& path);

  std::unordered_map<const void*, Entry> open_;
  std::deque<Entry> entries_;
};

}  // namespace linkcast
