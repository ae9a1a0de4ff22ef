#pragma once

#include "model/placement.hpp"
#include "replay/program.hpp"

#include <filesystem>
#include <span>
#include <unordered_map>

namespace linkcast {

using Paths = std::span<const std::filesystem::path>;

/// What the user said of the job, for a format that takes its size from that.
struct TraceOptions {
  const Platform* platform = nullptr;
  JobShape shape{};
  std::optional<Buffers> buffers{};
  std::vector<std::string> parameters{};  ///< Each NAME=VALUE.
  std::optional<int> ranks{};             ///< The recorded ranks stand for this many.
  bool keeps_times = false;  ///< Communication takes its recorded time, less the waiting.
  std::optional<FlopRate> flop_rate{};  ///< Of a GPU, for traces that count its operations.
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

using FileTest = bool (*)(const std::filesystem::path&);

/// Whether `path` passes the test, or is a folder with a file that does.
bool holds(const std::filesystem::path& path, FileTest test);
/// The files among `paths`, and those in its folders that pass the test.
std::vector<std::filesystem::path> files_among(Paths paths, FileTest test);

Error rank_twice(Rank rank, const std::string& file, const std::string& other_file);

/// `Program::name` for traces with many names.
class CallNames {
 public:
  explicit CallNames(Program& program) : program_(program) {}

  std::uint16_t of(std::string_view name);
  /// Drops the types from a C++ function's name. Past some thousands of names, all are "compute".
  std::uint16_t of_kernel(std::string_view name);

 private:
  Program& program_;
  std::unordered_map<std::string, std::uint16_t> known_;
};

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
extern const TraceFormat chakra_format;
extern const TraceFormat goal_format;
extern const TraceFormat torch_format;
extern const TraceFormat otf2_format;
extern const TraceFormat simgrid_format;
extern const TraceFormat workload_format;

}  // namespace linkcast
