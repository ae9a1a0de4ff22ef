#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/options.hpp"
#include "core/table.hpp"

namespace linkcast::probes {

/// Powers of two from `first` to `last`, and the sizes half-way between them.
std::vector<Bytes> fine_sizes(Bytes first, Bytes last);
/// `first` times the powers of four, up to `last`: for variations on a finely measured series.
std::vector<Bytes> coarse_sizes(Bytes first, Bytes last);

/// One run of a probe program: its options, its progress report and the table that it fills.
class Probe {
 public:
  Probe(std::string name, Options options) : name_(std::move(name)), options_(std::move(options)) {}

  const Options& options() const { return options_; }
  Bytes max_size() const { return options_.max_size; }
  /// Every size that a main series covers.
  std::vector<Bytes> sizes() const { return fine_sizes(16_B, max_size()); }
  Table& table() { return table_; }

  /// Measures each size and adds the rows, unless the options leave the operation out.
  /// Returns the last size's result, which has no samples if nothing was measured.
  Summary sweep(Series series, const std::vector<Bytes>& sizes,
                const std::function<Summary(Bytes)>& measure_size);
  /// Says, on standard error and in the table, what was left out and why.
  void skip(const std::string& what, const std::string& why);
  void report(const std::string& message) const;

  /// Where several processes measure together, all but one are silent and write no table.
  void silence() { silent_ = true; }
  bool silent() const { return silent_; }

 private:
  std::string name_;
  Options options_;
  Table table_;
  bool silent_ = false;
};

/// A probe program's main function. Writes the table only if `body` succeeds, and returns the exit
/// status: 0, 1 for a failure, 2 for bad usage, or 77 where the probe cannot run.
int run_probe(const ProbeInfo& info, int argc, char** argv, void (*body)(Probe&));

}  // namespace linkcast::probes
