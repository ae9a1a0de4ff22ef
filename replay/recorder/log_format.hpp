#pragma once

// What the ranks write while they run: a file for each thread, named RANK.THREAD.log. It holds a
// `LogHeader`, then `Record`s, some followed by `Details`. The archive is made from these
// afterwards, so the application needs no OTF2 and its ranks never wait for each other to write.

#include "replay/recorder/calls.hpp"

#include <array>

namespace linkcast::recorder {

struct LogHeader {
  /// Changes with anything in this file or in the list of calls.
  static constexpr std::array<char, 16> current{"linkcast-log 1\n"};

  std::array<char, 16> format = current;
  std::int32_t ranks = 0;
  std::uint32_t unused = 0;
  std::uint64_t started = 0;  ///< When MPI_Init returned. Times are a host's own, in nanoseconds.
  std::array<char, 256> host{};
  std::array<char, 32> stack{};  ///< The MPI library, as linkcast names it.
};

enum class Memory : std::uint8_t { none, host, device, managed };
enum class SendMode : std::uint8_t { standard, synchronous, buffered };

/// Where a buffer is.
struct Place {
  Memory memory = Memory::none;
  bool strided = false;
  std::int16_t gpu = -1;  ///< As the process numbers its GPUs.
};

/// In the order of OTF2's numbers.
enum class Op : std::uint8_t {
  barrier,
  bcast,
  gather,
  gatherv,
  scatter,
  scatterv,
  allgather,
  allgatherv,
  alltoall,
  alltoallv,
  alltoallw,
  allreduce,
  reduce,
  reduce_scatter,
  scan,
  exscan,
  reduce_scatter_block,
};

struct Record {
  enum class Kind : std::uint8_t {
    enter,
    leave,
    leave_idle,  ///< It stands for `count` calls that found or moved nothing.
    leave_unmodelled,
    gpu,           ///< Number `count` has the `PciAddress` that follows.
    communicator,  ///< Its 64-bit id follows, and `count` 32-bit world ranks.
    end,           ///< The last record. In a rank's first log, `count` is how many logs it has.
    // `Details` follow all the rest.
    send,
    receive,
    collective,
    send_start,
    receive_start,
    collective_start,
    send_end,
    receive_end,
    collective_end,
    cancelled,
    block_to,  ///< Before a collective whose blocks differ in size: one that is not empty.
    block_from,
    neighbour_to,  ///< A message of a neighbourhood collective; `request` is 0 if that blocks.
    neighbour_from,
    neighbour_end,
  };

  Kind kind{};
  std::uint8_t unused = 0;
  CallId call{};
  std::uint32_t count = 0;
  std::uint64_t time = 0;
};

using PciAddress = std::array<char, 32>;

inline constexpr std::uint64_t world_id = 0;
inline constexpr std::int32_t no_root = -1;

struct Details {
  std::uint64_t communicator = world_id;
  std::uint64_t request = 0;  ///< Counts from 1 in each rank.
  /// Of a collective: its whole buffer, with the blocks of all ranks.
  std::uint64_t bytes = 0;
  /// Of a collective, as OTF2's users count them: as if it exchanged with every rank directly.
  std::uint64_t sent = 0;
  std::uint64_t received = 0;
  std::int32_t peer = 0;  ///< Or root.
  std::int32_t tag = 0;
  Place buffer{};
  Place result{};  ///< Of a collective.
  Op op{};
  SendMode mode{};
  std::array<std::uint8_t, 6> unused{};
};

}  // namespace linkcast::recorder
