#include "model/condition.hpp"
#include "model/limits.hpp"
#include "model/words.hpp"
#include "replay/traces/trace.hpp"
#include "replay/workloads/script.hpp"

#include <algorithm>

namespace linkcast {
namespace {

using Kind = WorkStep::Kind;

constexpr int most_repeats = 100'000'000;
/// Over all ranks. So many take hours.
constexpr double most_steps = 1e11;
/// A collective that runs less often is always simulated in full.
constexpr int many_runs = 4;
constexpr auto positions =
    vocabulary<WorkStep::Only::Where>("position", "first", "last", "not first", "not last");
constexpr auto schedules = vocabulary<bool>("schedule", "gpipe", "1f1b");

/// A set of the grid's dimensions, one bit each.
using Dimensions = unsigned;

/// What the steps around one mean for it.
struct Surroundings {
  Dimensions uneven = 0;  ///< Along these, ranks do not all reach it, or not together.
  bool in_pipeline = false;
  double runs = 1;
};

std::span<const Field> one_or_many(const Field& field) {
  return field.is_list() ? std::span(field.items()) : std::span(&field, 1);
}

int line_of(const Field& field) {
  const std::string place = field.place();
  const auto parts = split(std::string_view(place).substr(0, place.rfind(": ")), ":");
  return std::atoi(std::string(parts.back()).c_str());
}

/// Whether no rank can end a collective before all have called it.
bool needs_all(const Operation& call, std::size_t members) {
  using enum Collective;
  return call.op == barrier || (!is_rooted(call.op) && call.op != scan && call.op != exscan &&
                                call.bytes >= Bytes(has_blocks(call.op) ? members : 1));
}

/// The entry that says what kind of step this is.
const Field& action_of(const Field& item) {
  std::vector<std::string_view> actions{"compute", "halo", "shift", "wait", "repeat", "pipeline"};
  for (const Collective op : collectives.values()) {
    if (op == plain_form(op)) actions.push_back(collectives[op]);
  }
  for (const std::string_view action : actions) {
    if (const Field* entry = item.find(action)) return *entry;
  }
  throw item.error(
      unknown_name("step", item.entries().empty() ? "" : item.entries()[0].key(), actions).what());
}

class Reader {
 public:
  Reader(Grid& grid, Buffers buffers, Program& program)
      : grid_(grid), buffers_(buffers), program_(program) {}

  Script script(const Field& list) {
    std::vector<WorkStep> all = steps(list, {});
    for (const Field* wait : waits_) {
      if (!labels_.at(wait->text()).is_started)
        throw wait->error(fmt::format("no step has 'overlap: {}'", wait->text()));
    }
    return {std::move(all), static_cast<int>(labels_.size()), names_.of("wait at the end"),
            uses_gpus_};
  }

 private:
  struct Label {
    int number;
    bool is_started = false;
  };

  std::vector<WorkStep> steps(const Field& list, const Surroundings& around) {
    std::vector<WorkStep> all;
    for (const Field& item : list.items()) {
      if ((steps_taken_ += around.runs * program_.ranks) > most_steps)
        throw item.error(
            fmt::format("the {} would take more than {:.0e} steps in all; lower the repeats",
                        counted(program_.ranks, "rank"), most_steps));
      WorkStep step;
      if (read(item, around, step)) all.push_back(std::move(step));
    }
    return all;
  }

