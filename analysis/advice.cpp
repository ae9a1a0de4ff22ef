#include "analysis/advice.hpp"

#include "model/words.hpp"
#include "platforms/stack_file.hpp"

#include <algorithm>

namespace linkcast {
namespace {

using Kind = Advice::Kind;

/// The stack with the best paths and no overheads, which shows what a library could do.
constexpr std::string_view reference_stack = "ideal";

class Candidates {
 public:
  explicit Candidates(const Trial& trial) : trial_(trial) {}

  std::vector<Advice> advice;
  std::vector<Scenario> scenarios;

  void add_settings() {
    const Stack& stack = trial_.stack;
    for (const std::string& settings : stack.suggestions) set("", settings);
    if (const auto* op = std::get_if<Collective>(&trial_.scenario.benchmark.op)) {
      for (const auto& [algorithm, settings] : stack.rules(*op).switches) set(algorithm, settings);
      if (stack.rules(*op).switches.empty() && stack.channels == nullptr) {
        for (const std::string_view name : stack.algorithm_names(*op)) {
          add(Kind::library, fmt::format("{}, if the library offers it", name),
              fmt::format("--algorithm {}", name))
              .algorithm = name;
        }
      }
    }
    if (on_gpus())
      set(stack.stages_by_hand() ? "let the library copy" : "copy to the host by hand",
          stack.stages_by_hand() ? "staging=library" : "staging=manual");
  }

  void add_placements() {
    const Placement& placement = trial_.placement;
    const int per_node = placement.ranks_per_node();
    if (placement.shares_gpus()) set("run under MPS", "mps=on");
    const JobShape& shape = trial_.scenario.shape;
    if (shape.gpus.empty() && shape.nics.empty() && shape.order == RankOrder::block) return;
    JobShape& plain =
        add(Kind::placement, "a GPU each, in order, with the nearest NIC",
            fmt::format("--nodes {} --ranks-per-node {} alone", placement.nodes(), per_node))
            .shape;
    plain = {.nodes = placement.nodes(), .ranks_per_node = per_node};
  }

  void add_libraries() {
    for (const std::string_view name : stack_names()) {
      if (name == trial_.stack.name) continue;
      const bool reduces = on_gpus() && trial_.scenario.benchmark.is_reduction();
      const std::string what = name != reference_stack ? std::string(name)
                               : reduces               ? "kernel reductions over IPC and GDR"
                                                       : "the best paths";
      Scenario& other = add(Kind::library, what, fmt::format("--stack {}", name));
      other.stack = name;
      other.algorithm.clear();
      std::erase_if(other.settings,
                    [](std::string_view setting) { return !setting.starts_with("mps="); });
    }
  }

  void add_hardware() {
    const Node& node = trial_.platform.node;
    if (trial_.placement.nodes() == 1 || trial_.platform.simgrid_file() != nullptr) return;
    if (on_gpus() && !node.gdr) {
      Scenario& with_gdr = with("enable GPUDirect RDMA", {"node.gdr=yes"});
      for (const std::string_view setting : words_of(trial_.stack.gdr_settings)) {
        with_gdr.settings.emplace_back(setting);
        advice.back().options += fmt::format(" --set {}", setting);
      }
    }
    with("twice the NICs", {fmt::format("node.nics.count={}", 2 * node.count(DeviceKind::nic))});
    with("a fabric without oversubscription", {"fabric.oversubscription=1"});
    with("adaptive routing", {"fabric.routing=adaptive"});
  }

 private:
  bool on_gpus() const { return trial_.scenario.benchmark.buffers != Buffers::HH; }

  Scenario& add(Kind kind, std::string what, std::string options) {
    advice.push_back({kind, std::move(what), std::move(options)});
    return scenarios.emplace_back(trial_.scenario);
  }

  void set(std::string_view what, std::string_view settings) {
    const auto each = words_of(settings);
    Scenario& scenario =
        add(Kind::setting, std::string(what), fmt::format("--set {}", fmt::join(each, " --set ")));
    scenario.settings.insert(scenario.settings.end(), each.begin(), each.end());
  }

  Scenario& with(std::string what, const std::vector<std::string>& changes) {
    Scenario& scenario = add(Kind::hardware, std::move(what),
                             fmt::format("--with {}", fmt::join(changes, " --with ")));
    scenario.changes.insert(scenario.changes.end(), changes.begin(), changes.end());
    return scenario;
  }

  const Trial& trial_;
};

}  // namespace

std::vector<Advice> advise(const Trial& trial) {
  Candidates candidates(trial);
  candidates.add_settings();
  candidates.add_placements();
  candidates.add_libraries();
  candidates.add_hardware();
  const auto times = times_of(candidates.scenarios);
  std::vector<Advice> all;
  for (std::size_t i = 0; i < times.size(); ++i) {
    if (times[i]) all.emplace_back(std::move(candidates.advice[i])).time = *times[i];
  }
  std::ranges::stable_sort(all, std::less(), &Advice::time);
  return all;
}

std::optional<Bytes> kernel_break_even(const Trial& trial) {
  std::vector<Scenario> scenarios;
  for (Bytes size = 1024_MiB; size >= 4_B; size = size / 2) {
    for (const char* staging : {"staging=library", "staging=manual"}) {
      Scenario& scenario = scenarios.emplace_back(trial.scenario);
      scenario.stack = reference_stack;
      scenario.settings = {staging, trial.stack.uses_mps() ? "mps=on" : "mps=off"};
      scenario.algorithm.clear();
      scenario.benchmark.bytes = size;
    }
  }
  const auto times = times_of(scenarios);
  std::optional<Bytes> least;
  for (std::size_t i = 0; i < times.size() && times[i] && times[i + 1] && *times[i] < *times[i + 1];
       i += 2)
    least = scenarios[i].benchmark.bytes;
  return least;
}

}  // namespace linkcast
