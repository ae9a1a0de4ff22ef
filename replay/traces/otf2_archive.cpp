#include "replay/traces/otf2_archive.hpp"

#include <otf2/otf2.h>

#include <exception>

namespace linkcast {
namespace {

using Kind = Otf2Event::Kind;

void check(OTF2_ErrorCode code, std::string_view what) {
  if (code != OTF2_SUCCESS)
    throw bad_input("cannot read {}: {}", what, OTF2_Error_GetDescription(code));
}

template <class T>
std::unique_ptr<T, void (*)(T*)> owned(T* pointer, void (*release)(T*)) {
  return {pointer, release};
}

struct Definitions {
  struct Group {
    std::vector<std::uint64_t> members;
    bool global;
  };
  struct Location {
    std::uint64_t events;
    OTF2_LocationGroupRef process;
  };

  std::uint64_t ticks_per_second = 0;
  std::unordered_map<OTF2_StringRef, std::string> strings;
  std::unordered_map<OTF2_RegionRef, OTF2_StringRef> regions;
  std::map<OTF2_LocationRef, Location> threads;
  std::vector<std::uint64_t> main_threads;  ///< By rank.
  std::unordered_map<OTF2_GroupRef, Group> groups;
  std::unordered_map<OTF2_CommRef, OTF2_GroupRef> communicators;

