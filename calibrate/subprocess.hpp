#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace linkcast {

struct Finished {
  int status = 0;  ///< Above 128 after a signal.
  bool timed_out = false;
  std::string output;
  std::string messages;  ///< Its standard error, which has been passed on to ours as it came.
};

/// Runs a program, found on the PATH, without a shell. Throws where it cannot be started.
Finished run_program(std::vector<std::string> arguments, std::chrono::seconds limit);

/// The words of a command line, with a shell's quoting and variables.
std::vector<std::string> shell_words(const std::string& line);

}  // namespace linkcast
