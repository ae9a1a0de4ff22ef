#include "analysis/sweep/plan.hpp"

#include "model/folding.hpp"
#include "model/words.hpp"
#include "platforms/document.hpp"
#include "platforms/document_writer.hpp"
#include "replay/workloads/expression.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace linkcast::sweep {
namespace {

namespace fs = std::filesystem;

constexpr int most_runs = 100'000;
constexpr std::size_t most_axes = 64;
constexpr std::size_t most_settings = 256;  ///< Of the base, or of one choice.

Amount constant(std::string_view text) {
  return evaluate(text, [](std::string_view name) -> Amount {
    throw bad_input("{} is not a number", in_quotes(name));
  });
}

double parse_amount(std::string_view text) {
  const double amount = constant(text).number();
  if (amount < 0) throw bad_input("{} is below 0", in_quotes(text));
  return amount;
}

Seconds parse_target(std::string_view text) {
  const Seconds time = constant(text).time();
  if (time == Seconds{}) throw bad_input("a target is a time above 0");
  return time;
}

/// On one line.
std::string text_of(const Field& field) {
  if (!field.is_list() && !field.is_map()) return field.text();
  std::vector<std::string> items;
  for (const Field& item : field.is_list() ? field.items() : field.entries()) {
    items.push_back((field.is_map() ? yaml_text(item.key()) + ": " : "") +
                    (item.is_list() || item.is_map() ? text_of(item) : yaml_text(item.text())));
  }
  return field.is_map() ? fmt::format("{{{}}}", fmt::join(items, ", "))
                        : fmt::format("[{}]", fmt::join(items, ", "));
}

/// `key` is a dotted path so far, which the keys of a map carry on.
void add_setting(const std::string& key, const Field& value, Choice& choice) {
  if (value.is_map()) {
    for (const Field& entry : value.entries())
      add_setting(key.empty() ? entry.key() : key + "." + entry.key(), entry, choice);
  } else if (const auto path = split(key, "."); path.size() == 2 && path[0] == "price") {
    const Part part = at_place(value.place(), [&] { return parts.parse(path[1]); });
    choice.prices[static_cast<std::size_t>(part)] = value.as(parse_amount);
  } else {
    if (choice.settings.size() == most_settings)
      throw value.error(fmt::format("more than {} settings", most_settings));
    const std::string text = text_of(value);
    const fs::path file = value.folder() / text;
    std::error_code ignored;
    const bool is_file =
        text.find_first_of("./") != std::string::npos && fs::is_regular_file(file, ignored);
    choice.settings.push_back({key, is_file ? file.string() : text, value.place()});
  }
}

/// A list of values of the setting that it is named after, or a map of named sets of settings.
Axis read_axis(const Field& field) {
  Axis axis{field.key()};
  std::set<std::string> labels;
  for (const Field& each : field.is_map() ? field.entries() : field.items()) {
    Choice choice{field.is_map() ? each.key() : text_of(each), each.place()};
    if (field.is_map() && !each.is_map())
      throw each.error("a named choice holds settings, like {nics.count: 4}");
    if (!labels.insert(choice.label).second)
      throw each.error(fmt::format("{} is given twice", in_quotes(choice.label)));
    add_setting(field.is_map() ? "" : field.key(), each, choice);
    axis.choices.push_back(std::move(choice));
  }
  if (axis.choices.empty()) throw field.error("an axis needs at least one value");
  return axis;
}

Work read_work(const Field& item) {
  const Field& file =
      item.is_map() ? item.allow({"file", "name", "weight", "target"})["file"] : item;
  Work work{{}, file.folder() / file.text()};
  if (std::error_code unknown; !fs::exists(work.path, unknown))
    throw file.error(fmt::format("there is no file or folder {}", work.path.string()));
  work.name = (work.path.has_filename() ? work.path : work.path.parent_path()).stem();
  if (!item.is_map()) return work;
  item.read("name", work.name);
  item.read("weight", work.weight, parse_amount);
  item.read("target", work.target, parse_target);
  return work;
}

/// Two axes that set one thing would give designs that are not what their labels say.
void check_independent(const Plan& plan) {
  std::map<std::string, const Axis*> owners;
  const auto take = [&](const std::string& key, const Axis& axis, const Choice& choice) {
    if (const Axis* owner = owners.emplace(folded(key), &axis).first->second; owner != &axis)
      throw bad_input("{}: the axis {} sets {} too", choice.place, owner->name, key);
  };
  for (const Space* space : {&plan.designs, &plan.assumptions}) {
    for (const Axis& axis : space->axes) {
      for (const Choice& choice : axis.choices) {
        take(axis.name, axis, choice);
        for (const Setting& setting : choice.settings) take(setting.key, axis, choice);
        for (const Part part : parts.values()) {
          if (choice.prices[static_cast<std::size_t>(part)])
            take(fmt::format("price.{}", parts[part]), axis, choice);
        }
      }
    }
  }
}

/// A price that is forgotten in one choice would make it the cheapest.
void check_prices(const Choice& base, const Axis& axis) {
  for (std::size_t part = 0; part < parts.size; ++part) {
    const auto has_it = [&](const Choice& choice) { return choice.prices[part].has_value(); };
    const auto without = std::ranges::find_if_not(axis.choices, has_it);
    if (!has_it(base) && without != axis.choices.end() &&
        std::ranges::any_of(axis.choices, has_it)) {
      throw bad_input("{}: other choices have a price.{}; give one here or under 'prices'",
                      without->place, parts.names[part]);
    }
  }
}

}  // namespace

