#pragma once

#include "replay/runtime/runtime.hpp"

#include <map>

namespace linkcast {

/// Runs one rank's steps of a collective, or one of the lanes that they split into.
class StepLane final : public Waiter {
 public:
  /// Starts the part of `rank` in `operation` at `time`, and returns its request.
  static Request& start(Runtime& runtime, Pool<StepLane>& pool, Rank rank,
                        const Operation& operation, Seconds time);

  void resume() override;

 private:
  /// Requests in the order of their start.
  class Queue {
   public:
    void push(Request& request) { requests_.push_back(&request); }
    /// All but the latest `open`.
    std::span<Request*> oldest(int open) {
      const std::size_t size = requests_.size() - first_;
      return {requests_.data() + first_, size - std::min<std::size_t>(size, open)};
    }
    void drop(std::size_t count) {
      first_ += count;
      if (2 * first_ < requests_.size()) return;
      requests_.erase(requests_.begin(),
                      requests_.begin() + static_cast<std::ptrdiff_t>(std::exchange(first_, 0)));
    }

   private:
    std::vector<Request*> requests_;
    std::size_t first_ = 0;
  };

  struct Event {
    std::vector<Seconds> signalled;
    std::vector<std::pair<StepLane*, int>> waiters;  ///< Each with the signals that it needs.
  };

  Request& launch(Steps steps, std::uint64_t tag, Seconds time);
  void take(const Step& step);
  void transfer(const Step& step);
  void split(const Step& step);
  void signal(Event& event);
  void await(Event& event, int times);
  void work_in_kernel(Bytes bytes);
  Via in_kernel(Protocol protocol) const;
  void wait_leaving(int sends, int receives);
  void retire();
  void finish();
  void copy(Buffers way, bool pinned, Bytes bytes, Bytes piece);
  void touch(Bytes bytes);
  void begin(const Stage& stage, Bytes bytes);
  void reduce(Bytes bytes);
  const Seat& seat() const { return runtime_->machine.placement().seat(rank_); }

  Runtime* runtime_ = nullptr;
  Steps steps_;
  const Participation* part_ = nullptr;
  const ChannelModel* channels_ = nullptr;  ///< Set where one kernel moves and reduces the bytes.
  Shortcuts::Sample* sample_ = nullptr;
  // What every message needs of `part_`, which lies elsewhere in memory.
  const Operation* origin_ = nullptr;
  const Rank* world_ranks_ = nullptr;
  int context_ = 0;
  bool non_blocking_ = false;

  std::uint64_t tag_ = 0;
  Rank rank_ = 0;
  int open_sends_ = 0;
  int open_receives_ = 0;
  bool on_device_ = false;
  bool must_retire_ = false;
  bool working_ = false;  ///< A copy or a reduction is under way.
  bool past_last_step_ = false;
  Queue sends_;
  Queue receives_;
  std::vector<Bytes> reductions_;
  bool fresh_ = false;  ///< The call's temporary host buffers are newly mapped.
  Bytes copied_out_;    ///< Of the one that local copies go to.
  Bytes touched_;       ///< Of the one that reductions receive into.
  Seconds started_;
  Seconds waiting_;
  Request* request_ = nullptr;
  Pool<StepLane>* pool_ = nullptr;
  std::unique_ptr<Participation> own_part_;  ///< Of a lane that has been a rank's first.
  StepLane* first_ = nullptr;                ///< The rank's first lane in this call.
  std::map<int, Event> events_;              ///< Of that lane.
};

}  // namespace linkcast
