#include "model/words.hpp"
#include "platforms/text_file.hpp"
#include "replay/traces/simgrid_actions.hpp"

#include <unistd.h>

#include <algorithm>
#include <functional>

namespace linkcast {
namespace {

namespace fs = std::filesystem;

struct File {
  std::string name;
  std::string text;
};

bool says_nothing(std::string_view line) { return line.empty() || line[0] == '#'; }

/// Whether the first line that says something is a rank followed by more.
bool holds_actions(std::string_view text) {
  text = trim(text);
  while (text.starts_with('#'))
    text = trim(text.substr(std::min(text.find_first_of("\r\n"), text.size())));
  const std::size_t digits = text.find_first_not_of("0123456789");
  return digits > 0 && digits != std::string_view::npos &&
         (text[digits] == ' ' || text[digits] == '\t');
}

/// An index names one file a line. SimGrid writes paths as seen from where it ran, so leading
/// folders are dropped until one is found beside the index.
void add_listed(const File& index, std::vector<File>& files) {
  const std::string folder = index.name.substr(0, index.name.rfind('/') + 1);
  for_each_line(index.name, index.text, [&](std::string_view line, int) {
    line = trim(line);
    if (says_nothing(line)) return;
    std::string path = (line[0] == '/' ? "" : folder) + std::string(line);
    for (std::string_view rest = line; access(path.c_str(), F_OK) != 0;
         path = folder + std::string(rest)) {
      if (rest.find('/') == std::string_view::npos) {
        throw bad_input("{} is neither an action, which starts with a rank, nor a file",
                        in_quotes(line));
      }
      rest.remove_prefix(rest.find('/') + 1);
    }
    files.push_back({path, read_text_file(path)});
  });
}

void add_files(const fs::path& path, std::vector<File>& files) {
  if (!fs::is_directory(path)) {
    File file{path, read_text_file(path)};
    return holds_actions(file.text) ? files.push_back(std::move(file)) : add_listed(file, files);
  }
  // An index in a folder is passed over if the ranks' files are there too.
  const std::size_t before = files.size();
  std::vector<fs::path> others;
  for (const fs::path& entry : files_in(path)) {
    File file{entry, read_text_file(entry)};
    holds_actions(file.text) ? files.push_back(std::move(file)) : others.push_back(entry);
  }
  if (files.size() == before && others.size() == 1) add_files(others[0], files);
}

template <class Visit>
void for_each_action(const File& file, Visit visit) {
  for_each_line(file.name, file.text, [&](std::string_view line, int number) {
    line = trim(line);
    if (says_nothing(line)) return;
    const std::string_view first =
        line.substr(0, std::find_if(line.begin(), line.end(), is_blank) - line.begin());
    visit(at_place("rank",
                   [&] { return static_cast<Rank>(parse_integer(first, 0, most_ranks - 1)); }),
          line, number);
  });
}

/// A program with a lane of the right size for each rank that the files hold.
Program survey(const std::vector<File>& files, const std::string& name) {
  struct Found {
    const File* file = nullptr;
    std::size_t lines = 0;
  };
  std::vector<Found> ranks;
  for (const File& file : files) {
    for_each_action(file, [&](Rank rank, std::string_view, int) {
      if (rank >= std::ssize(ranks)) ranks.resize(rank + 1);
      Found& found = ranks[rank];
      if (found.file != nullptr && found.file != &file) {
        throw bad_input("rank {} is in {} too; name the files of one trace only", rank,
                        found.file->name);
      }
      found = {&file, found.lines + 1};
    });
    if (trim(file.text).empty()) throw bad_input("{}: the file is empty", file.name);
  }
  if (ranks.empty()) throw bad_input("{}: there are no actions or OTF2 archives in it", name);
  Program program(static_cast<int>(ranks.size()));
  for (Lane& lane : program.lanes) {
    const Found& found = ranks[lane.rank];
    if (found.file == nullptr) {
      throw bad_input("{}: rank {} is missing, though rank {} is there", name, lane.rank,
                      ranks.size() - 1);
    }
    lane.source = found.file->name + ":";
    lane.operations.reserve(found.lines);
  }
  return program;
}

Program read(Paths paths) {
  std::vector<File> files;
  for (const fs::path& path : paths) add_files(path, files);
  Program program = survey(files, paths[0]);

  std::vector<ActionReader> readers;
  readers.reserve(program.ranks);
  for (Rank rank = 0; rank < program.ranks; ++rank) readers.emplace_back(program, rank);
  std::vector<std::string_view> words;
  for (File& file : files) {
    for_each_action(file, [&](Rank rank, std::string_view line, int number) {
      split_words(line, words);
      readers[rank].read(words, number);
    });
    file = {};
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
