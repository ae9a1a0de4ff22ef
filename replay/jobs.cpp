#include "replay/jobs.hpp"

#include <algorithm>
#include <memory>

namespace linkcast {

Jobs::Jobs(std::vector<Program> programs) {
  for (const Program& program : programs) {
    first_ranks_.push_back(first_ranks_.back() + program.ranks);
    if (first_ranks_.back() > most_ranks)
      throw bad_input("the jobs have more than {} ranks", most_ranks);
  }
  if (count() == 1) {
    all_ = std::move(programs[0]);
    return;
  }
  if (std::ranges::none_of(programs, &std::string::empty, &Program::library))
    all_.library = programs[0].library;
  for (Program& program : programs) append(std::move(program));
}

void Jobs::append(Program program) {
  const Rank first_rank = all_.ranks;
  const auto first_communicator = static_cast<int>(all_.communicators.size());
  const auto first_blocks = static_cast<int>(all_.block_offsets.size());
  const auto names = std::make_shared<std::vector<std::uint16_t>>();
  for (const std::string& name : program.call_names) names->push_back(all_.name(name));
  for (Rank rank = 0; rank < program.ranks; ++rank) all_.communicators[0].push_back(all_.ranks++);
  for (std::vector<Rank>& members : program.communicators) {
    for (Rank& rank : members) rank += first_rank;
    all_.communicators.push_back(std::move(members));
  }
  std::ranges::move(program.block_offsets, std::back_inserter(all_.block_offsets));
  all_.lane_names.resize(all_.lanes.size());
  std::ranges::move(program.lane_names, std::back_inserter(all_.lane_names));
  for (Lane& lane : program.lanes) {
    lane.rank += first_rank;
    lane.change([=](Operation& operation) {
      operation.name = (*names)[operation.name];
      operation.communicator += first_communicator;
      // The other jobs come and go, so no instance is like an earlier one.
      if (operation.mode == Operation::Mode::repeated) operation.mode = Operation::Mode::standard;
      if (operation.offsets >= 0) operation.offsets += first_blocks;
    });
    all_.lanes.push_back(std::move(lane));
  }
}

Program Jobs::alone(int job) const {
  Program program = all_;
  program.lane_names.clear();
  std::erase_if(program.lanes, [&](const Lane& lane) {
    return lane.rank < first_ranks_[job] || lane.rank >= first_ranks_[job + 1];
  });
  program.lanes.shrink_to_fit();
  return program;
}

Placement Jobs::place(const Platform& platform, JobShape shape, JobOrder order) const {
  shape.uses_gpus = all_.uses_gpus();
  if (count() > 1 && shape.node_of_rank.empty()) {
    std::vector<Placement> own;
    std::vector<std::pair<int, int>> nodes;  // A job, and its own number for the node.
    for (int job = 0; job < count(); ++job) {
      shape.ranks = ranks(job);
      own.emplace_back(platform, shape);
      for (int node = 0; node < own[job].nodes(); ++node) nodes.emplace_back(job, node);
    }
    if (order == JobOrder::interleaved)
      std::ranges::stable_sort(nodes, {}, &std::pair<int, int>::second);
    std::vector<std::vector<int>> numbers(count());
    for (int number = 0; number < std::ssize(nodes); ++number)
      numbers[nodes[number].first].push_back(number);
    for (int job = 0; job < count(); ++job) {
      for (Rank rank = 0; rank < ranks(job); ++rank)
        shape.node_of_rank.push_back(numbers[job][own[job].node_of(rank)]);
    }
  }
  shape.ranks = all_.ranks;
  return {platform, shape};
}

}  // namespace linkcast
