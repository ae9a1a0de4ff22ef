#include "platforms/plugin_file.hpp"

#include "model/algorithms/plugin.hpp"
#include "model/algorithms/proof.hpp"

#include <dlfcn.h>

namespace linkcast {
namespace {

class Loaded final : public CustomAlgorithm {
 public:
  Loaded(const Plugin& plugin, std::string name)
      : CustomAlgorithm(plugin.op, std::move(name), plugin.summary), plugin_(plugin) {}

  std::string obstacle(const Call& call) const override {
    if (call.op != op && (!call.offsets.empty() || has_private_sizes(call.op)))
      return fmt::format("is for {}", collectives[op]);
    return plugin_.fits == nullptr || plugin_.fits(call) ? "" : "does not fit this call";
  }

  Steps steps(const Call& call) const override { return plugin_.steps(call); }

  std::string prove(std::span<const int> counts) const override {
    return prove_for_counts(op, plugin_.steps, counts,
                            [&](const Call& call) { return obstacle(call).empty(); });
  }

 private:
  Plugin plugin_;
};

}  // namespace

std::shared_ptr<const CustomAlgorithm> load_plugin(const std::filesystem::path& path) {
  void* library = dlopen(std::filesystem::absolute(path).c_str(), RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr) throw bad_input("{}: cannot load it: {}", path.string(), dlerror());
  const auto* plugin = static_cast<const Plugin*>(dlsym(library, "linkcast_plugin"));
  if (plugin == nullptr) throw bad_input("{}: it does not define linkcast_plugin", path.string());
  if (plugin->interface != plugin_interface) {
    throw bad_input("{}: it was built with the headers of another release; build it again",
                    path.string());
  }
  if (plugin->steps == nullptr || plugin->summary == nullptr)
    throw bad_input("{}: its linkcast_plugin lacks `steps` or `summary`", path.string());
  return std::make_shared<Loaded>(*plugin, path.filename());
}

}  // namespace linkcast
