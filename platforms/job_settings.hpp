#pragma once

#include "model/stack.hpp"

#include <filesystem>

namespace linkcast {

struct JobSettings {
  std::vector<std::string> modelled;  ///< As NAME=VALUE, in the file's order.
  std::vector<std::string> ignored;   ///< The library's other settings, each with the reason.
};

/// The settings for `stack` in the output of `env` or in a job script: assignments, `export`,
/// `setenv`, and the launchers' `-x`, `-genv`, `-env`, `--export` and `--mca`. Nothing is run.
JobSettings read_job_settings(const std::filesystem::path& path, const Stack& stack);

}  // namespace linkcast
