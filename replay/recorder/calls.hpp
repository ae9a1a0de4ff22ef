#pragma once

#include <cstdint>
#include <string_view>

// The MPI calls that are intercepted, without their prefix. MPI 4 gives many of them a second form
// with large counts, whose name ends in _c.

#define LINKCAST_ANY_COUNT(X, name) X(name) X(name##_c)
/// A call's blocking, non-blocking and persistent forms.
#define LINKCAST_ANY_FORM(X, Name, name) \
  LINKCAST_ANY_COUNT(X, Name) LINKCAST_ANY_COUNT(X, I##name) LINKCAST_ANY_COUNT(X, Name##_init)

// clang-format off
/// Each has a wrapper in mpi/.
#define LINKCAST_MODELLED_CALLS(X) \
  X(Init) X(Init_thread) X(Finalize) \
  LINKCAST_ANY_FORM(X, Send, send) LINKCAST_ANY_FORM(X, Ssend, ssend) \
  LINKCAST_ANY_FORM(X, Bsend, bsend) LINKCAST_ANY_FORM(X, Rsend, rsend) \
  LINKCAST_ANY_FORM(X, Recv, recv) \
  LINKCAST_ANY_COUNT(X, Sendrecv) LINKCAST_ANY_COUNT(X, Sendrecv_replace) \
  X(Probe) X(Iprobe) X(Mprobe) X(Improbe) \
  LINKCAST_ANY_COUNT(X, Mrecv) LINKCAST_ANY_COUNT(X, Imrecv) \
  X(Start) X(Startall) X(Cancel) X(Request_free) X(Request_get_status) \
  X(Wait) X(Waitall) X(Waitany) X(Waitsome) X(Test) X(Testall) X(Testany) X(Testsome) \
  X(Barrier) X(Ibarrier) X(Barrier_init) \
  LINKCAST_ANY_FORM(X, Bcast, bcast) \
  LINKCAST_ANY_FORM(X, Gather, gather) LINKCAST_ANY_FORM(X, Gatherv, gatherv) \
  LINKCAST_ANY_FORM(X, Scatter, scatter) LINKCAST_ANY_FORM(X, Scatterv, scatterv) \
  LINKCAST_ANY_FORM(X, Allgather, allgather) LINKCAST_ANY_FORM(X, Allgatherv, allgatherv) \
  LINKCAST_ANY_FORM(X, Alltoall, alltoall) LINKCAST_ANY_FORM(X, Alltoallv, alltoallv) \
  LINKCAST_ANY_FORM(X, Alltoallw, alltoallw) \
  LINKCAST_ANY_FORM(X, Reduce, reduce) LINKCAST_ANY_FORM(X, Allreduce, allreduce) \
  LINKCAST_ANY_FORM(X, Reduce_scatter, reduce_scatter) \
  LINKCAST_ANY_FORM(X, Reduce_scatter_block, reduce_scatter_block) \
  LINKCAST_ANY_FORM(X, Scan, scan) LINKCAST_ANY_FORM(X, Exscan, exscan) \
  LINKCAST_ANY_FORM(X, Neighbor_allgather, neighbor_allgather) \
  LINKCAST_ANY_FORM(X, Neighbor_allgatherv, neighbor_allgatherv) \
  LINKCAST_ANY_FORM(X, Neighbor_alltoall, neighbor_alltoall) \
  LINKCAST_ANY_FORM(X, Neighbor_alltoallv, neighbor_alltoallv) \
  LINKCAST_ANY_FORM(X, Neighbor_alltoallw, neighbor_alltoallw) \
  X(Comm_dup) X(Comm_dup_with_info) X(Comm_idup) X(Comm_idup_with_info) X(Comm_create) \
  X(Comm_create_group) X(Comm_create_from_group) X(Comm_split) X(Comm_split_type) \
  X(Cart_create) X(Cart_sub) X(Graph_create) X(Dist_graph_create) X(Dist_graph_create_adjacent) \
  X(Intercomm_create) X(Intercomm_merge) X(Comm_free) X(Comm_disconnect)

/// These are timed and counted, and whatever the library sends inside them is not recorded.
#define LINKCAST_COUNTED_CALLS(X) \
  LINKCAST_ANY_COUNT(X, Put) LINKCAST_ANY_COUNT(X, Get) LINKCAST_ANY_COUNT(X, Accumulate) \
  LINKCAST_ANY_COUNT(X, Get_accumulate) LINKCAST_ANY_COUNT(X, Rput) LINKCAST_ANY_COUNT(X, Rget) \
  LINKCAST_ANY_COUNT(X, Raccumulate) LINKCAST_ANY_COUNT(X, Rget_accumulate) \
  X(Fetch_and_op) X(Compare_and_swap) \
  LINKCAST_ANY_COUNT(X, Win_create) LINKCAST_ANY_COUNT(X, Win_allocate) \
  LINKCAST_ANY_COUNT(X, Win_allocate_shared) X(Win_create_dynamic) X(Win_free) \
  X(Win_fence) X(Win_post) X(Win_start) X(Win_complete) X(Win_wait) \
  X(Win_lock) X(Win_lock_all) X(Win_unlock) X(Win_unlock_all) \
  X(Win_flush) X(Win_flush_all) X(Win_flush_local) X(Win_flush_local_all) \
  LINKCAST_ANY_COUNT(X, Isendrecv) LINKCAST_ANY_COUNT(X, Isendrecv_replace) \
  X(Psend_init) X(Precv_init) \
  X(Comm_spawn) X(Comm_spawn_multiple) X(Comm_accept) X(Comm_connect) X(Comm_join) \
  X(File_open) X(File_close) X(File_set_view) X(File_set_size) X(File_set_info) X(File_sync) \
  X(File_preallocate) X(File_set_atomicity) X(File_seek_shared) \
  LINKCAST_FILE_CALLS(X, read) LINKCAST_FILE_CALLS(X, write)

#define LINKCAST_FILE_CALLS(X, verb) \
  LINKCAST_ANY_COUNT(X, File_##verb##_all) LINKCAST_ANY_COUNT(X, File_##verb##_at_all) \
  LINKCAST_ANY_COUNT(X, File_i##verb##_all) LINKCAST_ANY_COUNT(X, File_i##verb##_at_all) \
  LINKCAST_ANY_COUNT(X, File_##verb##_all_begin) LINKCAST_ANY_COUNT(X, File_##verb##_at_all_begin) \
  LINKCAST_ANY_COUNT(X, File_##verb##_ordered) LINKCAST_ANY_COUNT(X, File_##verb##_ordered_begin)
// clang-format on

#define LINKCAST_CALLS(X) LINKCAST_MODELLED_CALLS(X) LINKCAST_COUNTED_CALLS(X)

namespace linkcast::recorder {

#define LINKCAST_ENUMERATOR(name) name,
enum class CallId : std::uint16_t { LINKCAST_CALLS(LINKCAST_ENUMERATOR) count };
#undef LINKCAST_ENUMERATOR

inline constexpr auto call_count = static_cast<std::size_t>(CallId::count);

#define LINKCAST_TEXT(name) "MPI_" #name,
inline constexpr const char* call_names[] = {LINKCAST_CALLS(LINKCAST_TEXT)};
#undef LINKCAST_TEXT

constexpr const char* name_of(CallId call) { return call_names[static_cast<std::size_t>(call)]; }

/// Any MPI function, for code that only passes its arguments on. All of them are integers or
/// pointers, which Linux passes in one word each, and no call has more than these.
using Word = std::intptr_t;
using AnyFunction = int (*)(Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word,
                            Word);

/// The one function that a recorder exports: its wrapper for a call, or null.
using FindWrapper = AnyFunction (*)(CallId);
inline constexpr const char* find_wrapper_symbol = "linkcast_find_wrapper";

/// Names the folder for the logs. Without it nothing is recorded.
inline constexpr const char* folder_variable = "LINKCAST_RECORD_LOGS";

}  // namespace linkcast::recorder
