#pragma once

#include "model/collective.hpp"
#include "replay/critical_path.hpp"

#include <string>
#include <vector>

namespace linkcast {

/// Time in one kind of call, summed over ranks.
struct CallTotals {
  std::string name;
  std::uint64_t count = 0;
  Bytes bytes;
  Seconds transfer;  ///< Software, copies, the wire and reductions.
  Seconds waiting;   ///< For a partner to reach its matching call.

  void serialize(auto& archive) { archive(name, count, bytes, transfer, waiting); }
};

/// How many instances of a collective ran with one algorithm.
struct AlgorithmUse {
  Collective op{};
  std::string algorithm;
  bool staged = false;  ///< It ran on host copies of GPU buffers.
  std::string why;      ///< It was chosen, the first time.
  std::uint64_t instances = 0;

  void serialize(auto& archive) { archive(op, algorithm, staged, why, instances); }
};

struct LinkLoad {
  std::string name;
  Bytes bytes;
  Rate capacity;

  void serialize(auto& archive) { archive(name, bytes, capacity); }
};

struct Result {
  Seconds time;                 ///< Until the last rank has finished.
  std::vector<Seconds> finish;  ///< Of each rank.
  Seconds compute;              ///< Summed over ranks.
  std::vector<CallTotals> calls;
  std::vector<AlgorithmUse> algorithms;
  std::uint64_t p2p_messages = 0;  ///< The application's own sends.
  Bytes p2p_bytes;
  std::uint64_t messages = 0;            ///< Those inside collectives too.
  std::uint64_t collapsed_messages = 0;  ///< Those of them that a shortcut stood in for.
  Bytes bytes_sent;
  std::vector<LinkLoad> busiest_links;  ///< By bytes over capacity, the busiest first.
  CriticalPath critical_path;           ///< Where the experiment asked for it.

  void serialize(auto& archive) {
    archive(time, finish, compute, calls, algorithms, p2p_messages, p2p_bytes, messages,
            collapsed_messages, bytes_sent, busiest_links, critical_path);
  }
};

}  // namespace linkcast
