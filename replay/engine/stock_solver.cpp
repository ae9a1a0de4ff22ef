#include "replay/engine/simgrid_parts.hpp"

#include <simgrid/version.h>
#include <simgrid/kernel/routing/NetZoneImpl.hpp>
#include <simgrid/s4u/Comm.hpp>
#include <simgrid/s4u/Engine.hpp>
#include <simgrid/s4u/Host.hpp>

#include <unordered_map>

namespace linkcast {
namespace {

namespace s4u = simgrid::s4u;
namespace routing = simgrid::kernel::routing;

/// S4U communications go from host to host, so this zone has two, and answers with whatever route
/// it was last given. It stands outside the root zone, which is sealed, so it can still gain links.
class FlowZone final : public routing::NetZoneImpl {
 public:
  FlowZone() : NetZoneImpl("linkcast flows") {
    const NetZoneImpl* root = s4u::Engine::get_instance()->get_netzone_root()->get_impl();
    set_network_model(root->get_network_model());
    set_cpu_pm_model(root->get_cpu_pm_model());
    source_ = make_host("linkcast source");
    target_ = make_host("linkcast target");
  }

  s4u::Link* make_link(Rate capacity, s4u::Link::SharingPolicy policy) {
    const std::string name = fmt::format("linkcast link {}", links_made_++);
#if SIMGRID_VERSION_MAJOR >= 4
    s4u::Link* link = add_link(name, {capacity.value});
#else
    s4u::Link* link = create_link(name, {capacity.value});
#endif
    return link->set_sharing_policy(policy)->seal();
  }

  s4u::CommPtr communicate(Bytes bytes, const std::vector<s4u::Link*>& links, Seconds latency) {
    links_ = &links;
    latency_ = latency;
    return s4u::Comm::sendto_async(source_, target_, bytes.value);
  }

 private:
  s4u::Host* make_host(const std::string& name) {
#if SIMGRID_VERSION_MAJOR >= 4
    return add_host(name, {1.0})->seal();
#else
    return create_host(name, {1.0})->seal();
#endif
  }

  void get_local_route(const routing::NetPoint* /*from*/, const routing::NetPoint* /*to*/,
                       routing::Route* into, double* latency) override {
    for (const s4u::Link* link : *links_) into->link_list_.push_back(link->get_impl());
    if (latency != nullptr) *latency += latency_.value;
  }

  void get_graph(const s_xbt_graph_t* /*graph*/,
                 std::map<std::string, xbt_node_t, std::less<>>* /*nodes*/,
                 std::map<std::string, xbt_edge_t, std::less<>>* /*edges*/) override {}

  s4u::Host* source_;
  s4u::Host* target_;
  int links_made_ = 0;
  const std::vector<s4u::Link*>* links_ = nullptr;
  Seconds latency_;
};

class StockSolver final : public Solver {
 public:
  explicit StockSolver(std::span<const Rate> capacities)
      : capacities_(capacities.begin(), capacities.end()), links_(capacities.size()) {
    s4u::Comm::on_completion_cb([this](const auto& comm) { on_completion(&comm); });
  }

  void begin(const Flow& flow, Task& task) override {
    launch(flow.start,
           {&task, flow.bytes, flow.cap, Resources(flow.resources.begin(), flow.resources.end())});
  }

  void wake(Seconds time, Task& task) override { launch(time, {&task}); }

  // SimGrid adds each step to its clock, and then looks for events at that time. The sum is exact
  // only while a step at most doubles the clock; otherwise rounding can carry it past an event.
  Seconds next_step() override {
    retired_.clear();
    if (!immediate_.empty()) return {};
    return running_.empty() ? Seconds(-1) : std::max(now_, Seconds(1e-9));
  }

  void advance(Seconds clock) override {
    now_ = clock;
    for (Task* task : std::exchange(immediate_, {})) task->resume();
  }

 private:
  struct Activity {
    Task* task;
    Bytes bytes{};
    Rate cap = unlimited;
    Resources resources{};
    bool is_delay = false;
    s4u::Link* limiter = nullptr;
    s4u::CommPtr comm{};
  };

  // A delay is a communication of its own without links, because SimGrid weights a flow's share by
  // the latency of its route.
  void launch(Seconds start, Activity activity) {
    activity.is_delay = start > now_;
    route_.clear();
    if (activity.is_delay) {
      activity.comm = zone_->communicate(1_B, route_, start - now_);  // An empty one never starts.
    } else if (activity.resources.empty()) {
      return immediate_.push_back(activity.task);
    } else {
      for (const ResourceId id : activity.resources) route_.push_back(link(id));
      if (activity.cap != unlimited)
        route_.push_back(activity.limiter = take_limiter(activity.cap));
      activity.comm = zone_->communicate(activity.bytes, route_, {});
    }
    const s4u::Activity* key = activity.comm.get();
    running_.emplace(key, std::move(activity));
  }

  void on_completion(const s4u::Activity* comm) {
    auto entry = running_.extract(comm);
    if (entry.empty()) return;
    Activity& activity = entry.mapped();
    retired_.push_back(activity.comm);
    if (activity.limiter != nullptr) free_limiters_.push_back(activity.limiter);
    if (activity.is_delay && !activity.resources.empty()) return launch(now_, std::move(activity));
    activity.task->resume();
  }

  s4u::Link* link(ResourceId id) {
    if (links_[id] == nullptr)
      links_[id] = zone_->make_link(capacities_[id], s4u::Link::SharingPolicy::SHARED);
    return links_[id];
  }

  /// Communications between hosts ignore `set_rate`, so a cap is one more link.
  s4u::Link* take_limiter(Rate cap) {
    if (free_limiters_.empty()) return zone_->make_link(cap, s4u::Link::SharingPolicy::FATPIPE);
    s4u::Link* limiter = free_limiters_.back();
    free_limiters_.pop_back();
    return limiter->set_bandwidth(cap.value);
  }

  FlowZone* zone_ = new FlowZone;  ///< Like the engine, it ends with the process.
  std::vector<Rate> capacities_;
  std::vector<s4u::Link*> links_;
  std::vector<s4u::Link*> free_limiters_;
  std::vector<s4u::Link*> route_;
  std::unordered_map<const s4u::Activity*, Activity> running_;
  std::vector<s4u::CommPtr> retired_;  ///< Kept until SimGrid has finished with them.
  std::vector<Task*> immediate_;
};

}  // namespace

std::unique_ptr<Solver> make_stock_solver(std::span<const Rate> capacities) {
  return std::make_unique<StockSolver>(capacities);
}

}  // namespace linkcast
