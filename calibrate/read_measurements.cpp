#include "calibrate/read_measurements.hpp"

#include "calibrate/logs/formats.hpp"
#include "platforms/text_file.hpp"

#include <algorithm>

namespace linkcast {
namespace {

const logs::Format* format_begun_by(const logs::Line& line) {
  for (const logs::Format* format : logs::formats) {
    if (format->begins(line)) return format;
  }
  return nullptr;
}

Error unrecognised(std::string_view name) {
  std::vector<std::string_view> tools;
  tools.reserve(logs::formats.size());
  for (const logs::Format* format : logs::formats) tools.push_back(format->tool);
  return bad_input("{}: this is neither a measurement table nor the output of {}", name,
                   fmt::join(tools, ", "));
}

}  // namespace

MeasurementTable read_measurements(const std::filesystem::path& path, const RunFacts& facts) {
  return parse_measurements(path.string(), read_text_file(path, 1024_MiB), facts);
}

MeasurementTable parse_measurements(std::string_view name, std::string_view text,
                                    const RunFacts& facts) {
  if (trim(text).empty()) throw bad_input("{}: the file is empty", name);
  if (is_measurement_table(text) || text.starts_with("# linkcast-measurements")) {
    return parse_measurement_table(name, text, facts);
  }

  const std::vector<logs::Line> lines = logs::clean_lines(text);
  auto begin = std::find_if(lines.begin(), lines.end(), format_begun_by);
  if (begin == lines.end()) throw unrecognised(name);
  logs::Log log(name, facts);
  // A job script may run several tools. Each gets the lines up to where another begins.
  while (begin != lines.end()) {
    const logs::Format* format = format_begun_by(*begin);
    const auto end = std::find_if(begin, lines.end(), [&](const logs::Line& line) {
      const logs::Format* other = format_begun_by(line);
      return other != nullptr && other != format;
    });
    format->read({begin, end}, log);
    begin = end;
  }
  return log.finish();
}

}  // namespace linkcast
