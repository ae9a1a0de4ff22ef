#include "replay/traces/otf2_sizes.hpp"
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

/// Gives each thread that communicates a lane, and lines their starts up as they were recorded.
void read_threads(Otf2Archive& archive, Otf2Context& context, const std::string& name) {
  Program& program = context.program;
  std::vector<int> handles_used(program.ranks);
  std::vector<std::pair<std::size_t, std::uint64_t>> starts;
  std::uint64_t first = UINT64_MAX;
  std::uint64_t last = 0;
  for (const Otf2Archive::Thread& thread : archive.threads) {
    const std::size_t lane = thread.is_main ? thread.rank : program.lanes.size();
    if (!thread.is_main) program.lanes.emplace_back().rank = thread.rank;
    program.lanes[lane].source = fmt::format("{}, location {}, event ", name, thread.id);
    program.lanes[lane].operations.emplace_back();  // For its delay after the first thread's start.

    Otf2Thread reader(context, lane, handles_used[thread.rank]);
    const std::string place = fmt::format("rank {}, location {}", thread.rank, thread.id);
    archive.read_events(thread, [&](const Otf2Event& event) {
      try {
        reader.read(event);
      } catch (const Error& error) {
        throw bad_input("{}, event {}: {}", place, event.number, error.what());
      }
    });
    at_place(place, [&] { reader.finish(); });
    handles_used[thread.rank] = reader.handles.end();

    if (!thread.is_main && program.lanes[lane].operations.size() == 1) {
      program.lanes.pop_back();
    } else if (reader.start) {
      starts.emplace_back(lane, *reader.start);
      first = std::min(first, *reader.start);
      last = std::max(last, reader.end);
    }
  }
  if (starts.empty()) throw bad_input("it holds no events");
  const auto since_first = [&](std::uint64_t ticks) {
    return Seconds(static_cast<double>(ticks - first) / archive.ticks_per_second);
  };
  for (const auto& [lane, ticks] : starts)
    program.lanes[lane].operations[0].time += since_first(ticks);
  program.recorded_time = since_first(std::max(first, last));
}

/// Ranks call the collectives of a communicator in the same order, which pairs their records up.
/// Records that do not pair up are left for the replay to report.
void size_collectives(Otf2Context& context) {
  Program& program = context.program;
  std::stable_sort(context.collective_calls.begin(), context.collective_calls.end(),
                   [](const auto& a, const auto& b) { return a.ticks < b.ticks; });
  std::vector<std::unordered_map<Rank, std::vector<RecordedPart>>> calls(
      program.communicators.size());
  for (const auto& call : context.collective_calls) {
    Lane& lane = program.lanes[call.lane];
    Operation& operation = lane.operations[call.operation];
    if (operation.kind != Operation::Kind::collective) continue;
    calls[operation.communicator][lane.rank].push_back({&operation, call.sent, call.received});
  }
  std::uint64_t estimated = 0;
  for (std::size_t communicator = 0; communicator < calls.size(); ++communicator) {
    const std::vector<Rank>& members = program.communicators[communicator];
    for (std::size_t instance = 0;; ++instance) {
      std::vector<RecordedPart> parts;
      for (const Rank rank : members) {
        const auto& own = calls[communicator][rank];
        if (instance < own.size()) parts.push_back(own[instance]);
      }
      if (parts.empty()) break;
      const Collective op = parts[0].operation->op;
      const auto agrees = [&](const RecordedPart& part) { return part.operation->op == op; };
      if (std::count_if(parts.begin(), parts.end(), agrees) == std::ssize(members)) {
        infer_sizes(parts, program);
        estimated += op == Collective::alltoallv ? 1 : 0;
      } else {
        for (const RecordedPart& part : parts) part.operation->bytes = 0_B;
      }
    }
  }
  if (estimated > 0) {
    program.warnings.push_back(
        fmt::format("OTF2 holds only each rank's totals for {}; they are spread over its peers in "
                    "proportion to what each received",
                    counted(estimated, "alltoallv call")));
  }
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
    throw bad_input(
        "none of its communication calls has a size or a peer ({}), so there is nothing to replay",
        fmt::join(names, ", "));
  }
  if (unsized > 0) {
    program.warnings.push_back(
        fmt::format("{} recorded without a size or a peer ({}); their recorded time is kept as "
                    "computation",
                    counted(unsized, "call"), fmt::join(names, ", ")));
  }
  if (!communicates)
    program.warnings.emplace_back("the trace holds no communication; only computation is replayed");
  if (!context.collective_calls.empty() && !context.archive.creator.starts_with("Score-P")) {
    program.warnings.emplace_back(
        "the trace is not from Score-P, but the sizes of its collectives are read as Score-P "
        "writes them");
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
    Otf2Context context{archive, program};
    read_threads(archive, context, name);
    size_collectives(context);
    add_warnings(context);
    return program;
  });
}

}  // namespace

const TraceFormat otf2_format{[](const fs::path& path) { return !anchors_in(path).empty(); }, read};

}  // namespace linkcast
