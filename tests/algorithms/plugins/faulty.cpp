// A plug-in that forgets rank counts other than powers of two. The environment can make it worse.

#include "model/algorithms/plugin.hpp"

#include <cstdlib>

using namespace linkcast;

namespace {

bool has_fault(std::string_view name) {
  const char* fault = std::getenv("LINKCAST_TEST_FAULT");
  return fault != nullptr && fault == name;
}

Steps doubling(const Call& call) {
  if (has_fault("crash")) std::abort();
  for (int distance = 1; distance < call.team.size; distance *= 2) {
    const Rank partner = call.team.me ^ distance;
    if (partner < call.team.size)
      co_yield exchange(partner, call.whole(), partner, call.whole()).reducing();
  }
}

}  // namespace

const Plugin linkcast_plugin{
    .interface = has_fault("interface") ? decltype(Plugin::interface){} : plugin_interface,
    .op = Collective::allreduce,
    .steps = doubling};
