// The OSU Micro-Benchmarks. The banner names the test, but is no proof of where the buffers are.

#include "calibrate/logs/formats.hpp"
#include "calibrate/logs/tables.hpp"

#include <algorithm>

namespace linkcast::logs {
namespace {

constexpr Rate megabyte_a_second{1e6};

constexpr std::pair<std::string_view, std::string_view> ops_by_title[] = {
    {"Latency", "latency"},
    {"Multi Latency", "latency"},
    {"Bandwidth", "bw"},
    {"Multiple Bandwidth / Message Rate", "bw"},
    {"Bi-Directional Bandwidth", "bibw"},
    {"Allgather Latency", "allgather"},
    {"Allgatherv Latency", "allgatherv"},
    {"Allreduce Latency", "allreduce"},
    {"All-to-All Personalized Exchange Latency", "alltoall"},
    {"All-to-Allv Personalized Exchange Latency", "alltoallv"},
    {"Barrier Latency", "barrier"},
    {"Broadcast Latency", "bcast"},
    {"Gather Latency", "gather"},
    {"Gatherv Latency", "gatherv"},
    {"Reduce Latency", "reduce"},
    {"Reduce_scatter Latency", "reduce_scatter"},
    {"Reduce_scatter_block Latency", "reduce_scatter_block"},
    {"Scatter Latency", "scatter"},
    {"Scatterv Latency", "scatterv"},
};

/// "# OSU MPI-CUDA Allreduce Latency Test v5.3".
bool is_banner(const Line& line) { return line.has("# OSU ") && line.has(" Test"); }

bool is_header(const Line& line) {
  const auto words = line.words();
  return words.size() > 1 && (words[0] == "Size" || (words[0] == "Avg" && line.has("Latency")));
}

/// "Allreduce Latency".
std::string title_of(const Line& banner) {
  const auto words = words_of(banner.after("# OSU "));
  const auto end = std::find(words.begin(), words.end(), "Test");
  return end <= words.begin() ? "" : fmt::format("{}", fmt::join(words.begin() + 1, end, " "));
}

Series describe(Lines test, std::string_view op, Log& log) {
  const Line& banner = test.front();
  const RunFacts& facts = log.facts;
  const bool collective = collectives.find(op).has_value();
  const bool many_pairs = banner.has("Multi");
  const bool accelerated = banner.word_after("# OSU ") != "MPI";
  const Line* pairs = find_line(test, "pairs:");
  const Line* buffers = find_line(test, "Send Buffer on");
  const bool ranks_known = !collective && (!many_pairs || pairs != nullptr);
  const bool buffers_known = buffers != nullptr || collective || !accelerated;
  log.require(banner, {{"--nodes", facts.nodes.has_value()},
                       {"--ranks-per-node", ranks_known || facts.ranks_per_node},
                       {"--stack", facts.stack.has_value()},
                       {"--buffers", buffers_known || facts.buffers}});

  Series series = log.series(*facts.stack, op);
  if (collective) {
    series.nodes = *facts.nodes;
    series.timing = Timing::mean;
  } else {
    log.place_pairs(banner, pairs ? log.count(*pairs, pairs->word_after("pairs:")) : 1, series);
  }
  if (!ranks_known) series.ranks_per_node = *facts.ranks_per_node;
  series.buffers = buffers ? buffers_of(buffers->word_after("Send Buffer on") != "HOST",
                                        buffers->word_after("Receive Buffer on") != "HOST")
                           : log.buffers_or(banner, buffers_of(accelerated, accelerated));
  return series;
}

void read_table(Lines lines, const Series& series, Log& log) {
  const Columns table(lines, log);
  const bool rate = series.op.ends_with("bw");
  const std::size_t column = rate ? table.require({"Bandwidth(MB/s)", "MB/s"})
                                  : table.require({"AvgLatency(us)", "Latency(us)"});
  for (const auto& row : table.rows()) {
    if (row.line->text.ends_with("Fail")) {
      log.note(*row.line, "left out the rows that failed validation");
      continue;
    }
    const double figure = table.number(row, column);
    const Bytes size = table.size(row);
    log.add(*row.line, series, whole_buffer(series, size),
            rate ? size / (megabyte_a_second * figure) : 1.0_us * figure);
  }
}

void read(Lines lines, Log& log) {
  for (const Lines test : sections(lines, is_banner)) {
    const Line& banner = test.front();
    const std::string title = title_of(banner);
    const auto* known = std::find_if(std::begin(ops_by_title), std::end(ops_by_title),
                                     [&](const auto& op) { return same_name(op.first, title); });
    if (known == std::end(ops_by_title) || !banner.word_after("# OSU ").starts_with("MPI")) {
      log.note(banner,
               fmt::format("left out {}, which is not modelled", in_quotes(banner.after("# "))));
      continue;
    }
    const auto tables = sections(test, is_header);
    if (tables.empty()) throw log.error(banner, "this test has no table; is the log cut short?");
    const Series series = describe(test, known->second, log);
    for (const Lines table : tables) read_table(table, series, log);
  }
}

}  // namespace

const Format osu{"the OSU benchmarks", is_banner, read};

}  // namespace linkcast::logs
