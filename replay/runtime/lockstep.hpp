#pragma once

#include "replay/runtime/journal.hpp"
#include "replay/runtime/lockstep_ways.hpp"

namespace linkcast {

/// The shortcut for one collective over channels that has a large machine to itself.
///
/// Bundles of channels that mirror each other form a group and move in lockstep. Only
/// the group's leader runs, and each of its messages holds what the messages of all would hold.
/// A ring over many like nodes is closed early instead, by one hop that holds the links of the
/// rest.
class Lockstep {
 public:
  /// Whether the program calls one such collective, once or in a loop, and does nothing else.
  static bool suits(const Experiment& experiment, const Machine& machine);
  /// Whether it runs in rings or trees.
  static bool suits(const ChannelPlan& plan);

  /// Gives the machine the ways of the leaders' messages.
  Lockstep(const ChannelPlan& whole, const Call& call, Machine& machine, Journal* journal);

  Steps steps(const Call& call) const { return channel_steps(plan_, call); }

  /// A rank's own steps have ended. Its request completes once those of its stand-ins have too.
  void finish(Rank rank, Request& request, Seconds time);

  /// Adds to a result what the bundles and nodes that did not run would have sent.
  void report(const Traffic& traffic, Result& result) const;

 private:
  struct Follower {
    Request* request = nullptr;
    Seconds latest;
    Rank last = 0;
    int stand_ins = 0;
    int awaited = 0;
  };

  void find_stand_ins(std::span<const BundleGroup> groups, int places);

  ChannelPlan plan_;
  Journal* journal_;
  std::vector<double> others_{0};    ///< By `Via::lockstep`: how many more a message stands for.
  std::vector<Follower> followers_;  ///< By rank.
  std::vector<std::vector<Rank>> stands_for_;  ///< By rank, itself too.
};

}  // namespace linkcast