  /// Returns whether the step does anything at this scale.
  bool read(const Field& item, Surroundings around, WorkStep& step) {
    const Field& action = action_of(item);
    const auto is = [&](std::string_view name) { return same_name(action.key(), name); };
    step.operation = {.buffers = buffers_, .line = line_of(action)};
    if (const Field* only = item.find("only")) read_only(*only, around, step);
    if (is("compute")) {
      item.allow({"compute", "jitter", "only"});
      step.operation.time = grid_.value(action, &Amount::time);
      if (const Field* jitter = item.find("jitter")) {
        step.jitter = grid_.value(*jitter, &Amount::number);
        if (step.jitter < 0 || step.jitter > 1) throw jitter->error("write it from 0% to 100%");
      }
      return true;
    }
    if (is("wait")) {
      item.allow({"wait", "only"});
      step.kind = Kind::wait;
      step.label = label(action).number;
      step.operation.name = names_.of("wait for " + action.text());
      waits_.push_back(&action);
      return true;
    }
    if (is("repeat")) {
      item.allow({"repeat", "steps", "only"});
      step.kind = Kind::repeat;
      around.runs *= step.count = grid_.count(action, 0, most_repeats);
      step.steps = steps(item["steps"], around);
      return !step.steps.empty();
    }
    item.read("buffers", step.operation.buffers, buffer_kinds);
    uses_gpus_ |= step.operation.buffers != Buffers::HH;
    if (is("pipeline")) return read_pipeline(item, around, step), true;
    if (const Field* overlap = item.find("overlap")) {
      Label& started = label(*overlap);
      started.is_started = true;
      step.label = started.number;
    }
    if (is("halo") || is("shift")) return read_exchange(item, action, around, step), true;
    return read_collective(item, action, around, step);
  }

  void read_only(const Field& only, Surroundings& around, WorkStep& step) const {
    for (const Field& entry : only.entries()) {
      step.only.push_back({std::nullopt, entry.as(positions)});
      if (entry.key() == "microbatch") {
        if (!around.in_pipeline) throw entry.error("this step is not in a pipeline");
        continue;
      }
      const int number = at_place(entry.place(), [&] { return grid_.find(entry.key()); });
      step.only.back().dimension = grid_.dimensions()[number];
      around.uneven |= 1U << number;
    }
  }

  void read_pipeline(const Field& item, Surroundings around, WorkStep& step) {
    item.allow(
        {"pipeline", "over", "activations", "schedule", "forward", "backward", "buffers", "only"});
    if (around.in_pipeline) throw item["pipeline"].error("a pipeline cannot hold another");
    const int along = dimension(item["over"], item["over"].text(), around);
    step.kind = Kind::pipeline;
    step.stages = grid_.dimensions()[along];
    step.count = grid_.count(item["pipeline"], 1, most_repeats);
    step.operation.bytes = grid_.value(item["activations"], &Amount::bytes);
    step.operation.name = names_.of("pipeline over " + step.stages.name);
    item.read("schedule", step.alternates, schedules);
    around = {around.uneven | 1U << along, true, around.runs * step.count};
    step.steps = steps(item["forward"], around);
    step.backward = steps(item["backward"], around);
  }

  void read_exchange(const Field& item, const Field& action, const Surroundings& around,
                     WorkStep& step) {
    const bool is_halo = same_name(action.key(), "halo");
    item.allow(
        {action.key(), "over", is_halo ? "periodic" : "by", "overlap", "buffers", "name", "only"});
    step.kind = Kind::exchange;
    step.periodic = !is_halo;
    item.read("periodic", step.periodic, parse_truth);
    const Field* by = item.find("by");
    const int distance = by != nullptr ? grid_.count(*by, -most_ranks, most_ranks) : 1;
    if (action.is_map() && item.find("over") != nullptr)
      throw item["over"].error("the sizes name their dimensions already");
    std::vector<std::string> names;
    for (const Field& each : action.is_map() ? action.entries() : one_or_many(item["over"])) {
      const std::string& name = names.emplace_back(action.is_map() ? each.key() : each.text());
      const Dimension& along = grid_.dimensions()[dimension(each, name, around)];
      const Bytes bytes = grid_.value(action.is_map() ? each : action, &Amount::bytes);
      step.shifts.push_back({along, distance, bytes});
      if (is_halo) step.shifts.push_back({along, -distance, bytes});
    }
    name_call(item, is_halo ? "halo" : "shift", names, step);
  }

