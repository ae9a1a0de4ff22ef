#include "calibrate/fit/fit.hpp"

#include "platforms/document.hpp"
#include "platforms/document_writer.hpp"

#include <algorithm>

namespace linkcast {
namespace {

std::string figures(const Segment& segment, const SegmentIntervals& intervals) {
  std::string text = fmt::format("latency: {}", segment.latency);
  if (segment.rate != unlimited) text += fmt::format(", rate: {}", segment.rate);
  if (intervals.latency)
    text += fmt::format(", latency_90: [{}, {}]", intervals.latency->low, intervals.latency->high);
  if (intervals.rate && segment.rate != unlimited)
    text += fmt::format(", rate_90: [{}, {}]", intervals.rate->low, intervals.rate->high);
  return text;
}

std::string curve_text(const Curve& curve, const std::vector<SegmentIntervals>& intervals) {
  if (curve.segments.size() == 1)
    return fmt::format("{{{}, origin: {}}}", figures(curve.segments[0], intervals[0]),
                       origins[curve.origin]);
  std::vector<std::string> segments;
  segments.reserve(curve.segments.size());
  for (std::size_t i = 0; i < curve.segments.size(); ++i) {
    segments.push_back(fmt::format("{{from: {}, {}}}", curve.segments[i].from.value,
                                   figures(curve.segments[i], intervals[i])));
  }
  return fmt::format("{{origin: {}, segments: [{}]}}", origins[curve.origin],
                     fmt::join(segments, ", "));
}

void set_curve(Field& document, const CurveName& name, const std::string& value) {
  const std::string entry = fmt::format("{{{}: {}}}", yaml_text(name.name), value);
  document.merge(Field::parse(
      "the fit", name.stack.empty()
                     ? "costs: " + entry
                     : fmt::format("stacks: {{{}: {}}}", yaml_text(name.stack), entry)));
}

}  // namespace

std::string fitted_file(Field document, const Fit& fit) {
  for (const FittedCurve& curve : fit.curves) {
    set_curve(document, curve.name, "[]");  // Otherwise the old curve's keys would stay.
    set_curve(document, curve.name, curve_text(curve.name.in(fit.platform), curve.intervals));
  }
  std::vector<Field> sections = document.entries();
  std::erase_if(sections, [](const Field& section) {
    return std::ranges::any_of(std::array{"format", "extends", "fit"},
                               [&](const char* key) { return same_name(section.key(), key); });
  });
  return fmt::format(
      "# Written by linkcast fit. latency_90 and rate_90 are 90% intervals.\nformat: {}\n{}\n{}",
      format_version, to_yaml(sections), to_yaml(fit.record));
}

}  // namespace linkcast
