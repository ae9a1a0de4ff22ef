#include "analysis/chooser.hpp"

#include "model/algorithms/custom.hpp"
#include "model/channels/plan.hpp"
#include "replay/runtime/communicators.hpp"

namespace linkcast {

struct Chooser::State {
  State(const Platform& platform, const Stack& stack, const Placement& placement)
      : stack(stack),
        program(placement.ranks()),
        communicators({&platform, &stack, &placement, &program}) {}

  const Stack& stack;
  Program program;
  Communicators communicators;
  std::deque<Operation> operations{};  ///< Which `communicators` refers to.
};

Chooser::Chooser(const Platform& platform, const Stack& stack, const Placement& placement)
    : state_(std::make_unique<State>(platform, stack, placement)) {}

Chooser::~Chooser() = default;

Chooser::Choice Chooser::operator()(const Benchmark& benchmark) {
  Operation operation;
  operation.kind = Operation::Kind::collective;
  operation.op = benchmark.collective("--algorithm");
  operation.buffers = benchmark.buffers;
  operation.peer = benchmark.root;
  operation.bytes = benchmark.bytes;
  Participation part;
  state_->communicators.join(0, state_->operations.emplace_back(operation), part);
  const Decision& decision = part.decision;
  const auto& custom = state_->stack.rules(operation.op).custom;
  return {std::string(decision.algorithm->then.algorithm->name),
          decision.plan != nullptr ? decision.plan->channels : 0,
          custom ? custom->then.custom->obstacle(part.call) : ""};
}

void check_algorithm_fits(const Platform& platform, const Stack& stack, const Placement& placement,
                          const Benchmark& benchmark) {
  const auto* op = std::get_if<Collective>(&benchmark.op);
  if (op == nullptr || !stack.rules(*op).custom) return;
  const std::string obstacle = Chooser(platform, stack, placement)(benchmark).obstacle;
  if (obstacle.empty()) return;
  throw no_answer("{} {}: the job is {} of {} on {} in {}",
                  stack.rules(*op).custom->then.custom->name(), obstacle, collectives[*op],
                  benchmark.bytes, counted(placement.ranks(), "rank"),
                  counted(placement.nodes(), "node"));
}

}  // namespace linkcast
