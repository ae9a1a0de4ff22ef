#include "platforms/import/found_fabric.hpp"

#include "platforms/document_writer.hpp"
#include "platforms/fabric_file.hpp"
#include "platforms/host_list.hpp"

#include <algorithm>

namespace linkcast {
namespace {

std::string list_of(const std::vector<std::string>& names) {
  return yaml_text(compress_host_list(names));
}

/// A switch's entries, each as "key: value".
std::vector<std::string> entries_of(const FoundSwitch& found, Rate nic_rate) {
  const auto rate_of = [&](Rate rate) {
    return rate == nic_rate ? "" : ", rate: " + in_gigabits(rate);
  };
  std::vector<std::string> entries{"name: " + yaml_text(found.name)};
  if (!found.nodes.empty()) entries.push_back("nodes: " + list_of(found.nodes));
  if (!found.switches.empty()) entries.push_back("switches: " + list_of(found.switches));
  std::vector<std::string> groups;
  groups.reserve(found.adapters.size());
  for (const auto& [kind, nodes] : found.adapters)
    groups.push_back(fmt::format("{{nodes: {}, number: {}{}}}", list_of(nodes), kind.first,
                                 rate_of(kind.second)));
  if (!groups.empty()) entries.push_back(fmt::format("adapters: [{}]", fmt::join(groups, ", ")));
  groups.clear();
  for (const auto& [kind, others] : found.cables)
    groups.push_back(
        fmt::format("{{to: {}, count: {}{}}}", list_of(others), kind.first, rate_of(kind.second)));
  if (!groups.empty()) entries.push_back(fmt::format("cables: [{}]", fmt::join(groups, ", ")));
  return entries;
}

}  // namespace

// The reader of platform files does the checking, on a list with each switch on its source's line.
void check_fabric(const FoundFabric& fabric, const Paste& source) {
  std::vector<FoundSwitch> switches = fabric.switches;
  std::ranges::stable_sort(switches, {}, &FoundSwitch::line);
  std::string text = "[";
  int line = 1;
  for (const FoundSwitch& found : switches) {
    for (; line < found.line; ++line) text += "\n ";
    text += fmt::format("{{{}}}, ", fmt::join(entries_of(found, {}), ", "));
  }
  read_graph(Field::parse(source.name(), text + "]"));
}

void write_fabric(const FoundFabric& fabric, Rate nic_rate, Draft& draft) {
  draft.line("  kind: graph");
  if (fabric.has_blocks) {
    draft.comment(2, "Where NVLink joins nodes (node.nvlink.domain), it joins those of one block.");
    draft.line("  nvlink_domains: yes");
  }
  if (fabric.adapters_per_node == 0 && fabric.switches.size() > 1) {
    draft.assume(2, "uplinks carry all that is below them; the file has no speeds or cable counts");
    draft.line("  oversubscription: 1");
  }
  for (const std::string& assumption : fabric.assumptions) draft.assume(2, assumption);
  draft.line("  switches:");
  for (const FoundSwitch& found : fabric.switches) {
    const auto entries = entries_of(found, nic_rate);
    if (entries.size() <= 2) {
      draft.line("    - {{{}}}", fmt::join(entries, ", "));
    } else {
      draft.line("    - {}", fmt::join(entries, "\n      "));
    }
  }
}

}  // namespace linkcast
