#include "analysis/sweep/conduct.hpp"

#include "replay/workers.hpp"

namespace linkcast::sweep {

std::vector<Finding> conduct(const Task& task, Ledger& ledger, Peers& peers) {
  // In the order of their fingerprints, slow and quick runs are well mixed, so dealing them out in
  // turn balances the load. It does not depend on the ledger, which others may be adding to.
  std::map<std::string, std::size_t> distinct;
  for (std::size_t run = 0; run < task.fingerprints.size(); ++run)
    distinct.emplace(task.fingerprints[run], run);
  Progress progress{distinct.size()};
  std::vector<std::size_t> own;
  int turn = 0;
  for (const auto& [fingerprint, run] : distinct) {
    const Finding* known = ledger.find(fingerprint);
    progress.known_before += known != nullptr ? 1 : 0;
    if (turn++ % peers.size() != peers.rank()) continue;
    if (known == nullptr) own.push_back(run);
    if (known != nullptr && peers.rank() != 0) peers.send(Ledger::line(fingerprint, *known));
  }

  const std::size_t others = ledger.size() - progress.known_before;
  const auto hear = [&](bool waits) {
    const std::vector<std::string> lines = peers.receive(waits);
    for (const std::string& line : lines) ledger.take(line);
    progress.known = std::min(ledger.size() - others, progress.total);
    task.on_progress(progress);
    return !lines.empty();
  };
  // Only an answer is kept. A run that was killed, or whose input was at fault, is tried again.
  const auto note = [&](std::size_t job, const std::variant<std::string, Error>& outcome) {
    const Error* error = std::get_if<Error>(&outcome);
    const std::string line = error == nullptr
                                 ? std::get<std::string>(outcome)
                                 : Ledger::line(task.fingerprints[own[job]], {error->what()});
    error == nullptr || error->kind() == Error::Kind::no_answer ? ledger.keep(line)
                                                                : ledger.take(line);
    peers.rank() == 0 ? void(hear(false)) : peers.send(line);
  };
  const auto simulate = [&](std::size_t job) {
    return Ledger::line(task.fingerprints[own[job]], task.simulate(own[job]));
  };
  if (peers.rank() == 0) hear(false);
  run_in_workers("the simulation", own.size(), simulate, task.workers, 1, note);
  while (peers.rank() == 0 && hear(true)) continue;
  peers.finish();

  std::vector<Finding> findings;
  if (peers.rank() != 0) return findings;
  for (const std::string& fingerprint : task.fingerprints) {
    const Finding* finding = ledger.find(fingerprint);
    if (finding == nullptr) {
      throw bad_input(
          "some runs are missing: a process of the sweep stopped, or sees other files than the "
          "first; run it again to resume");
    }
    findings.push_back(*finding);
  }
  return findings;
}

}  // namespace linkcast::sweep
