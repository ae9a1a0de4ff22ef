#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace linkcast {

/// Sets of the numbers below a count, each alone at first. A set is known by its lowest member.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count) : above_(count) {
    std::iota(above_.begin(), above_.end(), 0);
  }

  int find(int member) {
    for (; above_[member] != member; member = above_[member])
      above_[member] = above_[above_[member]];
    return member;
  }

  void join(int a, int b) {
    a = find(a);
    b = find(b);
    above_[std::max(a, b)] = std::min(a, b);
  }

 private:
  std::vector<int> above_;
};

}  // namespace linkcast
