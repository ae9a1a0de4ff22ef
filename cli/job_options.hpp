#pragma once

#include "cli/report.hpp"
#include "replay/benchmark.hpp"
#include "replay/simulate.hpp"

namespace linkcast::cli {

/// Names a platform and changes its fields.
struct PlatformOptions {
  std::string name;
  std::vector<std::string> changes;

  /// `names` is "-p,--platform", or a positional name.
  void declare(std::vector<Option>& options, const std::string& names);
  Platform load() const;
};

/// The options of every command that simulates a job.
struct JobOptions {
  PlatformOptions platform;
  std::string stack = "ideal";
  std::vector<std::string> settings;
  std::string nodes;
  std::string ranks_per_node;
  std::string settings_file;
  std::string gpus;
  std::string nics;
  std::string order = "block";
  std::string rank_file;
  std::string buffers;
  std::string solver = "incremental";
  bool exact = false;
  std::string format;

  void declare(std::vector<Option>& options);

  /// Those of --settings-from that the stack models, then those of --set. Warns of the others.
  std::vector<std::string> all_settings(const std::string& stack_name) const;
  Stack load_stack() const;
  /// Without a size.
  Benchmark benchmark(std::string_view op, const Platform& on, const std::string& timing,
                      const std::string& root) const;
  JobShape shape() const;
  std::optional<Buffers> chosen_buffers() const;
  SolverKind chosen_solver() const { return solver_kinds.parse(solver); }
};

/// The value of an option that counts something; nothing if it was not given.
std::optional<int> parse_count(std::string_view option, const std::string& value, int least = 1);

/// "8:1G" doubles from one size to the other; "4K,1M" lists sizes; the two combine.
std::vector<Bytes> parse_sizes(std::string_view text);

/// The same for counts, from 1 to `most`.
std::vector<int> parse_counts(std::string_view option, std::string_view text, int most);
/// In order, and each once.
std::vector<Bytes> ascending(std::vector<Bytes> sizes);

/// Warns of each user's algorithm in `stack` that fitted no call of the run.
void warn_of_unused_algorithms(const Stack& stack, const Result& result);

/// The lines that say what was simulated.
void describe_job(Report& report, const Platform& platform, const Stack& stack,
                  const Placement& placement);

}  // namespace linkcast::cli
