#pragma once

#include "model/platform.hpp"
#include "replay/engine/solver.hpp"

#include <memory>

namespace linkcast {

/// A host of a SimGrid platform.
struct SimGridHost {
  std::string name;
  FlopRate speed;

  void serialize(auto& archive) { archive(name, speed); }
};

/// SimGrid's engine. There can be one in the life of a process, its clock does not rewind and it
/// aborts on some errors, so only worker processes make one.
class Engine {
 public:
  /// Loads `file`, if there is one. With its own solver, SimGrid also does all the routing.
  Engine(const SimGridFile* file, SolverKind solver);
  ~Engine();

  /// The hosts of the file, in its order.
  const std::vector<SimGridHost>& hosts() const;
  /// The file's links and routes, with one node for each host.
  std::unique_ptr<Fabric> fabric() const;

  /// SimGrid's stock solver needs an engine that has not run yet.
  std::unique_ptr<Solver> make_solver(SolverKind kind, std::span<const Rate> capacities,
                                      bool exact);
  /// Runs until nothing is left to happen.
  void run(Solver& solver);

 private:
  struct Internals;
  std::unique_ptr<Internals> internals_;
};

}  // namespace linkcast
