#pragma once

// A wrapper is a lambda that takes the `Call`, the library's function and that function's
// arguments. Their types come from mpi.h, so one lambda serves all the forms of a call.

#include "replay/recorder/mpi/call.hpp"

#include <tuple>

namespace linkcast::recorder {

class Wrappers {
 public:
  template <CallId id, auto real, class Body>
  void add(Body) {
    add(id, &Typed<id, real, Body>::run);
  }

  void add(CallId id, auto* function) {
    functions_[static_cast<std::size_t>(id)] =
        reinterpret_cast<AnyFunction>(reinterpret_cast<void (*)()>(function));
  }

  AnyFunction operator[](CallId id) const { return functions_[static_cast<std::size_t>(id)]; }

 private:
  template <CallId id, auto real, class Body>
  struct Typed;

  template <CallId id, class... Arguments, int (*real)(Arguments...), class Body>
  struct Typed<id, real, Body> {
    static int run(Arguments... arguments) {
      if (!recording && id != CallId::Init && id != CallId::Init_thread) return real(arguments...);
      Call call(id);
      return Body{}(call, real, arguments...);
    }
  };

  std::array<AnyFunction, call_count> functions_{};
};

void wrap_collectives(Wrappers& wrappers);
void wrap_communicators(Wrappers& wrappers);
void wrap_neighbours(Wrappers& wrappers);
void wrap_point_to_point(Wrappers& wrappers);
void wrap_requests(Wrappers& wrappers);

auto last(auto... arguments) {
  return std::get<sizeof...(arguments) - 1>(std::tuple(arguments...));
}

/// Starts an activity, and keeps it until `request` completes.
void start_request(Call& call, Activity activity, MPI_Request request);
/// Keeps an activity for each start of `request`.
void add_persistent_request(Activity activity, MPI_Request request);
/// Settles the receives that the application left open.
void abandon_requests();
/// Says that calls of several threads may overlap.
void expect_threads();

// `Describe` makes the `Activity` from a call's arguments.

template <class Describe>
auto blocking(Describe) {
  return [](Call& call, auto real, auto... arguments) {
    return call.note(real(arguments...), [&] { call.perform(Describe{}(arguments...)); });
  };
}

template <class Describe>
auto non_blocking(Describe) {
  return [](Call& call, auto real, auto... arguments) {
    return call.note(real(arguments...),
                     [&] { start_request(call, Describe{}(arguments...), *last(arguments...)); });
  };
}

template <class Describe>
auto persistent(Describe) {
  return [](Call& call, auto real, auto... arguments) {
    return call.note(real(arguments...), [&] {
      add_persistent_request(Describe{}(arguments...), *last(arguments...));
    });
  };
}

}  // namespace linkcast::recorder

#define LINKCAST_WRAP(name, body) wrappers.add<CallId::name, PMPI_##name>(body)

#if MPI_VERSION >= 4
#define LINKCAST_WRAP_MPI4(name, body) LINKCAST_WRAP(name, body)
#else
#define LINKCAST_WRAP_MPI4(name, body) void()
#endif

#define LINKCAST_WRAP_ANY_COUNT(name, body) \
  LINKCAST_WRAP(name, body);                \
  LINKCAST_WRAP_MPI4(name##_c, body)

#define LINKCAST_WRAP_COLLECTIVE(Name, name, describe)      \
  LINKCAST_WRAP_ANY_COUNT(Name, blocking(describe));        \
  LINKCAST_WRAP_ANY_COUNT(I##name, non_blocking(describe)); \
  LINKCAST_WRAP_MPI4(Name##_init, persistent(describe));    \
  LINKCAST_WRAP_MPI4(Name##_init_c, persistent(describe))
