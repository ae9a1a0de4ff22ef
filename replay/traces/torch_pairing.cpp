#include "replay/traces/torch_instances.hpp"
#include "replay/traces/torch_reader.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace linkcast::torch {
namespace {

using Kind = Operation::Kind;

std::string describe(const Part& part) {
  return fmt::format("{} ({}: event {})", part.call->name, part.profile->file, part.call->event);
}

/// `Call::bytes`, for a group of `size`.
Bytes whole_size(const CommCall& call, std::size_t size) {
  if (call.kind == Kind::collective && call.op == Collective::barrier) return 0_B;
  const auto times_size = [&](Bytes block) { return std::min(block, largest_size / size) * size; };
  if (call.kind == Kind::collective && call.out &&
      (call.op == Collective::reduce_scatter || call.op == Collective::scatter)) {
    return times_size(*call.out);
  }
  if (!call.in) throw bad_input("its size is not in the trace; profile with record_shapes=True");
  const bool gathers = call.kind == Kind::collective &&
                       (call.op == Collective::allgather || call.op == Collective::gather);
  return gathers ? times_size(*call.in) : *call.in;
}

/// What one rank sends to each in an alltoall. Splits count rows, so they are only proportions.
std::vector<Bytes> blocks_of(const CommCall& call, std::size_t size) {
  const std::vector<std::int64_t> even(size, 1);
  const std::vector<std::int64_t>& splits = call.splits.size() == size ? call.splits : even;
  const long double rows = std::max(std::accumulate(splits.begin(), splits.end(), 0.0L), 1.0L);
  std::vector<Bytes> blocks;
  long double before = 0;
  const auto edge = [&] { return Bytes(std::llround(before / rows * call.operation.bytes.value)); };
  for (const std::int64_t split : splits) {
    const Bytes start = edge();
    before += split;
    blocks.push_back(edge() - start);
  }
  return blocks;
}

class Pairing {
 public:
  Pairing(std::span<Profile> profiles, Program& program, CallNames& names)
      : profiles_(profiles), program_(program), names_(names) {
    for (const Profile& profile : profiles) recorded_[profile.rank] = &profile;
  }

  std::vector<Instance> run() && {
    for (Profile& profile : profiles_) {
      unnamed_streams_.clear();
      known_groups_.clear();
      for (GpuOp& kernel : profile.ops) {
        for (CommCall& call : kernel.calls) {
          const Part part{&profile, &kernel, &call};
          try {
            add(part);
          } catch (const Error& error) {
            throw bad_input("{}: {}", describe(part), error.what());
          }
        }
      }
    }
    std::vector<Instance> instances;
    for (const auto& [channel, sides] : channels_) pair_up(channel, sides, instances);
    program_.warnings.insert(program_.warnings.end(), warnings_.begin(), warnings_.end());
    return instances;
  }

 private:
  /// The communicator, and for messages the sender and the receiver.
  using Channel = std::tuple<int, Rank, Rank>;
  /// The calls of each rank; for messages, those of the sender and the receiver.
  using Sides = std::map<int, std::vector<Part>>;

  const std::vector<Rank>& members_of(const Part& part) {
    const CommCall& call = *part.call;
    if (!call.members.empty()) return call.members;
    const auto listed = part.profile->groups.find(call.group);
    if (listed != part.profile->groups.end() && !listed->second.empty()) return listed->second;
    if (call.group_size == 0 && program_.ranks > 2) {
      warnings_.insert(
          "the trace does not name its process groups, so each is taken to be all ranks");
    } else if (call.group_size != 0 && call.group_size != program_.ranks) {
      throw bad_input("the trace does not say which {} ranks are in its group", call.group_size);
    }
    return program_.communicators[0];
  }

  /// Groups without names are told apart by their streams.
  int communicator_of(const Part& part) {
    std::string name = part.call->group;
    if (name.empty()) {
      name = fmt::format(
          "stream {}",
          unnamed_streams_.try_emplace(part.kernel->stream, unnamed_streams_.size()).first->second);
    }
    const std::vector<Rank>& members = members_of(part);
    if (!part.call->members.empty()) return number_of(name, members, part);
    const auto [entry, is_new] = known_groups_.try_emplace({name, &members});
    return is_new ? entry->second = number_of(name, members, part) : entry->second;
  }

  int number_of(const std::string& name, const std::vector<Rank>& members, const Part& part) {
    if (std::ranges::count(members, part.profile->rank) != 1 ||
        std::ranges::max(members) >= program_.ranks) {
      throw bad_input("its group is not one of rank {} in a job of {}", part.profile->rank,
                      program_.ranks);
    }
    const auto [entry, is_new] = communicators_.try_emplace({name, members}, 0);
    if (is_new && (members != program_.communicators[0] || std::exchange(world_taken_, true))) {
      entry->second = static_cast<int>(program_.communicators.size());
      program_.communicators.push_back(entry->first.second);
    }
    return entry->second;
  }

