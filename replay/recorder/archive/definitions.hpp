#pragma once

#include "replay/recorder/archive/logs.hpp"
#include "replay/recorder/extensions.hpp"

#include <otf2/otf2.h>

#include <map>
#include <unordered_map>

namespace linkcast::recorder {

/// Throws unless libotf2 succeeded.
void check(OTF2_ErrorCode code);

/// Numbers what events refer to, as they are written, and writes the archive's definitions after.
class Definitions {
 public:
  explicit Definitions(const std::vector<RankLogs>& ranks);

  /// A rank's first thread has the rank's number.
  OTF2_LocationRef add_location(int rank, int thread);
  void set_events(OTF2_LocationRef location, std::uint64_t count) {
    locations_[location].events = count;
  }
  OTF2_StringRef string(std::string_view text);
  OTF2_RegionRef region(CallId call);
  OTF2_CommRef communicator(std::uint64_t id);
  void set_members(std::uint64_t id, std::vector<std::uint64_t> members);

  void write(OTF2_Archive* archive, std::uint64_t duration);

 private:
  struct Location {
    int rank = 0;
    int thread = 0;
    std::uint64_t events = 0;
  };

  void write_extensions();
  void write_regions();
  void write_locations();
  void write_communicators();

  const std::vector<RankLogs>& ranks_;
  OTF2_GlobalDefWriter* writer_ = nullptr;
  std::map<std::string, OTF2_StringRef, std::less<>> strings_;
  std::array<OTF2_RegionRef, call_count> regions_{};
  std::vector<CallId> calls_;
  std::vector<Location> locations_;
  std::unordered_map<std::uint64_t, OTF2_CommRef> communicators_;
  std::map<std::vector<std::uint64_t>, OTF2_GroupRef> groups_;
  std::vector<OTF2_GroupRef> group_of_;  ///< By communicator.
};

OTF2_Type type_of(Attribute attribute);

}  // namespace linkcast::recorder
