#include "model/words.hpp"
#include "replay/traces/compressed_file.hpp"
#include "replay/traces/torch_metadata.hpp"
#include "replay/traces/torch_reader.hpp"

#include <simdjson.h>

#include <algorithm>
#include <cmath>

namespace linkcast::torch {
namespace {

using Json = simdjson::simdjson_result<simdjson::dom::element>;

template <class Value>
Value value_or(Json json, Value otherwise) {
  Value value;
  return json.get(value) == simdjson::SUCCESS ? value : otherwise;
}

std::string_view text_of(Json json) { return value_or<std::string_view>(json, ""); }
/// Tools that rewrite a trace may turn 7 into 7.0.
std::int64_t integer_of(Json json) {
  if (!json.is_double()) return value_or<std::int64_t>(json, none);
  const double number = value_or(json, 0.5);
  return number == std::floor(number) && std::abs(number) < 0x1p62
             ? static_cast<std::int64_t>(number)
             : none;
}

/// A rank, or a number of them.
int count_of(Json json) {
  const std::int64_t number = integer_of(json);
  if (number > most_ranks) throw bad_input("{} ranks are past the limit of {}", number, most_ranks);
  return number < 0 ? none : static_cast<int>(number);
}

/// Visits nothing where `json` is not a list.
template <class Visit>
void for_each_in(Json json, Visit visit) {
  simdjson::dom::array list;
  if (json.get(list) != simdjson::SUCCESS) return;
  for (simdjson::dom::element item : list)
    visit(Json(std::move(item)));  // NOLINT(performance-move-const-arg)
}

/// Lists are strings in the arguments of most releases.
std::optional<std::vector<std::int64_t>> list_of(Json json) {
  if (!json.is_array()) return read_list(text_of(json));
  return read_list(simdjson::minify(json));
}

std::vector<Rank> ranks_of(Json json) {
  std::vector<Rank> ranks;
  for (const std::int64_t rank : list_of(json).value_or(std::vector<std::int64_t>()))
    ranks.push_back(static_cast<Rank>(std::min<std::int64_t>(rank, most_ranks)));
  return ranks;
}

void read_metadata(Json args, CommCall& call, Profile& profile) {
  name_call(call, text_of(args["Collective name"]));
  if (!call.moves_data()) return;
  const std::string_view type = text_of(args["dtype"]);
  call.in = size_of(value_or(args["In msg nelems"], -1.0), type);
  call.out = size_of(value_or(args["Out msg nelems"], -1.0), type);
  const auto splits = list_of(args["In split size"]);
  call.splits_cut = !splits;
  if (splits) call.splits = *splits;
  call.group = text_of(args["Process Group Name"]);
  if (const std::int64_t id = integer_of(args["Process Group ID"]); call.group.empty() && id >= 0)
    call.group = std::to_string(id);
  call.group_size = std::max(count_of(args["Group size"]), 0);
  call.members = ranks_of(args["Process Group Ranks"]);
  const std::int64_t first = count_of(args["Global rank start"]);
  const std::int64_t stride = count_of(args["Global rank stride"]);
  if (call.members.empty() && first >= 0 && stride > 0 && stride * call.group_size <= most_ranks) {
    // A large group is written out once, not for each of its calls.
    std::vector<Rank>& members = call.group.empty() ? call.members : profile.groups[call.group];
    if (std::ssize(members) < call.group_size) members.clear();
    for (auto index = std::ssize(members); index < call.group_size; ++index)
      members.push_back(static_cast<Rank>(first + index * stride));
  }
  call.peer = count_of(args[call.kind == Operation::Kind::send      ? "Dst Rank"
                            : call.kind == Operation::Kind::receive ? "Src Rank"
                                                                    : "Rank"]);
}

void read_annotation(std::string_view name, Json args, CommCall& call) {
  name_call(call, name);
  call.is_annotation = true;
  const Json dimensions = args["Input Dims"].at(0);
  double count = dimensions.is_array() ? 1 : -1;
  for_each_in(dimensions, [&](Json each) { count *= value_or(each, -1.0); });
  call.in = size_of(count, text_of(args["Input type"].at(0)));
}

class EventReader {
 public:
  EventReader(Profile& profile, CallNames& names) : profile_(profile), names_(names) {}

  void read_all(Json events, std::int64_t base_ns) {
    for_each_event(events, [&](Json event, std::string_view) {
      origin_ = std::min(origin_, time_of(event, "ts"));
    });
    profile_.origin_us = static_cast<long double>(base_ns) / 1000 + origin_;
    for_each_event(events, [&](Json event, std::string_view category) { read(event, category); });
    std::ranges::sort(profile_.host, {}, [](const HostCall& call) {
      return std::pair(call.start.value, call.correlation);
    });
  }

 private:
  /// Visits the events that have a duration, but for the profiler's own.
  template <class Visit>
  void for_each_event(Json events, Visit visit) {
    number_ = 0;
    try {
      for_each_in(events, [&](Json event) {
        ++number_;
        if (text_of(event["ph"]) != "X") return;
        const std::string_view category = text_of(event["cat"]);
        if (category != "Trace") visit(event, category);
      });
    } catch (const Error& error) {
      throw bad_input("event {}: {}", number_, error.what());
    }
  }

  static double time_of(Json event, std::string_view key) {
    const double time = value_or(event[key], HUGE_VAL);
    if (std::abs(time) > 1e17) throw bad_input("its {} is not a number of microseconds", key);
    return time;
  }

