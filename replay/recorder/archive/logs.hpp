#pragma once

#include "replay/recorder/log_format.hpp"

#include <filesystem>
#include <fstream>
#include <vector>

namespace linkcast::recorder {

/// Reads the log of one thread. Like all of this folder, it reports failure by std::runtime_error.
class LogReader {
 public:
  LogReader(const std::filesystem::path& folder, int rank, int thread);

  const LogHeader& header() const { return header_; }

  template <class Value>
  Value read() {
    Value value{};
    read(&value, sizeof value);
    return value;
  }

  /// The members of a communicator.
  std::vector<std::uint64_t> read_ranks(std::uint32_t count);

  /// How many logs its rank has. Throws unless this one is whole.
  int threads();

  [[noreturn]] void fail(const std::string& cause) const;

 private:
  void read(void* target, std::size_t size);

  int rank_;
  std::filesystem::path path_;
  std::ifstream file_;
  LogHeader header_;
};

struct RankLogs {
  int threads;
  std::string host;
  std::uint64_t started;
};

/// Throws, naming the ranks, unless every log of every rank is there and whole.
std::vector<RankLogs> survey_logs(const std::filesystem::path& folder);

}  // namespace linkcast::recorder
