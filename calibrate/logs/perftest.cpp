// perftest: ib_write_lat, ib_read_bw and the like. A log shows only its own side's memory.

#include "calibrate/logs/formats.hpp"
#include "calibrate/logs/tables.hpp"

namespace linkcast::logs {
namespace {

constexpr Rate mebibyte_a_second{0x1p20};
constexpr Rate gigabit_a_second{1e9 / 8};

/// "RDMA_Write BW Test", "Send Latency Test".
bool is_title(const Line& line) {
  return (line.text.ends_with(" BW Test") || line.text.ends_with(" Latency Test")) &&
         (line.text.starts_with("RDMA_") || line.text.starts_with("Send ") ||
          line.text.starts_with("Atomic "));
}
bool opens_gpu(const Line& line) {
  return line.has("initializing CUDA") || line.has("Using ROCm Device");
}
bool begins(const Line& line) { return is_title(line) || opens_gpu(line); }
bool is_header(const Line& line) { return line.has("#bytes") && line.has("#iterations"); }

void read_table(Lines lines, const Series& series, Log& log) {
  const Columns table(lines, log);
  const bool rate = series.op.ends_with("bw");
  const auto gigabits = table.find({"BWaverage[Gb/sec]"});
  const std::size_t column =
      rate ? table.require({"BWaverage[Gb/sec]", "BWaverage[MB/sec]", "BWaverage[MiB/sec]"})
           : table.require({"t_typical[usec]", "t_avg[usec]"});
  const Rate unit = gigabits ? gigabit_a_second : mebibyte_a_second;
  for (const auto& row : table.rows()) {
    const double figure = table.number(row, column);
    const Bytes size = table.size(row);
    log.add(*row.line, series, size, rate ? size / (unit * figure) : 1.0_us * figure);
  }
}

void read_test(Lines test, bool on_gpu, Log& log) {
  const Line& title = test.front();
  if (title.has("Atomic"))
    return log.note(title, "left out the atomic tests, which are not modelled");
  const auto tables = sections(test, is_header);
  if (tables.empty()) throw log.error(title, "this test has no table; is the log cut short?");

  const std::string verb = title.has("Read") ? "read" : title.has("Write") ? "write" : "send";
  const std::string_view stream = title.has("Bidirectional") ? "rdma_bibw" : "rdma_bw";
  const std::string_view single = verb == "read" ? "rdma_read" : "rdma_latency";
  Series series = log.series("verbs", title.has(" BW ") ? stream : single);
  if (verb != "write" && series.op != "rdma_read") series.settings["verb"] = verb;
  log.place_pairs(title, 1, series);
  series.buffers = log.buffers_or(title, buffers_of(on_gpu, on_gpu));
  for (const Lines table : tables) read_table(table, series, log);
}

void read(Lines lines, Log& log) {
  // The GPU buffer is announced before its test's title.
  const auto tests = sections(lines, is_title);
  auto test = tests.begin();
  bool on_gpu = false;
  for (const Line& line : lines) {
    on_gpu = on_gpu || opens_gpu(line);
    if (is_title(line)) read_test(*test++, std::exchange(on_gpu, false), log);
  }
}

}  // namespace

const Format perftest{"perftest", begins, read};

}  // namespace linkcast::logs
