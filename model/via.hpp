#pragma once

#include <cstdint>

namespace linkcast {

/// What an algorithm fixes about the way of a message. By default a rank uses its own NIC.
struct Via {
  static constexpr std::int16_t own = -1;

  std::int16_t source_nic = own;  ///< By number in its node.
  std::int16_t target_nic = own;

  bool operator==(const Via&) const = default;
  std::uint64_t hash() const { return source_nic * 257 + target_nic; }
};

}  // namespace linkcast