  static std::int64_t thread_of(Json event) {
    const Json thread = event["tid"];
    return value_or(thread,
                    static_cast<std::int64_t>(std::hash<std::string_view>()(text_of(thread))));
  }

  int stream_of(Json args, std::string_view key) {
    const std::int64_t id = integer_of(args[key]);
    if (id < 0 || id == UINT32_MAX) return none;
    const auto [entry, is_new] =
        streams_.try_emplace({integer_of(args["device"]), id}, streams_.size());
    constexpr std::size_t most_streams = 4096;
    if (streams_.size() > most_streams) throw bad_input("more than {} streams", most_streams);
    if (is_new) profile_.streams.push_back(fmt::format("stream {}", id));
    return entry->second;
  }

  void read(Json event, std::string_view category) {
    const auto is = [&](auto... names) { return (same_name(category, names) || ...); };
    const Seconds start((time_of(event, "ts") - origin_) * 1e-6);
    const Seconds end = start + Seconds(std::max(time_of(event, "dur"), 0.0) * 1e-6);
    const std::string_view name = text_of(event["name"]);
    Json args = event["args"];
    profile_.end = std::max(profile_.end, end);
    if (is("kernel", "gpu_memcpy", "gpu_memset", "memcpy", "memset"))
      return read_gpu_op(name, args, start, end);
    if (is("gpu_user_annotation")) return;
    if (is("cuda_sync")) {
      const std::int64_t record = integer_of(args["wait_on_cuda_event_record_corr_id"]);
      profile_.syncs[integer_of(args["correlation"])] = {
          stream_of(args, "stream"), record < 0 ? none : stream_of(args, "wait_on_stream"), record};
      return;
    }
    profile_.host_end = std::max(profile_.host_end, end);
    if (is("cuda_runtime", "cuda_driver", "runtime")) {
      profile_.host.push_back({start, end, thread_of(event), integer_of(args["correlation"]),
                               number_, kind_of_host_call(name)});
    } else if (name == "record_param_comms" || name.starts_with("nccl:")) {
      CommCall& call = profile_.calls.emplace_back(
          CommCall{.event = number_, .start = start, .end = end, .thread = thread_of(event)});
      name.starts_with("nccl:") ? read_annotation(name.substr(5), args, call)
                                : read_metadata(args, call, profile_);
    } else if (name.starts_with("gloo:") || name.starts_with("mpi:") || name.starts_with("ucc:")) {
      ++profile_.other_backend_calls;
    }
  }

  void read_gpu_op(std::string_view name, Json args, Seconds start, Seconds end) {
    GpuOp& op =
        profile_.ops.emplace_back(GpuOp{.start = start,
                                        .end = end,
                                        .stream = stream_of(args, "stream"),
                                        .event = number_,
                                        .name = names_.of_kernel(name),
                                        .correlation = integer_of(args["correlation"]),
                                        .is_nccl = is_nccl_kernel(name),
                                        .to_pageable_memory = name.ends_with("-> Pageable)")});
    if (op.stream == none) throw bad_input("{} names no stream", in_quotes(name));
    if (!op.is_nccl) return;
    CommCall call{.event = number_};
    read_metadata(args, call, profile_);
    if (call.moves_data()) op.calls.push_back(std::move(call));
  }

  Profile& profile_;
  CallNames& names_;
  double origin_ = HUGE_VAL;
  int number_ = 0;
  std::map<std::pair<std::int64_t, std::int64_t>, int> streams_;
};

void read_job(Json info, Profile& profile) {
  profile.rank = count_of(info["rank"]);
  profile.world = count_of(info["world_size"]);
  profile.nccl_version = text_of(info["nccl_version"]);
  for_each_in(info["pg_config"], [&](Json group) {
    profile.groups[std::string(text_of(group["pg_name"]))] = ranks_of(group["ranks"]);
  });
}

}  // namespace

std::optional<Profile> read_profile(const std::filesystem::path& path, CallNames& names) {
  const std::string text = read_unpacked(path, simdjson::SIMDJSON_PADDING);
  return at_place(path.native(), [&]() -> std::optional<Profile> {
    const std::size_t mark = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    simdjson::dom::parser parser;
    Json root = parser.parse(text.data() + mark, text.size() - mark, false);
    if (root.error() == simdjson::MEMALLOC) throw std::bad_alloc();
    if (root.error() == simdjson::CAPACITY)
      throw bad_input("it unpacks to more than 4 GiB; profile fewer steps");
    if (root.error() != simdjson::SUCCESS) {
      if (const auto start = trim(std::string_view(text).substr(mark));
          !start.empty() && start[0] != '{' && start[0] != '[')
        throw bad_input("JSON starts with {{, not with {}",
                        in_quotes(start.substr(0, start.find('\n'))));
      if (text.find("\u00a0") != std::string::npos)
        throw bad_input("it is not JSON, which allows no no-break space outside quotes");
      throw bad_input("the file is cut short, or is not JSON. {}",
                      simdjson::error_message(root.error()));
    }
    if (!root["traceEvents"].is_array()) return std::nullopt;
    Profile profile{.file = path};
    read_job(root["distributedInfo"], profile);
    EventReader(profile, names)
        .read_all(root["traceEvents"], value_or<std::int64_t>(root["baseTimeNanoseconds"], 0));
    return profile;
  });
}

}  // namespace linkcast::torch
