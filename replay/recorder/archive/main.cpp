// linkcast-record: runs a command under the recorder, and makes the archive from its ranks' logs.

#include "replay/recorder/archive/archive.hpp"
#include "replay/recorder/archive/launch.hpp"

#include <csignal>
#include <cstring>
#include <iostream>

namespace linkcast::recorder {
namespace {

namespace fs = std::filesystem;

constexpr int failure = 2;
constexpr const char* usage =
    "Usage: linkcast-record -o DIR -- COMMAND...   Record an MPI program as DIR/traces.otf2\n"
    "       linkcast-record -o DIR --logs FOLDER   Make it from the logs of an earlier run";

fs::path make_log_folder(const fs::path& output) {
  std::error_code error;
  create_directories(output, error);
  std::string name = absolute(output) / "logs-XXXXXX";
  if (error || mkdtemp(name.data()) == nullptr) {
    throw std::runtime_error(output.string() + ": cannot write in this folder: " +
                             (error ? error.message() : std::strerror(errno)));
  }
  return name;
}

void report(const Summary& summary, const fs::path& output) {
  std::cerr << "linkcast: recorded " << summary.calls << " calls of " << summary.ranks
            << (summary.ranks == 1 ? " rank" : " ranks") << " in " << output.string();
  if (summary.gpu_buffers > 0) std::cerr << ", with " << summary.gpu_buffers << " buffers on GPUs";
  const char* separator =
      "\nlinkcast: warning: these calls are not modelled, so a replay keeps their recorded time: ";
  for (const auto& [call, count] : summary.unmodelled) {
    std::cerr << separator << count << ' ' << name_of(call);
    separator = ", ";
  }
  std::cerr << '\n';
}

/// The logs stay if it fails, since the run may have been long.
void convert(const fs::path& logs, const std::vector<RankLogs>& ranks, const fs::path& output) {
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    report(write_archive(logs, ranks, output), output);
  } catch (const std::exception& error) {
    throw std::runtime_error("cannot write the archive in " + output.string() + ": " +
                             error.what() + "\n  to try again: linkcast-record -o DIR --logs " +
                             logs.string());
  }
}

int record(const std::vector<std::string>& command, const fs::path& output) {
  const bool replaces = holds_archive(output);
  const fs::path logs = make_log_folder(output);
  int status = 0;
  std::vector<RankLogs> ranks;
  try {
    status = run_recorded(command, logs);
    if (status != 0) std::cerr << "linkcast: the command ended with status " << status << '\n';
    ranks = survey_logs(logs);
  } catch (const std::exception& error) {
    std::cerr << "linkcast: " << error.what() << '\n';
    remove_all(logs);
    return status != 0 ? status : failure;
  }
  if (status != 0 && replaces) {
    std::cerr << "linkcast: the earlier archive stays; this run's logs are in " << logs.string()
              << '\n';
    return status;
  }
  convert(logs, ranks, output);
  remove_all(logs);
  return status;
}

int run(const std::vector<std::string>& words) {
  if (words.size() == 1 && (words[0] == "-h" || words[0] == "--help")) {
    std::cout << usage << '\n';
    return 0;
  }
  if (words.size() >= 4 && (words[0] == "-o" || words[0] == "--output") && !words[1].empty()) {
    if (words[2] == "--") return record({words.begin() + 3, words.end()}, words[1]);
    if (words[2] == "--logs" && words.size() == 4) {
      const fs::path logs = fs::canonical(words[3]);
      convert(logs, survey_logs(logs), words[1]);
      return 0;
    }
  }
  std::cerr << usage << '\n';
  return failure;
}

}  // namespace
}  // namespace linkcast::recorder

int main(int argc, char** argv) {
  try {
    return linkcast::recorder::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "linkcast: " << error.what() << '\n';
    return linkcast::recorder::failure;
  }
}
