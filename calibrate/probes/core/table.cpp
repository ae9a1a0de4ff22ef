#include "core/table.hpp"

#include <algorithm>
#include <sstream>

namespace linkcast::probes {
namespace {

constexpr int kFormatVersion = 1;

std::string csv_field(const std::string& text) {
  if (text.find_first_of(",\"\n") == std::string::npos) return text;
  std::string field = "\"";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return field + '"';
}

}  // namespace

std::string join(const std::vector<std::string>& words, const std::string& separator) {
  std::string text;
  for (const std::string& word : words) text.append(text.empty() ? "" : separator).append(word);
  return text;
}

Series Series::with(const std::string& name, const std::string& value) const {
  Series copy = *this;
  copy.settings.push_back(name + '=' + value);
  return copy;
}

Series Series::as(const std::string& other_op, const std::string& other_buffers) const {
  Series copy = *this;
  copy.op = other_op;
  copy.buffers = other_buffers;
  return copy;
}

std::string Series::label() const {
  std::vector<std::string> words{op, buffers};
  words.insert(words.end(), settings.begin(), settings.end());
  return join(words, " ");
}

void Table::describe(const std::string& key, std::string value) {
  std::replace(value.begin(), value.end(), '\n', ' ');
  const std::pair line{key, std::move(value)};
  if (std::find(description_.begin(), description_.end(), line) == description_.end()) {
    description_.push_back(line);
  }
}

void Table::add(const Series& series, Bytes size, const Summary& summary) {
  std::vector<std::string> gpus;
  gpus.reserve(series.gpus.size());
  for (const int gpu : series.gpus) gpus.push_back(std::to_string(gpu));
  std::vector<std::string> settings = series.settings;
  std::sort(settings.begin(), settings.end());

  std::ostringstream row;
  row << csv_field(series.stack) << ',' << series.op << ',' << series.nodes << ','
      << series.ranks_per_node << ',' << join(gpus, " ") << ',' << series.buffers << ",,"
      << csv_field(join(settings, " ")) << ',' << csv_field(series.variant) << ',' << series.timing
      << ',' << size.count << ',' << summary.median.count() << ",," << summary.p10.count() << ','
      << summary.p90.count() << ',' << summary.samples << ',' << (summary.stable ? 1 : 0);
  rows_.push_back(row.str());
}

void Table::write(std::ostream& out) const {
  out << "# linkcast-measurements: " << kFormatVersion << '\n';
  for (const auto& [key, value] : description_) out << "# " << key << ": " << value << '\n';
  out << "stack,op,nodes,ranks_per_node,gpus,buffers,algorithm,settings,variant,timing,bytes,"
         "time_us,source,p10_us,p90_us,samples,stable\n";
  for (const std::string& row : rows_) out << row << '\n';
}

}  // namespace linkcast::probes
