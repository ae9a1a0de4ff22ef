#include "model/words.hpp"
#include "replay/traces/long_text.hpp"
#include "replay/traces/simgrid_actions.hpp"

#include <unistd.h>

#include <algorithm>
#include <functional>

namespace linkcast {
namespace {

namespace fs = std::filesystem;

using File = LongText;

bool says_nothing(std::string_view line) { return line.empty() || line[0] == '#'; }

/// Whether the first line that says something is a rank followed by more.
bool holds_actions(const File& file) {
  bool holds = false;
  file.while_lines([&](std::string_view line, int) {
    line = trim(line);
    const std::size_t digits = line.find_first_not_of("0123456789");
    holds = digits > 0 && digits != std::string_view::npos && is_blank(line[digits]);
    return says_nothing(line);
  });
  return holds;
}

/// An index names one file a line. SimGrid writes paths as seen from where it ran, so leading
/// folders are dropped until one is found beside the index.
void add_listed(const File& index, std::vector<File>& files) {
  const std::string folder = index.name().substr(0, index.name().rfind('/') + 1);
  index.while_lines([&](std::string_view line, int) {
    line = trim(line);
    if (says_nothing(line)) return true;
    std::string path = (line[0] == '/' ? "" : folder) + std::string(line);
    for (std::string_view rest = line; access(path.c_str(), F_OK) != 0;
         path = folder + std::string(rest)) {
      if (rest.find('/') == std::string_view::npos) {
        throw bad_input("{} is neither an action, which starts with a rank, nor a file",
                        in_quotes(line));
      }
      rest.remove_prefix(rest.find('/') + 1);
    }
    files.emplace_back(path);
    return true;
  });
}

void add_files(const fs::path& path, std::vector<File>& files) {
  if (!fs::is_directory(path)) {
    File file(path);
    return holds_actions(file) ? files.push_back(std::move(file)) : add_listed(file, files);
  }
  // An index in a folder is passed over if the ranks' files are there too.
  const std::size_t before = files.size();
  std::vector<fs::path> others;
  for (const fs::path& entry : files_in(path)) {
    File file(entry);
    holds_actions(file) ? files.push_back(std::move(file)) : others.push_back(entry);
  }
  if (files.size() == before && others.size() == 1) add_files(others[0], files);
}

template <class Visit>
void for_each_action(const File& file, Visit visit) {
  file.while_lines([&](std::string_view line, int number) {
    line = trim(line);
    if (says_nothing(line)) return true;
    const std::string_view first =
        line.substr(0, std::find_if(line.begin(), line.end(), is_blank) - line.begin());
    visit(at_place("rank",
                   [&] { return static_cast<Rank>(parse_integer(first, 0, most_ranks - 1)); }),
          line, number);
    return true;
  });
}

/// A program with a lane for each rank that the files hold. Counts their `actions`.
Program survey(const std::vector<File>& files, const std::string& name, std::size_t& actions) {
  std::vector<const File*> ranks;
  for (const File& file : files) {
    bool is_empty = true;
    for_each_action(file, [&](Rank rank, std::string_view, int) {
      if (rank >= std::ssize(ranks)) ranks.resize(rank + 1);
      if (ranks[rank] != nullptr && ranks[rank] != &file) {
        throw bad_input("rank {} is in {} too; name the files of one trace only", rank,
                        ranks[rank]->name());
      }
      ranks[rank] = &file;
      is_empty = false;
      ++actions;
    });
    if (is_empty) throw bad_input("{}: the file is empty", file.name());
  }
  if (ranks.empty()) throw bad_input("{}: there are no actions or OTF2 archives in it", name);
  Program program(static_cast<int>(ranks.size()));
  for (Lane& lane : program.lanes) {
    if (ranks[lane.rank] == nullptr) {
      throw bad_input("{}: rank {} is missing, though rank {} is there", name, lane.rank,
                      ranks.size() - 1);
    }
    lane.source = ranks[lane.rank]->name() + ":";
  }
  return program;
}

Program read(Paths paths) {
  std::vector<File> files;
  for (const fs::path& path : paths) add_files(path, files);
  std::size_t actions = 0;
  Program program = survey(files, paths[0], actions);

  Spool spool(program, actions);
  std::vector<ActionReader> readers;
  readers.reserve(program.ranks);
  for (Rank rank = 0; rank < program.ranks; ++rank) readers.emplace_back(program, spool, rank);
  std::vector<std::string_view> words;
  for (const File& file : files) {
    for_each_action(file, [&](Rank rank, std::string_view line, int number) {
      split_words(line, words);
      readers[rank].read(words, number);
    });
  }

  const auto any = [&](auto property) {
    return std::any_of(readers.begin(), readers.end(), std::mem_fn(property));
  };
  const bool finalizes = any(&ActionReader::finalized);
  for (Rank rank = 0; rank < program.ranks; ++rank) {
    if (finalizes && !readers[rank].finalized()) {
      throw bad_input("{} rank {} ends without finalize, unlike the others; is the file cut short?",
                      program.lanes[rank].source, rank);
    }
    readers[rank].finish();
  }
  spool.finish();
  if (!finalizes && any(&ActionReader::initialised)) {
    program.warnings.emplace_back(
        "the ranks call init but none calls finalize, so the trace may be cut short");
  }
  if (any(&ActionReader::splits_communicators)) {
    program.warnings.emplace_back(
        "the application split communicators, but this format does not say which one a "
        "call used; every collective is replayed on all ranks");
  }
  return program;
}

}  // namespace

const TraceFormat simgrid_format{nullptr, read};

}  // namespace linkcast
