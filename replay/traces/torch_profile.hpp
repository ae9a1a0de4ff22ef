#pragma once

#include "replay/program.hpp"

#include <filesystem>
#include <map>

namespace linkcast::torch {

inline constexpr int none = -1;

/// What PyTorch says about one call of its communication library.
struct CommCall {
  std::string name;  ///< Empty where an old release leaves it out.
  /// `wait` for what moves no data: a wait, or the end of a batch.
  Operation::Kind kind = Operation::Kind::wait;
  Collective op = Collective::barrier;
  std::optional<Bytes> in;
  std::optional<Bytes> out;
  std::vector<std::int64_t> splits;  ///< How an alltoall divides `in`; empty for evenly.
  bool splits_cut = false;           ///< The profiler left the middle of that list out.
  std::string group;
  std::vector<Rank> members;  ///< Empty where the call does not give them all.
  int group_size = 0;
  int peer = none;  ///< Or perhaps the root.
  int event = 0;

  // On the host.
  Seconds start;
  Seconds end;
  std::int64_t thread = 0;
  bool is_annotation = false;  ///< It is the "nccl:" event, which may lie in a fuller one.

  Operation operation;  ///< Once the ranks' calls have been paired.

  bool moves_data() const { return kind != Operation::Kind::wait; }
};

/// A kernel, a copy or a fill.
struct GpuOp {
  Seconds start;
  Seconds end;
  int stream = 0;
  int event = 0;
  std::uint16_t name = 0;
  std::int64_t correlation = none;
  bool is_nccl = false;
  bool to_pageable_memory = false;
  std::vector<CommCall> calls;  ///< That it performs.

  int launch = none;       ///< Among the host's calls.
  int position = 0;        ///< It was issued no later than this one of them.
  std::vector<int> needs;  ///< On other streams.
};

/// A call of the CUDA runtime or driver.
struct HostCall {
  enum class Kind : std::uint8_t {
    other,
    graph_launch,
    blocking_copy,
    record,
    stream_wait,
    work_wait,   ///< A stream wait by which the application waits for a collective.
    inner_wait,  ///< One that the library makes to start a collective.
    event_sync,
    stream_sync,
    device_sync,
  };

  Seconds start;
  Seconds end;
  std::int64_t thread = 0;
  std::int64_t correlation = none;
  int event = 0;
  Kind kind = Kind::other;
  bool blocks = false;  ///< Until `needs` have ended.
  std::vector<int> needs;
};

/// What a wait or a synchronisation was for, where the profiler was asked to note that.
struct SyncRecord {
  int stream = none;
  int on_stream = none;
  std::int64_t record = none;  ///< The correlation of the call that recorded the event.
};

/// One rank's trace. Times count from its first event.
struct Profile {
  std::string file;
  Rank rank = none;
  int world = 0;
  std::string nccl_version;
  std::map<std::string, std::vector<Rank>> groups;
  long double origin_us = 0;  ///< The first event, on the host's clock.
  Seconds offset;             ///< The same, from the first event of any rank.
  Seconds host_end;
  Seconds end;

  std::vector<std::string> streams;  ///< Their names.
  std::vector<GpuOp> ops;
  std::vector<HostCall> host;  ///< By their starts.
  std::vector<CommCall> calls;
  std::map<std::int64_t, SyncRecord> syncs;  ///< By correlation.
  std::size_t other_backend_calls = 0;
  std::size_t calls_without_kernel = 0;
};

}  // namespace linkcast::torch
