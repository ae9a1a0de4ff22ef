#include "analysis/lower_bound.hpp"

namespace linkcast {
namespace {

/// The bytes that must pass one way between `inside` ranks and the others, for the worst such
/// group.
double crossing(const Benchmark& benchmark, double inside, double ranks) {
  const auto bytes = static_cast<double>(benchmark.bytes.value);
  const auto* op = std::get_if<Collective>(&benchmark.op);
  if (op == nullptr || !has_blocks(*op))
    return op != nullptr && *op == Collective::barrier ? 0 : bytes;
  const double others = bytes * (ranks - inside) / ranks;
  return plain_form(*op) == Collective::alltoall ? inside * others : others;
}

Rate all_links_of(const Node& node, DeviceId gpu) {
  int nvlinks = node.nvlinks.to_switch;
  for (const DeviceId other : node.all(DeviceKind::gpu)) nvlinks += node.direct_nvlinks(gpu, other);
  return node[gpu].link + node.nvlinks.rate * nvlinks;
}

}  // namespace

std::optional<LowerBound> lower_bound(const Platform& platform, const Placement& placement,
                                      const Benchmark& benchmark) {
  const Seat& seat = placement.seat(0);
  const Node& node = platform.node_of_type(seat.type);
  std::optional<LowerBound> best;
  const auto consider = [&](double inside, Rate rate, std::string_view what) {
    const Bytes bytes(static_cast<std::uint64_t>(crossing(benchmark, inside, placement.ranks())));
    if (bytes / rate > (best ? best->time : Seconds{}))
      best = {bytes / rate, fmt::format("{} through {} at {}", bytes, what, rate)};
  };
  // The mean over ranks can be less, since some leave early.
  const bool is_mean = benchmark.timing == Timing::mean && !benchmark.is_pairwise();
  if (is_mean || placement.ranks() < 2 || platform.simgrid_file() != nullptr) return best;
  if (benchmark.buffers == Buffers::DD && !placement.shares_gpus())
    consider(1, all_links_of(node, seat.gpu), "one GPU's links");
  if (placement.nvlink_domain(0) != placement.nvlink_domain(placement.ranks() - 1) &&
      node.nvlinks.domain == 1) {
    const int inside = std::min(placement.ranks_per_node(), placement.ranks() - 1);
    const int nics = node.count(DeviceKind::nic);
    consider(inside, node.nic_rate * nics, "one node's " + counted(nics, "NIC"));
  }
  if (benchmark.is_pairwise() && benchmark.op != Benchmark::Op(Pattern::latency) &&
      placement.ranks() > 2)
    return std::nullopt;
  return best;
}

}  // namespace linkcast
