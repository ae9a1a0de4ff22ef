#include "calibrate/fit/cases.hpp"

#include "platforms/stack_file.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <unordered_map>

namespace linkcast {
namespace {

/// A NIC driven directly is a point-to-point benchmark without a library.
struct VerbsTest {
  std::string_view op;
  Pattern pattern;
  int window;
};
/// A single write until its acknowledgement, like a read, is a window of one.
constexpr std::array<VerbsTest, 5> verbs_tests{{{"rdma_latency", Pattern::latency, 1},
                                                {"rdma_write", Pattern::bw, 1},
                                                {"rdma_read", Pattern::bw, 1},
                                                {"rdma_bw", Pattern::bw, 64},
                                                {"rdma_bibw", Pattern::bibw, 64}}};

const VerbsTest* find_verbs_test(std::string_view op) {
  const auto* found = std::ranges::find(verbs_tests, op, &VerbsTest::op);
  return found != verbs_tests.end() ? found : nullptr;
}

/// Every message goes straight between its buffers, and posting it is the only overhead.
Stack bare_stack() {
  Stack stack;
  stack.name = "verbs";
  stack.overheads["send"].segments[0].latency = 0.1_us;
  PathChoice direct;
  direct.eager = true;
  stack.paths.push_back({Condition(), direct});
  return stack;
}

/// A loopback through one port counts as a run between two nodes.
void model_verbs(const Platform& platform, const VerbsTest& test, Case& result) {
  const Measurement& row = *result.row;
  result.benchmark = {.op = test.pattern, .buffers = row.buffers, .window = test.window};
  result.stack = std::make_shared<Stack>(bare_stack());
  JobShape shape;
  shape.nodes = 2;
  shape.ranks_per_node = row.nodes == 1 ? 1 : row.ranks_per_node;
  if (std::ssize(row.gpus) == shape.ranks_per_node) shape.gpus = row.gpus;
  shape.uses_gpus = row.buffers != Buffers::HH;
  result.placement = std::make_shared<Placement>(platform, shape);
  const auto path = row.settings.find("path");
  if (path == row.settings.end() || !shape.uses_gpus) return;
  const Seat& seat = result.placement->seat(0);
  if (distances.find(path->second) >
      std::max(Distance::PXB, platform.node.distance(seat.gpu, seat.nic))) {
    throw bad_input("the platform's GPU uses a nearer NIC than this one, at {}", path->second);
  }
}

void model_benchmark(const Platform& platform, Case& result) {
  const Measurement& row = *result.row;
  result.benchmark = {.op = Benchmark::parse_op(row.op),
                      .buffers = row.buffers,
                      .timing = row.timing.value_or(Timing::max)};
  std::vector<std::string> settings;
  for (const auto& [name, value] : row.settings)
    settings.push_back(fmt::format("{}={}", name, value));
  Stack stack = load_stack(row.stack, settings);
  if (!row.algorithm.empty()) {
    const auto* op = std::get_if<Collective>(&result.benchmark.op);
    if (op == nullptr) throw bad_input("{} has no algorithm to force", row.op);
    stack.force(*op, row.algorithm);
  }
  result.stack = std::make_shared<Stack>(std::move(stack));
  result.placement = std::make_shared<Placement>(
      platform, JobShape{{}, row.nodes, row.ranks_per_node, row.gpus, row.buffers != Buffers::HH});
}

Case model_series(const Platform& platform, const Measurement& row) {
  Case result;
  result.row = &row;
  try {
    if (is_primitive(row.op)) {
      result.primitive = primitive_of(platform, row);
    } else if (const VerbsTest* test = find_verbs_test(row.op)) {
      model_verbs(platform, *test, result);
    } else if (patterns.find(row.op) || collectives.find(row.op)) {
      model_benchmark(platform, result);
    } else {
      result.obstacle = fmt::format("the operation {} is not modelled", in_quotes(row.op));
    }
  } catch (const Error& error) {
    result.obstacle = error.what();
  }
  return result;
}

/// Libraries return from these at once.
bool moves_nothing(const Case& each) {
  return each.stack && each.row->bytes == 0_B && !each.benchmark.is_pairwise() &&
         each.benchmark.op != Benchmark::Op(Collective::barrier);
}

Prediction timed(Seconds time) {
  return time > Seconds{} ? Prediction{time, ""} : Prediction{{}, "the platform gives it no cost"};
}

/// The positions of the cases, with those together that are one simulation.
std::vector<std::vector<std::size_t>> repeats_among(std::span<const Case> cases) {
  std::map<std::tuple<const Stack*, const Placement*, int, Bytes, int>, std::size_t> numbers;
  std::vector<std::vector<std::size_t>> repeats;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const Case& each = cases[index];
    const auto [entry, is_new] =
        numbers.try_emplace({each.stack.get(), each.placement.get(), each.series, each.row->bytes,
                             each.benchmark.loop_calls},
                            repeats.size());
    (is_new ? repeats.emplace_back() : repeats[entry->second]).push_back(index);
  }
  return repeats;
}

/// Collects experiments, and runs them before their programs take much memory.
class Batch {
 public:
  explicit Batch(const Simulation& how) : how_(how) {}

  void begin(const Case& each) {
    constexpr std::size_t most_held = 1 << 20;
    if (held_ > most_held) run();
    case_ = &each;
    Benchmark benchmark = each.benchmark;
    benchmark.runs_every_call = how_.exact;
    programs_.emplace_back(benchmark, benchmark.program(each.placement->ranks()));
    for (const Lane& lane : programs_.back().second.lanes) held_ += lane.operations.size();
  }

  void add(const Platform& platform, Prediction& target) {
    const auto& [benchmark, program] = programs_.back();
    experiments_.push_back(
        {&platform, case_->stack.get(), case_->placement.get(), &program, how_.solver, how_.exact});
    targets_.emplace_back(&benchmark, &target);
    held_ += program.lanes.size();
  }

