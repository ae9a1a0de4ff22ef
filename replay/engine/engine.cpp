#include "replay/engine/engine.hpp"

#include "replay/engine/cluster_tree.hpp"
#include "replay/engine/incremental_solver.hpp"
#include "replay/engine/simgrid_parts.hpp"

#include <simgrid/version.h>
#include <simgrid/kernel/resource/Model.hpp>
#include <simgrid/s4u/Engine.hpp>
#include <simgrid/s4u/Host.hpp>
#include <simgrid/s4u/NetZone.hpp>

#include <csignal>

namespace linkcast {
namespace {

namespace s4u = simgrid::s4u;

/// Lets SimGrid's main loop drive a solver, as one more model of resources.
class SolverModel final : public simgrid::kernel::resource::Model {
 public:
  SolverModel() : Model("linkcast") {}

  double next_occurring_event(double /*now*/) override {
    return solver != nullptr ? solver->next_step().value : -1;
  }
  void update_actions_state(double now, double /*delta*/) override {
    if (solver != nullptr) solver->advance(Seconds(now));
  }

  Solver* solver = nullptr;
};

// SimGrid's defaults model TCP over a wide area. These leave plain max-min sharing, and win over
// the <config> of a platform file.
constexpr const char* configuration[] = {
    "network/model:CM02",       "network/crosstraffic:0",     "network/TCP-gamma:0",
    "network/latency-factor:1", "network/bandwidth-factor:1", "network/weight-S:0",
    "surf/precision:1e-15",     "maxmin/precision:1e-9",
};

}  // namespace

struct Engine::Internals {
  s4u::Engine* engine = nullptr;  ///< Never destroyed: it ends with the process.
  std::shared_ptr<SolverModel> model = std::make_shared<SolverModel>();
  std::vector<s4u::Host*> hosts;
  std::vector<SimGridHost> descriptions;
  std::optional<ClusterTree> tree;
};

Engine::Engine(const SimGridFile* file, SolverKind solver)
    : internals_(std::make_unique<Internals>()) {
  static std::string program = "linkcast";
  static std::string quiet = "--log=root.thresh:error";
  static std::string plain = "--log=root.fmt:%m%n";
  static std::string no_backtrace = "--log=no_loc";
  static char* arguments[] = {program.data(), quiet.data(), plain.data(), no_backtrace.data(),
                              nullptr};
  int count = std::size(arguments) - 1;
  internals_->engine = new s4u::Engine(&count, arguments);
  std::signal(SIGINT, SIG_DFL);
  for (const char* setting : configuration) s4u::Engine::set_config(setting);

  if (file != nullptr && solver == SolverKind::incremental)
    internals_->tree = ClusterTree::read(*file);
  if (file == nullptr || internals_->tree) {
#if SIMGRID_VERSION_MAJOR >= 4
    internals_->engine->get_netzone_root();  // Which makes it.
#else
    s4u::create_empty_zone("root");
#endif
  } else {
    load_into_simgrid(file->path, internals_->hosts);
    for (const s4u::Host* host : internals_->hosts) {
      internals_->descriptions.push_back({host->get_name(), FlopRate(host->get_speed())});
    }
  }
  internals_->engine->seal_platform();
  internals_->engine->add_model(internals_->model);
}

Engine::~Engine() = default;

const std::vector<SimGridHost>& Engine::hosts() const {
  return internals_->tree ? internals_->tree->hosts() : internals_->descriptions;
}

std::unique_ptr<Fabric> Engine::fabric() const {
  if (internals_->tree) return std::make_unique<ClusterTree>(*internals_->tree);
  return make_simgrid_fabric(internals_->hosts);
}

std::unique_ptr<Solver> Engine::make_solver(SolverKind kind, std::span<const Rate> capacities,
                                            bool exact) {
  if (kind == SolverKind::simgrid) return make_stock_solver(capacities);
  return std::make_unique<IncrementalSolver>(capacities, exact);
}

void Engine::run(Solver& solver) {
  internals_->model->solver = &solver;
  internals_->engine->run();
}

}  // namespace linkcast
