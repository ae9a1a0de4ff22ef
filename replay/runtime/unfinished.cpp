#include "replay/runtime/unfinished.hpp"

#include <set>

namespace linkcast {
namespace {

Rank owner(const Unmatched& entry) {
  return entry.is_receive ? entry.envelope.to : entry.envelope.from;
}

std::string describe(const Unmatched& entry, const Program& program, const std::set<Rank>& stuck) {
  const Envelope& envelope = entry.envelope;
  const Rank peer = entry.is_receive ? envelope.from : envelope.to;
  const std::string other = peer == any_source ? "any rank" : fmt::format("rank {}", peer);
  const std::string tag = envelope.in_collective() || envelope.tag == any_tag
                              ? ""
                              : fmt::format(" with tag {}", envelope.tag);
  const std::string_view fate =
      peer == any_source || stuck.contains(peer) ? "" : "; that rank has finished";
  const std::string call = program.describe(*entry.origin);
  if (entry.is_receive) {
    return fmt::format("rank {} {} for a message from {}{}, in {}{}", owner(entry),
                       entry.blocks ? "waits" : "asks", other, tag, call, fate);
  }
  return entry.blocks ? fmt::format("rank {} waits for {} to receive its message{}, in {}{}",
                                    owner(entry), other, tag, call, fate)
                      : fmt::format("rank {} sends a message{} that {} never receives, in {}",
                                    owner(entry), tag, other, call);
}

}  // namespace

void check_finished(const Program& program, const Runtime& runtime,
                    std::span<const ProgramLane> lanes) {
  constexpr std::size_t most_lines = 8;
  std::set<Rank> stuck;
  std::vector<std::string> lines = runtime.communicators.incomplete();
  std::size_t total = lines.size();
  for (const ProgramLane& lane : lanes) {
    if (lane.blocked_in() != nullptr) stuck.insert(lane.rank());
  }
  std::vector<Unmatched> unmatched = runtime.messages.unmatched();
  std::sort(unmatched.begin(), unmatched.end(), [](const Unmatched& a, const Unmatched& b) {
    const auto key = [](const Unmatched& u) {
      return std::tuple(!u.blocks, owner(u), u.origin->line, u.envelope.from, u.envelope.to);
    };
    return key(a) < key(b);
  });
  for (const Unmatched& entry : unmatched) {
    if (++total <= most_lines) lines.push_back(describe(entry, program, stuck));
  }
  // Lanes that wait for other lanes come last, as they are mostly a consequence.
  for (const ProgramLane& lane : lanes) {
    const Operation* operation = lane.blocked_in();
    if (operation != nullptr && operation->kind == Operation::Kind::await &&
        ++total <= most_lines) {
      lines.push_back(fmt::format("rank {} waits for its event {}, in {}", lane.rank(),
                                  operation->handle, program.describe(*operation)));
    }
  }
  if (total == 0 && stuck.empty()) return;
  lines.resize(std::min(total, most_lines));
  if (total > most_lines) lines.push_back(fmt::format("and {} more", total - most_lines));
  throw no_answer("{}:\n  {}",
                  stuck.empty()
                      ? "the run ends with calls that have no partner"
                      : fmt::format("deadlock; {} cannot finish", counted(stuck.size(), "rank")),
                  fmt::join(lines, "\n  "));
}

}  // namespace linkcast