  void add(const Part& part) {
    CommCall& call = *part.call;
    const int communicator = communicator_of(part);
    const std::vector<Rank>& members = program_.communicators[communicator];
    const Rank rank = part.profile->rank;
    call.operation = {.kind = call.kind,
                      .op = call.op,
                      .buffers = Buffers::DD,
                      .line = call.event,
                      .communicator = communicator,
                      .bytes = whole_size(call, members.size())};
    if (call.kind == Kind::collective) {
      call.operation.name = names_.of(collectives[call.op]);
      return channels_[{communicator, none, none}][rank].push_back(part);
    }
    if (call.peer < 0 || call.peer >= std::ssize(members))
      throw bad_input("the trace does not give its peer among the group's {} ranks",
                      members.size());
    const bool sends = call.kind == Kind::send;
    const Rank peer = members[call.operation.peer = call.peer];
    call.operation.name = names_.of(part.kernel->calls.size() > 1 ? "batched send/recv"
                                    : sends                       ? "send"
                                                                  : "recv");
    channels_[{communicator, sends ? rank : peer, sends ? peer : rank}][sends ? 0 : 1].push_back(
        part);
  }

  void pair_up(const Channel& channel, const Sides& sides, std::vector<Instance>& instances) {
    const auto [communicator, from, to] = channel;
    const bool is_message = from != none;
    const std::vector<Rank> ranks =
        is_message ? std::vector{from, to} : program_.communicators[communicator];
    const std::vector<Part>& longest = std::ranges::max_element(sides, {}, [](const auto& side) {
                                         return side.second.size();
                                       })->second;
    const std::size_t first = instances.size();
    instances.resize(first + longest.size());
    for (int index = 0; index < std::ssize(ranks); ++index) {
      if (!recorded_.contains(ranks[index])) continue;
      const auto side = sides.find(is_message ? index : ranks[index]);
      const std::size_t count = side != sides.end() ? side->second.size() : 0;
      if (count < longest.size()) {
        throw bad_input(
            "{}: rank {} has {} to match the {} of rank {}, which end with {}; the "
            "profiles must cover the same steps",
            recorded_[ranks[index]]->file, ranks[index], counted(count, "call"), longest.size(),
            longest[0].profile->rank, describe(longest.back()));
      }
      for (std::size_t call = 0; call < count; ++call)
        instances[first + call].push_back(side->second[call]);
    }
    if (is_message) return;
    for (const Instance& instance : std::span(instances).subspan(first))
      agree(instance, ranks.size());
  }

  void agree(const Instance& instance, std::size_t size) {
    const Part& first = instance[0];
    const bool is_alltoall = first.call->op == Collective::alltoall;
    bool root_is_known = first.call->peer >= 0 && first.call->peer < static_cast<int>(size);
    for (const Part& part : instance) {
      root_is_known &= part.call->peer == first.call->peer;
      const Bytes bytes = part.call->operation.bytes;
      if (part.call->op == first.call->op && (is_alltoall || bytes == first.call->operation.bytes))
        continue;
      throw no_answer(
          "the ranks disagree about a collective: rank {} calls {} with {} B, where "
          "rank {} calls {} with {} B",
          part.profile->rank, describe(part), bytes.value, first.profile->rank, describe(first),
          first.call->operation.bytes.value);
    }
    for (const Part& part : instance)
      part.call->operation.peer = is_rooted(first.call->op) && root_is_known ? first.call->peer : 0;
    if (is_alltoall) size_alltoall(instance, size);
  }

  /// It stays an alltoall if all its blocks are alike.
  void size_alltoall(const Instance& instance, std::size_t size) {
    Bytes total;
    bool even = true;
    bool guessed = false;
    for (const Part& part : instance) {
      const CommCall& call = *part.call;
      total += call.operation.bytes;
      even &= call.operation.bytes == instance[0].call->operation.bytes &&
              std::ranges::adjacent_find(call.splits, std::not_equal_to()) == call.splits.end();
      guessed |= call.splits.size() != size;
    }
    const bool partial = std::ssize(profiles_) < program_.ranks;
    if (instance[0].call->splits_cut || (!even && (guessed || partial)))
      warnings_.insert("the blocks of some alltoalls are not in the trace, and are taken as even");
    if (even || partial) {
      for (const Part& part : instance) part.call->operation.bytes = total / instance.size();
      return;
    }
    std::vector<std::vector<Bytes>> sent;
    for (const Part& part : instance) sent.push_back(blocks_of(*part.call, size));
    for (std::size_t index = 0; index < size; ++index) {
      std::vector<Bytes> received(size);
      for (std::size_t from = 0; from < size; ++from) received[from] = sent[from][index];
      Operation& operation = instance[index].call->operation;
      operation.op = Collective::alltoallv;
      operation.name = names_.of(collectives[operation.op]);
      operation.offsets = program_.add_blocks(sent[index]);
      program_.add_blocks(received);
    }
  }

  std::span<Profile> profiles_;
  Program& program_;
  CallNames& names_;
  std::map<Rank, const Profile*> recorded_;
  std::map<std::pair<std::string, std::vector<Rank>>, int> communicators_;
  bool world_taken_ = false;
  std::map<int, std::size_t> unnamed_streams_;  ///< Of the rank under way, in order of first use.
  /// Of that rank too: the groups whose members its calls do not list.
  std::map<std::pair<std::string, const void*>, int> known_groups_;
  std::map<Channel, Sides> channels_;
  std::set<std::string> warnings_;
};

}  // namespace

void pair_calls(std::span<Profile> profiles, bool keep_times, Program& program, CallNames& names) {
  const std::vector<Instance> instances = Pairing(profiles, program, names).run();
  if (const Seconds shift = align_clocks(profiles, instances); shift > Seconds{}) {
    program.warnings.push_back(fmt::format(
        "the ranks' clocks differ by up to {}, and are aligned by the ends of collectives", shift));
  }
  if (keep_times) keep_recorded_times(instances);
}

}  // namespace linkcast::torch
