#pragma once

#include "replay/runtime/program_lane.hpp"

namespace linkcast {

/// Simulates a collective that a program repeats once on each communicator, from the moment when
/// the last rank arrives, and gives later instances the same times and loads. An instance is
/// simulated again if non-blocking traffic may cross its links, or if groups that share its links
/// did not run it together.
class Repeats final : TrafficObserver {
 public:
  Repeats(Runtime& runtime, Pool<StepLane>& step_lanes, const Experiment& experiment);

  /// Is told of every operation that a lane starts. Returns its request if it takes it over.
  Request* start(Rank rank, const RankState& state, const Operation& operation, Seconds time) {
    if (!allowed_) return nullptr;
    if (operation.completion == Operation::Completion::later) set_overlapping(rank, true);
    return operation.mode == Operation::Mode::repeated ? join(rank, state, operation, time)
                                                       : nullptr;
  }

  /// Adds what the remembered instances would have sent, to the result and to the machine's links.
  void report(Result& result);

 private:
  /// The calls on one communicator that are alike.
  struct Series {
    enum class State { unknown, watched, known, out_of_step };

    State state = State::unknown;
    Seconds begin;  ///< Of the watched instance.
    Seconds end;
    std::vector<Seconds> takes;  ///< By the order of the ranks.
    std::unordered_map<ResourceId, Bytes> loads;
    std::uint64_t messages = 0;
    Bytes bytes;
    std::size_t algorithm = 0;  ///< In the list of those used.
    std::uint64_t remembered = 0;
    std::size_t marks_seen = 0;
    bool is_crossed = false;
  };

  /// The operation, its size and its buffers.
  using Likeness = std::tuple<Collective, std::uint64_t, Buffers>;
  /// The same for the series of all groups that make one call of the program.
  using Name = std::pair<int, Likeness>;
  /// Those of such series that use each resource.
  using Users = std::unordered_map<ResourceId, std::vector<Series*>>;

  /// Groups inside one node are equal if they have these seat numbers.
  using Twins = std::pair<Name, std::vector<int>>;

  struct Instance;

  /// One rank's call. It waits for the simulated collective, if there is one.
  struct Member final : Waiter {
    Rank rank = 0;
    const Operation* operation = nullptr;
    Request* request = nullptr;
    Request* simulated = nullptr;
    Instance* instance = nullptr;

    void resume() override;
  };

  struct Instance final : Task {
    Repeats* owner = nullptr;
    Series* series = nullptr;
    Name name;
    std::vector<Member> members;
    Seconds begin;
    std::size_t arrived = 0;
    std::size_t running = 0;
    bool gathers = true;   ///< It begins when all have arrived; otherwise it is simply simulated.
    bool is_quiet = true;  ///< None of its ranks has anything else under way.
    bool is_watched = false;

    /// Ends a remembered instance.
    void resume() override;
  };

  struct Doing {
    Series* watched = nullptr;
    bool is_simulating = false;
    bool is_overlapping = false;
  };

  Request* join(Rank rank, const RankState& state, const Operation& operation, Seconds time);
  Instance& open(Rank rank, const Operation& operation);
  void begin(Instance& instance);
  void simulate(Instance& instance);
  void launch(Member& member, Seconds time);
  void follow(Member& member);
  void end(Member& member);
  void leave(Instance& instance);
  void learn(const Instance& instance);
  std::optional<Twins> twins_of(const Instance& instance) const;
  void copy_twin(const Instance& instance);
  bool is_disturbed(Series& series);
  void set_overlapping(Rank rank, bool is_overlapping);

  void on_messages(Rank from, std::uint64_t count, Bytes bytes) override;
  void on_flow(Rank from, std::span<const ResourceId> resources, Bytes bytes, Rate cap) override;

  Runtime& runtime_;
  Pool<StepLane>& step_lanes_;
  const Program& program_;
  bool allowed_;
  std::vector<Doing> doing_;  ///< By rank.
  int overlapping_ = 0;
  std::vector<Instance*> gathering_;                ///< By communicator.
  std::vector<std::map<Likeness, Series>> series_;  ///< Likewise.
  Pool<Instance> instances_;
  std::vector<bool> crossed_;  ///< By resource: whether non-blocking traffic has weighed on it.
  std::size_t marks_ = 0;
  std::map<Name, Users> users_;
  /// A series that is known, and the first resource of its node.
  std::map<Twins, std::pair<const Series*, ResourceId>> twins_;
};

}  // namespace linkcast
