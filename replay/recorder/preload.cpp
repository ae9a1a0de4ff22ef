// The library that is preloaded. It knows no MPI, because launchers and shells load it too, and
// because Open MPI and MPICH differ in every handle's type. At the first call it finds which of
// them the process uses, and loads the recorder that was built for it.
//
// It takes over the PMPI_ names as well as the MPI_ ones. The Fortran bindings call those, with C
// handles, so they need no wrappers of their own. A call made inside another, by a wrapper or by
// the MPI library, goes straight through.

#include "replay/recorder/calls.hpp"

#include <dlfcn.h>
#include <link.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace linkcast::recorder {
namespace {

std::string file_of(const void* symbol) {
  Dl_info info{};
  return dladdr(symbol, &info) != 0 ? info.dli_fname : "";
}

std::string own_file() { return file_of(call_names[0]); }

/// The other library that defines `symbol`. Python loads MPI privately; this makes it visible to
/// the recorder.
void* library_with(const char* symbol) {
  std::vector<std::string> files;
  dl_iterate_phdr(
      [](dl_phdr_info* object, std::size_t, void* list) {
        static_cast<std::vector<std::string>*>(list)->emplace_back(object->dlpi_name);
        return 0;
      },
      &files);
  for (const std::string& file : files) {
    if (file.empty() || file == own_file()) continue;
    void* library = dlopen(file.c_str(), RTLD_LAZY | RTLD_NOLOAD);
    if (library == nullptr) continue;
    const bool defines = file_of(dlsym(library, symbol)) == file;
    dlclose(library);
    if (defines) return dlopen(file.c_str(), RTLD_LAZY | RTLD_NOLOAD | RTLD_GLOBAL);
  }
  return nullptr;
}

/// The family of libraries with whose mpi.h this one is compatible, or nothing.
std::string family_of(void* mpi) {
  if (dlsym(mpi, "ompi_mpi_comm_world") != nullptr) return "openmpi";
  const auto get_version =
      reinterpret_cast<int (*)(char*, int*)>(dlsym(mpi, "PMPI_Get_library_version"));
  std::string version(1 << 16, '\0');
  int length = 0;
  if (get_version != nullptr) get_version(version.data(), &length);
  for (const char* name : {"MPICH", "MVAPICH", "Intel(R) MPI"}) {
    if (version.find(name) != std::string::npos) return "mpich";
  }
  return "";
}

FindWrapper load_recorder(void* mpi) {
  const std::string family = family_of(mpi);
  const std::string own = own_file();
  const std::string file = own.substr(0, own.rfind(".so")) + "-" + family + ".so";
  void* recorder = family.empty() ? nullptr : dlopen(file.c_str(), RTLD_NOW);
  if (recorder != nullptr)
    return reinterpret_cast<FindWrapper>(dlsym(recorder, find_wrapper_symbol));
  std::fprintf(
      stderr, "linkcast: this process is not recorded: %s\n",
      family.empty() ? "its MPI library is neither Open MPI nor one of MPICH's family" : dlerror());
  return nullptr;
}

struct Functions {
  std::array<AnyFunction, call_count> real{};
  std::array<AnyFunction, call_count> wrapped{};

  Functions() {
    void* const mpi = library_with("PMPI_Init");
    // Serial stand-ins for MPI have no profiling interface.
    void* const library = mpi != nullptr ? mpi : library_with("MPI_Init");
    const FindWrapper find_wrapper =
        mpi != nullptr && std::getenv(folder_variable) != nullptr ? load_recorder(mpi) : nullptr;
    for (std::size_t call = 0; call < call_count; ++call) {
      const std::string name = (mpi != nullptr ? "P" : "") + std::string(call_names[call]);
      void* function = library != nullptr ? dlsym(library, name.c_str()) : nullptr;
      if (function == nullptr) function = dlsym(RTLD_NEXT, name.c_str());
      real[call] = reinterpret_cast<AnyFunction>(function);
      if (find_wrapper != nullptr) wrapped[call] = find_wrapper(static_cast<CallId>(call));
    }
  }
};

[[gnu::tls_model("initial-exec")]] thread_local int depth = 0;

struct Inside {
  Inside() { ++depth; }
  Inside(const Inside&) = delete;
  ~Inside() { --depth; }
};

int missing(CallId call) {
  std::fprintf(stderr, "linkcast: %s was called, but the MPI library does not have it\n",
               name_of(call));
  return 1;
}

template <class... Words>
[[gnu::noinline]] int dispatch(CallId call, Words... words) {
  static const Functions functions;
  const AnyFunction real = functions.real[static_cast<std::size_t>(call)];
  const AnyFunction wrapped = functions.wrapped[static_cast<std::size_t>(call)];
  if (real == nullptr) return missing(call);
  if (depth > 0 || wrapped == nullptr) return real(words...);
  const Inside inside;
  return wrapped(words...);
}

}  // namespace

#define LINKCAST_DEFINE(name)                                                                      \
  extern "C" [[gnu::visibility("default")]] int MPI_##name(Word a, Word b, Word c, Word d, Word e, \
                                                           Word f, Word g, Word h, Word i, Word j, \
                                                           Word k, Word l, Word m) {               \
    return dispatch(CallId::name, a, b, c, d, e, f, g, h, i, j, k, l, m);                          \
  }                                                                                                \
  extern "C"                                                                                       \
      [[gnu::visibility("default"), gnu::alias("MPI_" #name)]] decltype(MPI_##name) PMPI_##name;
LINKCAST_CALLS(LINKCAST_DEFINE)

}  // namespace linkcast::recorder
