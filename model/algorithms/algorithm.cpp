#include "model/algorithms/algorithm.hpp"

namespace linkcast {
namespace {

std::span<const Algorithm> family_of(Collective op) {
  switch (plain_form(op)) {
    case Collective::allgather:
      return allgather_algorithms();
    case Collective::allreduce:
      return allreduce_algorithms();
    case Collective::alltoall:
      return alltoall_algorithms();
    case Collective::bcast:
      return bcast_algorithms();
    case Collective::exscan:
      return exscan_algorithms();
    case Collective::gather:
      return gather_algorithms();
    case Collective::reduce:
      return reduce_algorithms();
    case Collective::reduce_scatter:
      return reduce_scatter_algorithms();
    case Collective::scan:
      return scan_algorithms();
    case Collective::scatter:
      return scatter_algorithms();
    default:
      return barrier_algorithms();
  }
}

}  // namespace

std::optional<Chunk> Call::input() const {
  const Collective plain = plain_form(op);
  if (plain == Collective::allgather || plain == Collective::gather) return blocks()[team.me];
  const bool root_only = plain == Collective::bcast || plain == Collective::scatter;
  return root_only && team.me != root ? std::nullopt : std::optional(whole());
}

std::vector<const Algorithm*> algorithms_for(Collective op) {
  std::vector<const Algorithm*> usable;
  for (const Algorithm& algorithm : family_of(op)) {
    if (!algorithm.forwards_blocks || !has_private_sizes(op)) usable.push_back(&algorithm);
  }
  return usable;
}

const Algorithm& find_algorithm(Collective op, std::string_view name) {
  std::vector<std::string_view> names;
  for (const Algorithm* algorithm : algorithms_for(op)) {
    if (same_name(algorithm->name, name)) return *algorithm;
    names.push_back(algorithm->name);
  }
  throw unknown_name(fmt::format("{} algorithm", collectives[op]), name, names);
}

}  // namespace linkcast
