#pragma once

#include "analysis/sweep/plan.hpp"
#include "cli/replay_job.hpp"
#include "platforms/field.hpp"

#include <map>

namespace linkcast::cli {

/// Turns the runs of a plan into replays.
class SweepJobs {
 public:
  /// Throws where a line of the plan is at fault: where no design can even be set up with it.
  explicit SweepJobs(const sweep::Plan& plan);

  ReplayOptions options(const sweep::Run& run) const;
  /// A digest of all that a run's result depends on, the contents of files included.
  std::string fingerprint(const sweep::Run& run);

 private:
  void check_parameters() const;
  void check_choices() const;
  std::size_t digest_of_file(const std::filesystem::path& path);
  std::string with_files(const Field& document);

  const sweep::Plan& plan_;
  std::vector<std::optional<Field>> documents_;  ///< Of those works that are workload files.
  std::map<std::string, std::size_t> digests_;
};

}  // namespace linkcast::cli
