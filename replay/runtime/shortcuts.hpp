#pragma once

#include "model/algorithms/loop.hpp"
#include "replay/runtime/messages.hpp"

#include <map>

namespace linkcast {

/// Collapses long loops. The first rounds run message by message, and show the pace that latency,
/// software and reductions allow. All the others but the last become one flow for each peer, no
/// faster than that pace, and these flows share links with everything else. The slowest sets the
/// loop's time. A tree of channels is collapsed in several stretches, with a round after each. Of a
/// loop of shifts, a sample runs whose messages stand for the others too.
class Shortcuts {
  struct Group;

 public:
  /// One lane's part in a loop that is being collapsed.
  class Sample final : public Task {
   public:
    void note(Send& send);
    void resume() override;

   private:
    friend Shortcuts;
    enum class Phase : std::uint8_t { warming, recording, timing, weighting };

    /// What a round sends to one peer.
    struct Stream {
      Bytes message;
      Bytes per_round;
      Via via;
      Rank to;
      Buffers buffers;
    };

    Shortcuts* owner_ = nullptr;
    Waiter* lane_ = nullptr;
    Group* group_ = nullptr;
    const Loop* shifts_ = nullptr;
    boost::container::small_vector<Stream, 1> streams_;
    Seconds since_;        ///< When the latest round began; later, when the flows did.
    Seconds took_;         ///< By a round.
    Seconds occupies_;     ///< The rank's thread for messages, in a round.
    Seconds thread_free_;  ///< When it has done the collapsed rounds.
    Rank rank_ = 0;
    Rank thread_ = 0;  ///< The rank whose thread that is.
    int stretch_ = 0;
    int rounds_ = 0;  ///< In that stretch.
    int flows_ = 0;
    Phase phase_ = Phase::warming;
  };

  /// Where a lane stands when it reaches a mark.
  struct Place {
    Waiter& lane;
    Rank rank;
    int communicator;
    std::uint64_t tag;
    int ranks_per_node;
  };

  explicit Shortcuts(const Experiment& experiment)
      : allowed_(!experiment.exact), times_every_rank_(experiment.program->times_every_rank) {}

  /// Handles a mark. `sample` is the lane's, and null outside a collapsed loop. Returns whether the
  /// lane must pause, in which case the solver resumes it.
  bool mark(Machine& machine, const Place& place, Loop& loop, Sample*& sample);

  /// What the collapsed rounds would have sent, going by the round that was recorded.
  std::uint64_t messages() const { return messages_; }

 private:
  using Key = std::tuple<int, std::uint64_t, bool, std::uint64_t>;

  /// One flow of a lane.
  struct Part final : Task {
    Sample* sample = nullptr;

    void resume() override;
  };

  /// The lanes of one loop.
  struct Group {
    Key key;
    bool is_ring = false;
    bool buffered = true;  ///< No sender waits for its receiver.
    int timed = 0;         ///< Rounds, after as many that warm the loop up.
    int skipped = 0;
    int stretches = 1;  ///< Into which those are cut, each followed by a round that runs.
    int members = 0;    ///< Of a pipeline: those that are in it now.
    int arrived = 0;
    Seconds latest;
    Seconds slowest_pace;
    Seconds summed_pace;
    std::vector<Sample*> ring;
  };

  void sample_shifts(Loop& loop, Sample*& sample);
  bool enter(const Place& place, Loop& loop, Sample*& sample);
  static void time_round(Sample& sample, Seconds time);
  bool all_arrived(Group& ring, Seconds time);
  void collapse(Sample& sample);
  void start_flows(Sample& sample, Seconds start, Seconds pace);
  void count(Rank from, Via via, std::uint64_t messages, Bytes bytes);
  void leave_ring(Group& group);
  void leave_pipeline(Sample& sample);

  bool allowed_;
  bool times_every_rank_;
  std::uint64_t messages_ = 0;
  Machine* machine_ = nullptr;
  Pool<Sample> samples_;
  Pool<Part> parts_;
  Pool<Group> groups_;
  std::map<Key, Group*> open_;
  /// By rank: from and until when its collapsed pipelines keep its thread for messages busy.
  std::vector<std::pair<Seconds, Seconds>> occupied_;
};

}  // namespace linkcast
