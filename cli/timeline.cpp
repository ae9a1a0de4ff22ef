#include "cli/timeline.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <queue>

namespace linkcast::cli {
namespace {

std::string json_string(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// Viewers count whole nanoseconds. Rounding both ends of a span keeps it clear of the next.
std::int64_t nanoseconds(Seconds time) { return std::llround(time.value * 1e9); }

class TimelineWriter {
 public:
  explicit TimelineWriter(const Program& program) : program_(program) {
    for (const std::string& name : program.call_names) names_.push_back(json_string(name));
    for (Rank rank = 0; rank < program.ranks; ++rank) {
      add(R"({{"ph":"M","name":"process_name","pid":{},"args":{{"name":"rank {}"}}}})", rank + 1,
          rank);
      add(R"({{"ph":"M","name":"process_sort_index","pid":{},"args":{{"sort_index":{}}}}})",
          rank + 1, rank);
    }
    if (!program.lanes.empty())
      add(R"({{"ph":"M","name":"process_name","pid":{},"args":{{"name":"critical path"}}}})",
          path_process());
  }

  /// Spans come in the order of their starts.
  void write(const Span& span) {
    const Rank rank = program_.lanes[span.lane].rank;
    write(span, rank + 1, title_of(span));
    if (span.critical) write(span, path_process(), "operations");
  }

  std::string finish() && { return std::move(text_) + "\n]}\n"; }

 private:
  /// When a row is free again, and its number.
  using Row = std::pair<std::int64_t, int>;
  using Rows = std::priority_queue<Row, std::vector<Row>, std::greater<>>;

  template <class... Args>
  void add(fmt::format_string<Args...> format, Args&&... args) {
    text_ += text_.empty() ? "{\"displayTimeUnit\":\"ns\",\"traceEvents\":[\n" : ",\n";
    fmt::format_to(std::back_inserter(text_), format, std::forward<Args>(args)...);
  }

  int path_process() const { return program_.ranks + 1; }

  std::string title_of(const Span& span) const {
    if (span.in_background) return "requests";
    const bool named =
        span.lane < std::ssize(program_.lane_names) && !program_.lane_names[span.lane].empty();
    return named ? program_.lane_names[span.lane] : "operations";
  }

  /// Spans with one title that overlap get rows of their own.
  void write(const Span& span, int process, const std::string& title) {
    const std::int64_t begin = nanoseconds(span.begin);
    const std::int64_t end = nanoseconds(span.end);
    Rows& rows = rows_[{process, title}];
    int row = next_row_;
    if (!rows.empty() && rows.top().first <= begin) {
      row = rows.top().second;
      rows.pop();
    } else {
      add(R"({{"ph":"M","name":"thread_name","pid":{},"tid":{},"args":{{"name":{}}}}})", process,
          next_row_++, json_string(title));
    }
    rows.emplace(end, row);
    std::string details = fmt::format(R"("rank":{},"line":{},"critical":{})",
                                      program_.lanes[span.lane].rank, span.line, span.critical);
    if (span.activity == Activity::communication) {
      details += fmt::format(R"(,"bytes":{},"waiting_us":{:.3f})", span.bytes.value,
                             in_microseconds(span.waiting));
    }
    add(R"({{"ph":"X","name":{},"cat":"{}","pid":{},"tid":{},"ts":{:.3f},"dur":{:.3f},"args":{{{}}}}})",
        names_[span.name], activities[span.activity], process, row, begin / 1e3,
        (end - begin) / 1e3, details);
  }

  const Program& program_;
  std::vector<std::string> names_;
  std::map<std::pair<int, std::string>, Rows> rows_;
  int next_row_ = path_process() + 1;  ///< Viewers take a thread with a process's number for it.
  std::string text_;
};

}  // namespace

std::string timeline_json(const Program& program, const Result& result) {
  std::vector<Span> spans = result.timeline;
  std::ranges::stable_sort(spans, std::less(), &Span::begin);
  TimelineWriter writer(program);
  for (const Span& span : spans) writer.write(span);
  return std::move(writer).finish();
}

}  // namespace linkcast::cli
