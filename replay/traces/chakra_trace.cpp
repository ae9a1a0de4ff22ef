#include "replay/traces/chakra_file.hpp"
#include "replay/traces/compressed_file.hpp"
#include "replay/traces/stand_ins.hpp"
#include "replay/traces/task_graph.hpp"
#include "replay/traces/trace.hpp"

#include <algorithm>
#include <climits>
#include <map>
#include <unordered_map>

namespace linkcast {
namespace {

namespace fs = std::filesystem;
using chakra::Node;
using chakra::NodeType;

/// By Chakra's numbers.
constexpr Collective comm_types[] = {
    Collective::allreduce, Collective::reduce,         Collective::allgather,
    Collective::gather,    Collective::scatter,        Collective::bcast,
    Collective::alltoall,  Collective::reduce_scatter, Collective::reduce_scatter_block,
    Collective::barrier};

struct RankFile {
  std::string name;
  std::vector<Node> nodes;
};

bool is_trace_file(const fs::path& path) { return unpacked_name(path).extension() == ".et"; }

/// The rank is only in the name: "prefix.3.et".
Rank rank_in_name(const fs::path& path) {
  const std::string stem = unpacked_name(path).stem();
  const std::string digits = stem.substr(stem.find_last_not_of("0123456789") + 1);
  if (digits.empty())
    throw bad_input("{}: the name must end in the rank, as in trace.0.et", path.string());
  return at_place(path.native(),
                  [&] { return static_cast<Rank>(parse_integer(digits, 0, most_ranks - 1)); });
}

/// Converters mark the host's side of a collective as one too, but give it no type.
bool is_collective(const Node& node) {
  return node.type == NodeType::collective && (node.comm_type || node.is_cpu_op.value_or(0) == 0);
}

bool is_message(const Node& node) {
  return (node.type == NodeType::send || node.type == NodeType::receive) &&
         (node.comm_size || node.is_cpu_op.value_or(0) == 0);
}

/// How many ranks the job had at least, going by a node's peers or the groups that it describes.
std::int64_t ranks_implied(const Node& node) {
  constexpr std::string_view key = "group_size";
  std::int64_t ranks =
      is_message(node) ? std::max(node.comm_src.value_or(0), node.comm_dst.value_or(0)) : 0;
  ranks = std::min<std::int64_t>(ranks, most_ranks - 1) + 1;
  for (std::size_t at = 0; (at = node.inputs.find(key, at)) != std::string::npos;) {
    at = std::min(node.inputs.find_first_not_of("\\\"': ", at + key.size()), node.inputs.size());
    ranks = std::max<std::int64_t>(ranks, std::strtoll(node.inputs.c_str() + at, nullptr, 10));
  }
  return std::min<std::int64_t>(ranks, most_ranks);
}

std::int64_t checked(std::optional<std::int64_t> value, std::string_view name, std::int64_t most) {
  if (!value) throw bad_input("it has no {}", name);
  if (*value < 0 || *value > most)
    throw bad_input("its {} is {}, which is not from 0 to {}", name, *value, most);
  return *value;
}

/// By node id.
using Tasks = std::unordered_map<std::uint64_t, int>;

/// In a trace that was converted from PyTorch, a control dependency names the node's caller, which
/// ends after it and is often not in the file.
bool has_whole_control(const std::vector<Node>& nodes, const Tasks& tasks) {
  return std::ranges::all_of(nodes, [&](const Node& node) {
    return std::ranges::all_of(node.control_dependencies,
                               [&](std::uint64_t id) { return tasks.contains(id); });
  });
}

void add_needs(std::span<const std::uint64_t> ids, int task, const Tasks& tasks, TaskGraph& graph) {
  for (const std::uint64_t id : ids) {
    const auto other = tasks.find(id);
    if (other == tasks.end())
      throw bad_input("it needs node {}, which is not there; is the file cut short?", id);
    graph.require(task, other->second);
  }
}

class ChakraReader {
 public:
  ChakraReader(const std::map<Rank, RankFile>& files, int world, const TraceOptions& options)
      : program_(world), names_(program_), options_(options) {
    program_.lanes.clear();
    find_groups(files);
  }

