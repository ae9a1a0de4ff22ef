#include "replay/recorder/archive/launch.hpp"

#include "replay/recorder/calls.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <sstream>
#include <utility>

namespace linkcast::recorder {
namespace {

namespace fs = std::filesystem;

constexpr const char* preload_variable = "LD_PRELOAD";

fs::path preloaded_library() {
  const fs::path program = fs::read_symlink("/proc/self/exe");
  fs::path library = (program.parent_path() / LINKCAST_RECORDER_LIBRARY).lexically_normal();
  if (!exists(library))
    throw std::runtime_error(library.string() + " is missing; build the target 'recorder'");
  if (library.native().find_first_of(" :") != std::string::npos) {
    throw std::runtime_error(library.string() +
                             " cannot be preloaded, because its path has a space or a colon");
  }
  return library;
}

/// Puts `value` after what the variable holds already.
void extend(const char* variable, const std::string& separator, const std::string& value) {
  const char* old = std::getenv(variable);
  setenv(variable, (old != nullptr && *old != '\0' ? old + separator + value : value).c_str(), 1);
}

/// The file that a command's first word runs, past any links.
fs::path program_of(const std::string& word) {
  std::error_code missing;
  if (word.find('/') != std::string::npos) return fs::canonical(word, missing);
  const char* search = std::getenv("PATH");
  std::istringstream folders(search != nullptr ? search : "");
  for (std::string folder; std::getline(folders, folder, ':');) {
    const fs::path file = fs::path(folder) / word;
    if (access(file.c_str(), X_OK) == 0) return fs::canonical(file, missing);
  }
  return {};
}

/// Up to release 4 it is a link to orterun; from 5 it is mpirun itself, beside ompi_info.
bool is_open_mpi_launcher(const std::string& word) {
  const fs::path program = program_of(word);
  return program.filename() == "orterun" ||
         (program.filename() == "mpirun" && exists(program.parent_path() / "ompi_info"));
}

/// Open MPI's launcher passes on to other nodes only the variables that it is told to, by -x or by
/// a list, and refuses to be told both ways. Other launchers pass on everything.
void forward_variables(std::vector<std::string>& command) {
  constexpr const char* list = "OMPI_MCA_mca_base_env_list";
  if (std::getenv(list) != nullptr) {
    const char* delimiter = std::getenv("OMPI_MCA_mca_base_env_list_delimiter");
    for (const char* name : {preload_variable, folder_variable})
      extend(list, delimiter != nullptr ? delimiter : ";", name);
    return;
  }
  if (!is_open_mpi_launcher(command[0]) || std::ranges::count(command, "mca_base_env_list") > 0)
    return;
  for (std::size_t word = 0; word < command.size(); ++word) {
    if (word > 0 && command[word] != ":") continue;
    command.insert(command.begin() + static_cast<std::ptrdiff_t>(word) + 1,
                   {"-x", preload_variable, "-x", folder_variable});
  }
}

volatile std::sig_atomic_t child = 0;

/// The terminal signals the command too, and a second interrupt would stop a launcher's clean-up.
void pass_on(int signal, siginfo_t* origin, void*) {
  if (origin->si_code != SI_KERNEL && child > 0) kill(child, signal);
}

}  // namespace

int run_recorded(std::vector<std::string> command, const fs::path& logs) {
  extend(preload_variable, ":", preloaded_library());
  setenv(folder_variable, logs.c_str(), 1);
  forward_variables(command);
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  pid_t started = 0;
  if (const int failure = posix_spawnp(&started, words[0], nullptr, nullptr, words.data(), environ))
    throw std::runtime_error("cannot start " + command[0] + ": " + std::strerror(failure));
  child = started;

  struct sigaction passing {};
  passing.sa_sigaction = pass_on;
  passing.sa_flags = SA_SIGINFO;
  std::pair<int, struct sigaction> earlier[] = {{SIGINT, {}}, {SIGTERM, {}}};
  for (auto& [signal, action] : earlier) sigaction(signal, &passing, &action);
  int status = 0;
  while (waitpid(started, &status, 0) == -1 && errno == EINTR) continue;
  for (const auto& [signal, action] : earlier) sigaction(signal, &action, nullptr);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace linkcast::recorder
