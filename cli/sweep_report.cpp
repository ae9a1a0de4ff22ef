#include "cli/sweep_report.hpp"

#include <algorithm>
#include <cmath>

namespace linkcast::cli {
namespace {

using namespace sweep;

/// Without prices there is no frontier, and this many of the fastest designs are shown.
constexpr std::size_t most_leaders = 10;

std::string money(double amount) {
  std::string digits = fmt::format("{:.0f}", amount);
  if (amount < 1000) return fmt::format("{:.4g}", amount);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, ",");
  return digits;
}

Cell optional_cell(const auto& value) { return value ? Cell(*value) : Cell(); }

/// A table whose rows name their columns as they add cells. The first row makes the columns.
struct Builder {
  Table table;
  bool is_shown = true;

  void start_row() { table.rows.emplace_back(); }
  void add(const std::string& key, const std::string& heading, Cell cell) {
    if (table.rows.size() == 1) table.columns.push_back({key, is_shown ? heading : ""});
    table.rows.back().push_back(std::move(cell));
  }
  void add_choices(const Space& space, int combination) {
    for (int axis = 0; const Choice* choice : space.choices(combination)) {
      const std::string& name = space.axes[axis++].name;
      add(name, name, choice->label);
    }
  }
};

class Reporter {
 public:
  Reporter(const Plan& plan, std::span<const Finding> findings, const Standings& standings)
      : plan_(plan), findings_(findings), standings_(standings) {
    const auto& ranked = standings.ranked();
    priced_ =
        std::ranges::any_of(ranked, [](const Design* each) { return each->cost.has_value(); });
    for (const Design* design : ranked) {
      if (priced_ ? design->on_frontier : leaders_.size() < most_leaders)
        leaders_.push_back(design);
    }
  }

  Report report(bool in_full) const {
    Report report;
    add_summary(report);
    report.add(runs());
    report.add(designs(in_full));
    report.add(leaders());
    report.add(comparisons());
    report.add(cases());
    Table& axes = report.add({{"axes", ""}, {{"axis", ""}, {"choice", ""}}});
    for (const Axis& axis : plan_.designs.axes) {
      for (const Choice& choice : axis.choices) axes.rows.push_back({axis.name, choice.label});
    }
    // On a page, the long table of designs comes after the short ones.
    if (in_full)
      std::rotate(report.tables.begin() + 1, report.tables.begin() + 2, report.tables.end());
    return report;
  }

 private:
  void add_pick(Report& report, const std::string& key, const std::string& heading,
                const Design* design) const {
    report.add(key, "", design != nullptr ? integer(design->number + 1) : Cell());
    if (design == nullptr) return report.add("", heading, text("none"));
    std::string line = fmt::format("design {}: {}", design->number + 1, design->expected().time);
    if (design->cost) line += fmt::format(" for {} {}", money(*design->cost), plan_.currency);
    if (line.ends_with(' ')) line.pop_back();
    if (!plan_.designs.axes.empty()) line += " (" + plan_.designs.describe(design->number) + ")";
    report.add("", heading, line);
  }

  void add_summary(Report& report) const {
    std::vector<std::string> names;
    names.reserve(plan_.works.size());
    for (const Work& work : plan_.works) {
      names.push_back(work.name + (work.weight != 1 ? fmt::format(" x {}", work.weight) : "") +
                      (work.target ? fmt::format(" (target {})", *work.target) : ""));
    }
    report.add("", "Workloads", fmt::format("{}", fmt::join(names, ", ")));
    const std::size_t failed = standings_.designs().size() - standings_.ranked().size();
    report.add("", "Designs",
               fmt::format("{}{}, in {}", standings_.designs().size(),
                           failed > 0 ? fmt::format(", of which {} cannot run", failed) : "",
                           counted(findings_.size(), "run")));
    report.add("expected_case", "Expected case", plan_.assumptions.describe(0));
    report.add("model_error", "", Share{plan_.model_error});
    report.add(
        "", "Model error",
        fmt::format("taken as {:.3g}% of the time in communication", 100 * plan_.model_error));
    report.add("currency", "", plan_.currency);
    report.add("target_s", "Target", optional_cell(plan_.target));
    if (plan_.has_target() && priced_) {
      const Design* cheapest = standings_.cheapest_on_target();
      add_pick(report, "cheapest_on_target", "Cheapest on target", cheapest);
      if (cheapest != nullptr) report.add("", "Will it meet it?", cheapest->meets_target.text());
      add_pick(report, "cheapest_safe", "Cheapest safe", standings_.cheapest_safe());
    }
    add_pick(report, "fastest", "Fastest", standings_.fastest());
  }

  Table runs() const {
    Builder out{{{"runs", ""}}, false};
    const auto is_axis = [&](std::string_view name) {
      return std::ranges::count(plan_.designs.axes, name, &Axis::name) +
                 std::ranges::count(plan_.assumptions.axes, name, &Axis::name) >
             0;
    };
    for (std::size_t index = 0; const Run& run : plan_.runs()) {
      const Finding& finding = findings_[index++];
      const auto add = [&](const std::string& key, const Cell& cell) {
        out.add(key, "", finding.failure.empty() ? cell : Cell());
      };
      out.start_row();
      out.add("design", "", integer(run.design + 1));
      out.add_choices(plan_.designs, run.design);
      out.add_choices(plan_.assumptions, run.assumption);
      out.add("workload", "", plan_.works[run.work].name);
      add("ranks", integer(finding.ranks));
      if (!is_axis("nodes")) add("nodes", integer(finding.count(Part::node)));
      for (const Part part : parts.values()) {
        if (part != Part::node)
          add(fmt::format("{}_count", parts[part]), integer(finding.count(part)));
      }
      add("cost", optional_cell(finding.cost(plan_.merged(run).prices)));
      add("time_s", finding.time);
      add("compute_s", finding.compute);
      add("transfer_s", finding.transfer);
      add("waiting_s", finding.waiting());
      add("busiest_link", finding.busiest_link);
      add("utilisation", Share{finding.utilisation});
      out.add("note", "", finding.failure);
    }
    return out.table;
  }