  void run() {
    const std::vector<Outcome> outcomes = simulate_all(experiments_);
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
      const auto [benchmark, target] = targets_[i];
      const auto* error = std::get_if<Error>(&outcomes[i]);
      if (error != nullptr) {
        target->note = error->what();
        continue;
      }
      const auto& result = std::get<Result>(outcomes[i]);
      *target = timed(benchmark->reported_time(result));
      target->priced_sizes = result.priced_sizes;
    }
    *this = Batch(how_);
  }

 private:
  Simulation how_;
  const Case* case_ = nullptr;
  std::deque<std::pair<Benchmark, Program>> programs_;
  std::vector<Experiment> experiments_;
  std::vector<std::pair<const Benchmark*, Prediction*>> targets_;
  std::size_t held_ = 0;
};

}  // namespace

bool is_plain_call(std::string_view op) {
  return is_primitive(op) || find_verbs_test(op) != nullptr;
}

Measurement plain_call(const Platform& platform, const std::string& op) {
  const int gpus = platform.node.count(DeviceKind::gpu);
  const auto has = [&](std::string_view part) { return op.find(part) != std::string::npos; };
  Measurement row;
  row.op = op;
  if (find_verbs_test(op) != nullptr) {
    row.stack = bare_stack().name;
    row.nodes = 2;
    row.buffers = gpus > 0 ? Buffers::DD : Buffers::HH;
    return row;
  }
  row.stack = "cuda";
  row.ranks_per_node = has("ipc") ? 2 : 1;
  const bool on_gpu = has("d2d") || has("ipc") || has("kernel") || has("gpu");
  row.buffers = buffers_of(on_gpu || has("d2h"), on_gpu || has("h2d"));
  return row;
}

std::vector<Case> cases_of(const Platform& platform, std::span<const Measurement> rows) {
  std::unordered_map<std::string, std::vector<Case>> alike;
  int series = 0;
  std::vector<Case> cases;
  for (const Measurement& row : rows) {
    std::vector<Case>& models =
        alike[fmt::format("{} {} {} {} {} {} {} {}", row.stack, row.op, row.nodes,
                          row.ranks_per_node, row.algorithm, row.variant, row.gpus, row.settings)];
    const auto known = std::find_if(models.rbegin(), models.rend(), [&](const Case& model) {
      return model.row->series() == row.series();
    });
    if (known != models.rend()) {
      cases.push_back(*known);
    } else {
      models.push_back(model_series(platform, row));
      models.back().series = series++;
      cases.push_back(models.back());
    }
    Case& each = cases.back();
    each.row = &row;
    each.benchmark.bytes = row.bytes;
    each.benchmark.loop_calls = row.calls.value_or(Benchmark().loop_calls);
    if (moves_nothing(each)) each.obstacle = "a call of 0 bytes moves nothing";
  }
  return cases;
}

std::vector<Case> thinned(std::vector<Case> cases) {
  constexpr std::size_t most_cases = 600;
  constexpr std::size_t least_per_series = 8;
  std::map<int, std::vector<Case>> by_series;
  std::ranges::stable_sort(cases, {}, [](const Case& each) { return each.row->bytes.value; });
  for (Case& each : cases) by_series[each.series].push_back(std::move(each));
  const std::size_t share = std::max(least_per_series, most_cases / by_series.size());
  std::vector<Case> kept;
  for (const auto& [number, series] : by_series) {
    const std::size_t count = std::min(share, series.size());
    for (std::size_t i = 0; i < count; ++i)
      kept.push_back(series[count == 1 ? 0 : i * (series.size() - 1) / (count - 1)]);
  }
  return kept;
}

std::vector<Prediction> predict_cases(const Platform& platform, std::span<const Case> cases,
                                      const Simulation& how) {
  return predict_cases({&platform, 1}, cases, how, [](auto, auto) { return true; }).front();
}

std::vector<double> log_errors(std::span<const Case> cases, std::span<const Prediction> times) {
  std::vector<double> errors;
  errors.reserve(cases.size());
  for (std::size_t i = 0; i < cases.size(); ++i)
    errors.push_back(times[i].time ? std::log(*times[i].time / cases[i].row->time) : NAN);
  return errors;
}

std::vector<std::vector<Prediction>> predict_cases(std::span<const Platform> platforms,
                                                   std::span<const Case> cases,
                                                   const Simulation& how, const Wanted& wanted) {
  std::vector predictions(platforms.size(), std::vector<Prediction>(cases.size()));
  Batch batch(how);
  std::vector<std::pair<const Prediction*, Prediction*>> copies;
  for (const std::vector<std::size_t>& repeats : repeats_among(cases)) {
    const Case& each = cases[repeats[0]];
    std::string obstacle = each.obstacle;
    try {
      if (obstacle.empty() && !each.primitive) batch.begin(each);
    } catch (const Error& error) {
      obstacle = error.what();
    }
    for (std::size_t i = 0; i < platforms.size(); ++i) {
      Prediction* first = nullptr;
      for (const std::size_t index : repeats) {
        if (!wanted(i, index)) continue;
        if (first != nullptr) copies.emplace_back(first, &predictions[i][index]);
        if (first == nullptr) first = &predictions[i][index];
      }
      if (first == nullptr) continue;
      if (!obstacle.empty()) {
        first->note = obstacle;
      } else if (each.primitive) {
        *first = timed(each.primitive->time(platforms[i].costs, each.row->bytes));
      } else {
        batch.add(platforms[i], *first);
      }
    }
  }
  batch.run();
  for (const auto& [from, to] : copies) *to = *from;
  return predictions;
}

}  // namespace linkcast