  void add(Rank rank, const RankFile& file) {
    TaskGraph graph;
    Tasks tasks;
    const auto label = [&](int task) {
      return fmt::format("node {} {}", file.nodes[task].id, in_quotes(file.nodes[task].name));
    };
    int task = 0;
    try {
      for (const Node& node : file.nodes) {
        if (!tasks.emplace(node.id, graph.add(operation_of(node))).second)
          throw bad_input("an earlier node has that id too");
        ++task;
      }
      const bool controls = has_whole_control(file.nodes, tasks);
      ignores_control_ |= !controls;
      for (task = 0; task < std::ssize(file.nodes); ++task) {
        add_needs(file.nodes[task].data_dependencies, task, tasks, graph);
        if (controls) add_needs(file.nodes[task].control_dependencies, task, tasks, graph);
      }
    } catch (const Error& error) {
      throw bad_input("{}: {}: {}", file.name, label(task), error.what());
    }
    at_place(file.name,
             [&] { std::move(graph).add_lanes(program_, rank, file.name + ": node ", label); });
  }

  Program finish() && {
    if (ignores_control_) {
      program_.warnings.emplace_back(
          "control dependencies name nodes that are not there, so only data dependencies are used");
    }
    if (untimed_ > 0) {
      program_.warnings.push_back(fmt::format(
          "{} of memory or storage have no duration, and take no time", counted(untimed_, "node")));
    }
    return std::move(program_);
  }

 private:
  /// A named group consists of the ranks whose collectives name it.
  void find_groups(const std::map<Rank, RankFile>& files) {
    std::map<std::string, std::vector<Rank>> members;
    const auto has_collectives = [](const auto& entry) {
      return std::ranges::any_of(entry.second.nodes, is_collective);
    };
    if (const auto without = std::ranges::find_if_not(files, has_collectives);
        without != files.end() && std::ranges::any_of(files, has_collectives)) {
      program_.warnings.push_back(
          fmt::format("{}: rank {} has no collective, unlike others; is the file cut short?",
                      without->second.name, without->first));
    }
    for (const auto& [rank, file] : files) {
      for (const Node& node : file.nodes) {
        if (!is_collective(node) || node.pg_name.empty()) continue;
        std::vector<Rank>& group = members[node.pg_name];
        if (group.empty() || group.back() != rank) group.push_back(rank);
      }
    }
    if (std::ssize(files) < program_.ranks) {
      if (members.size() <= 1) return;
      throw bad_input(
          "--ranks: the trace has {} process groups, whose members are known only "
          "with every rank's file",
          members.size());
    }
    for (auto& [name, group] : members) {
      groups_[name] = static_cast<int>(program_.communicators.size());
      program_.communicators.push_back(std::move(group));
    }
  }

  Operation operation_of(const Node& node) {
    Operation operation{.line = static_cast<int>(node.id & INT_MAX)};
    if (!is_collective(node) && !is_message(node)) return work(node, operation);
    operation.buffers = Buffers::DD;
    if (is_collective(node)) return collective(node, operation);
    const bool sends = node.type == NodeType::send;
    operation.kind = sends ? Operation::Kind::send : Operation::Kind::receive;
    // Graphs of algorithms have every rank send before it receives.
    if (sends) operation.mode = Operation::Mode::eager;
    operation.name = names_.of(sends ? "send" : "recv");
    operation.peer = static_cast<Rank>(sends ? checked(node.comm_dst, "comm_dst", most_ranks - 1)
                                             : checked(node.comm_src, "comm_src", most_ranks - 1));
    operation.tag = static_cast<int>(checked(node.comm_tag.value_or(0), "comm_tag", INT_MAX));
    operation.bytes = Bytes(checked(node.comm_size, "comm_size", largest_size.value));
    return operation;
  }

