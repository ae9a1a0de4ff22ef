#pragma once

#include "analysis/sweep/finding.hpp"

#include <map>

namespace linkcast::sweep {

/// Findings by the fingerprints of their runs, kept in a folder as they come. Each process appends
/// to a file of its own, so a kill at any moment tears one last line at most, which is ignored.
class Ledger {
 public:
  /// Reads what earlier sweeps left in `folder`, unless it is to start `afresh`.
  Ledger(const std::filesystem::path& folder, bool afresh);
  Ledger(const Ledger&) = delete;
  ~Ledger();

  const Finding* find(const std::string& fingerprint) const;
  std::size_t size() const { return findings_.size(); }

  /// A finding as one line of text, which `take` and `keep` read without loss.
  static std::string line(const std::string& fingerprint, const Finding& finding);
  /// Takes in a line for this sweep only.
  void take(std::string_view line);
  /// The same, and it is on the disk when this returns.
  void keep(std::string_view line);

 private:
  std::filesystem::path folder_;
  int file_ = -1;
  std::map<std::string, Finding> findings_;
};

}  // namespace linkcast::sweep
