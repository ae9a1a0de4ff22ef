#include "replay/traces/torch_metadata.hpp"

#include "model/words.hpp"

#include <cctype>

namespace linkcast::torch {
namespace {

/// In lower case, and without the spaces and underscores that releases disagree about.
std::string plain(std::string_view name) {
  std::string letters;
  for (const unsigned char c : name) {
    if (c != '_' && c != ' ') letters += static_cast<char>(std::tolower(c));
  }
  return letters;
}

/// The value for the first of the table's words that `text` contains.
template <class Value, std::size_t N>
std::optional<Value> first_in(std::string_view text,
                              const std::pair<std::string_view, Value> (&table)[N]) {
  for (const auto& [word, value] : table) {
    if (text.find(word) != std::string_view::npos) return value;
  }
  return std::nullopt;
}

}  // namespace

void name_call(CommCall& call, std::string_view name) {
  using enum Collective;
  static constexpr std::pair<std::string_view, Collective> ops[] = {
      {"barrier", barrier},     {"allreduce", allreduce},
      {"allgather", allgather}, {"reducescatter", reduce_scatter},
      {"alltoall", alltoall},   {"broadcast", bcast},
      {"reduce", reduce},       {"gather", gather},
      {"scatter", scatter}};
  call.name = name;
  const std::string letters = plain(name);
  if (const auto op = first_in(letters, ops)) {
    call.kind = Operation::Kind::collective;
    call.op = *op;
  } else if (letters.starts_with("send") || letters.starts_with("recv")) {
    call.kind = letters[0] == 's' ? Operation::Kind::send : Operation::Kind::receive;
    if (const std::size_t arrow = name.find_last_of("->"); arrow != std::string_view::npos)
      call.peer = static_cast<int>(parse_integer(name.substr(arrow + 1), 0, most_ranks));
  }
}

std::optional<Bytes> size_of(double count, std::string_view type) {
  static constexpr std::pair<std::string_view, int> widths[] = {
      {"float8", 1}, {"float4", 1}, {"float16", 2}, {"half", 2},  {"float", 4},
      {"double", 8}, {"long", 8},   {"short", 2},   {"int64", 8}, {"int16", 2},
      {"int8", 1},   {"int", 4},    {"char", 1},    {"byte", 1},  {"bool", 1}};
  const std::string letters = plain(type);
  const auto width = first_in(letters, widths);
  if (!width || count < 0) return std::nullopt;
  const double bytes = count * *width * (letters.find("complex") != std::string::npos ? 2 : 1);
  if (bytes > static_cast<double>(largest_size.value))
    throw bad_input("the call moves more than {}", largest_size);
  return Bytes(static_cast<std::uint64_t>(bytes));
}

std::optional<std::vector<std::int64_t>> read_list(std::string_view text) {
  if (text.find("...") != std::string_view::npos) return std::nullopt;
  std::vector<std::int64_t> numbers;
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  if (trim(text).empty()) return numbers;
  for (const std::string_view item : split(text, ","))
    numbers.push_back(parse_integer(item, 0, largest_size.value));
  return numbers;
}

HostCall::Kind kind_of_host_call(std::string_view name) {
  using enum HostCall::Kind;
  static constexpr std::pair<std::string_view, HostCall::Kind> kinds[] = {
      {"StreamWaitEvent", stream_wait},   {"EventRecord", record},
      {"EventSynchronize", event_sync},   {"StreamSynchronize", stream_sync},
      {"DeviceSynchronize", device_sync}, {"CtxSynchronize", device_sync},
      {"GraphLaunch", graph_launch},      {"Async", other},
      {"Memcpy", blocking_copy},          {"Free", event_sync}};
  return first_in(name, kinds).value_or(other);
}

bool is_nccl_kernel(std::string_view name) {
  if (name.starts_with("void ")) name.remove_prefix(5);
  return name.starts_with("nccl") || name.starts_with("rccl") || name.starts_with("msccl");
}

}  // namespace linkcast::torch
