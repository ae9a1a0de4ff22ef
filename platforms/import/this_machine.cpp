#include "model/words.hpp"
#include "platforms/import/readers.hpp"

#include <cstdio>
#include <filesystem>
#include <fstream>

namespace linkcast {
namespace {

/// What nvidia-smi prints; nothing where it is absent or fails.
std::string ask_driver(std::string_view arguments) {
  std::FILE* pipe = popen(fmt::format("nvidia-smi {} 2>/dev/null", arguments).c_str(), "r");
  if (pipe == nullptr) return {};
  std::string text;
  for (int c = 0; (c = std::fgetc(pipe)) != EOF;) text += static_cast<char>(c);
  return pclose(pipe) == 0 ? text : "";
}

/// The first line of a file of the kernel's about an RDMA device's first port.
std::string port_status(const std::string& nic, const char* file) {
  std::string line;
  std::ifstream stream(std::filesystem::path("/sys/class/infiniband") / nic / "ports/1" / file);
  std::getline(stream, line);
  return line;
}

/// A link slows down while its GPU idles, so this asks for the most that both its ends can do.
void describe_gpus(FoundNode& node) {
  const std::string answer = ask_driver(
      "--query-gpu=name,pcie.link.gen.max,pcie.link.width.current --format=csv,noheader");
  const auto lines = split(trim(answer), "\n");
  if (lines.size() != node.gpus.size()) return;
  constexpr std::array gigatransfers{2.5, 5.0, 8.0, 16.0, 32.0, 64.0};
  for (std::size_t gpu = 0; gpu < lines.size(); ++gpu) {
    const auto cells = split(lines[gpu], ",");
    if (cells.size() != 3) continue;
    if (node.gpu == nullptr) node.gpu = find_gpu(cells[0]);
    const std::size_t generation = std::atoi(std::string(cells[1]).c_str());
    const bool on_pcie = node.gpu == nullptr || node.gpu->link <= parse_link_rate("pcie6-x16");
    if (on_pcie && generation >= 1 && generation <= gigatransfers.size())
      node.gpus[gpu].link =
          pcie_rate(gigatransfers[generation - 1], std::atoi(std::string(cells[2]).c_str()));
  }
}

}  // namespace

// The driver knows NVLink and which GPUs a container may use; hwloc is often built without either.
FoundNode survey_this_machine() {
  FoundNode node = survey_with_hwloc();
  if (const Paste matrix("nvidia-smi topo -m", ask_driver("topo -m")); is_topo_matrix(matrix)) {
    const FoundNode host = std::exchange(node, read_topo_matrix(matrix));
    node.tree.cpu_vendor = host.tree.cpu_vendor;
    node.sockets = host.sockets;
    describe_gpus(node);
  }
  for (FoundDevice& nic : node.nics) {
    const std::string state = port_status(nic.name, "state");
    if (state.empty()) continue;
    nic.unused = state.find("ACTIVE") == std::string::npos;
    if (!nic.unused) nic.rate = 1.0_GBps * (std::atof(port_status(nic.name, "rate").c_str()) / 8);
  }
  return node;
}

}  // namespace linkcast
