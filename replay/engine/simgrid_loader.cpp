#include "platforms/text_file.hpp"
#include "replay/engine/simgrid_parts.hpp"

#include <simgrid/version.h>
#include <pugixml.hpp>
#include <simgrid/kernel/routing/NetPoint.hpp>
#include <simgrid/s4u/Engine.hpp>
#include <simgrid/s4u/Host.hpp>

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <system_error>

namespace linkcast {
namespace {

namespace s4u = simgrid::s4u;

/// SimGrid 4 adds a fat tree, torus or dragonfly to the parser's current zone, which is a null
/// pointer until some zone has been read. So this puts an empty one first, on the same line.
std::optional<std::string> with_a_zone_first(std::string text) {
  pugi::xml_document document;
  document.load_buffer(text.data(), text.size(), pugi::parse_minimal, pugi::encoding_utf8);
  const auto found = document.select_node("/platform/cluster[@topology!='FLAT']");
  if (!found) return std::nullopt;
  return text.insert(found.node().offset_debug() - 1,
                     "<zone id='linkcast empty zone' routing='None'></zone>");
}

/// The path of a file that holds `text` until the process ends.
std::string in_memory(std::string_view text) {
  const int file = memfd_create("platform", MFD_CLOEXEC);
  if (file < 0 || write(file, text.data(), text.size()) != std::ssize(text))
    throw std::system_error(errno, std::generic_category(), "copying it");
  return fmt::format("/proc/self/fd/{}", file);
}

/// SimGrid 4 announces the hosts of such a cluster by name, n10 before n2. Their zone numbers them
/// in the file's order.
void put_in_order(std::vector<s4u::Host*>& hosts) {
  for (auto first = hosts.begin(); first != hosts.end();) {
    const auto last = std::find_if(first, hosts.end(), [&](const s4u::Host* host) {
      return host->get_englobing_zone() != (*first)->get_englobing_zone();
    });
    std::ranges::sort(first, last, {},
                      [](const s4u::Host* host) { return host->get_netpoint()->id(); });
    first = last;
  }
}

}  // namespace

void load_into_simgrid(const std::string& path, std::vector<s4u::Host*>& hosts) {
  s4u::Host::on_creation_cb([&hosts](s4u::Host& host) { hosts.push_back(&host); });
  std::string loaded = path;
  try {
    if (SIMGRID_VERSION_MAJOR >= 4) {
      if (const auto text = with_a_zone_first(read_text_file(path))) loaded = in_memory(*text);
    }
    s4u::Engine::get_instance()->load_platform(loaded);
  } catch (const std::exception& error) {
    std::string cause = error.what();
    if (const auto at = cause.find(loaded); at != std::string::npos)
      cause.replace(at, loaded.size(), path);
    throw bad_input("{}: SimGrid cannot load it: {}", path, cause);
  }
  put_in_order(hosts);
}

}  // namespace linkcast