  void add_design(Builder& out, const Design& design) const {
    const auto known = [&](const Cell& cell) { return design.failure.empty() ? cell : Cell(); };
    const auto [time, error] = design.expected();
    out.start_row();
    out.add("design", "design", integer(design.number + 1));
    out.add_choices(plan_.designs, design.number);
    out.add("cost", "", known(optional_cell(design.cost)));
    out.add("", "cost", known(design.cost ? Cell(money(*design.cost)) : Cell()));
    out.add("time_s", "time", known(time));
    out.add("low_s", "", known(time - error));
    out.add("high_s", "", known(time + error));
    out.add("", "error", known(error));
    out.add("meets_target", "meets the target",
            plan_.has_target() ? known(design.meets_target.text()) : Cell());
  }

  Table designs(bool is_shown) const {
    Builder out{{{"designs", "All designs"}}, is_shown};
    for (const Design& design : standings_.designs()) {
      add_design(out, design);
      out.add("on_frontier", "", priced_ ? text(design.on_frontier ? "yes" : "no") : Cell());
      out.add("note", "note", design.failure);
    }
    return out.table;
  }

  Table leaders() const {
    Builder out{{{"leaders", priced_ ? "The frontier, cheapest first" : "The fastest designs"}}};
    for (std::size_t at = 0; at < leaders_.size(); ++at) {
      const Design& design = *leaders_[at];
      add_design(out, design);
      // Each is held against the next slower one.
      const std::size_t other = priced_ ? at - 1 : at + 1;
      out.add("beats_next", priced_ ? "beats the row above" : "beats the row below",
              other < leaders_.size() ? Cell(standings_.is_faster(design, *leaders_[other]).text())
                                      : Cell());
      Finding all;
      const auto own = findings_.subspan(design.number * (findings_.size() / plan_.designs.size()));
      for (std::size_t work = 0; work < plan_.works.size(); ++work) {
        all.compute += own[work].compute * plan_.works[work].weight;
        all.transfer += own[work].transfer * plan_.works[work].weight;
        if (own[work].utilisation > all.utilisation) all.busiest_link = own[work].busiest_link;
        all.utilisation = std::max(all.utilisation, own[work].utilisation);
      }
      all.time = design.expected().time;
      out.add("compute_s", "", all.compute);
      out.add("transfer_s", "", all.transfer);
      out.add("waiting_s", "", all.waiting());
      out.add("busiest_link", "", all.busiest_link);
      out.add("utilisation", "", Share{all.utilisation});
    }
    return out.table;
  }

  Table comparisons() const {
    Table table{{"comparisons",
                 "One change at a time: the median speed-up, and pairs of designs by verdict"},
                {{"axis", "axis"},
                 {"from", "from"},
                 {"to", "to"},
                 {"speedup", ""},
                 {"", "speed-up"},
                 {"faster", "faster"},
                 {"slower", "slower"},
                 {"too_close", "too close"},
                 {"depends", "depends"}}};
    for (const auto& [axis, choice, speedup, pairs] : standings_.comparisons()) {
      table.rows.push_back({axis->name, axis->choices[choice - 1].label,
                            axis->choices[choice].label, speedup, fmt::format("{:.3f}x", speedup)});
      for (const int count : pairs) table.rows.back().push_back(integer(count));
    }
    return table;
  }

  Table cases() const {
    Table table{{"cases", ""}, {{"design", ""}, {"assumptions", ""}, {"time_s", ""}}};
    for (const Design* design : leaders_) {
      for (int number = 0; const auto& estimate : design->times) {
        table.rows.push_back({integer(design->number + 1), plan_.assumptions.describe(number++),
                              estimate ? Cell(estimate->time) : Cell()});
      }
    }
    return table;
  }

  const Plan& plan_;
  std::span<const Finding> findings_;
  const Standings& standings_;
  bool priced_ = false;
  std::vector<const Design*> leaders_;
};

}  // namespace

void check_axis_names(const Plan& plan) {
  const std::vector<Finding> blank(plan.runs().size());
  const Standings standings(plan, blank);
  for (const Table& table : report_of(plan, blank, standings, false).tables) {
    for (const Space* space : {&plan.designs, &plan.assumptions}) {
      for (const Axis& axis : space->axes) {
        if (std::ranges::count(table.columns, axis.name, &Label::key) > 1)
          throw bad_input("{}: the results have a column {} already; rename the axis",
                          axis.choices[0].place, in_quotes(axis.name));
      }
    }
  }
}

Report report_of(const Plan& plan, std::span<const Finding> findings, const Standings& standings,
                 bool in_full) {
  return Reporter(plan, findings, standings).report(in_full);
}

}  // namespace linkcast::cli
