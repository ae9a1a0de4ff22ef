#pragma once

#include <otf2/otf2.h>

#include <functional>
#include <string>
#include <vector>

namespace linkcast::test {

/// The events of one rank, on a clock of one tick a microsecond.
struct RankEvents {
  int rank;
  OTF2_EvtWriter* writer;
  std::vector<std::string>& regions;
  OTF2_TimeStamp now = 1'000'000'000'000'000'000;

  /// A call of 10 us, with the records that `body` writes.
  void call(
      const std::string& name, const std::function<void()>& body = [] {});
  void collective(const std::string& name, OTF2_CollectiveOp op, std::uint32_t root,
                  std::uint64_t sent, std::uint64_t received);
};

/// Writes folder/traces.otf2, whose communicator 0 is the world and 1 is the world reversed.
void write_otf2(const std::string& folder, int ranks,
                const std::function<void(RankEvents&)>& events);

}  // namespace linkcast::test