  /// `comm_size` is what one rank puts in.
  Operation collective(const Node& node, Operation operation) {
    operation.kind = Operation::Kind::collective;
    operation.op = comm_types[checked(node.comm_type, "comm_type", std::ssize(comm_types) - 1)];
    operation.name = names_.of(collectives[operation.op]);
    if (groups_.contains(node.pg_name)) operation.communicator = groups_.at(node.pg_name);
    if (operation.op == Collective::barrier) return operation;
    const bool gathers =
        operation.op == Collective::allgather || operation.op == Collective::gather;
    const std::size_t parts = gathers ? program_.communicators[operation.communicator].size() : 1;
    operation.bytes =
        Bytes(checked(node.comm_size, "comm_size", largest_size.value / parts)) * parts;
    return operation;
  }

  /// Each thread and each stream runs one node at a time.
  Operation work(const Node& node, Operation operation) {
    const bool on_host = node.is_cpu_op.value_or(0) != 0;
    const bool computes = node.type == NodeType::compute;
    operation.kind = computes && !on_host ? Operation::Kind::compute : Operation::Kind::delay;
    operation.name = names_.of_kernel(node.name);
    operation.time = node.duration;
    if (computes || on_host) {
      const std::pair place(on_host,
                            (on_host || !node.stream ? node.tid : node.stream).value_or(0));
      operation.tag = processors_.try_emplace(place, processors_.size() + 1).first->second;
    }
    if (node.duration > Seconds{}) return operation;
    if (!computes && !on_host && node.type > NodeType::metadata) ++untimed_;
    if (computes && node.num_ops.value_or(0) > 0) {
      if (!options_.flop_rate)
        throw bad_input(
            "it counts operations, not time; give the GPU's speed, as in --flops 400Tflops");
      operation.time = Seconds(static_cast<double>(*node.num_ops) / options_.flop_rate->value);
    }
    return operation;
  }

  Program program_;
  CallNames names_;
  const TraceOptions& options_;
  std::map<std::string, int> groups_;
  std::map<std::pair<bool, std::int64_t>, int> processors_;
  bool ignores_control_ = false;
  std::size_t untimed_ = 0;
};

Program read(Paths paths, const TraceOptions& options) {
  std::map<Rank, RankFile> files;
  for (const fs::path& path : files_among(paths, is_trace_file)) {
    const auto [entry, is_new] = files.try_emplace(rank_in_name(path), RankFile{path});
    if (!is_new) throw rank_twice(entry->first, path, entry->second.name);
    entry->second.nodes = chakra::read_nodes(path);
  }
  std::vector<Rank> recorded;
  int world = files.rbegin()->first + 1;
  bool communicates = false;
  bool states_size = false;
  for (const auto& [rank, file] : files) {
    recorded.push_back(rank);
    for (const Node& node : file.nodes) {
      world = std::max(world, static_cast<int>(ranks_implied(node)));
      communicates |= is_collective(node) || is_message(node);
      states_size |= ranks_implied(node) > 1;
    }
  }
  if (!communicates) throw bad_input("{}: there is no communication in it", paths[0].string());
  if (world == 1 && !options.ranks) {
    throw bad_input(
        "{}: only rank 0 is here, and it does not say how many there were; add the "
        "other files, or let it stand for all with --ranks N",
        paths[0].string());
  }
  at_place(paths[0].native(), [&] { check_missing_ranks(recorded, world, options.ranks); });
  if (world == 1) world = options.ranks.value_or(1);

  ChakraReader reader(files, world, options);
  for (auto& [rank, file] : files) reader.add(rank, std::exchange(file, {}));
  Program program = std::move(reader).finish();
  if (!states_size && !options.ranks) {
    program.warnings.push_back(
        fmt::format("the files do not say how many ranks the job had, so the last one, {}, is "
                    "taken for its last; --ranks N states the number",
                    world - 1));
  }
  return with_stand_ins(std::move(program), recorded, options.ranks.value_or(world));
}

}  // namespace

const TraceFormat chakra_format{
    .recognises = [](const fs::path& path) { return holds(path, is_trace_file); },
    .read_for_job = read};

}  // namespace linkcast
