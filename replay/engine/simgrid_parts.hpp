#pragma once

// What the files that include SimGrid's headers offer each other.

#include "model/fabric.hpp"
#include "replay/engine/solver.hpp"

#include <simgrid/forward.h>

#include <memory>
#include <vector>

namespace linkcast {

/// Has the engine load an XML platform, and lists its hosts in the file's order. `hosts` must last
/// as long as the engine.
void load_into_simgrid(const std::string& path, std::vector<simgrid::s4u::Host*>& hosts);

/// SimGrid's links, and its routes between `hosts`.
std::unique_ptr<Fabric> make_simgrid_fabric(std::vector<simgrid::s4u::Host*> hosts);

/// Each flow is an S4U communication, and SimGrid's own max-min solver shares the links.
std::unique_ptr<Solver> make_stock_solver(std::span<const Rate> capacities);

}  // namespace linkcast
