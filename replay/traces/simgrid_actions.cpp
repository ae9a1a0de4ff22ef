#include "replay/traces/simgrid_actions.hpp"

#include <climits>

namespace linkcast {
namespace {

using Kind = Operation::Kind;
using Mode = Operation::Mode;
using Completion = Operation::Completion;

enum class Action {
  isend,
  irecv,
  compute,
  send,
  recv,
  wait,
  waitall,
  test,
  sendrecv,
  ssend,
  issend,
  bsend,
  ibsend,
  sleep,
  init,
  finalize,
  comm_size,
  comm_split,
  comm_dup,
  location,
};
constexpr auto actions =
    vocabulary<Action>("action", "isend", "irecv", "compute", "send", "recv", "wait", "waitall",
                       "test", "sendrecv", "ssend", "issend", "bsend", "ibsend", "sleep", "init",
                       "finalize", "comm_size", "comm_split", "comm_dup", "location");

/// The sizes of SMPI's predefined datatypes on 64-bit Linux, by their number in a trace.
constexpr std::uint8_t type_sizes[] = {8, 4,  1,  2, 8,  4,  1,  8,  1,  1,  2, 4,  8,  8,  16,
                                       4, 1,  1,  2, 4,  8,  1,  2,  4,  8,  8, 16, 32, 8,  8,
                                       8, 16, 16, 8, 8,  8,  16, 16, 4,  4,  8, 16, 8,  16, 16,
                                       4, 2,  4,  8, 16, 32, 1,  8,  16, 32, 0, 0,  1,  8,  8};

constexpr int null_process = -666;  ///< SMPI's MPI_PROC_NULL. Other negative numbers are wildcards.
constexpr std::tuple collective_key{any_source, any_source, any_tag};

std::optional<Collective> find_collective(std::string_view name) {
  return same_name(name, "reducescatter") ? Collective::reduce_scatter : collectives.find(name);
}

}  // namespace

void ActionReader::expect(std::size_t least, std::size_t most, std::string_view usage) const {
  if (arguments_.size() >= least && arguments_.size() <= most) return;
  throw bad_input("{} here, but the action takes {}", counted(arguments_.size(), "argument"),
                  usage);
}

Rank ActionReader::rank_at(std::size_t index) const {
  if (index >= arguments_.size()) return 0;
  const auto rank = static_cast<Rank>(parse_integer(arguments_[index], 0, most_ranks));
  if (rank >= program_->ranks) {
    throw bad_input("this names rank {}, but the trace holds ranks 0 to {}; is a file missing?",
                    rank, program_->ranks - 1);
  }
  return rank;
}

Rank ActionReader::source_at(std::size_t index) const {
  return parse_integer(arguments_[index], INT_MIN, INT_MAX) < 0 ? any_source : rank_at(index);
}

int ActionReader::tag_at(std::size_t index) const {
  return std::max(any_tag, static_cast<int>(parse_integer(arguments_[index], INT_MIN, INT_MAX)));
}

double ActionReader::amount_at(std::size_t index) const {
  const double amount = parse_number(arguments_[index]);
  if (amount < 0 || amount > 1e30)
    throw bad_input("{} is not an amount from 0 to 1e30", in_quotes(arguments_[index]));
  return amount;
}

Bytes ActionReader::size_at(std::size_t index, std::size_t type_index) const {
  Bytes element = default_type_;
  if (type_index < arguments_.size()) {
    element = at_place("datatype", [&] {
      return Bytes(
          type_sizes[parse_integer(arguments_[type_index], 0, std::ssize(type_sizes) - 1)]);
    });
  }
  return element * parse_integer(arguments_[index], 0,
                                 static_cast<std::int64_t>(largest_size / std::max(element, 1_B)));
}

std::vector<Bytes> ActionReader::blocks_at(std::size_t index, std::size_t type_index) const {
  std::vector<Bytes> sizes;
  sizes.reserve(program_->ranks);
  for (Rank rank = 0; rank < program_->ranks; ++rank)
    sizes.push_back(size_at(index + rank, type_index));
  return sizes;
}

Operation& ActionReader::add(Kind kind, std::string_view name) {
  return operations_->push_back(
      Operation{.kind = kind, .name = program_->name(name), .line = line_});
}

void ActionReader::read(std::span<const std::string_view> words, int line) {
  if (words.size() < 2) throw bad_input("the action is missing after the rank");
  if (finalized_) throw bad_input("rank {} has already called finalize", rank_);
  arguments_ = words.subspan(2);
  line_ = line;
  const auto action = actions.find(words[1]);
  if (!action) return read_other(words[1]);
  const std::string_view name = actions[*action];
  switch (*action) {
    case Action::send:
    case Action::isend:
      return point_to_point(Kind::send, Mode::standard, action == Action::send, name);
    case Action::ssend:
    case Action::issend:
      return point_to_point(Kind::send, Mode::synchronous, action == Action::ssend, name);
    case Action::bsend:
    case Action::ibsend:
      return point_to_point(Kind::send, Mode::buffered, action == Action::bsend, name);
    case Action::recv:
    case Action::irecv:
      return point_to_point(Kind::receive, Mode::standard, action == Action::recv, name);
    case Action::sendrecv:
      return sendrecv();
    case Action::wait:
    case Action::test:
      return wait_or_test(action == Action::test);
    case Action::waitall:
      add(Kind::wait_all, name);
      open_.clear();
      handles_ = Handles();
      return;
    case Action::compute:
      expect(1, 1, "FLOPS");
      add(Kind::compute, "compute").flops = amount_at(0);
      return;
    case Action::sleep:
      expect(1, 1, "SECONDS");
      add(Kind::compute, "compute").time = Seconds(amount_at(0));
      return;
    case Action::init:
      initialised_ = true;
      default_type_ = arguments_.empty() ? 1_B : 8_B;
      return;
    case Action::finalize:
      finalized_ = true;
      return;
    case Action::comm_size:
      expect(1, 1, "RANKS");
      if (parse_integer(arguments_[0], 1, most_ranks) > program_->ranks) {
        throw bad_input("the run had {} ranks, but the trace holds {}; is a file missing?",
                        arguments_[0], program_->ranks);
      }
      return;
    case Action::comm_split:
      splits_ = true;
      return;
    case Action::comm_dup:
    case Action::location:
      return;
  }
}

void ActionReader::read_other(std::string_view action) {
  if (const auto op = find_collective(action)) return collective(*op, true);
  if (const auto op = find_collective(action.substr(1)); op && same_name(action.substr(0, 1), "i"))
    return collective(*op, false);
  std::vector<std::string_view> names(actions.names.begin(), actions.names.end());
  names.insert(names.end(), collectives.names.begin(), collectives.names.end());
  throw unknown_name("action", action, names);
}

void ActionReader::post(Operation& operation, const Key& key) {
  const auto after = open_.upper_bound(key);
  const auto newest = after == open_.begin() ? open_.end() : std::prev(after);
  if (newest != open_.end() && newest->first == key && newest->second.last_test >= 0)
    settle_by_test(newest);
  operation.completion = Completion::later;
  operation.handle = handles_.take();
  open_.emplace_hint(after, key, Open{operation.handle});
}

void ActionReader::point_to_point(Kind kind, Mode mode, bool blocking, std::string_view name) {
  if (arguments_.size() == 2) {
    throw bad_input(
        "{} has no tag, as in traces from SimGrid 3.19 and earlier; write it as "
        "'{} PEER TAG COUNT', or record the trace again",
        name, name);
  }
  expect(3, 4, "PEER TAG COUNT [TYPE]");
  if (arguments_[0][0] == '-' && parse_number(arguments_[0]) == null_process) return;
  Operation& operation = add(kind, name);
  const bool sends = kind == Kind::send;
  operation.mode = mode;
  operation.peer = sends ? rank_at(0) : source_at(0);
  operation.tag = tag_at(1);
  if (sends || parse_number(arguments_[2]) >= 0) operation.bytes = size_at(2, 3);
  if (blocking) return;
  post(operation, {sends ? rank_ : operation.peer, sends ? operation.peer : rank_, operation.tag});
}

void ActionReader::sendrecv() {
  expect(4, 6, "SEND_COUNT DESTINATION RECEIVE_COUNT SOURCE [TYPE TYPE]");
  const bool sends = parse_number(arguments_[1]) != null_process;
  if (parse_number(arguments_[3]) != null_process) {
    Operation& receive = add(Kind::receive, "sendrecv");
    receive.peer = source_at(3);
    receive.tag = any_tag;  // The trace drops both tags.
    if (sends) receive.completion = Completion::with_next;
  }
  if (!sends) return;
  Operation& send = add(Kind::send, "sendrecv");
  send.peer = rank_at(1);
  send.bytes = size_at(0, 4);
}

// A trace does not say which test succeeded. For a request that is never waited for, it was the
// last one; until that is known, a test is an operation that takes no time.
void ActionReader::wait_or_test(bool is_test) {
  expect(3, 3, "SOURCE DESTINATION TAG");
  const Key key{source_at(0), source_at(1), tag_at(2)};
  auto [first, end] = open_.equal_range(key);
  if (first == end && std::get<2>(key) < 0)
    std::tie(first, end) = open_.equal_range(collective_key);
  if (first == end) return;  // A null request.
  if (is_test) {
    std::prev(end)->second.last_test = static_cast<std::ptrdiff_t>(operations_->size());
    add(Kind::compute, "test");
    return;
  }
  add(Kind::wait, "wait").handle = first->second.handle;
  handles_.give_back(first->second.handle);
  open_.erase(first);
}

void ActionReader::settle_by_test(std::multimap<Key, Open>::iterator request) {
  Operation& test = (*operations_)[request->second.last_test];
  test.kind = Kind::wait;
  test.handle = request->second.handle;
  handles_.give_back(test.handle);
  open_.erase(request);
}

void ActionReader::finish() {
  for (auto request = open_.begin(); request != open_.end();) {
    const auto current = request++;
    if (current->second.last_test >= 0) settle_by_test(current);
  }
  // MPI_Finalize completes whatever is still under way.
  if (!open_.empty()) add(Kind::wait_all, "finalize");
}

void ActionReader::collective(Collective op, bool blocking) {
  Operation& operation = add(Kind::collective, blocking ? std::string(collectives[op])
                                                        : fmt::format("i{}", collectives[op]));
  operation.op = op;
  const double flops = read_arguments(operation);
  if (!blocking) post(operation, collective_key);
  if (flops > 0) add(Kind::compute, "compute").flops = flops;
}

}  // namespace linkcast
