// The start and end of a recording, the calls that are only counted, and the table of all wrappers.

#include "replay/recorder/mpi/wrappers.hpp"

#include "calibrate/probes/mpi/stack_name.hpp"

#include <dlfcn.h>

namespace linkcast::recorder {

// The preloaded library defines these whether or not this MPI does. They have names of their own
// here so that their types need not be those of mpi.h.
#define LINKCAST_DECLARE(name) \
  std::remove_pointer_t<AnyFunction> counted_##name __asm__("PMPI_" #name);
LINKCAST_COUNTED_CALLS(LINKCAST_DECLARE)

namespace {

/// Open MPI's description of the messaging layer that it chose starts with that layer's name.
/// Asking through MPI_T instead would load all its components.
std::string stack_in_use() {
  constexpr std::size_t names_within = 128;
  const auto* layer =
      static_cast<const char*>(dlsym(RTLD_DEFAULT, "mca_pml_base_selected_component"));
  const bool over_ucx =
      layer != nullptr && std::string_view(layer, names_within).find("ucx") != std::string::npos;
  std::array<char, MPI_MAX_LIBRARY_VERSION_STRING> version{};
  int length = 0;
  PMPI_Get_library_version(version.data(), &length);
  return probes::stack_name(version.data(), over_ucx);
}

constexpr auto initialise = [](Call& call, auto real, auto... arguments) {
  return call.note(real(arguments...), [] {
    // A spawned job has ranks with the same numbers as its parent's.
    MPI_Comm parent = MPI_COMM_NULL;
    PMPI_Comm_get_parent(&parent);
    if (parent != MPI_COMM_NULL) return;
    int threading = MPI_THREAD_SINGLE;
    PMPI_Query_thread(&threading);
    if (threading == MPI_THREAD_MULTIPLE) expect_threads();
    const Communicator world = communicator_of(MPI_COMM_WORLD);
    start_recording(world.rank, world.size, stack_in_use());
  });
};

// The logs are closed first: a launcher may end a rank as soon as another has left.
int finalize() {
  if (recording) {
    abandon_requests();
    { const Call call(CallId::Finalize); }
    finish_recording();
  }
  return PMPI_Finalize();
}

constexpr auto count = [](Call& call, auto real, auto... arguments) {
  call.mark_unmodelled();
  return real(arguments...);
};

Wrappers all_wrappers() {
  Wrappers wrappers;
  LINKCAST_WRAP(Init, initialise);
  LINKCAST_WRAP(Init_thread, initialise);
  wrappers.add(CallId::Finalize, finalize);
#define LINKCAST_COUNT(name) wrappers.add<CallId::name, counted_##name>(count);
  LINKCAST_COUNTED_CALLS(LINKCAST_COUNT)
  wrap_collectives(wrappers);
  wrap_communicators(wrappers);
  wrap_neighbours(wrappers);
  wrap_point_to_point(wrappers);
  wrap_requests(wrappers);
  return wrappers;
}

}  // namespace

extern "C" [[gnu::visibility("default")]] AnyFunction linkcast_find_wrapper(CallId call) {
  static const Wrappers wrappers = all_wrappers();
  return wrappers[call];
}

}  // namespace linkcast::recorder
