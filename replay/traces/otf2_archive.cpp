#include "replay/traces/otf2_archive.hpp"

#include "replay/recorder/extensions.hpp"
#include "replay/traces/otf2_library.hpp"

#include <algorithm>

namespace linkcast {
namespace {

using otf2::check;
using otf2::owned;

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
  std::unordered_map<OTF2_AttributeRef, OTF2_StringRef> attributes;
  std::unordered_map<OTF2_ParameterRef, OTF2_StringRef> parameters;
  std::unordered_map<OTF2_LocationGroupRef, OTF2_SystemTreeNodeRef> nodes;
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
  OTF2_GlobalDefReaderCallbacks_SetAttributeCallback(
      on, [](void* data, OTF2_AttributeRef id, OTF2_StringRef name, auto...) {
        Definitions::of(data).attributes[id] = name;
        return OTF2_CALLBACK_SUCCESS;
      });
  OTF2_GlobalDefReaderCallbacks_SetParameterCallback(
      on, [](void* data, OTF2_ParameterRef id, OTF2_StringRef name, auto...) {
        Definitions::of(data).parameters[id] = name;
        return OTF2_CALLBACK_SUCCESS;
      });
  OTF2_GlobalDefReaderCallbacks_SetLocationGroupCallback(
      on, [](void* data, OTF2_LocationGroupRef id, OTF2_StringRef, OTF2_LocationGroupType,
             OTF2_SystemTreeNodeRef node, auto...) {
        Definitions::of(data).nodes[id] = node;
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
    : reader_(open(anchor), [](OTF2_Reader* reader) { OTF2_Reader_Close(reader); }),
      events_(anchor.parent_path() / anchor.stem()) {
  check(OTF2_Reader_SetSerialCollectiveCallbacks(reader_.get()), "the archive");
  char* name = nullptr;
  check(OTF2_Reader_GetCreator(reader_.get(), &name), "the archive");
  if (name != nullptr) creator = name;
  std::free(name);
  const auto property = [&](const char* key) {
    char* value = nullptr;
    OTF2_Reader_GetProperty(reader_.get(), key, &value);
    std::string text = value != nullptr ? value : "";
    std::free(value);
    return text;
  };
  const std::string version = property(recorder::format_property);
  is_recording = !version.empty();
  stack = property(recorder::stack_property);
  if (is_recording && version != recorder::format_version) {
    throw bad_input("it is a recording of format {}, and this linkcast reads format {}", version,
                    recorder::format_version);
  }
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
  std::uint64_t declared = 0;
  check(OTF2_Reader_GetNumberOfGlobalDefinitions(reader_.get(), &declared), "the definitions");
  if (OTF2_Reader_ReadGlobalDefinitions(reader_.get(), reader, declared + 1, &count) !=
          OTF2_SUCCESS ||
      count != declared)
    throw bad_input("the .def file beside it is cut short or damaged");
  if (found.main_threads.empty())
    throw bad_input("it defines no MPI ranks, so there is no communication to replay");
  if (found.main_threads.size() > most_ranks)
    throw bad_input("it has more than {} ranks", most_ranks);
  if (found.ticks_per_second == 0) throw bad_input("it defines no clock");

  ticks_per_second = static_cast<double>(found.ticks_per_second);
  ranks = static_cast<int>(found.main_threads.size());
  for (const auto& [id, name] : found.regions) regions[id] = found.strings[name];
  const auto recognise = [&](const auto& defined, const auto& names, auto& positions) {
    for (const auto& [id, name] : defined) {
      const auto known = std::ranges::find(names, found.strings[name]);
      if (known != names.end()) positions[id] = known - names.begin();
    }
  };
  recognise(found.attributes, recorder::attribute_names, attributes);
  recognise(found.parameters, recorder::parameter_names, parameters);
  strings = std::move(found.strings);
  std::unordered_map<OTF2_LocationGroupRef, Rank> rank_of_process;
  for (Rank rank = 0; rank < ranks; ++rank) {
    const auto thread = found.threads.extract(found.main_threads[rank]);
    if (thread.empty()) throw bad_input("rank {} has no thread", rank);
    threads.push_back({thread.key(), thread.mapped().events, rank, true});
    rank_of_process[thread.mapped().process] = rank;
    nodes.push_back(found.nodes[thread.mapped().process]);
  }
  for (const auto& [id, thread] : found.threads) {
    const auto rank = rank_of_process.find(thread.process);
    if (rank != rank_of_process.end() && thread.events > 0)
      threads.push_back({id, thread.events, rank->second, false});
  }
  std::ranges::stable_sort(threads, {}, &Thread::rank);
  for (const auto& [id, group_id] : found.communicators) {
    const auto group = found.groups.find(group_id);
    if (group == found.groups.end()) continue;
    Communicator& communicator = communicators[id];
    communicator.uses_world_ranks = group->second.global;
    for (const std::uint64_t member : group->second.members) {
      if (member >= found.main_threads.size())
        throw bad_input("communicator {} holds rank {}, which does not exist", id, member);
      if (communicator.uses_world_ranks)
        communicator.positions.emplace(member, communicator.members.size());
      communicator.members.push_back(static_cast<Rank>(member));
    }
  }
}

}  // namespace linkcast
