#include "calibrate/logs/log.hpp"

#include "calibrate/spreadsheet.hpp"
#include "model/limits.hpp"

#include <algorithm>
#include <cmath>

namespace linkcast::logs {

Error Log::error(const Line& line, std::string_view cause) const {
  return bad_input("{}: {}", place(line), cause);
}

void Log::require(const Line& line, std::initializer_list<Need> needs) const {
  std::vector<std::string_view> missing;
  for (const Need& need : needs) {
    if (!need.given) missing.push_back(need.option);
  }
  if (missing.empty()) return;
  throw error(line, fmt::format("the log does not say all about how it was run; give {}",
                                fmt::join(missing, ", ")));
}

void Log::note(const Line& line, std::string_view text) {
  constexpr std::size_t most_notes = 100;
  if (table_.notes.size() > most_notes) return;
  if (table_.notes.size() == most_notes) text = "further notes are left out";
  const auto says_it = [&](const std::string& note) { return note.ends_with(text); };
  if (std::any_of(table_.notes.begin(), table_.notes.end(), says_it)) return;
  table_.notes.push_back(fmt::format("{}: {}", place(line), text));
}

double Log::number(const Line& line, std::string_view word) const {
  return at_place(place(line), [&] { return parse_number(word); });
}

Bytes Log::size(const Line& line, std::string_view word) const {
  return Bytes(at_place(place(line), [&] { return parse_integer(word, 0, largest_size.value); }));
}

int Log::count(const Line& line, std::string_view word) const {
  return at_place(place(line), [&] { return parse_integer(word, 0, most_ranks); });
}

Series Log::series(std::string_view stack, std::string_view op) const {
  Series series;
  series.stack = stack;
  series.op = op;
  series.gpus = facts.gpus;
  series.settings = facts.settings;
  return series;
}

Buffers Log::buffers_or(const Line& line, Buffers likely) {
  if (facts.buffers) return *facts.buffers;
  note(line,
       fmt::format("took the buffers to be {}; --buffers says otherwise", buffer_kinds[likely]));
  return likely;
}

Bytes Log::size_or(const Line& line, Bytes usual) {
  if (facts.size) return *facts.size;
  note(line, fmt::format("took the tool's default size, {}; --size says otherwise", usual));
  return usual;
}

void Log::place_pairs(const Line& line, int pairs, Series& series) const {
  require(line, {{"--nodes", facts.nodes.has_value()}});
  if (*facts.nodes > 2) {
    throw error(line, fmt::format("a point-to-point test spans 1 or 2 nodes, but --nodes is {}",
                                  *facts.nodes));
  }
  series.nodes = *facts.nodes;
  series.ranks_per_node = 2 * pairs / series.nodes;
}

void Log::add(const Line& line, const Series& series, Bytes bytes, Seconds time,
              std::optional<int> calls) {
  if (series.ranks_per_node < 1) throw error(line, "the run has no ranks");
  at_place(place(line), [&] { check_shape(series); });
  if (bytes > largest_size) throw error(line, fmt::format("the size is past {}", largest_size));
  if (time.value < 0) throw error(line, "a time or a rate cannot be negative");
  if (time.value == 0 || !std::isfinite(time.value)) {
    note(line, "left out the rows whose figure is printed as 0");
    return;
  }
  at_place(place(line), [&] { checked_as_measured(time); });
  if (table_.rows.size() == most_rows)
    throw error(line, fmt::format("more than {} rows", most_rows));
  table_.rows.push_back({series, bytes, time, calls, name_, {}, name_, line.number});
}

MeasurementTable Log::finish() {
  if (!table_.rows.empty()) return std::move(table_);
  if (table_.notes.empty()) throw bad_input("{}: the log has no results; is it cut short?", name_);
  throw bad_input("{}: the log has no results that can be used:\n  {}", name_,
                  fmt::join(table_.notes, "\n  "));
}

Bytes whole_buffer(const Series& series, Bytes size) {
  const auto op = collectives.find(series.op);
  if (!op || !has_blocks(*op) || is_reduction(*op)) return size;
  // Held just past the largest size, so that the product cannot wrap round.
  return std::min(size, largest_size / series.ranks() + 1_B) * series.ranks();
}

}  // namespace linkcast::logs
