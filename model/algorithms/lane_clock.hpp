#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace linkcast {

/// A point in the life of a lane, of any rank.
struct Moment {
  int lane = -1;
  int tick = 0;
};

/// What a lane knows to have happened whatever the timing: a vector clock. It lists only the lanes
/// that it has heard of, since most algorithms with many lanes keep them apart.
class LaneClock {
 public:
  LaneClock() = default;
  explicit LaneClock(int lane) : lane_(lane), known_{{lane, 1}} {}

  Moment now() const { return known_[position(lane_)]; }
  bool follows(Moment moment) const {
    const std::size_t at = position(moment.lane);
    return moment.lane < 0 ||
           (at < known_.size() && known_[at].lane == moment.lane && known_[at].tick >= moment.tick);
  }

  /// What goes with a message or a signal. It does not cover what the lane does from now on.
  LaneClock tell() {
    LaneClock told = *this;
    ++known_[position(lane_)].tick;
    return told;
  }

  void hear(const LaneClock& other) {
    const auto added = known_.insert(known_.end(), other.known_.begin(), other.known_.end());
    std::inplace_merge(known_.begin(), added, known_.end(), [](Moment a, Moment b) {
      return a.lane != b.lane ? a.lane < b.lane : a.tick > b.tick;
    });
    const auto same_lane = [](Moment a, Moment b) { return a.lane == b.lane; };
    known_.erase(std::unique(known_.begin(), known_.end(), same_lane), known_.end());
  }

 private:
  std::size_t position(int lane) const {
    return std::ranges::lower_bound(known_, lane, {}, &Moment::lane) - known_.begin();
  }

  int lane_ = -1;
  std::vector<Moment> known_;
};

}  // namespace linkcast
