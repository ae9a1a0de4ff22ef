#include "platforms/simgrid_export.hpp"

#include "model/disjoint_sets.hpp"
#include "model/network.hpp"
#include "model/placement.hpp"

#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

namespace linkcast {
namespace {

/// SimGrid's grammar wants a zone's hosts and routers, then its links, then its routes.
class Zone {
 public:
  explicit Zone(const char* routing) {
    document_.append_child(pugi::node_doctype)
        .set_value("platform SYSTEM \"https://simgrid.org/simgrid.dtd\"");
    zone_ = add(add(document_, "platform", {{"version", "4.1"}}), "zone",
                {{"id", "cluster"}, {"routing", routing}});
  }

  void host(const std::string& name, FlopRate speed) {
    add(zone_, "host", {{"id", id(name)}, {"speed", fmt::format("{:.9g}Gf", speed.value / 1e9)}});
  }
  void router(const std::string& name) { add(zone_, "router", {{"id", id(name)}}); }

  /// Declares the link unless that has been done, and returns its id.
  std::string link(const std::string& name, Rate rate, Seconds latency, const char* sharing) {
    if (const auto [entry, is_new] = links_.try_emplace(name); is_new) {
      const Rate finite = std::min(rate, 1e6_GBps);
      entry->second =
          add(zone_, "link",
              {{"id", id(name)},
               {"bandwidth", fmt::format("{:.9g}GBps", in_gigabytes_per_second(finite))},
               {"latency", fmt::format("{:.9g}us", in_microseconds(latency))},
               {"sharing_policy", sharing}});
      if (first_route_) zone_.insert_move_before(entry->second, first_route_);
    }
    return id(name);
  }

  /// With `both_ways`, the links are SPLITDUPLEX and the route has a reverse.
  void route(const std::string& from, const std::string& to, std::span<const std::string> links,
             bool both_ways) {
    const auto route =
        add(zone_, "route",
            {{"src", id(from)}, {"dst", id(to)}, {"symmetrical", both_ways ? "YES" : "NO"}});
    if (!first_route_) first_route_ = route;
    for (const std::string& link : links) {
      pugi::xml_node hop = add(route, "link_ctn", {{"id", link}});
      if (both_ways) hop.append_attribute("direction") = "UP";
    }
  }

  std::string text() const {
    std::ostringstream stream;
    document_.save(stream, "  ");
    return stream.str();
  }

 private:
  static pugi::xml_node add(pugi::xml_node parent, const char* name,
                            std::initializer_list<std::pair<const char*, std::string>> attributes) {
    pugi::xml_node element = parent.append_child(name);
    for (const auto& [key, value] : attributes) element.append_attribute(key) = value.c_str();
    return element;
  }

  /// smpirun's host files split at blanks and colons.
  static std::string id(std::string name) {
    if (const std::size_t arrow = name.find(" > "); arrow != std::string::npos)
      name.replace(arrow, 3, "-to-");
    std::ranges::replace_if(
        name, [](char c) { return c == ' ' || c == ':'; }, '-');
    return name;
  }

  pugi::xml_document document_;
  pugi::xml_node zone_;
  pugi::xml_node first_route_;
  std::unordered_map<std::string, pugi::xml_node> links_;
};

/// Routes are those of direct transfers between the hosts' own memories.
class ListedExport {
 public:
  ListedExport(const Platform& platform, const Placement& placement)
      : platform_(platform), placement_(placement) {
    for (int type = 0; type < platform.types(); ++type)
      resources_.emplace_back(platform.node_of_type(type), platform.costs_of_type(type), 0);
    if (placement.nodes() > 1)
      fabric_ = make_fabric(platform, placement.site(placement.nodes() - 1) + 1);
  }

  std::string write() {
    for (Rank rank = 0; rank < placement_.ranks(); ++rank) zone_.host(host(rank), node(rank).speed);
    for (Rank from = 0; from < placement_.ranks(); ++from) {
      for (Rank to = 0; to < placement_.ranks(); ++to) {
        if (from != to) add_route(from, to);
      }
    }
    return zone_.text();
  }

 private:
  const Node& node(Rank rank) const { return platform_.node_of_type(placement_.seat(rank).type); }
  int site(Rank rank) const { return placement_.site(placement_.node_of(rank)); }
  DeviceId memory(Rank rank) const {
    const Seat& seat = placement_.seat(rank);
    return seat.gpu != no_device ? seat.gpu : seat.cpu;
  }
  std::string host(Rank rank) const {
    return platform_.node_name(site(rank)) + " " + node(rank)[memory(rank)].name();
  }

  /// The links that `list` adds in the node of `rank`.
  void add_inside(Rank rank, auto list) {
    const NodeResources& resources = resources_[placement_.seat(rank).type];
    Resources ids;
    list(resources, ids);
    for (const ResourceId id : ids)
      links_.push_back(zone_.link(platform_.node_name(site(rank)) + " " + resources.name(id),
                                  resources.capacity(id), {}, "SHARED"));
  }

