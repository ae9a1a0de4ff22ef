// The Intel MPI Benchmarks. A job repeats each one on its first 2, 4, 8... ranks; the rest wait.

#include "calibrate/logs/formats.hpp"
#include "calibrate/logs/tables.hpp"

namespace linkcast::logs {
namespace {

bool is_title(const Line& line) { return line.has("# Benchmarking "); }
bool begins(const Line& line) {
  return is_title(line) || (line.has("Intel") && line.has("MPI Benchmark"));
}
bool is_header(const Line& line) { return line.has("#repetitions"); }

/// Reduce_scatter is not among them: the log does not say whether its size is a block or the whole.
std::optional<std::string> op_of(std::string_view benchmark) {
  if (benchmark == "PingPong") return "latency";
  if (benchmark == "Sendrecv") return "sendrecv";
  if (benchmark == "Uniband") return "bw";
  if (benchmark == "Biband") return "bibw";
  const auto op = collectives.find(benchmark);
  if (!op || plain_form(*op) == Collective::reduce_scatter) return std::nullopt;
  return op_name(benchmark);
}

/// The ranks that take part fill one node before the next.
void place(Lines test, Series& series, const Log& log) {
  const Line* processes = find_line(test, "#processes =");
  if (processes == nullptr)
    throw log.error(test.front(), "'#processes' is missing after this line");
  const int active = log.count(*processes, processes->word_after("#processes ="));
  const Line* waiting = find_line(test, "waiting in MPI_Barrier");
  const int job = active + (waiting ? log.count(*waiting, waiting->word_after("(")) : 0);
  const int nodes = *log.facts.nodes;
  const int seats = job / nodes;
  if (active == 0 || job % nodes != 0 || (active > seats && active % seats != 0)) {
    throw log.error(*processes,
                    fmt::format("{} of the job's {} ranks do not fill {} evenly; check --nodes",
                                active, job, counted(nodes, "node")));
  }
  series.ranks_per_node = std::min(active, seats);
  series.nodes = active / series.ranks_per_node;
  if (std::ssize(series.gpus) == seats) series.gpus.resize(series.ranks_per_node);
}

void read_test(Lines test, Log& log) {
  const Line& title = test.front();
  const std::string_view benchmark = title.word_after("# Benchmarking ");
  const auto op = op_of(benchmark);
  if (!op)
    return log.note(title, fmt::format("left out {}, which is not read", in_quotes(benchmark)));
  const auto tables = sections(test, is_header);
  if (tables.empty()) throw log.error(title, "this test has no table; is the log cut short?");
  log.require(title,
              {{"--nodes", log.facts.nodes.has_value()}, {"--stack", log.facts.stack.has_value()}});

  Series series = log.series(*log.facts.stack, *op);
  series.buffers = log.buffers_or(title, Buffers::HH);
  if (collectives.find(*op)) series.timing = Timing::mean;
  if (*op == "sendrecv") series.timing = Timing::loop;
  place(test, series, log);

  const Columns table(tables.front(), log);
  const bool rate = op->ends_with("bw");
  const std::size_t column =
      rate ? table.require({"Msg/sec"}) : table.require({"t_avg[usec]", "t[usec]"});
  for (const auto& row : table.rows()) {
    const double figure = table.number(row, column);
    log.add(*row.line, series, whole_buffer(series, table.size(row)),
            rate ? Seconds(1 / figure) : 1.0_us * figure);
  }
}

void read(Lines lines, Log& log) {
  if (!is_title(lines.front()) && find_line(lines, "MPI_Finalize") == nullptr) {
    throw log.error(lines.back(), "the log is cut short: it never reaches MPI_Finalize");
  }
  // A size that ran out of time or memory has words in place of its figures.
  std::vector<Line> results;
  for (const Line& line : lines) {
    if (line.has("time-out") || line.has("out-of-mem") || line.has("int-overflow")) {
      log.note(line, "left out the sizes that did not run");
    } else {
      results.push_back(line);
    }
  }
  for (const Lines test : sections(results, is_title)) read_test(test, log);
}

}  // namespace

const Format imb{"the Intel MPI Benchmarks", begins, read};

}  // namespace linkcast::logs
