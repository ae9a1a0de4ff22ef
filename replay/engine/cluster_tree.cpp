#include "replay/engine/cluster_tree.hpp"

#include "model/collective.hpp"
#include "model/words.hpp"

#include <pugixml.hpp>
#include <xbt/parse_units.hpp>

namespace linkcast {
namespace {

/// The file's only element, where that is a fat tree with no attributes but those handled here.
pugi::xml_node only_fat_tree(const pugi::xml_document& document) {
  constexpr std::string_view handled[] = {
      "id",  "prefix",         "suffix",   "radical",         "speed",       "core",        "bw",
      "lat", "sharing_policy", "topology", "topo_parameters", "loopback_bw", "loopback_lat"};
  pugi::xml_node element = document.child("platform");
  if (element.attribute("version").as_double() < 4) return {};
  do {
    if (element.first_child() != element.last_child()) return {};
    element = element.first_child();
  } while (element.name() == std::string_view("zone"));
  for (const pugi::xml_attribute& attribute : element.attributes()) {
    if (std::count(std::begin(handled), std::end(handled), attribute.name()) == 0) return {};
  }
  const bool fits = element.name() == std::string_view("cluster") &&
                    element.attribute("topology").value() == std::string_view("FAT_TREE") &&
                    element.attribute("sharing_policy").as_string("SPLITDUPLEX") ==
                        std::string_view("SPLITDUPLEX");
  return fits ? element : pugi::xml_node();
}

}  // namespace

std::optional<ClusterTree> ClusterTree::read(const SimGridFile& file) try {
  pugi::xml_document document;
  document.load_file(file.path.c_str());
  const pugi::xml_node cluster = only_fat_tree(document);
  if (!cluster) return std::nullopt;
  const auto value = [&](const char* name, auto parse) {
    return parse(file.path, 0, cluster.attribute(name).value(), name);
  };

  ClusterTree tree;
  const FlopRate speed(value("speed", xbt_parse_get_speed));
  for (const std::string_view range : split(cluster.attribute("radical").value(), ",")) {
    const auto ends = split(range, "-");
    const auto last = parse_integer(ends.back(), 0, INT32_MAX);
    for (auto number = parse_integer(ends.front(), 0, last); number <= last; ++number) {
      if (tree.hosts_.size() == most_ranks) return std::nullopt;
      tree.hosts_.push_back({fmt::format("{}{}{}", cluster.attribute("prefix").value(), number,
                                         cluster.attribute("suffix").value()),
                             speed});
    }
  }
  tree.rate_ = Rate(value("bw", xbt_parse_get_bandwidth));
  tree.latency_ = Seconds(value("lat", xbt_parse_get_time));
  if (!cluster.attribute("loopback_bw").empty() || !cluster.attribute("loopback_lat").empty()) {
    tree.loopback_ = {{},
                      Seconds(value("loopback_lat", xbt_parse_get_time)),
                      Rate(value("loopback_bw", xbt_parse_get_bandwidth))};
    if (tree.loopback_->cap <= Rate{}) return std::nullopt;
  }
  if (tree.rate_ <= Rate{} || !tree.set_levels(cluster.attribute("topo_parameters").value()))
    return std::nullopt;
  return tree;
} catch (const std::exception&) {
  return std::nullopt;  // SimGrid then says what is wrong, and on which line.
}

// The parameters are "levels;children,...;parents,...;parallel cables,...".
bool ClusterTree::set_levels(std::string_view parameters) {
  const auto parts = split(parameters, ";");
  if (parts.size() != 4) return false;
  std::int64_t subtrees = std::ssize(hosts_);
  std::int64_t twins = 1;
  std::int64_t links = 0;
  for (std::int64_t level = 0; level < parse_integer(parts[0], 1, 16); ++level) {
    const auto number = [&](int part) {
      return parse_integer(split(parts[part], ",").at(level), 1, most_ranks);
    };
    if (number(3) != 1 || subtrees % number(1) != 0) return false;
    levels_.push_back({static_cast<unsigned>(number(1)), static_cast<unsigned>(number(2)),
                       static_cast<unsigned>(twins), static_cast<ResourceId>(links)});
    links += 2 * subtrees * twins * number(2);
    subtrees /= number(1);
    twins *= number(2);
    if (links > 16 * most_ranks) return false;
  }
  links_ = static_cast<int>(links);
  return subtrees == 1;
}

// A route climbs until both hosts are below it, choosing each parent by a digit of the
// destination's number, and comes down through the twins of the switches that it went up by.
void ClusterTree::find_route(Port from, Port to, Route& route) {
  if (from.node == to.node && loopback_) {
    route = *loopback_;
    return;
  }
  std::array<ResourceId, 16> descent;
  std::size_t height = 0;
  auto source = static_cast<unsigned>(from.node);
  auto target = static_cast<unsigned>(to.node);
  unsigned digits = target;
  unsigned twin = 0;
  route.links.clear();
  do {
    const Level& level = levels_[height];
    const unsigned parent = digits % level.parents;
    const auto cable = [&](unsigned subtree) {
      return level.first_link +
             2 * static_cast<ResourceId>((subtree * level.twins + twin) * level.parents + parent);
    };
    route.links.push_back(cable(source));
    descent[height++] = cable(target) + 1;
    digits /= level.parents;
    twin += parent * level.twins;
    source /= level.children;
    target /= level.children;
  } while (source != target);
  route.latency = latency_ * static_cast<double>(2 * height);
  route.cap = unlimited;
  while (height > 0) route.links.push_back(descent[--height]);
}

std::string ClusterTree::vertex_name(std::size_t level, unsigned position) const {
  return level == 0 ? hosts_[position].name : fmt::format("level{} switch{}", level, position);
}

std::string ClusterTree::name(ResourceId link) const {
  std::size_t height = levels_.size() - 1;
  while (levels_[height].first_link > link) --height;
  const Level& level = levels_[height];
  const auto cable = static_cast<unsigned>(link - level.first_link) / 2;
  const unsigned below = cable / level.parents;
  const unsigned above =
      (below / level.twins / level.children * level.parents + cable % level.parents) * level.twins +
      below % level.twins;
  const std::string lower = vertex_name(height, below);
  const std::string upper = vertex_name(height + 1, above);
  return link % 2 == 0 ? lower + " > " + upper : upper + " > " + lower;
}

}  // namespace linkcast
