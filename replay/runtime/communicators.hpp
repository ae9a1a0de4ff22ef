#pragma once

#include "model/channels/layout.hpp"
#include "replay/runtime/shortcuts.hpp"
#include "replay/simulate.hpp"

#include <deque>
#include <unordered_map>

namespace linkcast {

/// One rank's part in one instance of a collective.
struct Participation {
  Call call;
  Decision decision;
  const Operation* origin = nullptr;
  const Rank* world_ranks = nullptr;  ///< By rank in the communicator.
  std::uint64_t instance = 0;         ///< Counts the communicator's collectives.
};

/// Pairs up the ranks' collective calls, in order on each communicator, and checks that they agree.
class Communicators {
 public:
  explicit Communicators(const Experiment& experiment);

  Rank world_rank(int communicator, Rank rank) const {
    return program_.communicators[communicator][rank];
  }

  /// Overwrites `part` with what `rank` is to do for `operation`.
  void join(Rank rank, const Operation& operation, Participation& part);

  /// When the kernel of a rank's next call can start: the host launches one after another, each
  /// taking `launch`, while earlier ones run.
  Seconds launched(Rank rank, Seconds launch) { return launched_[rank] += launch; }

  Shortcuts& shortcuts() { return shortcuts_; }
  const std::vector<AlgorithmUse>& algorithms_used() const { return used_; }

  /// A collective that some ranks have called and others have not, in words; one per communicator.
  std::vector<std::string> incomplete() const;
  /// The first call of each such collective.
  std::vector<const Operation*> first_calls() const;

 private:
  struct Instance {
    const Operation* first;
    Rank first_rank;
    Decision decision;
    int joined = 0;
  };

  struct State {
    Locality locality;
    std::unique_ptr<ChannelLayout> layout;   ///< Made when a call first needs it.
    std::unordered_map<Rank, int> position;  ///< Of each world rank; empty for the world.
    std::vector<std::uint64_t> calls;        ///< Made so far by each member.
    std::deque<Instance> open;
    std::uint64_t closed = 0;
  };

  State& state_of(int communicator);
  const ChannelLayout* layout_for(const Operation& operation);
  void check_agreement(const Instance& instance, Rank rank, const Operation& operation) const;
  void count(Collective op, const Decision& decision);

  const Platform& platform_;
  const Program& program_;
  const Placement& placement_;
  const Stack& stack_;
  std::vector<std::unique_ptr<State>> states_;
  std::vector<AlgorithmUse> used_;
  std::vector<Seconds> launched_;
  Shortcuts shortcuts_;
};

}  // namespace linkcast