  static Definitions& of(void* data) { return *static_cast<Definitions*>(data); }
};

void listen_to_definitions(OTF2_GlobalDefReaderCallbacks* on) {
  OTF2_GlobalDefReaderCallbacks_SetClockPropertiesCallback(
      on, [](void* data, std::uint64_t resolution, auto...) {
        Definitions::of(data).ticks_per_second = resolution;
        return OTF2_CALLBACK_SUCCESS;
      });
  OTF2_GlobalDefReaderCallbacks_SetStringCallback(
      on, [](void* data, OTF2_StringRef id, const char* text) {
        Definitions::of(data).strings[id] = text;
        return OTF2_CALLBACK_SUCCESS;
      });
  OTF2_GlobalDefReaderCallbacks_SetRegionCallback(
      on, [](void* data, OTF2_RegionRef id, OTF2_StringRef name, auto...) {
        Definitions::of(data).regions[id] = name;
        return OTF2_CALLBACK_SUCCESS;
      });
  OTF2_GlobalDefReaderCallbacks_SetLocationCallback(
      on, [](void* data, OTF2_LocationRef id, OTF2_StringRef, OTF2_LocationType type,
             std::uint64_t events, OTF2_LocationGroupRef process) {
        if (type == OTF2_LOCATION_TYPE_CPU_THREAD)
          Definitions::of(data).threads[id] = {events, process};
        return OTF2_CALLBACK_SUCCESS;
      });
  OTF2_GlobalDefReaderCallbacks_SetGroupCallback(
      on,
      [](void* data, OTF2_GroupRef id, OTF2_StringRef, OTF2_GroupType type, OTF2_Paradigm paradigm,
         OTF2_GroupFlag flags, std::uint32_t size, const std::uint64_t* members) {
        if (paradigm != OTF2_PARADIGM_MPI) return OTF2_CALLBACK_SUCCESS;
        if (type == OTF2_GROUP_TYPE_COMM_LOCATIONS) {
          Definitions::of(data).main_threads.assign(members, members + size);
        } else {
          Definitions::of(data).groups[id] = {{members, members + size},
                                              (flags & OTF2_GROUP_FLAG_GLOBAL_MEMBERS) != 0};
        }
        return OTF2_CALLBACK_SUCCESS;
      });
  OTF2_GlobalDefReaderCallbacks_SetCommCallback(
      on, [](void* data, OTF2_CommRef id, OTF2_StringRef, OTF2_GroupRef group, auto...) {
        Definitions::of(data).communicators[id] = group;
        return OTF2_CALLBACK_SUCCESS;
      });
}

std::optional<Collective> collective_of(OTF2_CollectiveOp op) {
  using enum Collective;
  // In the order of OTF2's numbers. MPI_Alltoallw is replayed as alltoallv.
  constexpr Collective known[] = {barrier,
                                  bcast,
                                  gather,
                                  gatherv,
                                  scatter,
                                  scatterv,
                                  allgather,
                                  allgatherv,
                                  alltoall,
                                  alltoallv,
                                  alltoallv,
                                  allreduce,
                                  reduce,
                                  reduce_scatter,
                                  scan,
                                  exscan,
                                  reduce_scatter_block};
  static_assert(std::size(known) == OTF2_COLLECTIVE_OP_REDUCE_SCATTER_BLOCK + 1);
  return op < std::size(known) ? std::optional(known[op]) : std::nullopt;
}

/// An exception must not pass through the library, so it waits here.
struct Listener {
  const std::function<void(const Otf2Event&)>& visit;
  std::exception_ptr error{};
};

void fill(Otf2Event&) {}
void fill(Otf2Event& event, OTF2_RegionRef region) { event.region = region; }
void fill(Otf2Event& event, std::uint64_t request) { event.request = request; }
void fill(Otf2Event& event, std::uint32_t peer, OTF2_CommRef communicator, std::uint32_t tag,
          std::uint64_t length, std::uint64_t request = 0) {
  event.peer = peer;
  event.communicator = communicator;
  event.tag = tag;
  event.sent = Bytes(length);
  event.request = request;
}
void fill(Otf2Event& event, OTF2_CollectiveOp op, OTF2_CommRef communicator, std::uint32_t root,
          std::uint64_t sent, std::uint64_t received, std::uint64_t request = 0) {
  fill(event, root, communicator, std::uint32_t{0}, sent, request);
  event.op = collective_of(op);
  event.received = Bytes(received);
}

template <Kind kind, class... Fields>
OTF2_CallbackCode relay(OTF2_LocationRef, OTF2_TimeStamp ticks, std::uint64_t number, void* data,
                        OTF2_AttributeList*, Fields... fields) {
  auto& listener = *static_cast<Listener*>(data);
  Otf2Event event{kind, ticks, number};
  fill(event, fields...);
  try {
    listener.visit(event);
    return OTF2_CALLBACK_SUCCESS;
  } catch (...) {
    listener.error = std::current_exception();
    return OTF2_CALLBACK_INTERRUPT;
  }
}

void listen_to_events(OTF2_EvtReaderCallbacks* on) {
  OTF2_EvtReaderCallbacks_SetEnterCallback(on, relay<Kind::enter>);
  OTF2_EvtReaderCallbacks_SetLeaveCallback(on, relay<Kind::leave>);
  OTF2_EvtReaderCallbacks_SetMpiSendCallback(on, relay<Kind::send>);
  OTF2_EvtReaderCallbacks_SetMpiIsendCallback(on, relay<Kind::isend>);
  OTF2_EvtReaderCallbacks_SetMpiIsendCompleteCallback(on, relay<Kind::isend_complete>);
  OTF2_EvtReaderCallbacks_SetMpiRecvCallback(on, relay<Kind::receive>);
  OTF2_EvtReaderCallbacks_SetMpiIrecvRequestCallback(on, relay<Kind::irecv_request>);
  OTF2_EvtReaderCallbacks_SetMpiIrecvCallback(on, relay<Kind::irecv_complete>);
  OTF2_EvtReaderCallbacks_SetMpiRequestCancelledCallback(on, relay<Kind::cancelled>);
  OTF2_EvtReaderCallbacks_SetMpiCollectiveBeginCallback(on, relay<Kind::collective_begin>);
  OTF2_EvtReaderCallbacks_SetMpiCollectiveEndCallback(on, relay<Kind::collective_end>);
  OTF2_EvtReaderCallbacks_SetNonBlockingCollectiveRequestCallback(on,
                                                                  relay<Kind::icollective_request>);
  OTF2_EvtReaderCallbacks_SetNonBlockingCollectiveCompleteCallback(
      on, relay<Kind::icollective_complete>);
}

OTF2_Reader* open(const std::filesystem::path& anchor) {
  // The library would print its errors; they are reported through its return codes instead.
  OTF2_Error_RegisterCallback([](void*, const char*, std::uint64_t, const char*,
                                 OTF2_ErrorCode code, const char*, va_list) { return code; },
                              nullptr);
  OTF2_Reader* reader = OTF2_Reader_Open(anchor.c_str());
  if (reader == nullptr) throw bad_input("this is not the anchor file of an OTF2 archive");
  return reader;
}

}  // namespace

Otf2Archive::Otf2Archive(const std::filesystem::path& anchor)
    : reader_(open(anchor), [](OTF2_Reader* reader) { OTF2_Reader_Close(reader); }) {
  check(OTF2_Reader_SetSerialCollectiveCallbacks(reader_.get()), "the archive");
  char* name = nullptr;
  check(OTF2_Reader_GetCreator(reader_.get(), &name), "the archive");
  if (name != nullptr) creator = name;
  std::free(name);
  read_definitions();
  for (const Thread& thread : threads) OTF2_Reader_SelectLocation(reader_.get(), thread.id);
  has_local_definitions_ = OTF2_Reader_OpenDefFiles(reader_.get()) == OTF2_SUCCESS;
  check(OTF2_Reader_OpenEvtFiles(reader_.get()), "the event files");
}

void Otf2Archive::read_definitions() {
  OTF2_GlobalDefReader* reader = OTF2_Reader_GetGlobalDefReader(reader_.get());
  if (reader == nullptr) throw bad_input("the .def file beside it is missing or damaged");
  const auto callbacks =
      owned(OTF2_GlobalDefReaderCallbacks_New(), OTF2_GlobalDefReaderCallbacks_Delete);
  listen_to_definitions(callbacks.get());
  Definitions found;
  std::uint64_t count = 0;
  check(OTF2_Reader_RegisterGlobalDefCallbacks(reader_.get(), reader, callbacks.get(), &found),
        "the definitions");
  check(OTF2_Reader_ReadAllGlobalDefinitions(reader_.get(), reader, &count), "the definitions");
  if (found.main_threads.empty())
    throw bad_input("it defines no MPI ranks, so there is no communication to replay");
  if (found.main_threads.size() > most_ranks)
    throw bad_input("it has more than {} ranks", most_ranks);
  if (found.ticks_per_second == 0) throw bad_input("it defines no clock");

  ticks_per_second = static_cast<double>(found.ticks_per_second);
  ranks = static_cast<int>(found.main_threads.size());
  for (const auto& [id, name] : found.regions) regions[id] = found.strings[name];
  std::unordered_map<OTF2_LocationGroupRef, Rank> rank_of_process;
  for (Rank rank = 0; rank < ranks; ++rank) {
    const auto thread = found.threads.extract(found.main_threads[rank]);
    if (thread.empty()) throw bad_input("rank {} has no thread", rank);
    threads.push_back({thread.key(), thread.mapped().events, rank, true});
    rank_of_process[thread.mapped().process] = rank;
  }
  for (const auto& [id, thread] : found.threads) {
    const auto rank = rank_of_process.find(thread.process);
    if (rank != rank_of_process.end() && thread.events > 0)
      threads.push_back({id, thread.events, rank->second, false});
  }
  for (const auto& [id, group_id] : found.communicators) {
    const auto group = found.groups.find(group_id);
    if (group == found.groups.end()) continue;
    Communicator& communicator = communicators[id];
    communicator.uses_world_ranks = group->second.global;
    for (const std::uint64_t member : group->second.members) {
      if (member >= found.main_threads.size())
        throw bad_input("communicator {} holds rank {}, which does not exist", id, member);
      communicator.members.push_back(static_cast<Rank>(member));
    }
  }
}

void Otf2Archive::read_events(const Thread& thread,
                              const std::function<void(const Otf2Event&)>& visit) {
  const std::string what = fmt::format("the events of rank {} ({}.evt)", thread.rank, thread.id);
  std::uint64_t count = 0;
  // A location's own definitions map its numbers and its clock to the archive's.
  if (auto* local =
          has_local_definitions_ ? OTF2_Reader_GetDefReader(reader_.get(), thread.id) : nullptr) {
    check(OTF2_Reader_ReadAllLocalDefinitions(reader_.get(), local, &count), what);
    OTF2_Reader_CloseDefReader(reader_.get(), local);
  }
  OTF2_EvtReader* reader = OTF2_Reader_GetEvtReader(reader_.get(), thread.id);
  if (reader == nullptr) throw bad_input("{} are missing or damaged", what);
  const auto callbacks = owned(OTF2_EvtReaderCallbacks_New(), OTF2_EvtReaderCallbacks_Delete);
  listen_to_events(callbacks.get());
  Listener listener{visit};
  check(OTF2_Reader_RegisterEvtCallbacks(reader_.get(), reader, callbacks.get(), &listener), what);
  const OTF2_ErrorCode outcome = OTF2_Reader_ReadAllLocalEvents(reader_.get(), reader, &count);
  OTF2_Reader_CloseEvtReader(reader_.get(), reader);
  if (listener.error) std::rethrow_exception(listener.error);
  check(outcome, what);
  if (count < thread.events)
    throw bad_input("{} are cut short: {} of {} are there", what, count, thread.events);
}

}  // namespace linkcast