int Space::stride(int axis) const {
  int product = 1;
  for (const Axis& later : std::span(axes).subspan(axis + 1))
    product *= static_cast<int>(later.choices.size());
  return product;
}

std::vector<const Choice*> Space::choices(int combination) const {
  std::vector<const Choice*> all;
  all.reserve(axes.size());
  for (int axis = 0; axis < std::ssize(axes); ++axis)
    all.push_back(&axes[axis].choices[position(combination, axis)]);
  return all;
}

std::string Space::describe(int combination) const {
  std::vector<std::string> words;
  for (const Choice* choice : choices(combination))
    words.push_back(fmt::format("{}={}", axes[words.size()].name, choice->label));
  return fmt::format("{}", fmt::join(words, ", "));
}

std::vector<Run> Plan::runs() const {
  std::vector<Run> all;
  for (int design = 0; design < designs.size(); ++design) {
    for (int assumption = 0; assumption < assumptions.size(); ++assumption) {
      for (int work = 0; work < std::ssize(works); ++work)
        all.push_back({design, assumption, work});
    }
  }
  return all;
}

Choice Plan::merged(const Run& run) const {
  Choice all = base;
  for (const auto& chosen : {designs.choices(run.design), assumptions.choices(run.assumption)}) {
    for (const Choice* choice : chosen) {
      for (const Setting& setting : choice->settings) {
        std::erase_if(all.settings,
                      [&](const Setting& old) { return same_name(old.key, setting.key); });
        all.settings.push_back(setting);
      }
      for (std::size_t part = 0; part < parts.size; ++part) {
        if (choice->prices[part]) all.prices[part] = choice->prices[part];
      }
    }
  }
  return all;
}

bool Plan::has_target() const {
  return target ||
         std::ranges::any_of(works, [](const Work& work) { return work.target.has_value(); });
}

Plan read_plan(const fs::path& path) {
  if (!fs::is_regular_file(path)) throw bad_input("{}: there is no such file", path.string());
  const Field document = load_document(path.string(), [](std::string_view name) -> const Builtin& {
    throw bad_input("{} is not a plan file", in_quotes(name));
  });
  document.allow({"format", "extends", "summary", "workloads", "base", "axes", "assumptions",
                  "prices", "currency", "target", "model_error"});
  Plan plan;
  std::set<std::string> names;
  for (const Field& item : document["workloads"].items()) {
    if (names.size() == most_runs)
      throw item.error(fmt::format("this makes more than {} runs", most_runs));
    Work work = read_work(item);
    if (!names.insert(work.name).second)
      throw item.error(fmt::format("two are called {}; give one a 'name'", in_quotes(work.name)));
    plan.works.push_back(std::move(work));
  }
  if (plan.works.empty()) throw document["workloads"].error("name a workload file or a trace");
  plan.base.place = document.place();
  for (const auto& [section, prefix] : {std::pair("base", ""), {"prices", "price."}}) {
    if (document.find(section) == nullptr) continue;
    for (const Field& entry : document[section].entries())
      add_setting(prefix + entry.key(), entry, plan.base);
  }
  std::size_t runs = plan.works.size();
  for (const auto& [section, space] :
       {std::pair("axes", &plan.designs), {"assumptions", &plan.assumptions}}) {
    if (document.find(section) == nullptr) continue;
    for (const Field& entry : document[section].entries()) {
      if (space->axes.size() == most_axes)
        throw entry.error(fmt::format("more than {} axes", most_axes));
      runs *= space->axes.emplace_back(read_axis(entry)).choices.size();
      check_prices(plan.base, space->axes.back());
      if (runs > most_runs)
        throw entry.error(fmt::format("this makes more than {} runs", most_runs));
    }
  }
  check_independent(plan);
  document.read("summary", plan.summary);
  document.read("currency", plan.currency);
  document.read("target", plan.target, parse_target);
  document.read("model_error", plan.model_error, parse_amount);
  if (plan.model_error > 1) throw document["model_error"].error("write it from 0% to 100%");
  return plan;
}

}  // namespace linkcast::sweep
