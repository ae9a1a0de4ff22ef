#pragma once

#include "platforms/import/draft.hpp"
#include "platforms/import/paste.hpp"

#include <map>

namespace linkcast {

/// A switch as a file shows it.
struct FoundSwitch {
  std::string name;
  int line = 0;
  std::vector<std::string> nodes{};     ///< That have all their NICs here.
  std::vector<std::string> switches{};  ///< Below it, by cables that the file does not count.
  /// The nodes that have an adapter here, by its number in the node and its rate.
  std::map<std::pair<int, Rate>, std::vector<std::string>> adapters{};
  /// The switches that it has cables to, by their count and rate. Only one end lists a cable.
  std::map<std::pair<int, Rate>, std::vector<std::string>> cables{};
};

/// What a file says about a fabric.
struct FoundFabric {
  std::vector<FoundSwitch> switches;
  int adapters_per_node = 0;  ///< The usual number, where the file tells.
  Rate rate;                  ///< Likewise, of an adapter.
  bool has_blocks = false;
  std::string finding;  ///< What the file holds, in figures.
  std::vector<std::string> assumptions;
};

/// Throws, with a line of `source`, where the fabric is disconnected or contradicts itself.
void check_fabric(const FoundFabric& fabric, const Paste& source);

/// Writes the `fabric` section. Rates equal to `nic_rate` are left to follow the NICs'.
void write_fabric(const FoundFabric& fabric, Rate nic_rate, Draft& draft);

/// "1 switch", "2 switches".
inline std::string counted_switches(std::size_t count) {
  return fmt::format("{} switch{}", count, count == 1 ? "" : "es");
}

}  // namespace linkcast
