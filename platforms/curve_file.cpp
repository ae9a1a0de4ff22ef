#include "platforms/curve_file.hpp"

namespace linkcast {
namespace {

void read_segment(const Field& field, Segment& segment) {
  field.read("latency", segment.latency, parse_seconds);
  field.read("rate", segment.rate, parse_rate);
}

}  // namespace

Curve read_curve(const Field& field) {
  field.allow({"latency", "rate", "segments", "origin", "latency_90", "rate_90"});
  Curve curve;
  field.read("origin", curve.origin, origins);
  if (const Field* segments = field.find("segments")) {
    curve.segments.clear();
    for (const Field& item : segments->items()) {
      Segment segment;
      item.allow({"from", "latency", "rate", "latency_90", "rate_90"})
          .read("from", segment.from, parse_bytes);
      read_segment(item, segment);
      if (curve.segments.empty() ? segment.from != 0_B
                                 : segment.from <= curve.segments.back().from) {
        throw item.error(
            "the first segment must start from 0, and each later one from a larger size");
      }
      curve.segments.push_back(segment);
    }
    if (curve.segments.empty()) throw segments->error("the list is empty");
  }
  // Beside segments, as when a file extends another, these hold for every segment.
  for (Segment& segment : curve.segments) read_segment(field, segment);
  return curve;
}

Overheads read_overheads(const Field& field) {
  Overheads overheads;
  for (const Field& entry : field.entries()) overheads[entry.key()] = read_curve(entry);
  return overheads;
}

}  // namespace linkcast
