#include "model/platform.hpp"

#include "model/collective.hpp"

namespace linkcast {

int Platform::most_nodes() const {
  if (const auto* torus = std::get_if<TorusShape>(&fabric)) return torus->nodes();
  if (const auto* graph = std::get_if<GraphShape>(&fabric))
    return static_cast<int>(graph->hosts.size());
  return most_ranks;
}

std::string Platform::node_name(int number) const {
  const auto* graph = std::get_if<GraphShape>(&fabric);
  return graph != nullptr ? (*graph->host_names)[number] : fmt::format("node{}", number);
}

int Platform::nvlink_domain(int number) const {
  const int size = node_of_type(type_of(number)).nvlinks.domain;
  if (size == 1) return -1 - number;
  const auto* graph = std::get_if<GraphShape>(&fabric);
  const bool by_switch = graph != nullptr && graph->switches_are_nvlink_domains;
  return (by_switch ? graph->hosts[number].at_switch : number / size) * types() + type_of(number);
}

}  // namespace linkcast
