#include "replay/runtime/machine.hpp"

#include "model/network.hpp"

#include <algorithm>

namespace linkcast {
namespace {

std::unique_ptr<Fabric> choose_fabric(const Platform& platform, const Placement& placement,
                                      const Engine& engine) {
  const int nodes = placement.site(placement.nodes() - 1) + 1;
  if (platform.simgrid_file() == nullptr) return make_fabric(platform, nodes);
  if (nodes > std::ssize(engine.hosts())) {
    throw bad_input("the job needs {}, but {} has {}; raise --ranks-per-node to share hosts",
                    counted(nodes, "host"), platform.name, engine.hosts().size());
  }
  return engine.fabric();
}

/// A power of two, so that a hash can be masked.
std::size_t cache_size(std::size_t wanted, std::size_t most) {
  return std::bit_ceil(std::clamp<std::size_t>(wanted, 16, most));
}

std::size_t mix(std::uint64_t key) { return key * 0x9E3779B97F4A7C15 >> 40; }

}  // namespace

Machine::Machine(const Experiment& experiment, Engine& engine)
    : platform_(*experiment.platform),
      placement_(*experiment.placement),
      hosts_(engine.hosts()),
      transports_(platform_, *experiment.stack, placement_.ranks_per_node()),
      fabric_(choose_fabric(platform_, placement_, engine)),
      paths_(cache_size(std::size_t{8} * placement_.ranks_per_node() * placement_.ranks_per_node(),
                        4096)),
      routes_(cache_size(std::size_t{16} * placement_.ranks(), 1 << 14)) {
  std::vector<ResourceId> first_of_node(placement_.nodes());
  for (Rank rank = 0; rank < placement_.ranks(); ++rank) {
    ResourceId& first = first_of_node[placement_.node_of(rank)];
    if (placement_.seat(rank).local_rank == 0) {
      first = static_cast<ResourceId>(capacities_.size());
      const NodeResources& node = transports_.resources(placement_.seat(rank).type);
      for (ResourceId id = 0; id < node.size(); ++id) capacities_.push_back(node.capacity(id));
    }
    first_resource_.push_back(first);
  }
  first_link_ = static_cast<ResourceId>(capacities_.size());
  capacities_.reserve(first_link_ + fabric_->link_count());
  for (ResourceId link = 0; link < fabric_->link_count(); ++link)
    capacities_.push_back(fabric_->capacity(link));
  carried_.resize(capacities_.size());
  solver_ = engine.make_solver(experiment.solver, capacities_, experiment.exact);
  has_even_fabric_ = std::holds_alternative<FatTreeShape>(platform_.fabric) ||
                     std::holds_alternative<DragonflyShape>(platform_.fabric);
  has_even_fabric_ &= routing_of(platform_) != Routing::hashed && platform_.faults.empty();
}

FlopRate Machine::speed(Rank rank) const {
  return hosts_.empty() ? platform_.node_of_type(placement_.seat(rank).type).speed
                        : hosts_[placement_.site(placement_.node_of(rank))].speed;
}

const Path& Machine::path(Rank from, Rank to, Buffers buffers, Bytes bytes, Via via) {
  const bool same_node = placement_.node_of(from) == placement_.node_of(to);
  const bool same_domain = placement_.nvlink_domain(from) == placement_.nvlink_domain(to);
  const std::uint64_t seats =
      std::uint64_t{most_ranks} * placement_.seat_number(from) + placement_.seat_number(to);
  const std::uint64_t ends = seats << 4 | static_cast<unsigned>(buffers) << 2 |
                             (same_domain ? 2 : 0) | (same_node ? 1 : 0);
  KnownPath& known =
      paths_[mix(mix(ends) + bytes.value + (via.hash() << 20)) & (paths_.size() - 1)];
  if (known.ends != ends || known.bytes != bytes || known.via != via) {
    transports_.plan(placement_, from, to, buffers, bytes, via, known.path);
    known.via = via;
    known.ends = ends;
    known.bytes = bytes;
  }
  return known.path;
}

const Route& Machine::route(Rank from, int source_nic, Rank to, int target_nic) {
  const Port source{placement_.node_of(from), source_nic};
  const Port target{placement_.node_of(to), target_nic};
  const auto key = [](Port port) { return static_cast<std::uint64_t>(port.nic) << 20 | port.node; };
  const std::uint64_t ports = key(source) << 32 | key(target);
  // Ranks that send the same distance, as in most collectives, get neighbouring entries.
  KnownRoute& known = routes_[(from + mix(key(target) - key(source))) & (routes_.size() - 1)];
  if (known.ports != ports) {
    fabric_->find_route({placement_.site(source.node), source.nic},
                        {placement_.site(target.node), target.nic}, known.route);
    known.ports = ports;
  }
  return known.route;
}

void Machine::start_striped(const Stage& stage, const Route& first, Rank from, Rank to, Flow whole,
                            Task& task) {
  const std::array halves{&halves_.take(), &halves_.take()};
  for (const std::size_t i : {0, 1}) {
    halves[i]->owner = this;
    halves[i]->task = &task;
    halves[i]->other = halves[1 - i];
  }
  const Bytes rest = whole.bytes / 2;
  whole.bytes -= rest;
  whole.resources = charge(stage.at_source, &first, stage.at_target, from, to, whole.bytes);
  begin(whole, from, *halves[0]);
  const Stripe& stripe = *stage.stripe;
  whole.bytes = rest;
  whole.resources = charge(stripe.at_source, &route(from, stripe.source_nic, to, stripe.target_nic),
                           stripe.at_target, from, to, rest);
  begin(whole, from, *halves[1]);
}

void Machine::Half::resume() {
  owner->halves_.give_back(*this);
  if (other == nullptr) return task->resume();
  other->other = nullptr;
}

std::span<const ResourceId> Machine::charge(const Resources& at_source, const Route* route,
                                            const Resources& at_target, Rank from, Rank to,
                                            Bytes bytes) {
  resources_.clear();
  const auto add = [&](const Resources& resources, ResourceId first) {
    for (const ResourceId id : resources) {
      resources_.push_back(first + id);
      carried_[first + id] += bytes;
    }
  };
  add(at_source, first_resource_[from]);
  if (route != nullptr) add(route->links, first_link_);
  add(at_target, first_resource_[to]);
  return resources_;
}

std::string Machine::name(ResourceId id) const {
  if (id >= first_link_) return fabric_->name(id - first_link_);
  const auto holds = [&](Rank rank) {
    const ResourceId own = id - first_resource_[rank];
    return own >= 0 && own < transports_.resources(placement_.seat(rank).type).size();
  };
  Rank rank = 0;
  while (!holds(rank)) ++rank;
  return fmt::format(
      "{} {}", platform_.node_name(placement_.site(placement_.node_of(rank))),
      transports_.resources(placement_.seat(rank).type).name(id - first_resource_[rank]));
}

std::vector<LinkLoad> Machine::busiest_links(std::size_t count) const {
  std::vector<std::pair<double, ResourceId>> used;
  for (ResourceId id = 0; id < std::ssize(carried_); ++id) {
    if (carried_[id] > 0_B) used.emplace_back(-(carried_[id] / capacities_[id]).value, id);
  }
  count = std::min(count, used.size());
  std::partial_sort(used.begin(), used.begin() + static_cast<std::ptrdiff_t>(count), used.end());
  std::vector<LinkLoad> loads;
  for (const auto& [time, id] : std::span(used).first(count))
    loads.push_back({name(id), carried_[id], capacities_[id]});
  return loads;
}

}  // namespace linkcast
