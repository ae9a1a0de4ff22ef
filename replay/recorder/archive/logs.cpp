#include "replay/recorder/archive/logs.hpp"

namespace linkcast::recorder {
namespace {

constexpr const char* cut_short =
    "its log is cut short, so it did not reach MPI_Finalize or could not write";

}  // namespace

LogReader::LogReader(const std::filesystem::path& folder, int rank, int thread)
    : rank_(rank),
      path_(folder / (std::to_string(rank) + "." + std::to_string(thread) + ".log")),
      file_(path_, std::ios::binary) {
  if (!file_) {
    fail(
        "it left no log; its node must see the recorder and the output folder, and get "
        "LD_PRELOAD and " +
        std::string(folder_variable) + " from the launcher");
  }
  header_ = read<LogHeader>();
  header_.host.back() = header_.stack.back() = '\0';
  if (header_.format != LogHeader::current || header_.ranks <= rank)
    fail(path_.string() + " is not a log of this release");
}

void LogReader::fail(const std::string& cause) const {
  throw std::runtime_error("rank " + std::to_string(rank_) + ": " + cause);
}

void LogReader::read(void* target, std::size_t size) {
  if (!file_.read(static_cast<char*>(target), static_cast<std::streamsize>(size))) fail(cut_short);
}

std::vector<std::uint64_t> LogReader::read_ranks(std::uint32_t count) {
  std::vector<std::uint64_t> ranks;
  while (ranks.size() < count) ranks.push_back(read<std::uint32_t>());
  return ranks;
}

int LogReader::threads() {
  file_.seekg(-static_cast<std::streamoff>(sizeof(Record)), std::ios::end);
  const auto last = read<Record>();
  if (last.kind != Record::Kind::end || last.time != 0 || last.count == 0) fail(cut_short);
  file_.seekg(sizeof(LogHeader));
  return static_cast<int>(last.count);
}

std::vector<RankLogs> survey_logs(const std::filesystem::path& folder) {
  constexpr int most_named = 4;
  if (std::filesystem::is_empty(folder)) {
    throw std::runtime_error(
        "no MPI process was recorded; the program must call MPI_Init in a shared MPI library, on "
        "nodes that see the recorder and the output folder");
  }
  const int ranks = LogReader(folder, 0, 0).header().ranks;
  std::vector<RankLogs> found;
  std::string faults;
  int faulty = 0;
  for (int rank = 0; rank < ranks; ++rank) {
    try {
      LogReader first(folder, rank, 0);
      if (first.header().ranks != ranks) first.fail("its log is from another job than rank 0's");
      found.push_back({first.threads(), first.header().host.data(), first.header().started});
      for (int thread = 1; thread < found.back().threads; ++thread)
        LogReader(folder, rank, thread).threads();
    } catch (const std::runtime_error& error) {
      if (++faulty <= most_named) faults += std::string("\n  ") + error.what();
    }
  }
  if (faulty > most_named) faults += "\n  and " + std::to_string(faulty - most_named) + " more";
  if (faulty > 0) throw std::runtime_error("the recording is incomplete:" + faults);
  return found;
}

}  // namespace linkcast::recorder
