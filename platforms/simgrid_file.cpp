#include "platforms/simgrid_file.hpp"

#include "model/collective.hpp"
#include "model/words.hpp"
#include "platforms/text_file.hpp"

#include <pugixml.hpp>

#include <algorithm>
#include <cmath>

namespace linkcast {
namespace {

struct Unmodelled {
  const char* xpath;
  std::string_view what;
};

constexpr Unmodelled unmodelled[] = {
    {"//*[@bandwidth_file!='' or @latency_file!='' or @state_file!='' or @speed_file!='' or "
     "@availability_file!=''] | //trace_connect",
     "capacities that change over time"},
    {"//link[@sharing_policy='WIFI']", "Wi-Fi links"},
};

/// The hosts that a list such as "0-63,128" numbers. What is wrong with it is SimGrid's to say.
double hosts_in(std::string_view radical) {
  double hosts = 0;
  for (const std::string_view range : split(radical, ",")) {
    const auto ends = split(range, "-");
    hosts += std::abs(std::atof(std::string(ends.back()).c_str()) -
                      std::atof(std::string(ends.front()).c_str())) +
             1;
  }
  return hosts;
}

}  // namespace

Platform load_simgrid_platform(const std::filesystem::path& path) {
  const std::string text = read_text_file(path);
  const auto error_at = [&](std::ptrdiff_t offset, std::string_view cause) {
    const auto end = text.begin() + std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(text));
    return bad_input("{}:{}: {}", path.string(), std::count(text.begin(), end, '\n') + 1, cause);
  };
  pugi::xml_document document;
  if (const auto parsed = document.load_buffer(text.data(), text.size(), pugi::parse_minimal);
      !parsed) {
    throw error_at(parsed.offset,
                   fmt::format("this is not well-formed XML: {}", parsed.description()));
  }
  if (const auto root = document.document_element(); root.name() != std::string_view("platform")) {
    throw error_at(root.offset_debug(),
                   fmt::format("a SimGrid platform starts with <platform>, not <{}>", root.name()));
  }
  for (const auto& [xpath, what] : unmodelled) {
    if (const auto found = document.select_node(xpath)) {
      throw error_at(found.node().offset_debug(), fmt::format("{} are not modelled", what));
    }
  }

  double hosts = 0;
  for (const pugi::xpath_node& radical : document.select_nodes("//@radical")) {
    if ((hosts += hosts_in(radical.attribute().value())) > most_ranks)
      throw error_at(radical.parent().offset_debug(),
                     fmt::format("the platform has more than {} hosts", most_ranks));
  }
  Platform platform;
  platform.name = path;
  platform.summary = "A SimGrid platform";
  platform.fabric = SimGridFile{path};
  platform.node.add(DeviceKind::nic, platform.node.add(DeviceKind::cpu, no_device, unlimited),
                    unlimited);
  return platform;
}

}  // namespace linkcast
