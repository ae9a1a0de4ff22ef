#include "replay/recorder/mpi/communicators.hpp"

#include "replay/recorder/mpi/wrappers.hpp"

#include <algorithm>
#include <mutex>
#include <numeric>
#include <unordered_map>

namespace linkcast::recorder {
namespace {

/// How many communicators have been made with each list of members, by its hash.
using Offspring = std::unordered_map<std::uint64_t, std::uint64_t>;

struct Known {
  struct Entry {
    Communicator communicator;
    Offspring offspring{};
  };

  std::mutex mutex;
  std::unordered_map<MPI_Comm, Entry> entries;
  Entry no_parent{{.id = 1}};
};

Known& known() {
  static auto* const all = new Known;
  return *all;
}

/// SplitMix64's finaliser over both.
std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
  hash = hash * 0x9E3779B97F4A7C15 + value + 1;
  hash = (hash ^ (hash >> 30)) * 0xBF58476D1CE4E5B9;
  hash = (hash ^ (hash >> 27)) * 0x94D049BB133111EB;
  return hash ^ (hash >> 31);
}

std::vector<int> world_ranks(MPI_Comm handle, int (*get_group)(MPI_Comm, MPI_Group*)) {
  MPI_Group group = MPI_GROUP_NULL;
  MPI_Group world = MPI_GROUP_NULL;
  get_group(handle, &group);
  PMPI_Comm_group(MPI_COMM_WORLD, &world);
  int size = 0;
  PMPI_Group_size(group, &size);
  std::vector<int> own(size);
  std::vector<int> ranks(size);
  std::iota(own.begin(), own.end(), 0);
  PMPI_Group_translate_ranks(group, size, own.data(), world, ranks.data());
  PMPI_Group_free(&group);
  PMPI_Group_free(&world);
  return ranks;
}

// The members of a new communicator have all made the same ones with those members from that
// parent before, in the same order. So these three things name it.
Communicator describe(MPI_Comm handle, Known::Entry& parent, bool all_members_are_here) {
  Communicator result;
  int is_inter = 0;
  PMPI_Comm_rank(handle, &result.rank);
  PMPI_Comm_size(handle, &result.size);
  if (handle == MPI_COMM_WORLD && !all_members_are_here) return result;
  PMPI_Comm_test_inter(handle, &is_inter);
  result.is_inter = is_inter != 0;
  std::vector<int> members = world_ranks(handle, PMPI_Comm_group);
  if (result.is_inter) {
    const std::vector<int> remote = world_ranks(handle, PMPI_Comm_remote_group);
    const bool own_first = members < remote;
    result.first_peer = own_first ? result.size : 0;
    members.insert(own_first ? members.end() : members.begin(), remote.begin(), remote.end());
  }
  result.is_foreign = std::ranges::count(members, MPI_UNDEFINED) > 0;
  const std::uint64_t hash = std::accumulate(members.begin(), members.end(), std::uint64_t{0}, mix);
  result.id = mix(mix(parent.communicator.id, hash), parent.offspring[hash]++);
  if (!result.is_foreign && (result.rank == 0 || !all_members_are_here)) {
    Log& log = Log::own();
    log.add(
        {.kind = Record::Kind::communicator, .count = static_cast<std::uint32_t>(members.size())});
    log.append(result.id);
    log.append(std::as_bytes(std::span(members)));
  }
  return result;
}

Known::Entry& entry_of(MPI_Comm handle) {
  Known& all = known();
  if (handle == MPI_COMM_NULL) return all.no_parent;
  const auto [entry, is_new] = all.entries.try_emplace(handle);
  if (is_new) entry->second.communicator = describe(handle, all.no_parent, false);
  return entry->second;
}

/// `twin` has the members of `made`, which may not be ready for questions.
void add(MPI_Comm parent, MPI_Comm made, MPI_Comm twin) {
  if (made == MPI_COMM_NULL) return;
  const std::lock_guard lock(known().mutex);
  known().entries[made] = {describe(twin, entry_of(parent), true)};
}

constexpr auto derive = [](Call& call, auto real, MPI_Comm parent, auto... rest) {
  return call.note(real(parent, rest...), [&] { add(parent, *last(rest...), *last(rest...)); });
};

constexpr auto start_copy = [](Call& call, auto real, MPI_Comm parent, auto... rest) {
  MPI_Comm* made = std::get<sizeof...(rest) - 2>(std::tuple(rest...));
  return call.note(real(parent, rest...), [&] { add(parent, *made, parent); });
};

/// The members have no parent in common.
constexpr auto join = [](Call& call, auto real, auto... arguments) {
  MPI_Comm* made = last(arguments...);
  return call.note(real(arguments...), [&] { add(MPI_COMM_NULL, *made, *made); });
};

/// Before the call, after which another thread may be given the same handle.
constexpr auto forget = [](Call&, auto real, MPI_Comm* handle) {
  if (handle != nullptr) {
    const std::lock_guard lock(known().mutex);
    known().entries.erase(*handle);
  }
  return real(handle);
};

}  // namespace

Communicator communicator_of(MPI_Comm handle) {
  const std::lock_guard lock(known().mutex);
  return entry_of(handle).communicator;
}

void wrap_communicators(Wrappers& wrappers) {
  LINKCAST_WRAP(Comm_dup, derive);
  LINKCAST_WRAP(Comm_dup_with_info, derive);
  LINKCAST_WRAP(Comm_create, derive);
  LINKCAST_WRAP(Comm_create_group, derive);
  LINKCAST_WRAP(Comm_split, derive);
  LINKCAST_WRAP(Comm_split_type, derive);
  LINKCAST_WRAP(Cart_create, derive);
  LINKCAST_WRAP(Cart_sub, derive);
  LINKCAST_WRAP(Graph_create, derive);
  LINKCAST_WRAP(Dist_graph_create, derive);
  LINKCAST_WRAP(Dist_graph_create_adjacent, derive);
  LINKCAST_WRAP(Intercomm_merge, derive);
  LINKCAST_WRAP(Comm_idup, start_copy);
  LINKCAST_WRAP(Intercomm_create, join);
  LINKCAST_WRAP(Comm_free, forget);
  LINKCAST_WRAP(Comm_disconnect, forget);
  LINKCAST_WRAP_MPI4(Comm_idup_with_info, start_copy);
  LINKCAST_WRAP_MPI4(Comm_create_from_group, join);
}

}  // namespace linkcast::recorder
