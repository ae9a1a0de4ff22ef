#include "replay/traces/trace.hpp"

#include <algorithm>

namespace linkcast {
namespace {

/// The last is plain text with no signature, and takes whatever the others do not recognise.
const TraceFormat* const formats[] = {&workload_format, &otf2_format, &simgrid_format};

}  // namespace

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.is_regular_file() && entry.path().filename().native()[0] != '.')
      files.push_back(entry.path());
  }
  std::sort(files.begin(), files.end());
  return files;
}

Program read_trace(Paths paths, const TraceOptions& options) {
  for (const auto& path : paths) {
    if (path != "-" && !std::filesystem::exists(path))
      throw bad_input("{}: there is no such file or folder", path.string());
  }
  const auto* format =
      std::find_if(std::begin(formats), std::end(formats) - 1,
                   [&](const TraceFormat* candidate) { return candidate->recognises(paths[0]); });
  if ((*format)->read_for_job != nullptr) return (*format)->read_for_job(paths, options);
  if (!options.parameters.empty())
    throw bad_input("--param is for workload files, and {} is a trace", paths[0].string());
  return (*format)->read(paths);
}

}  // namespace linkcast
