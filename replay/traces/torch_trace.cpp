#include "replay/traces/compressed_file.hpp"
#include "replay/traces/stand_ins.hpp"
#include "replay/traces/torch_reader.hpp"

#include <algorithm>

namespace linkcast {
namespace {

namespace fs = std::filesystem;
using torch::Profile;

bool is_json_file(const fs::path& path) { return unpacked_name(path).extension() == ".json"; }

bool looks_like_profile(const fs::path& path) {
  const std::string head = head_of(path);
  return std::ranges::any_of(
      std::array{R"("schemaVersion")", R"("deviceProperties")", R"("distributedInfo")",
                 R"("cpu_op")"},
      [&](const char* word) { return head.find(word) != std::string::npos; });
}

/// A JSON file in a folder is not enough, as it may be a result beside another kind of trace.
bool recognises(const fs::path& path) {
  return is_json_file(path) || looks_like_profile(path) || holds(path, [](const fs::path& file) {
           return is_json_file(file) && looks_like_profile(file);
         });
}

/// By rank. A folder may hold other JSON files too.
std::vector<Profile> read_profiles(Paths paths, CallNames& names) {
  std::vector<Profile> profiles;
  for (const fs::path& path : files_among(paths, is_json_file)) {
    std::optional<Profile> profile = torch::read_profile(path, names);
    if (!profile || profile->rank < 0 || profile->rank >= profile->world) {
      if (std::ranges::count(paths, path) == 0 && (!profile || profile->calls.empty())) continue;
      throw bad_input("{}: {}", path.string(),
                      profile ? "it has no distributedInfo to give its rank and the job's size; "
                                "start the profiler after init_process_group"
                              : "it has no traceEvents, so it is not from the PyTorch profiler");
    }
    torch::attach_calls(*profile);
    torch::find_dependencies(*profile);
    profiles.push_back(std::move(*profile));
  }
  if (profiles.empty())
    throw bad_input("{}: it holds no profile of a distributed PyTorch job", paths[0].string());
  std::ranges::stable_sort(profiles, {}, &Profile::rank);
  for (std::size_t index = 1; index < profiles.size(); ++index) {
    const Profile& before = profiles[index - 1];
    const Profile& profile = profiles[index];
    if (profile.rank == before.rank) throw rank_twice(profile.rank, profile.file, before.file);
    if (profile.world != before.world) {
      throw bad_input("{} is from a job of {} ranks, and {} from one of {}", profile.file,
                      profile.world, before.file, before.world);
    }
  }
  return profiles;
}

/// Says what communication will not be simulated, and throws if that is all of it.
void account_for_unknown(std::span<const Profile> profiles, Program& program) {
  std::size_t known = 0;
  std::size_t unknown = 0;
  Seconds unknown_time;
  std::size_t without_kernel = 0;
  std::size_t other_backend = 0;
  for (const Profile& profile : profiles) {
    without_kernel += profile.calls_without_kernel;
    other_backend += profile.other_backend_calls;
    for (const torch::GpuOp& op : profile.ops) {
      known += op.calls.size();
      if (!op.is_nccl || !op.calls.empty()) continue;
      ++unknown;
      unknown_time += op.end - op.start;
    }
  }
  if (known == 0) {
    throw bad_input("{}: {}", profiles[0].file,
                    unknown > 0
                        ? "the trace does not say what its NCCL kernels did; profile the "
                          "CPU too, with record_shapes=True and without CUDA graphs"
                        : "there are no NCCL kernels in it; profile with ProfilerActivity.CUDA");
  }
  if (unknown > 0) {
    program.warnings.push_back(fmt::format(
        "the trace does not say what {} did; their {} a rank are kept, waiting included",
        counted(unknown, "NCCL kernel"), unknown_time / static_cast<double>(profiles.size())));
  }
  if (without_kernel > 0) {
    program.warnings.push_back(fmt::format("left out, since the trace has no kernel for them: {}",
                                           counted(without_kernel, "NCCL call")));
  }
  if (other_backend > 0) {
    program.warnings.push_back(
        fmt::format("kept as the host's recorded time: {} to backends other than NCCL",
                    counted(other_backend, "call")));
  }
}

/// "nccl@2.28" for "2.28.9".
std::string library_of(const std::string& version) {
  const std::string release = version.substr(0, version.find('.', version.find('.') + 1));
  const bool is_number = release.find_first_not_of("0123456789.") == std::string::npos;
  return release.starts_with("2.") && is_number ? "nccl@" + release : "nccl";
}

Program read(Paths paths, const TraceOptions& options) {
  Program program(0);
  CallNames names(program);
  std::vector<Profile> profiles = read_profiles(paths, names);
  std::vector<Rank> recorded;
  recorded.reserve(profiles.size());
  for (const Profile& profile : profiles) recorded.push_back(profile.rank);
  account_for_unknown(profiles, program);
  program.ranks = profiles[0].world;
  at_place(paths[0].native(), [&] { check_missing_ranks(recorded, program.ranks, options.ranks); });
  program.communicators = Program(program.ranks).communicators;
  program.library = library_of(profiles[0].nccl_version);

  torch::pair_calls(profiles, options.keeps_times, program, names);
  Seconds end;
  for (Profile& profile : profiles) {
    end = std::max(end, profile.offset + profile.end);
    torch::add_lanes(std::exchange(profile, {}), program, names);
  }
  program.recorded_time = end;
  const int ranks = options.ranks.value_or(program.ranks);
  return with_stand_ins(std::move(program), recorded, ranks);
}

}  // namespace

const TraceFormat torch_format{.recognises = recognises, .read_for_job = read};

}  // namespace linkcast
