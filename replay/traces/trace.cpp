#include "replay/traces/trace.hpp"

#include <algorithm>

namespace linkcast {
namespace {

/// The last is plain text with no signature, and takes whatever the others do not recognise.
const TraceFormat* const formats[] = {&workload_format, &otf2_format,  &goal_format,
                                      &chakra_format,   &torch_format, &simgrid_format};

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

bool holds(const std::filesystem::path& path, FileTest test) {
  return std::filesystem::is_directory(path) ? std::ranges::any_of(files_in(path), test)
                                             : test(path);
}

std::vector<std::filesystem::path> files_among(Paths paths, FileTest test) {
  std::vector<std::filesystem::path> files;
  for (const auto& path : paths) {
    if (std::filesystem::is_directory(path)) {
      std::ranges::copy_if(files_in(path), std::back_inserter(files), test);
    } else {
      files.push_back(path);
    }
  }
  return files;
}

Error rank_twice(Rank rank, const std::string& file, const std::string& other_file) {
  return bad_input("{}: rank {} is in {} too; name the files of one trace only", file, rank,
                   other_file);
}

std::uint16_t CallNames::of(std::string_view name) {
  // `known_` mirrors the program's names, to which others may add, so a new one needs no search.
  std::vector<std::string>& names = program_.call_names;
  for (std::size_t number = known_.size(); number < names.size(); ++number)
    known_.emplace(names[number], number);
  if (const auto found = known_.find(std::string(name)); found != known_.end())
    return found->second;
  if (names.size() > UINT16_MAX) return program_.name(name);  // Which refuses it.
  names.emplace_back(name);
  return static_cast<std::uint16_t>(names.size() - 1);
}

std::uint16_t CallNames::of_kernel(std::string_view name) {
  constexpr std::size_t most_names = 4096;
  constexpr std::size_t longest = 60;
  constexpr std::string_view anonymous = "(anonymous namespace)::";
  if (name.starts_with("void ")) name.remove_prefix(5);
  if (const std::size_t at = name.find(anonymous); at < name.find('<'))
    name.remove_prefix(at + anonymous.size());
  if (name.find(" (") + 1 != name.find('(')) name = name.substr(0, name.find('('));
  name = name.substr(0, std::min(name.find('<'), longest));
  const bool has_room = known_.size() < most_names || known_.contains(std::string(name));
  return has_room && !name.empty() ? of(name) : 0;
}

Program read_trace(Paths paths, const TraceOptions& options) {
  for (const auto& path : paths) {
    if (std::error_code unknown; path != "-" && !std::filesystem::exists(path, unknown))
      throw bad_input("{}: there is no such file or folder", path.string());
  }
  const auto* format =
      std::find_if(std::begin(formats), std::end(formats) - 1,
                   [&](const TraceFormat* candidate) { return candidate->recognises(paths[0]); });
  const std::string name = paths[0];
  if (!options.parameters.empty() && *format != &workload_format)
    throw bad_input("--param is for workload files, and {} is a trace", name);
  if (options.keeps_times && *format != &torch_format)
    throw bad_input("--recorded-times is for PyTorch profiles, and {} is not one", name);
  Program program = (*format)->read_for_job != nullptr ? (*format)->read_for_job(paths, options)
                                                       : (*format)->read(paths);
  if (options.ranks.value_or(program.ranks) != program.ranks) {
    throw bad_input("--ranks is for PyTorch and Chakra traces; {} has {}", name,
                    counted(program.ranks, "rank"));
  }
  return program;
}

}  // namespace linkcast
