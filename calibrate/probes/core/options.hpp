#pragma once

#include <string>
#include <vector>

#include "core/units.hpp"

namespace linkcast::probes {

/// What a probe program is called, measures and accepts.
struct ProbeInfo {
  std::string name;
  std::string summary;
  std::vector<std::string> ops;
  /// The options that it takes beyond the common ones.
  std::vector<std::string> options{};
  Bytes max_size = 256_MiB;
};

struct Options {
  bool help = false;
  Bytes max_size;
  std::vector<std::string> ops;
  std::vector<std::string> settings;
  std::string variant;
  std::vector<int> gpus;
  std::vector<std::string> buffers;
  std::string stack;
  std::string nic;
  std::string rendezvous;

  /// The GPU of a probe that uses only one.
  int gpu() const { return gpus.empty() ? 0 : gpus.front(); }
};

/// Throws UsageError.
Options parse_options(const ProbeInfo& info, int argc, char** argv);
std::string usage(const ProbeInfo& info);

}  // namespace linkcast::probes
