#include "replay/recorder/archive/definitions.hpp"

#include <numeric>

namespace linkcast::recorder {
namespace {

std::vector<std::uint64_t> all_of(std::size_t ranks) {
  std::vector<std::uint64_t> members(ranks);
  std::iota(members.begin(), members.end(), 0);
  return members;
}

/// The inverse of a map to the numbers from `first` on.
template <class Map>
auto by_number(const Map& map, std::size_t first = 0) {
  std::vector<const typename Map::key_type*> keys(map.size());
  for (const auto& [key, number] : map) keys[number - first] = &key;
  return keys;
}

}  // namespace

void check(OTF2_ErrorCode code) {
  if (code != OTF2_SUCCESS) throw std::runtime_error(OTF2_Error_GetDescription(code));
}

OTF2_Type type_of(Attribute attribute) {
  switch (attribute) {
    case Attribute::memory:
    case Attribute::gpu_address:
    case Attribute::result_memory:
    case Attribute::result_gpu_address:
    case Attribute::send_mode:
      return OTF2_TYPE_STRING;
    case Attribute::communicator:
      return OTF2_TYPE_COMM;
    default:
      return OTF2_TYPE_UINT64;
  }
}

Definitions::Definitions(const std::vector<RankLogs>& ranks)
    : ranks_(ranks), locations_(ranks.size()) {
  regions_.fill(OTF2_UNDEFINED_REGION);
  string("");
  set_members(world_id, all_of(ranks.size()));
}

OTF2_LocationRef Definitions::add_location(int rank, int thread) {
  const OTF2_LocationRef id = thread == 0 ? rank : locations_.size();
  (thread == 0 ? locations_[id] : locations_.emplace_back()) = {rank, thread};
  return id;
}

OTF2_StringRef Definitions::string(std::string_view text) {
  if (const auto found = strings_.find(text); found != strings_.end()) return found->second;
  const auto entry = strings_.emplace(text, strings_.size()).first;
  if (writer_ != nullptr)
    check(OTF2_GlobalDefWriter_WriteString(writer_, entry->second, entry->first.c_str()));
  return entry->second;
}

OTF2_RegionRef Definitions::region(CallId call) {
  OTF2_RegionRef& region = regions_.at(static_cast<std::size_t>(call));
  if (region == OTF2_UNDEFINED_REGION) {
    region = calls_.size();
    calls_.push_back(call);
  }
  return region;
}

OTF2_CommRef Definitions::communicator(std::uint64_t id) {
  const auto [entry, is_new] = communicators_.try_emplace(id, communicators_.size());
  if (is_new) group_of_.push_back(OTF2_UNDEFINED_GROUP);
  return entry->second;
}

// Group 0 lists the ranks' locations.
void Definitions::set_members(std::uint64_t id, std::vector<std::uint64_t> members) {
  const OTF2_CommRef number = communicator(id);
  group_of_[number] = groups_.try_emplace(std::move(members), groups_.size() + 1).first->second;
}

void Definitions::write(OTF2_Archive* archive, std::uint64_t duration) {
  // Readers expect a file of definitions for each location, though there is nothing to say in it.
  check(OTF2_Archive_OpenDefFiles(archive));
  for (OTF2_LocationRef id = 0; id < locations_.size(); ++id)
    check(OTF2_Archive_CloseDefWriter(archive, OTF2_Archive_GetDefWriter(archive, id)));
  check(OTF2_Archive_CloseDefFiles(archive));

  writer_ = OTF2_Archive_GetGlobalDefWriter(archive);
  check(OTF2_GlobalDefWriter_WriteClockProperties(writer_, 1'000'000'000, 0, duration,
                                                  OTF2_UNDEFINED_TIMESTAMP));
  OTF2_StringRef id = 0;
  for (const std::string* text : by_number(strings_))
    check(OTF2_GlobalDefWriter_WriteString(writer_, id++, text->c_str()));
  check(OTF2_GlobalDefWriter_WriteParadigm(writer_, OTF2_PARADIGM_MPI, string("MPI"),
                                           OTF2_PARADIGM_CLASS_PROCESS));
  write_extensions();
  write_regions();
  write_locations();
  write_communicators();
  check(OTF2_Archive_CloseGlobalDefWriter(archive, writer_));
}

void Definitions::write_extensions() {
  for (OTF2_AttributeRef id = 0; id < attribute_names.size(); ++id) {
    check(OTF2_GlobalDefWriter_WriteAttribute(writer_, id, string(attribute_names[id]), string(""),
                                              type_of(static_cast<Attribute>(id))));
  }
  for (OTF2_ParameterRef id = 0; id < parameter_names.size(); ++id) {
    check(OTF2_GlobalDefWriter_WriteParameter(writer_, id, string(parameter_names[id]),
                                              OTF2_PARAMETER_TYPE_UINT64));
  }
}

void Definitions::write_regions() {
  for (OTF2_RegionRef id = 0; id < calls_.size(); ++id) {
    const OTF2_StringRef name = string(name_of(calls_[id]));
    check(OTF2_GlobalDefWriter_WriteRegion(writer_, id, name, name, string(""),
                                           OTF2_REGION_ROLE_FUNCTION, OTF2_PARADIGM_MPI,
                                           OTF2_REGION_FLAG_NONE, string("MPI"), 0, 0));
  }
}

void Definitions::write_locations() {
  const OTF2_StringRef machine = string("machine");
  check(OTF2_GlobalDefWriter_WriteSystemTreeNode(writer_, 0, machine, machine,
                                                 OTF2_UNDEFINED_SYSTEM_TREE_NODE));
  std::map<std::string, OTF2_SystemTreeNodeRef> nodes;
  for (OTF2_LocationGroupRef rank = 0; rank < ranks_.size(); ++rank) {
    const auto [node, is_new] = nodes.try_emplace(ranks_[rank].host, nodes.size() + 1);
    if (is_new) {
      const OTF2_StringRef name = string(node->first);
      check(
          OTF2_GlobalDefWriter_WriteSystemTreeNode(writer_, node->second, name, string("node"), 0));
    }
    check(OTF2_GlobalDefWriter_WriteLocationGroup(
        writer_, rank, string("MPI Rank " + std::to_string(rank)), OTF2_LOCATION_GROUP_TYPE_PROCESS,
        node->second, OTF2_UNDEFINED_LOCATION_GROUP));
  }
  for (OTF2_LocationRef id = 0; id < locations_.size(); ++id) {
    const Location& location = locations_[id];
    check(OTF2_GlobalDefWriter_WriteLocation(
        writer_, id, string("Thread " + std::to_string(location.thread)),
        OTF2_LOCATION_TYPE_CPU_THREAD, location.events, location.rank));
  }
}

void Definitions::write_communicators() {
  OTF2_GroupRef group = 0;
  const auto write_group = [&](OTF2_GroupType type, const std::vector<std::uint64_t>& members) {
    check(OTF2_GlobalDefWriter_WriteGroup(writer_, group++, string(""), type, OTF2_PARADIGM_MPI,
                                          OTF2_GROUP_FLAG_NONE, members.size(), members.data()));
  };
  write_group(OTF2_GROUP_TYPE_COMM_LOCATIONS, all_of(ranks_.size()));
  for (const auto* members : by_number(groups_, 1))
    write_group(OTF2_GROUP_TYPE_COMM_GROUP, *members);
  for (OTF2_CommRef id = 0; id < group_of_.size(); ++id) {
    if (group_of_[id] == OTF2_UNDEFINED_GROUP)
      throw std::runtime_error("the ranks disagree about which communicators they made");
    check(OTF2_GlobalDefWriter_WriteComm(writer_, id, string(id == 0 ? "MPI_COMM_WORLD" : ""),
                                         group_of_[id], OTF2_UNDEFINED_COMM, OTF2_COMM_FLAG_NONE));
  }
}

}  // namespace linkcast::recorder
