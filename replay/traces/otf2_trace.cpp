#include "platforms/stack_file.hpp"
#include "replay/traces/otf2_thread.hpp"

#include <algorithm>

namespace linkcast {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> anchors_in(const fs::path& path) {
  std::vector<fs::path> files = fs::is_directory(path) ? files_in(path) : std::vector{path};
  std::erase_if(files, [](const fs::path& file) { return file.extension() != ".otf2"; });
  return files;
}

/// Gives each of a rank's threads that communicates a lane.
std::deque<Otf2Thread> read_rank(Otf2Archive& archive, Otf2Context& context,
                                 std::span<const Otf2Archive::Thread> threads,
                                 const std::string& name) {
  Program& program = context.program;
  std::deque<Otf2Thread> readers;
  std::vector<std::string> places;
  for (const Otf2Archive::Thread& thread : threads) {
    const std::size_t lane = thread.is_main ? thread.rank : program.lanes.size();
    if (!thread.is_main) program.lanes.emplace_back().rank = thread.rank;
    program.lanes[lane].source = fmt::format("{}, location {}, event ", name, thread.id);
    const int first_handle = readers.empty() ? 0 : readers.back().handles.end();
    Otf2Thread& reader = readers.emplace_back(context, lane, first_handle,
                                              archive.is_recording && threads.size() > 1);
    places.push_back(fmt::format("rank {}, location {}", thread.rank, thread.id));
    archive.read_events(thread, [&](const Otf2Event& event) {
      try {
        reader.read(event);
      } catch (const Error& error) {
        throw bad_input("{}, event {}: {}", places.back(), event.number, error.what());
      }
    });
    if (thread.is_main || context.spool.lane(lane).size() > 1) continue;
    readers.pop_back();
    places.pop_back();
    program.lanes.pop_back();
    context.spool.drop_lane();
  }
  for (std::size_t starter = 0; starter < readers.size(); ++starter) {
    at_place(places[starter], [&] {
      for (Otf2Thread& reader : readers) reader.complete_requests_of(readers[starter]);
      readers[starter].finish();
    });
  }
  return readers;
}

/// Lines the threads' starts up as they were recorded.
void read_threads(Otf2Archive& archive, Otf2Context& context, const std::string& name) {
  Program& program = context.program;
  std::vector<std::pair<std::size_t, std::uint64_t>> starts;
  std::uint64_t first = UINT64_MAX;
  std::uint64_t last = 0;
  auto end = archive.threads.begin();
  for (Rank rank = 0; rank < archive.ranks; ++rank) {
    const auto begin = end;
    end = std::find_if(begin, archive.threads.end(),
                       [&](const auto& each) { return each.rank != rank; });
    for (const Otf2Thread& reader : read_rank(archive, context, {begin, end}, name)) {
      if (!reader.start) continue;
      starts.emplace_back(reader.lane(), *reader.start);
      first = std::min(first, *reader.start);
      last = std::max(last, reader.end);
    }
  }
  if (starts.empty()) throw bad_input("it holds no events");
  const auto since_first = [&](std::uint64_t ticks) {
    return Seconds(static_cast<double>(ticks - first) / archive.ticks_per_second);
  };
  for (const auto& [lane, ticks] : starts) {
    context.spool.lane(lane)[0].time += since_first(ticks);
    context.spool.lane(lane).flush();
  }
  program.recorded_time = since_first(std::max(first, last));
}

void add_warnings(const Otf2Context& context) {
  Program& program = context.program;
  std::uint64_t unsized = 0;
  std::vector<std::string> names;
  for (const auto& [name, count] : context.unsized_calls) {
    unsized += count;
    names.push_back(fmt::format("{} {}", count, name));
  }
  const bool communicates = program.communicators.size() > 1;
  if (unsized > 0 && !communicates) {
    throw bad_input("none of its communication calls {} ({}), so there is nothing to replay",
                    context.archive.is_recording ? "is modelled" : "has a size or a peer",
                    fmt::join(names, ", "));
  }
  if (unsized > 0) {
    program.warnings.push_back(fmt::format(
        "{} {} ({}); their recorded time is kept as computation", counted(unsized, "call"),
        context.archive.is_recording ? "that linkcast does not model"
                                     : "recorded without a size or a peer",
        fmt::join(names, ", ")));
  }
  if (!communicates)
    program.warnings.emplace_back("the trace holds no communication; only computation is replayed");
  if (!context.totals.empty() && !context.archive.creator.starts_with("Score-P")) {
    program.warnings.emplace_back(
        "the trace is not from Score-P, but the sizes of its collectives are read as Score-P "
        "writes them");
  }
  context.buffers.add_warnings(program);
}

/// The built-in stack for a recorded library, if there is one.
std::string modelled_stack(const std::string& recorded) {
  std::string library = recorded.substr(0, recorded.find('@'));
  if (std::ranges::count(stack_names(), library) == 0) return "";
  try {
    load_stack(recorded);
    return recorded;
  } catch (const Error&) {
    return library;  // Its release is older than those modelled.
  }
}

Program read(Paths paths) {
  const auto anchors = anchors_in(paths[0]);
  if (anchors.size() > 1 || paths.size() > 1)
    throw bad_input("{}: name one OTF2 archive only", paths[0].string());
  const std::string name = anchors[0];
  return at_place(name, [&] {
    Otf2Archive archive(anchors[0]);
    Program program(archive.ranks);
    program.library = modelled_stack(archive.stack);
    Otf2Context context{archive, program};
    read_threads(archive, context, name);
    context.totals.infer_sizes();
    context.buffers.pair_messages(program, context.spool);
    context.spool.finish(context.buffers.uses_gpus());
    add_warnings(context);
    return program;
  });
}

}  // namespace

const TraceFormat otf2_format{[](const fs::path& path) { return !anchors_in(path).empty(); }, read};

}  // namespace linkcast
