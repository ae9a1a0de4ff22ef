#pragma once

#include <iosfwd>
#include <string>
#include <utility>
#include <vector>

#include "core/stopping.hpp"

namespace linkcast::probes {

/// The columns that stay the same while the size varies.
struct Series {
  std::string stack = "cuda";
  std::string op{};
  int nodes = 1;
  int ranks_per_node = 1;
  std::vector<int> gpus{};
  std::string buffers{};
  std::vector<std::string> settings{};
  std::string variant{};
  std::string timing{};

  /// A copy with one more NAME=VALUE setting.
  Series with(const std::string& name, const std::string& value) const;
  /// A copy for another operation.
  Series as(const std::string& other_op, const std::string& other_buffers) const;
  /// The operation, buffers and settings, for messages.
  std::string label() const;
};

/// The measurement table: `# key: value` lines, a header and one row per series and size.
class Table {
 public:
  /// Adds a comment line, unless the same line is already there.
  void describe(const std::string& key, std::string value);
  void add(const Series& series, Bytes size, const Summary& summary);
  bool empty() const { return rows_.empty(); }
  void write(std::ostream& out) const;

 private:
  std::vector<std::pair<std::string, std::string>> description_;
  std::vector<std::string> rows_;
};

std::string join(const std::vector<std::string>& words, const std::string& separator);

}  // namespace linkcast::probes
