#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace linkcast::recorder {

/// Runs a command on our own standard streams, with the recorder preloaded and writing into `logs`.
/// Returns its exit status, which is above 128 after a signal.
int run_recorded(std::vector<std::string> command, const std::filesystem::path& logs);

}  // namespace linkcast::recorder
