#include "cli/html_causes.hpp"

namespace linkcast::cli {

void add_causes(Report& report, const SizeSeries& series,
                const std::function<const Stack&(std::size_t size)>& stack_at) {
  std::vector<SizeSeries::Point> points(series.sizes.size());
  for (std::size_t size = 0; size < points.size(); ++size) points[size] = {size, &stack_at(size)};
  Table by_cause{{"causes", ""}, {{"bytes", ""}}};
  for (const Cause cause : causes.values())
    by_cause.columns.push_back({fmt::format("{}_s", causes[cause]), ""});
  Table links{{"busiest_links", ""}, {{"link", ""}, {"utilisation", ""}}};
  Bytes largest;
  for (std::size_t size = 0; const Outcome& outcome : series.simulate(points, true)) {
    const Bytes bytes = series.sizes[size++];
    const Result* result = std::get_if<Result>(&outcome);
    if (result == nullptr || result->time == Seconds{}) continue;
    const double scale = series.benchmark.reported_time(*result) / result->time;
    auto& row = by_cause.rows.emplace_back(1, bytes);
    for (const Cause cause : causes.values())
      row.emplace_back(result->critical_path[cause] * scale);
    if (bytes < largest) continue;
    largest = bytes;
    links.rows.clear();
    for (const LinkLoad& link : result->busiest_links)
      links.rows.push_back({link.name, Share{link.bytes / link.capacity / result->time}});
  }
  report.add(std::move(by_cause));
  report.add(std::move(links));
}

}  // namespace linkcast::cli
