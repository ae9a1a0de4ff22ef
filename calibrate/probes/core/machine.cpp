#include "core/machine.hpp"

#include <sys/utsname.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <filesystem>
#include <fstream>

#include "core/errors.hpp"

namespace linkcast::probes {
namespace {

namespace fs = std::filesystem;

/// What follows `key` and its colon on the first line that starts with it; empty if there is none.
std::string read_field(const fs::path& file, const std::string& key = "") {
  std::ifstream in(file);
  for (std::string line; std::getline(in, line);) {
    if (!line.starts_with(key)) continue;
    return line.substr(std::min(line.size(), line.find_first_not_of(" \t:", key.size())));
  }
  return "";
}

cpu_set_t affinity() {
  cpu_set_t cpus;
  require(sched_getaffinity(0, sizeof cpus, &cpus) == 0, "cannot read the CPU affinity");
  return cpus;
}

/// The NUMA node of a CPU, or -1 where the kernel does not say.
int node_of(int cpu) {
  std::error_code absent;
  const fs::path folder = "/sys/devices/system/cpu/cpu" + std::to_string(cpu);
  for (const auto& entry : fs::directory_iterator(folder, absent)) {
    const std::string name = entry.path().filename();
    if (name.starts_with("node")) return std::stoi(name.substr(4));
  }
  return -1;
}

std::string today() {
  const std::time_t now = std::time(nullptr);
  std::array<char, sizeof "YYYY-MM-DD"> text{};
  std::strftime(text.data(), text.size(), "%F", std::gmtime(&now));
  return text.data();
}

}  // namespace

void describe_host(Table& table) {
  const auto describe = [&](const char* key, const std::string& value) {
    if (!value.empty()) table.describe(key, value);
  };
  utsname system{};
  require(uname(&system) == 0, "cannot read the kernel's name");
  describe("date", today());
  describe("system", join({system.sysname, system.release, system.machine}, " "));
  describe("cpu", read_field("/proc/cpuinfo", "model name"));
  describe("cpus", std::to_string(sysconf(_SC_NPROCESSORS_ONLN)));
  describe("numa-nodes", read_field("/sys/devices/system/node/online"));
  describe("memory", read_field("/proc/meminfo", "MemTotal"));
  describe("transparent-huge-pages", read_field("/sys/kernel/mm/transparent_hugepage/enabled"));
}

std::vector<int> usable_cpus() {
  const cpu_set_t allowed = affinity();
  std::vector<int> cpus;
  for (int cpu = 0; cpu < CPU_SETSIZE; ++cpu) {
    if (CPU_ISSET(cpu, &allowed)) cpus.push_back(cpu);
  }
  return cpus;
}

std::vector<int> usable_numa_nodes() {
  std::vector<int> nodes;
  for (const int cpu : usable_cpus()) {
    const int node = node_of(cpu);
    if (node >= 0 && std::count(nodes.begin(), nodes.end(), node) == 0) nodes.push_back(node);
  }
  return nodes;
}

NumaBinding::NumaBinding(int node) : before_(affinity()) {
  cpu_set_t chosen;
  CPU_ZERO(&chosen);
  for (const int cpu : usable_cpus()) {
    if (node_of(cpu) == node) CPU_SET(cpu, &chosen);
  }
  if (CPU_COUNT(&chosen) == 0) return;
  require(sched_setaffinity(0, sizeof chosen, &chosen) == 0, "cannot move to a NUMA node");
}

NumaBinding::~NumaBinding() { sched_setaffinity(0, sizeof before_, &before_); }

PciLocation locate_pci_device(const std::string& sysfs_link) {
  std::error_code absent;
  const fs::path folder = fs::canonical(sysfs_link, absent);
  PciLocation location;
  if (absent) return location;
  for (const fs::path& part : folder) {
    const bool host_bridge = part.string().starts_with("pci") && part.string().find(':') == 7;
    if (host_bridge || !location.chain.empty()) location.chain.push_back(part);
  }
  const std::string node = read_field(folder / "numa_node");
  if (!node.empty()) location.numa_node = std::stoi(node);
  return location;
}

PciPath path_between(const PciLocation& a, const PciLocation& b) {
  if (a.chain.empty() || b.chain.empty()) return PciPath::kUnknown;
  const auto [rest_a, rest_b] =
      std::mismatch(a.chain.begin(), a.chain.end(), b.chain.begin(), b.chain.end());
  const auto shared = rest_a - a.chain.begin();
  if (shared == 0) return a.numa_node == b.numa_node ? PciPath::kNode : PciPath::kSys;
  if (shared == 1) return PciPath::kPhb;
  // Below the one switch that they share, each has only a downstream port and itself.
  const bool one_switch = a.chain.end() - rest_a <= 2 && b.chain.end() - rest_b <= 2;
  return one_switch ? PciPath::kPix : PciPath::kPxb;
}

std::string name_of(PciPath path) {
  constexpr std::array kNames{"PIX", "PXB", "PHB", "NODE", "SYS", "unknown"};
  return kNames.at(static_cast<std::size_t>(path));
}

}  // namespace linkcast::probes
