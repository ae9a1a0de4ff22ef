#pragma once

#include "model/collective.hpp"
#include "model/resources.hpp"

#include <span>
#include <vector>

namespace linkcast {

/// What a message holds when it stands for those of a whole group of channels.
class JointWays {
 public:
  struct Way {
    Rank to = 0;
    Rank thread = 0;  ///< The rank whose thread stands for those that post the messages.
    int posts = 0;    ///< How many of them that thread posts.
    std::uint32_t first = 0;
    std::uint32_t count = 0;  ///< Of its entries in `resources`.
  };

  /// The ways on which one rank sends.
  struct Range {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };

  /// Null for a message that stands for no others, or goes from a rank to itself.
  const Way* find(std::uint16_t group, Rank from, Rank to) const {
    if (group == 0) return nullptr;
    const Range range = senders[group - 1][from];
    for (const Way& way : std::span(ways).subspan(range.first, range.count)) {
      if (way.to == to) return &way;
    }
    return nullptr;
  }
  std::span<const ResourceId> resources_of(const Way& way) const {
    return std::span(resources).subspan(way.first, way.count);
  }

  std::vector<std::vector<Range>> senders;  ///< By group, then by rank.
  std::vector<Way> ways;
  std::vector<ResourceId> resources;
};

}  // namespace linkcast
