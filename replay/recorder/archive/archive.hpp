#pragma once

#include "replay/recorder/archive/events.hpp"

namespace linkcast::recorder {

/// Whether the folder has an archive that a new one would replace. Throws if it has something else
/// under those names.
bool holds_archive(const std::filesystem::path& folder);

/// Makes `folder`/traces.otf2 from whole logs. An earlier archive stays until the new one is done.
Summary write_archive(const std::filesystem::path& logs, const std::vector<RankLogs>& ranks,
                      const std::filesystem::path& folder);

}  // namespace linkcast::recorder
