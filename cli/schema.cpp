#include "cli/schema.hpp"

#include "cli/command.hpp"
#include "platforms/builtin_named.hpp"

#include <memory>

namespace linkcast {

/// The files of schemas/.
std::span<const Builtin> builtin_schemas();

}  // namespace linkcast

namespace linkcast::cli {
namespace {

Command declare() {
  const auto kind = std::make_shared<std::string>();
  return {"schema",
          "Print the JSON Schema of a kind of YAML file, for editors",
          {"linkcast schema platform > platform.json"},
          {{"KIND", "platform|stack|workload|plan", "platform, stack, workload or plan", kind.get(),
            true}},
          [kind] { fmt::print("{}", schema_of(*kind).text); }};
}

const Registration registration(90, declare);

}  // namespace

const Builtin& schema_of(std::string_view kind) {
  return builtin_named("kind of file", kind, builtin_schemas());
}

}  // namespace linkcast::cli
