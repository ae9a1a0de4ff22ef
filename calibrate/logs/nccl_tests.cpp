// nccl-tests. Only recent releases name the operation; for older ones the columns tell it.

#include "calibrate/logs/formats.hpp"
#include "calibrate/logs/nccl_rows.hpp"
#include "model/words.hpp"

#include <algorithm>
#include <set>

namespace linkcast::logs {
namespace {

constexpr std::string_view start_mark = "Collective test starting:";
constexpr std::string_view end_mark = "Out of bounds values";

constexpr std::pair<std::string_view, std::string_view> other_spellings[] = {
    {"all_reduce", "allreduce"}, {"all_gather", "allgather"}, {"broadcast", "bcast"}};

/// 1 to 4 for the lines that open a run, in their order; else 0.
int opening_stage(const Line& line) {
  if (line.has("nccl-tests version")) return 1;
  if (line.has(start_mark)) return 2;
  if (line.has("nThread") && line.has("minBytes")) return 3;
  return NcclTable::is_header(line) ? 4 : 0;
}

bool begins(const Line& line) { return opening_stage(line) != 0 || line.has("# Using devices"); }

std::vector<Lines> split_runs(Lines lines) {
  std::vector<Lines> runs;
  std::size_t first = 0;
  int reached = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const int stage = opening_stage(lines[i]);
    if (stage == 0) continue;
    if (stage <= std::exchange(reached, stage)) {
      runs.push_back(lines.subspan(first, i - first));
      first = i;
    }
  }
  runs.push_back(lines.subspan(first));
  return runs;
}

std::string stack_of(Lines run, const Log& log) {
  if (const Line* line = find_line(run, "nccl-library=")) {
    const int code = log.count(*line, line->word_after("nccl-library="));
    const int major = code < 10000 ? 1000 : 10000;  // 2804 is 2.8.4, and 22902 is 2.29.2.
    return fmt::format("nccl@{}.{}", code / major, code % major / 100);
  }
  if (const Line* line = find_line(run, "NCCL version ")) {
    const auto parts = split(line->word_after("NCCL version "), ".");
    if (parts.size() > 2) return fmt::format("nccl@{}.{}", parts[0], parts[1]);
  }
  const auto& given = log.facts.stack;
  return given && op_name(*given).find("ccl") != std::string::npos ? *given : "nccl";
}

/// From "Rank 0 Group 0 Pid 25 on node001 device 0 [0x53] ...", unless ranks are missing.
bool place_listed_ranks(Lines run, Series& series, const Log& log) {
  std::map<std::string_view, std::vector<int>> devices;
  int ranks = 0;
  for (const Line& line : run) {
    if (!line.has("Rank ") || !line.has(" Pid ") || !line.has(" device ")) continue;
    if (line.has("Group ") && line.word_after("Group ") != "0") {
      throw log.error(line, "a run that NCCL_TESTS_SPLIT divides into groups is not modelled");
    }
    if (log.count(line, line.word_after("Rank ")) != ranks++) return false;
    devices[line.word_after(" on ")].push_back(log.count(line, line.word_after(" device ")));
  }
  if (devices.empty()) return false;
  const std::vector<int>& gpus = devices.begin()->second;
  for (const auto& [host, its_gpus] : devices) {
    if (its_gpus.size() == gpus.size()) continue;
    throw log.error(
        run.front(),
        fmt::format("{} has {} and {} has {}; nodes must have equally many", host,
                    counted(its_gpus.size(), "rank"), devices.begin()->first, gpus.size()));
  }
  series.nodes = static_cast<int>(devices.size());
  series.ranks_per_node = static_cast<int>(gpus.size());
  // NCCL cannot share a GPU, so a repeated number means that each rank sees only its own.
  const bool distinct = std::set(gpus.begin(), gpus.end()).size() == gpus.size();
  const bool in_order = std::is_sorted(gpus.begin(), gpus.end()) && gpus.back() < std::ssize(gpus);
  if (distinct && !in_order) series.gpus = gpus;
  return true;
}

std::string op_of(Lines run, const NcclTable& table, std::int64_t ranks, const Log& log) {
  std::string name;
  if (const Line* line = find_line(run, start_mark)) {
    name = split(line->word_after(start_mark), "_perf").front();
  } else if (log.facts.op) {
    name = op_name(*log.facts.op);
  } else if (const auto ops = table.possible_ops(ranks); ops.size() == 1) {
    name = ops.front();
  } else {
    throw log.error(
        run.front(),
        fmt::format("the log does not name its operation; give --op {}",
                    ops.empty() ? "NAME" : fmt::format("{}", fmt::join(ops, " or --op "))));
  }
  for (const auto& [theirs, ours] : other_spellings) {
    if (name == theirs) return std::string(ours);
  }
  return name;
}

/// A run's settings promise a summary, or at least the largest size. A bare table promises nothing.
void check_finished(Lines run, const NcclTable::Row& last, const Log& log) {
  const Line* settings = find_line(run, "minBytes");
  if (settings == nullptr || find_line(run, end_mark) != nullptr) return;
  const Bytes largest = log.size(*settings, settings->word_after("maxBytes"));
  if (last.size >= largest) return;
  throw log.error(*last.line, fmt::format("the log is cut short: the test stops at {} of {}",
                                          last.size, largest));
}

void read_run(Lines run, Log& log) {
  const auto tables = sections(run, NcclTable::is_header);
  const auto table = tables.empty() ? std::nullopt : std::optional(NcclTable(tables.front(), log));
  if (!table || table->rows().empty()) {
    return log.note(run.front(), "left out a test that is cut short before its first row");
  }
  check_finished(run, table->rows().back(), log);
  if (const Line* end = find_line(run, end_mark); end != nullptr && end->has("FAILED")) {
    return log.note(*end, "left out the tests whose results were wrong");
  }

  Series series = log.series(stack_of(run, log), "");
  series.timing = find_line(run, "Blocking Enabled") ? Timing::mean : Timing::loop;
  if (!place_listed_ranks(run, series, log)) {
    log.require(run.front(), {{"--nodes", log.facts.nodes.has_value()},
                              {"--ranks-per-node", log.facts.ranks_per_node.has_value()}});
    series.nodes = *log.facts.nodes;
    series.ranks_per_node = *log.facts.ranks_per_node;
  }
  series.op = op_of(run, *table, series.ranks(), log);
  if (series.op != "sendrecv" && !collectives.find(series.op)) {
    return log.note(run.front(),
                    fmt::format("left out {}, which is not modelled", in_quotes(series.op)));
  }
  // The settings say "warmup iters: 5 iters: 20 agg iters: 1".
  std::optional<int> calls;
  if (const Line* line = find_line(run, "warmup iters:")) {
    const auto words = words_of(line->after("warmup iters:"));
    if (words.size() > 2 && words[1] == "iters:") calls = std::max(1, log.count(*line, words[2]));
  }
  for (const auto& row : table->rows())
    log.add(*row.line, series, row.size, table->time(row), calls);
}

void read(Lines lines, Log& log) {
  for (const Lines run : split_runs(lines)) read_run(run, log);
}

}  // namespace

const Format nccl_tests{"nccl-tests", begins, read};

}  // namespace linkcast::logs
