#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <vector>

namespace linkcast {

/// The earliest of many changing times. Each group of eight passes its minimum up a level. Changes
/// are carried upwards together, so a batch of them costs little more than writing them.
class Tournament {
 public:
  static constexpr double never = std::numeric_limits<double>::infinity();

  Tournament() : levels_(1) { levels_[0].resize(1); }

  [[gnu::always_inline]] void set(std::uint32_t slot, double time) {
    if (slot / fan >= levels_[0].groups.size()) grow(slot);
    levels_[0].set(slot, time);
  }

  double earliest() {
    for (std::size_t height = 0; height + 1 < levels_.size(); ++height) {
      Level& level = levels_[height];
      for (const std::uint32_t group : level.stale) {
        level.is_stale[group] = 0;
        levels_[height + 1].set(group, level.groups[group].least());
      }
      level.stale.clear();
    }
    return levels_.back().groups[0].least();
  }

  /// Appends the slots whose time is `limit` or earlier, in order. Call `earliest` first.
  void collect(double limit, std::vector<std::uint32_t>& slots) const {
    collect(levels_.size() - 1, 0, limit, slots);
  }

 private:
  static constexpr std::uint32_t fan = 8;

  struct alignas(64) Group {
    std::array<double, fan> times{never, never, never, never, never, never, never, never};

    double least() const {
      return std::min(std::min(std::min(times[0], times[1]), std::min(times[2], times[3])),
                      std::min(std::min(times[4], times[5]), std::min(times[6], times[7])));
    }
  };

  struct Level {
    std::vector<Group> groups;
    std::vector<std::uint16_t> is_stale;
    std::vector<std::uint32_t> stale;

    void resize(std::size_t size) {
      groups.resize(size);
      is_stale.resize(size);
    }
    [[gnu::always_inline]] void set(std::uint32_t index, double time) {
      const std::uint32_t group = index / fan;
      groups[group].times[index % fan] = time;
      if (is_stale[group] == 0) {
        is_stale[group] = 1;
        stale.push_back(group);
      }
    }
  };

  // The top group's mark is never cleared, so it is carried upwards once it gets a level above it.
  [[gnu::noinline]] void grow(std::uint32_t slot) {
    std::size_t groups = slot / fan + 1;
    for (std::size_t height = 0;; ++height, groups = (groups + fan - 1) / fan) {
      if (height == levels_.size()) levels_.emplace_back();
      levels_[height].resize(groups);
      if (groups == 1) return;
    }
  }

  void collect(std::size_t height, std::uint32_t group, double limit,
               std::vector<std::uint32_t>& slots) const {
    const Group& entries = levels_[height].groups[group];
    unsigned due = 0;
    for (std::uint32_t i = 0; i < fan; ++i)
      due |= static_cast<unsigned>(entries.times[i] <= limit) << i;
    for (; due != 0; due &= due - 1) {
      const std::uint32_t index = group * fan + std::countr_zero(due);
      if (height == 0) {
        slots.push_back(index);
      } else {
        collect(height - 1, index, limit, slots);
      }
    }
  }

  std::vector<Level> levels_;
};

}  // namespace linkcast