  bool read_collective(const Field& item, const Field& action, const Surroundings& around,
                       WorkStep& step) {
    Operation& operation = step.operation;
    step.kind = Kind::collective;
    operation.kind = Operation::Kind::collective;
    operation.op = collectives.parse(action.key());
    const bool has_size = operation.op != Collective::barrier;
    item.allow({action.key(), has_size ? "over" : "barrier", "overlap", "buffers", "name", "only"});
    if (from_device(operation.buffers) != to_device(operation.buffers))
      throw action.error("a collective takes DD or HH buffers");
    if (has_size) operation.bytes = grid_.value(action, &Amount::bytes);
    const Field* over = has_size ? item.find("over") : &action;
    std::vector<std::string> names;
    Dimensions spanned = 0;
    if (over == nullptr || (!over->is_list() && over->text() == "all")) {
      for (const Dimension& each : grid_.dimensions())
        spanned |= 1U << dimension(action, each.name, around);
    } else {
      for (const Field& each : one_or_many(*over))
        spanned |= 1U << dimension(each, names.emplace_back(each.text()), around);
    }
    name_call(item, collectives[operation.op], names, step);
    step.communicators = communicators(spanned);
    const std::size_t members = program_.communicators[step.communicators->front()].size();
    at_place(action.place(), [&] { check_feasible(operation.op, static_cast<int>(members)); });
    if (needs_all(operation, members) && step.label < 0 && around.runs >= many_runs)
      operation.mode = Operation::Mode::repeated;
    return members > 1;
  }

  void name_call(const Field& item, std::string_view action, const std::vector<std::string>& over,
                 WorkStep& step) {
    std::string name(action);
    if (!over.empty()) name += fmt::format(" over {}", fmt::join(over, ", "));
    item.read("name", name);
    step.operation.name = names_.of(name);
  }

  /// The number of a dimension that a step communicates along.
  int dimension(const Field& where, const std::string& name, const Surroundings& around) const {
    const int number = at_place(where.place(), [&] { return grid_.find(name); });
    if ((around.uneven >> number & 1) != 0) {
      throw where.error(fmt::format(
          "this step spans {}, but an 'only' or a pipeline keeps those ranks apart", name));
    }
    return number;
  }

  /// Ranks that differ only along the dimensions `spanned` share a communicator.
  std::shared_ptr<const std::vector<int>> communicators(Dimensions spanned) {
    const std::vector<Dimension>& all = grid_.dimensions();
    Dimensions fixed = 0;
    for (std::size_t i = 0; i < all.size(); ++i) fixed |= all[i].size > 1 ? 1U << i & ~spanned : 0;
    auto& of_rank = communicators_[fixed];
    if (of_rank != nullptr) return of_rank;
    of_rank = std::make_shared<std::vector<int>>(program_.ranks);
    for (Rank rank = 0; fixed != 0 && rank < program_.ranks; ++rank) {
      Rank first = 0;
      for (std::size_t i = 0; i < all.size(); ++i)
        first += (fixed >> i & 1) != 0 ? all[i].coordinate(rank) * all[i].stride : 0;
      if (first == rank) {
        (*of_rank)[rank] = static_cast<int>(program_.communicators.size());
        program_.communicators.emplace_back();
      }
      (*of_rank)[rank] = (*of_rank)[first];
      program_.communicators[(*of_rank)[rank]].push_back(rank);
    }
    return of_rank;
  }

  Label& label(const Field& name) {
    return labels_.emplace(name.text(), Label{static_cast<int>(labels_.size())}).first->second;
  }

  Grid& grid_;
  Buffers buffers_;
  Program& program_;
  CallNames names_{program_};
  std::map<Dimensions, std::shared_ptr<std::vector<int>>> communicators_;
  std::map<std::string, Label> labels_;
  std::vector<const Field*> waits_;
  double steps_taken_ = 0;
  bool uses_gpus_ = false;
};

}  // namespace

Script read_script(const Field& steps, Grid& grid, Buffers buffers, Program& program) {
  return Reader(grid, buffers, program).script(steps);
}

}  // namespace linkcast