  /// A primitive's latency and its most for one transfer, which no others share.
  void add_cost(Rank rank, Cost cost) {
    const int type = placement_.seat(rank).type;
    const Curve& curve = platform_.costs_of_type(type)[cost];
    links_.push_back(zone_.link(fmt::format("type{} {}", type, cost_names[cost]), curve.peak_rate(),
                                curve.at(0_B).latency, "FATPIPE"));
  }

  void add_route(Rank from, Rank to) {
    links_.clear();
    const DeviceId out = placement_.seat(from).nic;
    const DeviceId in = placement_.seat(to).nic;
    add_cost(from, placement_.nvlink_domain(from) == placement_.nvlink_domain(to) ? Cost::ipc_copy
                                                                                  : Cost::network);
    if (site(from) == site(to)) {
      add_inside(from, [&](auto& all, auto& ids) { all.add_route(memory(from), memory(to), ids); });
    } else if (placement_.nvlink_domain(from) == placement_.nvlink_domain(to)) {
      add_inside(from, [&](auto& all, auto& ids) { all.add_switch_port(memory(from), true, ids); });
      add_inside(to, [&](auto& all, auto& ids) { all.add_switch_port(memory(to), false, ids); });
    } else {
      add_inside(from, [&](auto& all, auto& ids) { all.add_route(memory(from), out, ids); });
      Route route;
      fabric_->find_route({site(from), node(from)[out].number}, {site(to), node(to)[in].number},
                          route);
      // Parallel cables have one name, so each link gets its number too.
      for (const ResourceId id : route.links)
        links_.push_back(zone_.link(fmt::format("{} {}", fabric_->name(id), id),
                                    fabric_->capacity(id), fabric_->link_latency(), "SHARED"));
      add_inside(to, [&](auto& all, auto& ids) { all.add_route(in, memory(to), ids); });
    }
    zone_.route(host(from), host(to), links_, false);
  }

  const Platform& platform_;
  const Placement& placement_;
  std::vector<NodeResources> resources_;
  std::unique_ptr<SwitchedFabric> fabric_;
  Zone zone_{"Full"};
  std::vector<std::string> links_;
};

/// A node's NICs become one link to a switch, so the switches that share nodes, as rails do, become
/// one too: SimGrid would otherwise route from one to the other through a node.
std::string export_as_graph(const Platform& platform, const Placement& placement) {
  const auto fabric = intact_fabric(platform, placement.site(placement.nodes() - 1) + 1);
  Wiring wiring = fabric->pooled(actual_wiring(platform, *fabric));
  const Ports& ports = wiring.ports;
  DisjointSets joined(wiring.vertices());
  for (int port = 0; port < ports.count(); ++port)
    joined.join(wiring.cables[port].b, wiring.cables[port - port % ports.per_node].b);
  for (Cable& cable : wiring.cables)
    cable = {joined.find(cable.a), joined.find(cable.b), cable.rate};
  wiring.join_parallel_cables();
  Zone zone("DijkstraCache");
  const auto join = [&](const std::string& a, const std::string& b, Rate rate, Seconds latency) {
    if (rate > Rate{})
      zone.route(a, b, std::array{zone.link(a + " > " + b, rate, latency, "SPLITDUPLEX")}, true);
  };
  for (int node = 0; node < placement.nodes(); ++node)
    zone.host(platform.node_name(placement.site(node)),
              platform.node_of_type(platform.type_of(placement.site(node))).speed);
  for (int vertex = ports.count(); vertex < wiring.vertices(); ++vertex) {
    if (joined.find(vertex) == vertex) zone.router(wiring.name(vertex));
  }
  const Seconds half_of_network = platform.costs[Cost::network].at(0_B).latency / 2;
  for (int node = 0; node < placement.nodes(); ++node) {
    const int site = placement.site(node);
    const auto cables = std::span(wiring.cables).subspan(site * ports.per_node, ports.per_node);
    Rate rate;
    for (const Cable& cable : cables) rate += cable.rate;
    join(platform.node_name(site), wiring.name(cables[0].b), rate,
         fabric->link_latency() + half_of_network);
  }
  for (const Cable& cable : std::span(wiring.cables).subspan(ports.count()))
    join(wiring.name(cable.a), wiring.name(cable.b), cable.rate, fabric->link_latency());
  return zone.text();
}

}  // namespace

std::string export_to_simgrid(const Platform& platform, int nodes) {
  JobShape shape;
  if (nodes != platform.nodes) shape.nodes = nodes;
  shape.uses_gpus = false;
  const Placement placement(platform, shape);
  if (placement.ranks() > most_hosts_with_routes) return export_as_graph(platform, placement);
  return ListedExport(platform, placement).write();
}

}  // namespace linkcast
