#include "replay/engine/simgrid_parts.hpp"

#include <simgrid/s4u/Engine.hpp>
#include <simgrid/s4u/Host.hpp>
#include <simgrid/s4u/Link.hpp>

namespace linkcast {
namespace {

namespace s4u = simgrid::s4u;

class SimGridFabric final : public Fabric {
 public:
  explicit SimGridFabric(std::vector<s4u::Host*> hosts) : hosts_(std::move(hosts)) {
    const auto links = s4u::Engine::get_instance()->get_all_links();
    links_.reserve(links.size());
    for (s4u::Link* link : links) {
      const bool shared = link->get_sharing_policy() != s4u::Link::SharingPolicy::FATPIPE;
      link->set_data(&links_.emplace_back(Entry{link, Rate(link->get_bandwidth()), shared}));
    }
  }

  int link_count() const override { return static_cast<int>(links_.size()); }
  Rate capacity(ResourceId link) const override { return links_[link].capacity; }
  std::string name(ResourceId link) const override { return links_[link].link->get_name(); }

  void find_route(Port from, Port to, Route& route) override {
    const s4u::Host* source = hosts_[from.node];
    const s4u::Host* target = hosts_[to.node];
    const auto no_route = [&](std::string_view cause) {
      return bad_input("SimGrid has no route from {} to {}: {}", source->get_name(),
                       target->get_name(), cause);
    };
    found_.clear();
    route.latency = {};
    try {
      source->route_to(target, found_, &route.latency.value);
    } catch (const std::exception& error) {
      throw no_route(error.what());
    }
    if (found_.empty() && route.latency == Seconds{}) throw no_route("the platform declares none");
    route.links.clear();
    route.cap = unlimited;
    for (const s4u::Link* link : found_) {
      const Entry* entry = link->get_data<Entry>();
      if (entry->capacity <= Rate{})
        throw no_route(fmt::format("link {} has no bandwidth", link->get_name()));
      if (entry->shared) {
        route.links.push_back(static_cast<ResourceId>(entry - links_.data()));
      } else {
        route.cap = std::min(route.cap, entry->capacity);
      }
    }
  }

 private:
  struct Entry {
    const s4u::Link* link;
    Rate capacity;
    bool shared;
  };

  std::vector<s4u::Host*> hosts_;
  std::vector<Entry> links_;
  std::vector<s4u::Link*> found_;
};

}  // namespace

std::unique_ptr<Fabric> make_simgrid_fabric(std::vector<s4u::Host*> hosts) {
  return std::make_unique<SimGridFabric>(std::move(hosts));
}

}  // namespace linkcast
