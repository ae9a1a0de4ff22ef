#pragma once

#include "cli/report.hpp"
#include "model/platform.hpp"
#include "platforms/builtin.hpp"

namespace linkcast {

/// The style and the scripts of cli/html/, and the plotting library if the build found it.
std::span<const Builtin> builtin_html();

}  // namespace linkcast

namespace linkcast::cli {

/// The option --report. The page shows what people see of a Report, and cli/html/COMMAND.js draws
/// charts from what programs get of it.
class HtmlReport {
 public:
  Option option();
  bool is_wanted() const { return !path_.empty(); }
  /// Throws now, before the work, if `write` could not succeed.
  void check() const;
  /// Does nothing unless it is wanted. The topology is that of `nodes` nodes of `platform`.
  void write(std::string_view command, std::string_view title, const Report& report,
             const Platform& platform, int nodes) const;

 private:
  std::string path_;
};

/// `text` as it must be written to stay text in HTML or SVG.
std::string escaped(std::string_view text);

/// Figures of a node and of the fabric.
std::string topology_figures(const Platform& platform, int nodes);

}  // namespace linkcast::cli
