#pragma once

#include "model/algorithms/chunk.hpp"
#include "model/collective.hpp"

#include <bit>
#include <span>
#include <vector>

namespace linkcast {

/// Ranks that run an algorithm together, as one of them sees it. Members count from 0, and their
/// numbers wrap round.
class Team {
 public:
  /// All `size` ranks of a communicator.
  Team(int size, int me) : size(size), me(me) {}
  /// Some of them; `me` is a position in `ranks`.
  Team(std::span<const Rank> ranks, int me)
      : size(static_cast<int>(ranks.size())), me(me), ranks_(ranks.data()) {}

  int size;
  int me;

  /// The rank of a member in the communicator.
  Rank operator[](int member) const {
    member += rotation_;
    while (member < 0) member += size;
    while (member >= size) member -= size;
    return ranks_ != nullptr ? ranks_[member] : member;
  }

  /// The same ranks, numbered so that `root` is member 0.
  Team rooted_at(int root) const {
    Team team = *this;
    team.rotation_ += root;
    team.me = (me - root + size) % size;
    return team;
  }

 private:
  const Rank* ranks_ = nullptr;
  int rotation_ = 0;
};

/// A team cut down to a size that an algorithm needs. Among the first members, each odd one sits
/// out, and the even one before it stands in for both.
struct Fold {
  Fold(const Team& team, int size)
      : team(team),
        size(size),
        extra(team.size - size),
        me(team.me < 2 * extra ? team.me / 2 : team.me - extra) {}

  static Fold to_power_of_two(const Team& team) {
    return {team, static_cast<int>(std::bit_floor(static_cast<unsigned>(team.size)))};
  }

  Team team;
  int size;
  int extra;
  int me;

  bool sits_out() const { return team.me < 2 * extra && team.me % 2 == 1; }
  bool stands_in() const { return team.me < 2 * extra && team.me % 2 == 0; }
  /// The other one of the pair, for a member that sits out or stands in.
  Rank buddy() const { return team[team.me ^ 1]; }

  /// The member of the whole team that plays position `index`.
  int member(int index) const { return index + std::min(index, extra); }
  Rank operator[](int index) const { return team[member(index)]; }

  /// Of the whole team's blocks, those of the `count` positions from `first`.
  Chunk range(const Blocks& blocks, int first, int count) const {
    return blocks.range(member(first), member(first + count) - member(first));
  }
};

/// Which ranks of a communicator share a node.
class Locality {
 public:
  Locality() = default;
  /// `node_of_rank` holds any numbers that tell nodes apart.
  explicit Locality(std::span<const int> node_of_rank);

  int nodes() const { return static_cast<int>(by_node_.size()); }
  int most_per_node() const { return most_per_node_; }
  /// The rails that every node has a rank on: the fewest ranks in a node.
  int rails() const { return static_cast<int>(by_rail_.size()); }

  /// The position of the node of `rank` among the nodes.
  int node_index(Rank rank) const { return places_[rank].node; }
  /// The ranks in the node of `rank`.
  Team node_team(Rank rank) const { return {by_node_[places_[rank].node], places_[rank].local}; }
  /// The ranks that have the same position in their nodes as `rank`, which must be below `rails`.
  Team rail_team(Rank rank) const { return {by_rail_[places_[rank].local], places_[rank].node}; }

 private:
  struct Place {
    int node;
    int local;
  };

  std::vector<Place> places_;
  std::vector<std::vector<Rank>> by_node_;
  std::vector<std::vector<Rank>> by_rail_;
  int most_per_node_ = 0;
};

}  // namespace linkcast
