#include "replay/recorder/archive/archive.hpp"

#include <algorithm>
#include <utility>

namespace linkcast::recorder {
namespace {

namespace fs = std::filesystem;

constexpr const char* events_name = "traces";
constexpr const char* definitions_name = "traces.def";
constexpr const char* anchor_name = "traces.otf2";

/// libotf2 reports some failures to write only to its error callback.
OTF2_ErrorCode first_error = OTF2_SUCCESS;

/// One chunk for each writer, which flushes when it is refused a second.
constexpr OTF2_MemoryCallbacks one_chunk{
    [](void*, OTF2_FileType, OTF2_LocationRef, void** chunk, std::uint64_t size) -> void* {
      return *chunk != nullptr ? nullptr : *chunk = std::malloc(size);
    },
    [](void*, OTF2_FileType, OTF2_LocationRef, void** chunk, bool) {
      std::free(std::exchange(*chunk, nullptr));
    }};

constexpr OTF2_FlushCallbacks always_flush{[](void*, OTF2_FileType, OTF2_LocationRef, void*,
                                              bool) -> OTF2_FlushType { return OTF2_FLUSH; },
                                           nullptr};

OTF2_Archive* open_archive(const fs::path& folder, std::size_t ranks) {
  OTF2_Error_RegisterCallback(
      [](void*, const char*, std::uint64_t, const char*, OTF2_ErrorCode code, const char*,
         va_list) {
        if (code > OTF2_SUCCESS && first_error == OTF2_SUCCESS) first_error = code;
        return code;
      },
      nullptr);
  // A group of all ranks must fit in a chunk of definitions.
  const std::uint64_t definition_chunk =
      std::clamp<std::uint64_t>(16 * ranks, OTF2_CHUNK_SIZE_MIN, OTF2_CHUNK_SIZE_MAX);
  OTF2_Archive* archive =
      OTF2_Archive_Open(folder.c_str(), events_name, OTF2_FILEMODE_WRITE, OTF2_CHUNK_SIZE_MIN,
                        definition_chunk, OTF2_SUBSTRATE_POSIX, OTF2_COMPRESSION_NONE);
  check(OTF2_Archive_SetFlushCallbacks(archive, &always_flush, nullptr));
  check(OTF2_Archive_SetMemoryCallbacks(archive, &one_chunk, nullptr));
  check(OTF2_Archive_SetSerialCollectiveCallbacks(archive));
  check(OTF2_Archive_SetCreator(archive, "linkcast"));
  check(OTF2_Archive_SetProperty(archive, format_property, format_version, false));
  return archive;
}

/// For each rank, the time on its host's clock that is 0 in the archive. Hosts have no clock in
/// common, but ranks leave MPI_Init together: so the first to do so on each host are lined up.
std::vector<std::uint64_t> origins_of(const fs::path& logs, const std::vector<RankLogs>& ranks) {
  std::map<std::string, std::uint64_t> started;
  for (const RankLogs& rank : ranks) {
    auto& first = started.try_emplace(rank.host, rank.started).first->second;
    first = std::min(first, rank.started);
  }
  std::uint64_t lead = 0;
  for (int rank = 0; rank < std::ssize(ranks); ++rank) {
    const std::uint64_t entered = LogReader(logs, rank, 0).read<Record>().time;
    const std::uint64_t first = started[ranks[rank].host];
    lead = std::max(lead, first - std::min(first, entered));
  }
  std::vector<std::uint64_t> origins;
  origins.reserve(ranks.size());
  for (const RankLogs& rank : ranks) origins.push_back(started[rank.host] - lead);
  return origins;
}

Summary write_draft(const fs::path& logs, const std::vector<RankLogs>& ranks,
                    const fs::path& folder) {
  Summary summary{static_cast<int>(ranks.size())};
  Definitions definitions(ranks);
  const std::vector<std::uint64_t> origins = origins_of(logs, ranks);
  // After a failure it stays open until the process ends, since closing it would write again.
  static OTF2_Archive* archive;
  archive = open_archive(folder, ranks.size());
  check(OTF2_Archive_SetProperty(archive, stack_property,
                                 LogReader(logs, 0, 0).header().stack.data(), false));
  check(OTF2_Archive_OpenEvtFiles(archive));
  for (int rank = 0; rank < summary.ranks; ++rank) {
    std::map<int, OTF2_StringRef> gpus;
    for (int thread = 0; thread < ranks[rank].threads; ++thread) {
      const OTF2_LocationRef location = definitions.add_location(rank, thread);
      OTF2_EvtWriter* writer = OTF2_Archive_GetEvtWriter(archive, location);
      LogReader log(logs, rank, thread);
      EventWriter(writer, definitions, summary, gpus, origins[rank]).copy(log);
      std::uint64_t count = 0;
      check(OTF2_EvtWriter_GetNumberOfEvents(writer, &count));
      definitions.set_events(location, count);
      check(OTF2_Archive_CloseEvtWriter(archive, writer));
      check(first_error);
    }
  }
  check(OTF2_Archive_CloseEvtFiles(archive));
  definitions.write(archive, summary.duration);
  check(OTF2_Archive_Close(archive));
  check(first_error);
  return summary;
}

}  // namespace

bool holds_archive(const fs::path& folder) {
  const bool has_anchor = exists(folder / anchor_name);
  const auto refuse = [](const fs::path& path) {
    throw std::runtime_error(path.string() +
                             " is in the way, and is no part of an OTF2 archive; name another "
                             "folder with -o");
  };
  for (const char* name : {events_name, definitions_name}) {
    if (!has_anchor && exists(folder / name)) refuse(folder / name);
  }
  if (!exists(folder / events_name)) return has_anchor;
  for (const fs::path& file : fs::directory_iterator(folder / events_name)) {
    if (file.extension() != ".evt" && file.extension() != ".def") refuse(file);
  }
  return has_anchor;
}

Summary write_archive(const fs::path& logs, const std::vector<RankLogs>& ranks,
                      const fs::path& folder) {
  const fs::path draft = folder / (logs.filename().string() + ".archive");
  remove_all(draft);
  try {
    Summary summary = write_draft(logs, ranks, draft);
    if (holds_archive(folder)) {
      remove(folder / anchor_name);
      remove_all(folder / events_name);
    }
    for (const char* name : {events_name, definitions_name, anchor_name})
      rename(draft / name, folder / name);
    remove(draft);
    return summary;
  } catch (const std::exception&) {
    std::error_code ignored;
    remove_all(draft, ignored);
    throw;
  }
}

}  // namespace linkcast::recorder
