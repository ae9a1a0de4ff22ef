#include "replay/runtime/overlap.hpp"

#include <algorithm>

namespace linkcast {

// New intervals belong at or near the end, so the search starts there.
void Overlap::Intervals::add(Seconds begin, Seconds end, Seconds not_before) {
  begin = std::max(begin, not_before);
  if (end <= begin) return;
  if (all.empty() || all.back().end < begin) return all.push_back({begin, end});
  auto after = all.end();
  while (after != all.begin() && after[-1].begin > end) --after;
  auto first = after;
  while (first != all.begin() && first[-1].end >= begin) --first;
  if (first == after) {
    all.insert(first, {begin, end});
    return;
  }
  *first = {std::min(begin, first->begin), std::max(end, after[-1].end)};
  all.erase(first + 1, after);
}

Seconds Overlap::Intervals::cut(Seconds time) {
  Seconds length;
  auto kept = all.begin();
  for (; kept != all.end() && kept->end <= time; ++kept) length += kept->end - kept->begin;
  if (kept != all.end() && kept->begin < time) length += time - std::exchange(kept->begin, time);
  all.erase(all.begin(), kept);
  return length;
}

void Overlap::settle(Seconds until, Result& totals) {
  if (calls_ > 0) communicating_.add(in_calls_since_, until, settled_);
  Seconds both;
  auto work = computing_.all.begin();
  auto talk = communicating_.all.begin();
  while (work != computing_.all.end() && talk != communicating_.all.end()) {
    both += std::max(std::min({work->end, talk->end, until}) - std::max(work->begin, talk->begin),
                     Seconds{});
    ++(work->end < talk->end ? work : talk);
  }
  totals.compute += computing_.cut(until);
  totals.hidden += both;
  totals.exposed += std::max(communicating_.cut(until) - both, Seconds{});
  settled_ = until;
}

}  // namespace linkcast
