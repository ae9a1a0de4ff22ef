#include "model/algorithms/team.hpp"

#include <unordered_map>

namespace linkcast {

Locality::Locality(std::span<const int> node_of_rank) {
  std::unordered_map<int, int> index_of_node;
  for (Rank rank = 0; rank < static_cast<Rank>(node_of_rank.size()); ++rank) {
    const auto [entry, is_new] = index_of_node.try_emplace(node_of_rank[rank], nodes());
    if (is_new) by_node_.emplace_back();
    auto& neighbours = by_node_[entry->second];
    places_.push_back({entry->second, static_cast<int>(neighbours.size())});
    neighbours.push_back(rank);
  }
  std::size_t fewest = node_of_rank.size();
  for (const auto& ranks : by_node_) {
    fewest = std::min(fewest, ranks.size());
    most_per_node_ = std::max(most_per_node_, static_cast<int>(ranks.size()));
  }
  by_rail_.resize(fewest);
  for (std::size_t rail = 0; rail < fewest; ++rail) {
    for (const auto& ranks : by_node_) by_rail_[rail].push_back(ranks[rail]);
  }
}

}  // namespace linkcast
