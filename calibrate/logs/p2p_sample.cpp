// p2pBandwidthLatencyTest of the CUDA samples: a matrix for each way of copying, rows sending.

#include "calibrate/logs/formats.hpp"
#include "calibrate/logs/tables.hpp"

#include <set>

namespace linkcast::logs {
namespace {

constexpr Bytes default_size{160'000'000};
constexpr Bytes latency_size{16};

bool is_title(const Line& line) {
  return line.has(" Matrix") && (line.has("P2P=") || line.has("P2P Connectivity"));
}
bool begins(const Line& line) { return is_title(line) || line.has("GPU Bandwidth Latency Test"); }

using Pairs = std::set<std::pair<int, int>>;

void read_copies(Lines matrix, const Pairs& without_access, Log& log) {
  const Line& title = matrix.front();
  const bool both_ways = title.has("Bidirectional");
  const bool latency = title.has("Latency");
  const bool enabled = title.has("P2P=Enabled");
  const Bytes size = latency ? latency_size : log.size_or(title, default_size);
  // A latency title has two matrices. The second, which is not read, is the CPU's time to enqueue.
  for (const auto& [line, from, to, value] : read_matrix(matrix, true, log)) {
    const bool local = from == to;
    if (local && (both_ways || !enabled)) continue;
    const bool direct = enabled && !without_access.contains({from, to});
    Series series = log.series("cuda", "d2d");
    series.gpus = {from};
    if (!local) {
      series.op = fmt::format("{}_{}", direct ? "ipc" : "staged", both_ways ? "exchange" : "copy");
      series.gpus = title.has("Reads") ? std::vector{to, from} : std::vector{from, to};
      series.ranks_per_node = 2;
    }
    series.timing = Timing::loop;
    // The rate counts both directions of an exchange, and the read and the write of a local copy.
    const Bytes counted = local || both_ways ? size * 2 : size;
    log.add(*line, series, size, latency ? 1.0_us * value : counted / (1.0_GBps * value));
  }
}

void read(Lines lines, Log& log) {
  Pairs without_access;
  for (const Lines matrix : sections(lines, is_title)) {
    if (!matrix.front().has("Connectivity")) {
      read_copies(matrix, without_access, log);
      continue;
    }
    without_access.clear();
    for (const MatrixCell& cell : read_matrix(matrix, true, log)) {
      if (cell.value == 0) without_access.emplace(cell.row, cell.column);
    }
  }
}

}  // namespace

const Format p2p_sample{"p2pBandwidthLatencyTest", begins, read};

}  // namespace linkcast::logs
