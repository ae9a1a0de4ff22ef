#pragma once

#include "model/stack.hpp"

#include <filesystem>

// The files in which users of Open MPI and NCCL choose algorithms by size and scale.

namespace linkcast {

/// In one file. A call looks through them in order.
inline constexpr int most_rules = 100'000;

/// The choices for one collective on communicators of one size.
struct TunedScale {
  /// It holds up to where the next begins.
  struct Band {
    Bytes from;
    std::string algorithm;  ///< Its name, such as "ring" or "tree/ll".
    int number = 0;         ///< Open MPI's for it; 0 leaves the choice to the library.
    int fanout = 0;
    Bytes segment{};
    int requests = 0;
    int channels = 0;    ///< NCCL's.
    std::string note{};  ///< Written as a comment, or the place that it was read from.
  };

  Collective op;
  int nodes = 0;
  int ranks = 0;
  std::vector<Band> bands{};
};

/// Reads the dynamic rules of Open MPI's coll/tuned, in the classic format of version 1 or 2.
std::vector<TunedScale> read_openmpi_rules(const std::filesystem::path& path);

/// What such rules come to for one collective, in which the library has these algorithms.
std::vector<Rule<AlgorithmChoice>> openmpi_choices(std::span<const TunedScale> scales,
                                                   Collective op,
                                                   std::span<const NumberedAlgorithm> algorithms);

/// Version 1, which every release reads. Communicators below the smallest of `scales`, or of twice
/// a scale and more, are left to the library. Each collective's scales must ascend.
std::string write_openmpi_rules(std::span<const TunedScale> scales);

/// Whether Open MPI's rules, or NCCL's tuner, can choose for `op` by the size of a call.
bool is_tunable(RulesFile::Format format, Collective op);

/// Gives `stack` the wishes in a configuration file of NCCL's example tuner plug-in.
void read_nccl_tuner(const std::filesystem::path& path, Stack& stack);

std::string write_nccl_tuner(std::span<const TunedScale> scales);

}  // namespace linkcast
