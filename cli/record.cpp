#include "cli/command.hpp"
#include "model/error.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <memory>

namespace linkcast::cli {
namespace {

struct Options {
  std::string output;
  std::vector<std::string> command;
};

/// The words after "--". The parser takes one such as [a,b] for a list, and splits it.
std::vector<std::string> as_typed(const std::vector<std::string>& parsed) {
  std::ifstream line("/proc/self/cmdline");
  std::vector<std::string> words;
  for (std::string word; std::getline(line, word, '\0');) words.push_back(word);
  const auto mark = std::ranges::find(words, "--");
  return mark != words.end() ? std::vector(mark + 1, words.end()) : parsed;
}

/// The work is a program of its own, so that it can be built where there is no SimGrid.
void record(const Options& options) {
  if (options.output.empty()) throw bad_input("--output: name a folder");
  const std::string program =
      std::filesystem::read_symlink("/proc/self/exe").replace_filename("linkcast-record");
  std::vector<std::string> words{program, "-o", options.output, "--"};
  const std::vector<std::string> command = as_typed(options.command);
  words.insert(words.end(), command.begin(), command.end());
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  execv(program.c_str(), arguments.data());
  throw bad_input("cannot start {}: {}; build the target 'recorder'", program,
                  std::strerror(errno));
}

Command declare() {
  const auto options = std::make_shared<Options>();
  return {"record",
          "Trace an MPI program, without recompiling it",
          {"linkcast record -o run -- mpirun -np 8 ./solver input.dat  # needs your program",
           "linkcast record -o run -- srun -N4 ./solver  # needs a cluster"},
          {{"-o,--output", "DIR", "The folder for the OTF2 archive, which every node must see",
            &options->output, true},
           {"COMMAND", "", "After --: the launcher, the program and their arguments",
            &options->command, true}},
          [options] { record(*options); }};
}

const Registration registration(35, declare);

}  // namespace
}  // namespace linkcast::cli
