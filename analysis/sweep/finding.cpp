#include "analysis/sweep/finding.hpp"

#include "model/network.hpp"

namespace linkcast::sweep {
namespace {

/// Failed nodes among the job's were bought too.
void count_parts(const Platform& platform, const Placement& placement, Finding& finding) {
  const auto count = [&](Part part) -> auto& {
    return finding.counts[static_cast<std::size_t>(part)];
  };
  const int nodes = placement.site(placement.nodes() - 1) + 1;
  count(Part::node) = nodes;
  for (int number = 0; number < nodes; ++number) {
    const Node& node = platform.node_of_type(platform.type_of(number));
    count(Part::gpu) += node.count(DeviceKind::gpu);
    count(Part::nic) += node.count(DeviceKind::nic);
  }
  if (nodes == 1 || platform.simgrid_file() != nullptr) return;
  const auto fabric = intact_fabric(platform, nodes);
  count(Part::network_switch) = fabric->switch_count();
  count(Part::cable) = fabric->cable_count();
  count(Part::switch_port) = 2 * count(Part::cable) - fabric->ports().count();
}

}  // namespace

Seconds Finding::communication() const {
  return transfer > Seconds{} ? time * (transfer / (transfer + compute)) : Seconds{};
}

std::optional<double> Finding::cost(const Prices& prices) const {
  std::optional<double> sum;
  for (std::size_t part = 0; part < parts.size; ++part) {
    if (const auto& price = prices[part])
      sum = sum.value_or(0) + *price * static_cast<double>(counts[part]);
  }
  return sum;
}

Finding find_out(const Experiment& experiment) {
  const Result result = simulate(experiment);
  Finding finding{.ranks = experiment.placement->ranks(), .time = result.time};
  count_parts(*experiment.platform, *experiment.placement, finding);
  Seconds transfer;
  for (const CallTotals& call : result.calls) transfer += call.transfer;
  finding.compute = result.compute / finding.ranks;
  finding.transfer = std::min(transfer, result.exposed) / finding.ranks;
  if (!result.busiest_links.empty()) {
    const LinkLoad& link = result.busiest_links[0];
    finding.busiest_link = link.name;
    finding.utilisation = link.bytes / link.capacity / result.time;
  }
  return finding;
}

}  // namespace linkcast::sweep
