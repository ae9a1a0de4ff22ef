#include "replay/runtime/communicators.hpp"

namespace linkcast {

Communicators::Communicators(const Experiment& experiment)
    : platform_(*experiment.platform),
      program_(*experiment.program),
      placement_(*experiment.placement),
      stack_(*experiment.stack),
      states_(program_.communicators.size()),
      launched_(stack_.channels != nullptr ? program_.ranks : 0),
      shortcuts_(experiment) {}

Communicators::State& Communicators::state_of(int communicator) {
  auto& state = states_[communicator];
  if (state != nullptr) return *state;
  state = std::make_unique<State>();
  std::vector<int> nodes;
  for (const Rank rank : program_.communicators[communicator]) {
    if (communicator != 0) state->position[rank] = static_cast<int>(nodes.size());
    nodes.push_back(placement_.node_of(rank));
  }
  state->locality = Locality(nodes);
  state->calls.resize(nodes.size());
  return *state;
}

const ChannelLayout* Communicators::layout_for(const Operation& operation) {
  const bool on_gpus = operation.buffers == Buffers::DD || operation.op == Collective::barrier;
  if (stack_.rules(operation.op).over_channels == nullptr || !on_gpus) return nullptr;
  State& state = state_of(operation.communicator);
  if (state.layout == nullptr) {
    std::vector<Seat> seats;
    for (const Rank rank : program_.communicators[operation.communicator])
      seats.push_back(placement_.seat(rank));
    state.layout = at_place(stack_.label(), [&] {
      return std::make_unique<ChannelLayout>(*stack_.channels, platform_, seats, state.locality);
    });
  }
  return state.layout.get();
}

void Communicators::join(Rank rank, const Operation& operation, Participation& part) {
  State& state = state_of(operation.communicator);
  const auto size = static_cast<int>(state.calls.size());
  int me = rank;
  if (operation.communicator != 0) {
    const auto position = state.position.find(rank);
    if (position == state.position.end()) {
      throw bad_input("rank {} calls {} on a communicator that it is not in", rank,
                      program_.describe(operation));
    }
    me = position->second;
  }
  part.call = {operation.op, Team(size, me), is_rooted(operation.op) ? operation.peer : 0,
               operation.bytes};
  part.call.locality = &state.locality;
  part.call.offsets = program_.blocks_of(operation);
  if (operation.op == Collective::alltoallv)
    part.call.result_offsets = program_.blocks_of(operation, true);
  part.origin = &operation;
  part.world_ranks = program_.communicators[operation.communicator].data();
  part.instance = state.calls[me]++;

  if (part.instance - state.closed == state.open.size()) {
    const bool blocking = operation.completion != Operation::Completion::later;
    state.open.push_back(
        {&operation, rank,
         decide(stack_, part.call, operation.buffers, blocking, layout_for(operation))});
    count(operation.op, state.open.back().decision);
  }
  Instance& instance = state.open[part.instance - state.closed];
  check_agreement(instance, rank, operation);
  part.decision = instance.decision;
  part.call.tuning = instance.decision.algorithm->then.tuning;
  if (++instance.joined == size) {
    state.open.pop_front();
    ++state.closed;
  }
}

void Communicators::check_agreement(const Instance& instance, Rank rank,
                                    const Operation& operation) const {
  const Operation& first = *instance.first;
  const auto disagreement = [&](const auto& mine, const auto& theirs) {
    return no_answer(
        "the ranks disagree about a collective: rank {} calls {}{}, where rank {} calls {}{}", rank,
        program_.describe(operation), mine, instance.first_rank, program_.describe(first), theirs);
  };
  if (operation.op != first.op) throw disagreement("", "");
  if (is_rooted(first.op) && operation.peer != first.peer) {
    throw disagreement(fmt::format(" with root {}", operation.peer),
                       fmt::format(" with root {}", first.peer));
  }
  if (!has_private_sizes(first.op) && operation.bytes != first.bytes) {
    throw disagreement(fmt::format(" with {} B", operation.bytes.value),
                       fmt::format(" with {} B", first.bytes.value));
  }
}

void Communicators::count(Collective op, const Decision& decision) {
  const std::string_view name = decision.algorithm->then.algorithm->name;
  auto use = std::find_if(used_.begin(), used_.end(), [&](const AlgorithmUse& other) {
    return other.op == op && other.algorithm == name && other.staged == decision.stages();
  });
  if (use == used_.end())
    use = used_.insert(use, {op, std::string(name), decision.stages(), decision.why()});
  ++use->instances;
}

std::vector<const Operation*> Communicators::first_calls() const {
  std::vector<const Operation*> calls;
  for (const auto& state : states_) {
    if (state == nullptr) continue;
    for (const Instance& instance : state->open) calls.push_back(instance.first);
  }
  return calls;
}

std::vector<std::string> Communicators::incomplete() const {
  std::vector<std::string> lines;
  for (std::size_t id = 0; id < states_.size(); ++id) {
    if (states_[id] == nullptr || states_[id]->open.empty()) continue;
    const State& state = *states_[id];
    const auto absent =
        std::find(state.calls.begin(), state.calls.end(), state.closed) - state.calls.begin();
    const Instance& instance = state.open.front();
    const std::size_t others = state.calls.size() - instance.joined - 1;
    lines.push_back(fmt::format("rank {} calls {}, but rank {}{} never does", instance.first_rank,
                                program_.describe(*instance.first),
                                program_.communicators[id][absent],
                                others > 0 ? fmt::format(", like {} more,", others) : ""));
  }
  return lines;
}

}  // namespace linkcast
