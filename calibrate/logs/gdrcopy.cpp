// GDRCopy's copylat and copybw: the CPU writes and reads mapped GPU memory.

#include "calibrate/logs/formats.hpp"
#include "calibrate/logs/tables.hpp"

namespace linkcast::logs {
namespace {

/// What copybw prints as MB/s.
constexpr Rate mebibyte_a_second{0x1p20};

bool is_latency_row(const Line& line) {
  return line.text.starts_with("gdr_copy_") && !line.has("num iters");
}
bool names_size(const Line& line) { return line.has("ing test, size="); }
bool begins(const Line& line) {
  return line.text.starts_with("selecting device") || line.text.starts_with("gdr_copy_") ||
         names_size(line);
}

void read(Lines lines, Log& log) {
  std::vector<int> gpus;
  const auto add = [&](const Line& line, bool to_gpu, Bytes size, Seconds time) {
    Series series = log.series("gdrcopy", to_gpu ? "gdrcopy_h2d" : "gdrcopy_d2h");
    series.buffers = buffers_of(!to_gpu, to_gpu);
    series.gpus = gpus;
    log.add(line, series, size, time);
  };

  const Line* test = nullptr;  // A bandwidth test whose result is still to come.
  std::string_view above;
  for (const Line& line : lines) {
    if (line.has("selecting device")) gpus = {log.count(line, line.word_after("device"))};
    if (names_size(line)) test = &line;
    if (is_latency_row(line)) {
      const auto words = line.words();
      if (words.size() < 3) throw log.error(line, "this row is cut short");
      check_last_figure(line, words[2], std::exchange(above, words[2]), log);
      add(line, line.has("to_mapping"), log.size(line, words[1]),
          1.0_us * log.number(line, words[2]));
    } else if (test != nullptr && line.has(" BW:") && line.has("MB/s")) {
      const Bytes size = log.size(*test, test->word_after("size="));
      const double figure = log.number(line, leading_figure(line.word_after("BW:")));
      add(line, test->has("writing"), size, size / (mebibyte_a_second * figure));
      test = nullptr;
    }
  }
  if (test != nullptr) throw log.error(*test, "this test has no result; is the log cut short?");
}

}  // namespace

const Format gdrcopy{"GDRCopy's tests", begins, read};

}  // namespace linkcast::logs
