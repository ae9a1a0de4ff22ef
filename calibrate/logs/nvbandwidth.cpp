// nvbandwidth: the tests in which a copy engine moves one buffer at a time.

#include "calibrate/logs/formats.hpp"
#include "calibrate/logs/tables.hpp"

#include <algorithm>

namespace linkcast::logs {
namespace {

constexpr Bytes default_size = 512_MiB;

struct Test {
  std::string_view name;
  std::string_view op;
  Buffers buffers;
};
constexpr Test tests[] = {
    {"host_to_device_memcpy_ce", "h2d", Buffers::HD},
    {"device_to_host_memcpy_ce", "d2h", Buffers::DH},
    {"host_to_device_bidirectional_memcpy_ce", "h2d_d2h", Buffers::HD},
    {"device_to_host_bidirectional_memcpy_ce", "h2d_d2h", Buffers::DH},
    {"device_to_device_memcpy_read_ce", "ipc_copy", Buffers::DD},
    {"device_to_device_memcpy_write_ce", "ipc_copy", Buffers::DD},
};

/// "Running host_to_device_memcpy_ce."
bool is_title(const Line& line) {
  return line.text.starts_with("Running ") && line.text.ends_with('.') &&
         line.words().size() == 2 &&
         (line.has("_memcpy_") || line.has("_latency_sm") || line.has("_local_copy"));
}
bool begins(const Line& line) { return is_title(line) || line.has("nvbandwidth Version"); }

void read_test(Lines lines, const Test& test, Log& log) {
  const Line* legend = find_line(lines, "(GB/s)");
  if (legend == nullptr)
    throw log.error(lines.front(), "this test has no matrix; is the log cut short?");
  const bool peers = test.buffers == Buffers::DD;
  const Bytes size = log.size_or(lines.front(), default_size);
  const Lines matrix = lines.subspan(legend - lines.data());
  for (const auto& [line, row, column, value] : read_matrix(matrix, peers, log)) {
    if (peers && row == column) continue;
    Series series = log.series("cuda", test.op);
    series.buffers = test.buffers;
    series.timing = Timing::loop;
    series.gpus = {column};
    if (peers) series.gpus.insert(series.gpus.begin() + (legend->has("<-") ? 1 : 0), row);
    series.ranks_per_node = static_cast<int>(series.gpus.size());
    log.add(*line, series, size, size / (1.0_GBps * value));
  }
}

void read(Lines lines, Log& log) {
  for (const Lines section : sections(lines, is_title)) {
    const std::string_view name = split(section.front().after("Running "), ".").front();
    const Test* test = std::find_if(std::begin(tests), std::end(tests),
                                    [&](const Test& known) { return known.name == name; });
    if (test != std::end(tests)) {
      read_test(section, *test, log);
    } else {
      log.note(section.front(),
               "left out the tests of kernels, of many GPUs at once and of two-way peer copies");
    }
  }
}

}  // namespace

const Format nvbandwidth{"nvbandwidth", begins, read};

}  // namespace linkcast::logs
