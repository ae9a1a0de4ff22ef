#include "cli/sweep_job.hpp"

#include "cli/fit_options.hpp"
#include "model/condition.hpp"
#include "model/words.hpp"
#include "platforms/document.hpp"
#include "platforms/document_writer.hpp"
#include "platforms/platform_file.hpp"
#include "replay/workloads/workload.hpp"

#include <fstream>
#include <set>

namespace linkcast::cli {
namespace {

namespace fs = std::filesystem;
using sweep::Choice;
using sweep::Setting;

constexpr std::string_view parameter = "param.";

std::size_t digest(std::string_view text) { return std::hash<std::string_view>()(text); }

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

/// Stands for a built-in file, which the program's own digest covers.
const Builtin& in_the_program(std::string_view /*name*/) {
  static const Builtin empty{"", "{}"};
  return empty;
}

/// A key is one of replay's options, where "set.NAME: VALUE" stands for --set NAME=VALUE, or else
/// a field of the platform.
void apply(const Setting& setting, const std::vector<Option>& declared, ReplayOptions& options) {
  const std::size_t dot = setting.key.find('.');
  const bool has_dot = dot != std::string::npos;
  for (const Option& option : declared) {
    const std::string_view name = split(option.names, ",").back();
    if (!same_name(name, "--" + setting.key.substr(0, dot)) || name == "--format") continue;
    if (auto* const* list = std::get_if<std::vector<std::string>*>(&option.target)) {
      if (!has_dot) throw bad_input("write it like {}.NAME: VALUE", setting.key);
      return (*list)->push_back(setting.key.substr(dot + 1) + "=" + setting.value);
    }
    if (has_dot) continue;
    if (auto* const* flag = std::get_if<bool*>(&option.target)) {
      **flag = parse_truth(setting.value);
    } else {
      *std::get<std::string*>(option.target) = setting.value;
    }
    return;
  }
  options.job.platform.changes.push_back(setting.key + "=" + setting.value);
}

/// Where the setting stands that a message is about, if it names one.
std::string place_of(const Choice& all, std::string_view message, const std::string& otherwise) {
  for (const Setting& setting : all.settings) {
    const std::string name = setting.key.substr(setting.key.rfind('.') + 1);
    for (const std::string& mark :
         {name + "=" + setting.value, in_quotes(setting.value), in_quotes(name)}) {
      if (message.find(mark) != std::string_view::npos) return setting.place;
    }
  }
  return otherwise;
}

}  // namespace

SweepJobs::SweepJobs(const sweep::Plan& plan) : plan_(plan) {
  for (const sweep::Work& work : plan.works) {
    documents_.emplace_back();
    if (is_workload(work.path)) documents_.back() = load_workload_document(work.path);
  }
  check_parameters();
  check_choices();
}

ReplayOptions SweepJobs::options(const sweep::Run& run) const {
  ReplayOptions options{{plan_.works[run.work].path}};
  std::vector<Option> declared;
  options.declare(declared);
  const std::optional<Field>& document = documents_[run.work];
  for (const Setting& setting : plan_.merged(run).settings) {
    const bool is_for_others =
        setting.key.starts_with(parameter) &&
        !(document && has_parameter(*document, setting.key.substr(parameter.size())));
    if (!is_for_others) at_place(setting.place, [&] { apply(setting, declared, options); });
  }
  return options;
}

void SweepJobs::check_parameters() const {
  std::vector<const Choice*> choices{&plan_.base};
  for (const sweep::Space* space : {&plan_.designs, &plan_.assumptions}) {
    for (const sweep::Axis& axis : space->axes) {
      for (const Choice& choice : axis.choices) choices.push_back(&choice);
    }
  }
  for (const Choice* choice : choices) {
    for (const Setting& setting : choice->settings) {
      if (!setting.key.starts_with(parameter)) continue;
      const std::string name = setting.key.substr(parameter.size());
      const auto has_it = [&](const auto& document) {
        return document && has_parameter(*document, name);
      };
      if (std::ranges::none_of(documents_, has_it))
        throw bad_input("{}: no workload has the parameter {}", setting.place, in_quotes(name));
    }
  }
}

// One run that can be set up vouches for its work and for all of its choices.
void SweepJobs::check_choices() const {
  std::set<const void*> sound;
  std::vector<std::pair<const void*, std::string>> suspects;
  for (const sweep::Run& run : plan_.runs()) {
    std::vector<std::pair<const void*, const std::string*>> parts{
        {&plan_.works[run.work], &plan_.base.place}};
    for (const auto& chosen :
         {plan_.designs.choices(run.design), plan_.assumptions.choices(run.assumption)}) {
      for (const Choice* choice : chosen) parts.emplace_back(choice, &choice->place);
    }
    std::erase_if(parts, [&](const auto& part) { return sound.contains(part.first); });
    if (parts.empty()) continue;
    try {
      const ReplayOptions chosen = options(run);
      if (chosen.job.platform.name.empty())
        throw bad_input("name a platform in 'base', or as an axis");
      const ReplayJob job(chosen);
      if (sound.count(&plan_.works[run.work]) == 0) {
        for (const std::string& warning : job.program.warnings) warn(warning);
      }
      for (const auto& part : parts) sound.insert(part.first);
    } catch (const Error& error) {
      const std::string message = error.what();
      for (const auto& [part, place] : parts) {
        const std::string where = place_of(plan_.merged(run), message, *place);
        suspects.emplace_back(part, message.starts_with(where.substr(0, where.find(':') + 1))
                                        ? message
                                        : fmt::format("{}: {}", where, message));
      }
    }
  }
  for (const auto& [part, message] : suspects) {
    if (!sound.contains(part)) throw bad_input("{}", message);
  }
}

// The files in a folder go by their sizes and times, since a trace can be large.
std::size_t SweepJobs::digest_of_file(const fs::path& path) {
  const auto [known, is_new] = digests_.try_emplace(path);
  if (!is_new) return known->second;
  std::set<std::string> entries;
  if (std::error_code ignored; fs::is_directory(path, ignored)) {
    for (const auto& entry : fs::recursive_directory_iterator(path)) {
      if (!entry.is_regular_file()) continue;
      entries.insert(fmt::format("{} {} {}", entry.path().lexically_relative(path).string(),
                                 entry.file_size(),
                                 entry.last_write_time().time_since_epoch().count()));
    }
  }
  std::size_t sum = digest(fmt::format("{}", fmt::join(entries, "\n")));
  std::ifstream file;
  if (is_file(path)) file.open(path, std::ios::binary);
  for (std::string block(1 << 20, '\0'); file.read(block.data(), std::ssize(block)).gcount() > 0;)
    sum = sum * 31 + digest({block.data(), static_cast<std::size_t>(file.gcount())});
  return known->second = sum;
}

std::string SweepJobs::with_files(const Field& document) {
  std::string text = document.key();
  if (document.is_list() || document.is_map()) {
    for (const Field& child : document.is_list() ? document.items() : document.entries())
      text += "(" + with_files(child) + ")";
    return text;
  }
  const std::string value(trim(to_yaml(document)));
  const fs::path file =
      value.find_first_of("./") != std::string::npos ? document.folder() / document.text() : "";
  return fmt::format("{}={} {}", text, value, is_file(file) ? digest_of_file(file) : 0);
}

std::string SweepJobs::fingerprint(const sweep::Run& run) {
  ReplayOptions chosen = options(run);
  std::vector<std::size_t> parts{digest_of_file("/proc/self/exe")};
  const fs::path& path = plan_.works[run.work].path;
  if (const std::optional<Field>& document = documents_[run.work]) {
    parts.push_back(digest(to_yaml(*document)));
  } else {
    // An OTF2 anchor and a SimGrid index have their events beside them.
    for (const fs::path& each :
         {path, fs::path(path).replace_extension(), fs::path(path) += "_files"})
      parts.push_back(digest_of_file(each));
  }
  chosen.traces.clear();
  try {
    // Designs that come to the same platform are the same, however the plan spells them.
    if (PlatformOptions& platform = chosen.job.platform; has_document(platform)) {
      const auto [known, is_new] = digests_.try_emplace(
          fmt::format("{}\n{}", platform.name, fmt::join(platform.changes, "\n")));
      if (is_new)
        known->second = digest(with_files(load_platform_document(platform.name, platform.changes)));
      parts.push_back(known->second);
      platform = {};
    }
    if (names_a_file(chosen.job.stack))
      parts.push_back(digest(with_files(load_document(chosen.job.stack, in_the_program))));
  } catch (const Error& error) {
    parts.push_back(digest(error.what()));
  }
  std::vector<Option> declared;
  chosen.declare(declared);
  for (const Option& option : declared) {
    std::vector<std::string> values;
    if (auto* const* flag = std::get_if<bool*>(&option.target)) values = {**flag ? "yes" : "no"};
    if (auto* const* text = std::get_if<std::string*>(&option.target)) values = {**text};
    if (auto* const* list = std::get_if<std::vector<std::string>*>(&option.target)) values = **list;
    for (const std::string& value : values) {
      const fs::path file = value.substr(value.find('=') + 1);
      parts.push_back(digest(option.names + value) + (is_file(file) ? digest_of_file(file) : 0));
    }
  }
  return fmt::format("{:016x}", digest(fmt::format("{}", fmt::join(parts, " "))));
}

}  // namespace linkcast::cli
