#pragma once

#include "model/placement.hpp"
#include "replay/program.hpp"

#include <filesystem>
#include <span>

namespace linkcast {

using Paths = std::span<const std::filesystem::path>;

/// What the user said of the job, for a format that takes its size from that.
struct TraceOptions {
  const Platform* platform = nullptr;
  JobShape shape{};
  std::optional<Buffers> buffers{};
  std::vector<std::string> parameters{};  ///< Each NAME=VALUE.
};

struct TraceFormat {
  /// Whether a file or folder is meant to be in this format.
  bool (*recognises)(const std::filesystem::path&);
  Program (*read)(Paths);
  Program (*read_for_job)(Paths, const TraceOptions&) = nullptr;  ///< In place of `read`.
};

/// Reads a trace in any format: a file, a folder, or the files of its ranks.
Program read_trace(Paths paths, const TraceOptions& options = {});

/// The regular files in a folder that are not hidden, by name.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);

/// Hands out the small numbers that `Operation::handle` wants.
class Handles {
 public:
  explicit Handles(int first = 0) : next_(first) {}

  int take() {
    if (free_.empty()) return next_++;
    const int handle = free_.back();
    free_.pop_back();
    return handle;
  }
  void give_back(int handle) { free_.push_back(handle); }
  /// No handle from this one on has been taken.
  int end() const { return next_; }

 private:
  int next_;
  std::vector<int> free_;
};

// One reader each.
extern const TraceFormat otf2_format;
extern const TraceFormat simgrid_format;
extern const TraceFormat workload_format;

}  // namespace linkcast
