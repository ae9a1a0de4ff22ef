#include "replay/memory.hpp"

#include "model/error.hpp"
#include "model/words.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <fstream>
#include <optional>

namespace linkcast {
namespace {

namespace fs = std::filesystem;

constexpr const char* setting = "LINKCAST_MEMORY";
constexpr std::string_view advice = "check the job's size (--nodes, --ranks) and its input";

/// The figure on a line of the kernel's such as "MemAvailable: 1024 kB".
std::optional<Bytes> listed_size(const fs::path& file, std::string_view key) {
  std::ifstream stream(file);
  for (std::string word; stream >> word;) {
    if (std::uint64_t kilobytes = 0; word == key && stream >> kilobytes) return 1_KiB * kilobytes;
  }
  return std::nullopt;
}

/// The limits of the groups above a group hold for it too.
Bytes least_limit(const fs::path& mount, fs::path group, std::string_view file) {
  Bytes least = largest_size;
  for (;; group = group.parent_path()) {
    if (std::uint64_t limit = 0; std::ifstream(mount / group / file) >> limit)
      least = std::min(least, Bytes(limit));
    if (group.empty()) return least;
  }
}

Bytes resident_in(const char* statm) {
  char text[128];
  const int file = open(statm, O_RDONLY | O_CLOEXEC);
  if (file < 0) return {};
  const char* const end = text + std::max<ssize_t>(read(file, text, sizeof text), 0);
  close(file);
  const char* const space = std::find(std::cbegin(text), end, ' ');
  std::uint64_t pages = 0;
  if (space != end) std::from_chars(space + 1, end, pages);
  return Bytes(pages * getpagesize());
}

Bytes& ceiling() {
  static Bytes bytes = [] {
    const char* chosen = std::getenv(setting);
    if (chosen == nullptr || *chosen == '\0') return available_memory() / 5 * 4;
    return at_place(setting, [&] { return parse_bytes(chosen); });
  }();
  return bytes;
}

}  // namespace

Bytes memory_ceiling() { return ceiling(); }

void set_memory_ceiling(Bytes bytes) { ceiling() = bytes; }

void share_memory_among(int processes) {
  if (std::getenv(setting) == nullptr) ceiling() = ceiling() / processes;
}

Bytes available_memory(const fs::path& root) {
  Bytes least = listed_size(root / "proc/meminfo", "MemAvailable:").value_or(largest_size);
  const fs::path mount = root / "sys/fs/cgroup";
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const auto parts = split(line, ":");
    if (parts.size() != 3) continue;
    const fs::path group = fs::path(parts[2]).relative_path();
    if (parts[1].empty()) least = std::min(least, least_limit(mount, group, "memory.max"));
    if (parts[1] == "memory")
      least = std::min(least, least_limit(mount / "memory", group, "memory.limit_in_bytes"));
  }
  return least;
}

Bytes resident_memory() { return resident_in("/proc/self/statm"); }

Bytes resident_memory(pid_t process) {
  return resident_in(fmt::format("/proc/{}/statm", process).c_str());
}

Bytes proportional_memory(pid_t process) {
  return listed_size(fmt::format("/proc/{}/smaps_rollup", process), "Pss:")
      .value_or(resident_memory(process));
}

std::string past_the_ceiling(std::string_view subject) {
  return fmt::format("{} needs more than the {} of memory that linkcast may take; {}, or raise {}",
                     subject, memory_ceiling(), advice, setting);
}

std::string out_of_memory(std::string_view subject) {
  return fmt::format("{} ran out of memory; {}", subject, advice);
}

}  // namespace linkcast
