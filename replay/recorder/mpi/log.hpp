#pragma once

#include "replay/recorder/log_format.hpp"

#include <atomic>
#include <span>
#include <string>

namespace linkcast::recorder {

/// In nanoseconds.
std::uint64_t now();

/// Set from MPI_Init to MPI_Finalize, unless something fails.
inline std::atomic<bool> recording{false};

/// Makes the log of the calling thread, as the rank's first.
void start_recording(int rank, int ranks, const std::string& stack);
/// Marks every log as whole. No other thread may be in a call.
void finish_recording();
/// Says why, once. The application goes on, and the logs stay without their ends.
void abandon_recording(const char* cause);

/// The records of one thread, in a buffer that goes to its file when full.
class Log {
 public:
  /// The calling thread's. It passes to a later thread when this one ends.
  static Log& own();

  explicit Log(std::string path) : path_(std::move(path)) {}

  void create(const LogHeader& header);
  void add(const Record& record);
  /// What follows a record.
  void append(std::span<const std::byte> bytes);
  void append(const auto& value) { append(std::as_bytes(std::span(&value, 1))); }
  /// A call that found or moved nothing. A run of them becomes one call as long as they all were.
  void add_poll(CallId call, std::uint64_t start, std::uint64_t end);
  void flush();

 private:
  struct Polls {
    CallId call{};
    std::uint32_t count = 0;
    std::uint64_t start = 0;
    std::uint64_t duration = 0;
    std::uint64_t end = 0;
  };

  std::string path_;
  std::uint64_t written_ = 0;
  std::size_t used_ = 0;
  Polls polls_;
  std::array<std::byte, 1 << 19> buffer_;
};

}  // namespace linkcast::recorder
