// The values that completion offers for an option. They follow from its names in the help.

#include "cli/completion.hpp"
#include "cli/schema.hpp"
#include "model/words.hpp"
#include "platforms/catalogue.hpp"
#include "platforms/stack_file.hpp"
#include "replay/benchmark.hpp"
#include "replay/workloads/workload.hpp"

#include <algorithm>

namespace linkcast::cli {
namespace {

/// Moves the stem past its last `separator`, and returns what came before that.
std::optional<std::string> take_head(Offer& offer, char separator) {
  const std::size_t place = offer.stem.rfind(separator);
  if (place == std::string::npos) return std::nullopt;
  std::string head = offer.stem.substr(0, place);
  offer.stem.erase(0, place + 1);
  return head;
}

/// Files wait for a first letter, so that they do not hide the names.
void also_files(Offer& offer) {
  if (!offer.stem.empty()) offer.also = Offer::Also::files;
}

/// From the line of a built-in file, which is far quicker than loading the file.
std::string_view summary_of(const Builtin& builtin) {
  constexpr std::string_view key = "\nsummary:";
  const std::size_t start = builtin.text.find(key);
  if (start == std::string_view::npos) return "";
  std::string_view line = builtin.text.substr(start + key.size());
  line = trim(line.substr(0, line.find('\n')));
  return line.starts_with('"') ? line.substr(1, line.size() - 2) : line;
}

void add_platforms(const Typed& /*typed*/, Offer& offer) {
  for (const Builtin& preset : builtin_presets()) offer.add(preset.name, summary_of(preset));
  also_files(offer);
}

void add_stacks(const Typed& /*typed*/, Offer& offer) {
  for (const Builtin& stack : builtin_stacks()) {
    const std::string_view library = stack.name.substr(0, stack.name.find('@'));
    offer.add(offer.stem.starts_with(std::string(library) + "@") ? stack.name : library,
              summary_of(stack));
  }
  also_files(offer);
}

void add_gpus(const Typed& /*typed*/, Offer& offer) {
  for (const GpuModel& model : gpu_models()) offer.add(model.name);
}

void add_nics(const Typed& /*typed*/, Offer& offer) {
  for (const NicModel& model : nic_models()) offer.add(model.name, to_string(model.rate));
}

void add_operations(const Typed& typed, Offer& offer) {
  for (const std::string_view name : collectives.names) offer.add(name, "Collective");
  const std::string& command = typed.command->name;
  if (command == "tune" || command == "verify") return;
  for (const std::string_view name : patterns.names) offer.add(name, "Point-to-point benchmark");
  if (command == "explain") return;
  for (const std::string_view name : cost_names.names) offer.add(name, "Primitive");
}

/// Throws where the stack's file is not a plain one: reading a pipe would block the shell.
Stack typed_stack(const Typed& typed) {
  const std::string name = typed.value_of("--stack");
  if (std::error_code ignored; std::filesystem::is_other(name, ignored))
    throw bad_input("{} is not a file", in_quotes(name));
  return load_stack(name.empty() ? "ideal" : name);
}

void add_algorithms(const Typed& typed, Offer& offer) {
  const std::string& form = typed.option->value_name;
  std::string op = typed.value_of("OP") + typed.value_of("--op");
  if (form.starts_with("OP=")) {
    const auto head = take_head(offer, '=');
    if (!head) {
      for (const std::string_view name : collectives.names) offer.add(std::string(name) + "=");
      return;
    }
    op = *head;
  } else if (form.ends_with("|all")) {
    take_head(offer, ',');
    offer.add("all", "Compare all");
  }
  also_files(offer);
  const Stack stack = typed_stack(typed);
  for (const Collective each : collectives.values()) {
    if (!op.empty() && !same_name(collectives[each], op)) continue;
    for (const Algorithm* algorithm : algorithms_for(each))
      offer.add(algorithm->name, op.empty() ? "" : algorithm->summary);
    for (const std::string_view name : stack.algorithm_names(each)) offer.add(name);
  }
}

void add_settings(const Typed& typed, Offer& offer) {
  if (take_head(offer, '=')) return also_files(offer);
  for (const auto& [name, value] : typed_stack(typed).settings)
    offer.add(name + "=", "Default: " + value);
}

void add_parameters(const Typed& typed, Offer& offer) {
  const std::string file = typed.value_of("TRACE");
  if (!is_workload(file) || !std::filesystem::is_regular_file(file)) return;
  const Field document = load_workload_document(file);
  for (const std::string_view section : {"grid", "parameters"}) {
    if (document.find(section) == nullptr) continue;
    for (const Field& entry : document[section].entries())
      offer.add(entry.key() + "=", entry.text());
  }
}

/// The part of the platform's schema that `part` refers to, or else itself.
const Field& resolved(const Field& schema, const Field& part) {
  const Field* reference = part.find("$ref");
  return reference != nullptr ? schema["definitions"][split(reference->text(), "/").back()] : part;
}

/// Keys of the fabric that --with does not know by their ends alone.
constexpr std::array only_in_full{"link", "switches", "latency", "nvlink_domains", "file"};

/// Offers the fields under `object` or, for the one that is `chosen`, its values. A field goes by
/// its shortest form, without "node." or "fabric.", unless the word starts with those. The many
/// costs wait for their first letters.
void add_fields_of(const Field& schema, const Field& object, const std::string& path,
                   const std::optional<std::string>& chosen, Offer& offer) {
  for (const Field& entry : object["properties"].entries()) {
    const std::string name = path + entry.key();
    const Field& part = resolved(schema, entry);
    if (name == "format" || name == "extends" || name == "fit") continue;
    if (part.find("properties") != nullptr) {
      const bool is_implied = (name == "node" || name == "fabric") &&
                              !chosen.value_or(offer.stem).starts_with(name + ".");
      add_fields_of(schema, part, is_implied ? "" : name + ".", chosen, offer);
    } else if (!chosen) {
      if (name.starts_with("costs.") && !offer.stem.starts_with("cos")) continue;
      const Field* about =
          (entry.find("description") != nullptr ? entry : part).find("description");
      offer.add((std::ranges::count(only_in_full, name) > 0 ? "fabric." : "") + name + "=",
                about != nullptr ? about->text() : "");
    } else if (const Field* values = part.find("enum"); values != nullptr && name == *chosen) {
      for (const Field& value : values->items()) offer.add(value.text());
    }
  }
}

void add_fields(const Typed& typed, Offer& offer) {
  const auto chosen = take_head(offer, '=');
  if (chosen && chosen->ends_with("gpus.model")) return add_gpus(typed, offer);
  if (chosen && chosen->ends_with("nics.model")) return add_nics(typed, offer);
  const Field schema = Field::parse("platform", std::string(schema_of("platform").text));
  add_fields_of(schema, schema, "", chosen, offer);
}

/// By an option's name, or else by what the help calls its value.
constexpr std::pair<std::string_view, void (*)(const Typed&, Offer&)> sources[] = {
    {"--algorithm", add_algorithms},
    {"ALGORITHM", add_algorithms},
    {"--set", add_settings},
    {"--param", add_parameters},
    {"--stack", add_stacks},
    {"--with", add_fields},
    {"--gpu", add_gpus},
    {"--nic", add_nics},
    {"PLATFORM", add_platforms},
    {"OP", add_operations}};

bool names_files(std::string_view value) {
  constexpr std::array kinds{"FILE", "TRACE", "PLAN", "LOG", "MEASUREMENTS", "COMMAND"};
  return value.find('.') != std::string_view::npos || std::ranges::count(kinds, value) > 0;
}

}  // namespace

Offer offer_values(const Typed& typed) {
  const Option& option = *typed.option;
  const std::string& value = option.value_name.empty() ? option.names : option.value_name;
  Offer offer{typed.word};
  for (const auto& [name, add] : sources) {
    if (name != option.names && name != value) continue;
    try {
      add(typed, offer);
    } catch (const std::exception&) {
      offer.names.clear();  // An earlier word is wrong, which the command itself will say.
    }
    return offer;
  }
  if (value == "DIR") {
    offer.also = Offer::Also::folders;
  } else if (names_files(value)) {
    offer.also = Offer::Also::files;
  } else if (value.find('|') != std::string::npos || std::islower(value[0]) != 0) {
    for (const std::string_view word : split(value, "|")) offer.add(word);
  }
  return offer;
}

}  // namespace linkcast::cli
