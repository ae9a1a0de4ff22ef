#pragma once

#include "model/names.hpp"

#include <cstdint>
#include <cstring>

namespace linkcast {

/// How a kernel tells its peer that bytes have arrived: a flag in every 8 or 128 bytes, or a fence
/// after a whole slice.
enum class Protocol : std::uint8_t { none, ll, ll128, simple };
inline constexpr auto protocols = vocabulary<Protocol>("protocol", "none", "ll", "ll128", "simple");

/// How a message is passed on. In a reduction or a multicast, the NVSwitches merge or copy
/// messages, so only one of them, the first, loads the links of the GPU that they share.
enum class Switching : std::uint8_t {
  none,
  reduced,
  first_reduced,
  multicast,
  first_multicast,
  /// The receiver, in the same node, passes on the first bytes while the rest still arrive.
  cut_through,
  /// It stays in the receiver's host memory or, as a rank's message to itself, is fetched from
  /// there.
  through_host,
  in_fabric,  ///< It stands for the work of the network's switches, and costs nothing.
};

/// What an algorithm fixes about the way of a message. By default a rank uses its own NIC.
struct Via {
  static constexpr std::int8_t own = -1;

  std::int16_t source_nic = own;  ///< By number in its node.
  std::int16_t target_nic = own;
  std::int8_t relay = own;  ///< The GPU, by number, from whose memory the sending NIC reads.
  Protocol protocol = Protocol::none;  ///< Set where a running kernel moves the message.
  Switching switching = Switching::none;
  std::uint8_t channels = 0;   ///< The thread blocks that move it together.
  std::uint16_t lockstep = 0;  ///< Unless 0, the group of channels whose messages it stands for.

  bool is_in_nvswitch() const {
    return switching >= Switching::reduced && switching <= Switching::first_multicast;
  }
  bool operator==(const Via& other) const { return std::memcmp(this, &other, sizeof(Via)) == 0; }
  std::uint64_t hash() const {
    std::uint64_t bits = 0;
    std::memcpy(&bits, this, sizeof bits);
    return (bits ^ bits >> 29) + lockstep;
  }
};
static_assert(std::has_unique_object_representations_v<Via>);

}  // namespace linkcast
