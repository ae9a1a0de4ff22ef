#include "replay/simulate.hpp"

#include "replay/runtime/executor.hpp"
#include "replay/workers.hpp"

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/common.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

#include <map>
#include <sstream>

namespace linkcast {
namespace {

template <class Value>
std::string pack(const Value& value) {
  std::ostringstream stream;
  cereal::BinaryOutputArchive{stream}(value);
  return std::move(stream).str();
}

template <class Value>
std::variant<Value, Error> unpack(std::variant<std::string, Error> outcome) {
  if (const auto* error = std::get_if<Error>(&outcome)) return *error;
  std::istringstream stream(std::get<std::string>(std::move(outcome)));
  Value value;
  cereal::BinaryInputArchive{stream}(value);
  return value;
}

template <class Value>
Value take(std::variant<Value, Error> outcome) {
  if (const auto* error = std::get_if<Error>(&outcome)) throw Error(*error);
  return std::get<Value>(std::move(outcome));
}

std::string subject(const SimGridFile* file) {
  return file != nullptr ? file->path + ": SimGrid" : "the simulation";
}

/// A worker's engine, made for its first job. Why that failed, if it did, holds for the others too.
class LazyEngine {
 public:
  Engine& get(const SimGridFile* file, SolverKind solver) {
    if (failure_) throw Error(*failure_);
    try {
      if (engine_ == nullptr) engine_ = new Engine(file, solver);
    } catch (const Error& error) {
      failure_ = error;
      throw;
    }
    return *engine_;
  }

 private:
  Engine* engine_ = nullptr;  ///< It ends with the worker.
  std::optional<Error> failure_;
};

}  // namespace

Result value_of(Outcome outcome) { return take(std::move(outcome)); }

Result simulate(const Experiment& experiment) {
  return value_of(std::move(simulate_all({&experiment, 1})[0]));
}

std::vector<Outcome> simulate_all(std::span<const Experiment> experiments) {
  // Experiments can share an engine if they load the same file, or none.
  std::map<std::pair<SolverKind, std::string>, std::vector<std::size_t>> groups;
  for (std::size_t index = 0; index < experiments.size(); ++index) {
    const SimGridFile* file = experiments[index].platform->simgrid_file();
    groups[{experiments[index].solver, file != nullptr ? file->path : ""}].push_back(index);
  }
  std::vector<Outcome> outcomes(experiments.size());
  for (const auto& group : groups) {
    const std::vector<std::size_t>& members = group.second;
    const SimGridFile* file = experiments[members[0]].platform->simgrid_file();
    LazyEngine engine;
    const auto job = [&](std::size_t member) {
      return pack(execute(experiments[members[member]], engine.get(file, group.first.first)));
    };
    const std::size_t jobs_each = group.first.first == SolverKind::simgrid ? 1 : members.size();
    auto packed = run_in_workers(subject(file), members.size(), job, usable_cores(), jobs_each);
    for (std::size_t member = 0; member < members.size(); ++member) {
      outcomes[members[member]] = unpack<Result>(std::move(packed[member]));
    }
  }
  return outcomes;
}

std::vector<SimGridHost> hosts_of(const SimGridFile& file) {
  const auto job = [&](std::size_t) {
    return pack(LazyEngine().get(&file, SolverKind::incremental).hosts());
  };
  return take(
      unpack<std::vector<SimGridHost>>(std::move(run_in_workers(subject(&file), 1, job, 1, 1)[0])));
}

}  // namespace linkcast
