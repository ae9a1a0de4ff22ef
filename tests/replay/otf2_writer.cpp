#include "tests/replay/otf2_writer.hpp"

#include <algorithm>
#include <numeric>

namespace linkcast::test {

void RankEvents::call(const std::string& name, const std::function<void()>& body) {
  const auto region = static_cast<OTF2_RegionRef>(regions.size());
  regions.push_back(name);
  OTF2_EvtWriter_Enter(writer, nullptr, now, region);
  body();
  OTF2_EvtWriter_Leave(writer, nullptr, now += 10, region);
}

void RankEvents::collective(const std::string& name, OTF2_CollectiveOp op, std::uint32_t root,
                            std::uint64_t sent, std::uint64_t received) {
  call(name, [&] {
    OTF2_EvtWriter_MpiCollectiveBegin(writer, nullptr, now);
    OTF2_EvtWriter_MpiCollectiveEnd(writer, nullptr, now, op, 0, root, sent, received);
  });
}

void write_otf2(const std::string& folder, int ranks,
                const std::function<void(RankEvents&)>& events) {
  OTF2_Archive* archive = OTF2_Archive_Open(folder.c_str(), "traces", OTF2_FILEMODE_WRITE, 1 << 18,
                                            1 << 18, OTF2_SUBSTRATE_POSIX, OTF2_COMPRESSION_NONE);
  const OTF2_FlushCallbacks flush{[](void*, OTF2_FileType, OTF2_LocationRef, void*,
                                     bool) -> OTF2_FlushType { return OTF2_FLUSH; },
                                  nullptr};
  OTF2_Archive_SetFlushCallbacks(archive, &flush, nullptr);
  OTF2_Archive_SetSerialCollectiveCallbacks(archive);
  OTF2_Archive_SetCreator(archive, "Score-P, imitated");
  OTF2_Archive_OpenEvtFiles(archive);
  std::vector<std::string> regions;
  std::vector<std::uint64_t> counts(ranks);
  for (int rank = 0; rank < ranks; ++rank) {
    RankEvents own{rank, OTF2_Archive_GetEvtWriter(archive, rank), regions};
    own.call("MPI_Init");
    events(own);
    own.call("MPI_Finalize");
    OTF2_EvtWriter_GetNumberOfEvents(own.writer, &counts[rank]);
    OTF2_Archive_CloseEvtWriter(archive, own.writer);
  }
  OTF2_Archive_CloseEvtFiles(archive);

  OTF2_GlobalDefWriter* definitions = OTF2_Archive_GetGlobalDefWriter(archive);
  OTF2_GlobalDefWriter_WriteClockProperties(definitions, 1'000'000, 0, 0, OTF2_UNDEFINED_TIMESTAMP);
  for (OTF2_StringRef id = 0; id < regions.size(); ++id) {
    OTF2_GlobalDefWriter_WriteString(definitions, id, regions[id].c_str());
    OTF2_GlobalDefWriter_WriteRegion(definitions, id, id, id, id, OTF2_REGION_ROLE_FUNCTION,
                                     OTF2_PARADIGM_MPI, 0, id, 0, 0);
  }
  std::vector<std::uint64_t> members(ranks);
  std::iota(members.begin(), members.end(), 0);
  for (const std::uint64_t rank : members) {
    OTF2_GlobalDefWriter_WriteLocation(definitions, rank, 0, OTF2_LOCATION_TYPE_CPU_THREAD,
                                       counts[rank], rank);
  }
  OTF2_GlobalDefWriter_WriteGroup(definitions, 2, 0, OTF2_GROUP_TYPE_COMM_LOCATIONS,
                                  OTF2_PARADIGM_MPI, 0, ranks, members.data());
  for (const OTF2_CommRef id : {0, 1}) {
    OTF2_GlobalDefWriter_WriteGroup(definitions, id, 0, OTF2_GROUP_TYPE_COMM_GROUP,
                                    OTF2_PARADIGM_MPI, 0, ranks, members.data());
    OTF2_GlobalDefWriter_WriteComm(definitions, id, 0, id, OTF2_UNDEFINED_COMM, 0);
    std::reverse(members.begin(), members.end());
  }
  OTF2_Archive_Close(archive);
}

}  // namespace linkcast::test
