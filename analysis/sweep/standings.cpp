#include "analysis/sweep/standings.hpp"

#include "calibrate/fit/statistics.hpp"

namespace linkcast::sweep {
namespace {

using Answer = Verdict::Answer;

/// Times that are closer than this share differ by rounding.
constexpr double rounding = 1e-9;

/// The errors of the two are taken to be independent.
Answer is_below(const Estimate& a, const Estimate& b) {
  const Seconds margin = Seconds(std::hypot(a.error.value, b.error.value)) + b.time * rounding;
  return a.time + margin < b.time   ? Answer::yes
         : b.time + margin < a.time ? Answer::no
                                    : Answer::too_close;
}

/// Whether all of some targets are met.
struct Targets {
  bool as_predicted = true;
  Answer answer = Answer::yes;

  void add(const Estimate& estimate, const std::optional<Seconds>& target) {
    if (!target) return;
    as_predicted &= estimate.time <= *target;
    const Answer own = is_below(estimate, {*target, {}});
    if (own != Answer::yes && answer != Answer::no) answer = own;
  }
};

const Design* first_of(const std::vector<const Design*>& designs, bool (*fits)(const Design*)) {
  const auto found = std::ranges::find_if(designs, fits);
  return found != designs.end() ? *found : nullptr;
}

}  // namespace

std::string Verdict::text() const {
  constexpr std::array words{"yes", "no", "too close to call", "depends on "};
  return words[static_cast<std::size_t>(answer)] + on;
}

Standings::Standings(const Plan& plan, std::span<const Finding> findings) : plan_(plan) {
  const std::size_t each = findings.size() / plan.designs.size();
  designs_.reserve(plan.designs.size());
  for (int number = 0; number < plan.designs.size(); ++number) {
    const Design& design =
        designs_.emplace_back(judge(number, findings.subspan(number * each, each)));
    if (design.failure.empty()) ranked_.push_back(&design);
  }
  std::ranges::stable_sort(ranked_, {}, [](const Design* design) {
    return std::pair(design->cost.value_or(0), design->expected().time.value);
  });
  Seconds best(HUGE_VAL);
  for (const Design* design : ranked_) {
    if (design->expected().time * (1 + rounding) >= best) continue;
    best = design->expected().time;
    designs_[design->number].on_frontier = true;
  }
}

Design Standings::judge(int number, std::span<const Finding> findings) const {
  Design design{number};
  const Prices prices = plan_.merged({number}).prices;
  std::vector<Answer> answers;
  for (int assumption = 0; assumption < plan_.assumptions.size(); ++assumption) {
    Estimate total;
    Targets targets;
    std::string failure;
    for (const Work& work : plan_.works) {
      const Finding& finding = std::exchange(findings, findings.subspan(1)).front();
      const Estimate own{finding.time, finding.communication() * plan_.model_error};
      total = {total.time + own.time * work.weight, total.error + own.error * work.weight};
      targets.add(own, work.target);
      if (failure.empty()) failure = finding.failure;
      // The cluster must hold the largest of the jobs.
      if (assumption == 0) design.cost = std::max(design.cost, finding.cost(prices));
    }
    targets.add(total, plan_.target);
    design.times.push_back(failure.empty() ? std::optional(total) : std::nullopt);
    answers.push_back(failure.empty() ? targets.answer : Answer::no);
    if (assumption > 0) continue;
    design.on_target = failure.empty() && targets.as_predicted;
    design.failure = failure;
  }
  design.meets_target = combine(answers);
  return design;
}

Verdict Standings::combine(const std::vector<Answer>& answers) const {
  const Space& space = plan_.assumptions;
  std::vector<std::string_view> names;
  for (int axis = 0; axis < std::ssize(space.axes); ++axis) {
    bool matters = false;
    for (int each = 0; each < space.size(); ++each)
      matters |=
          space.position(each, axis) > 0 && answers[each] != answers[each - space.stride(axis)];
    if (matters) names.emplace_back(space.axes[axis].name);
  }
  if (names.empty()) return {answers[0]};
  return {Answer::depends, fmt::format("{}", fmt::join(names, " and "))};
}

const Design* Standings::fastest() const {
  const Design* last = nullptr;
  for (const Design* design : ranked_) last = design->on_frontier ? design : last;
  return last;
}

const Design* Standings::cheapest_on_target() const {
  return first_of(ranked_, [](const Design* design) { return design->on_target; });
}

const Design* Standings::cheapest_safe() const {
  return first_of(ranked_,
                  [](const Design* design) { return design->meets_target.answer == Answer::yes; });
}

Verdict Standings::is_faster(const Design& a, const Design& b) const {
  std::vector<Answer> answers;
  for (std::size_t each = 0; each < a.times.size(); ++each) {
    const auto &first = a.times[each], &second = b.times[each];
    answers.push_back(first && second ? is_below(*first, *second)
                      : first         ? Answer::yes
                      : second        ? Answer::no
                                      : Answer::too_close);
  }
  return combine(answers);
}

std::vector<Comparison> Standings::comparisons() const {
  const Space& space = plan_.designs;
  std::vector<Comparison> all;
  for (int axis = 0; axis < std::ssize(space.axes); ++axis) {
    std::vector<std::vector<const Design*>> with_choice(space.axes[axis].choices.size());
    for (const Design* design : ranked_)
      with_choice[space.position(design->number, axis)].push_back(design);
    for (int choice = 1; choice < std::ssize(space.axes[axis].choices); ++choice) {
      Comparison comparison{&space.axes[axis], choice};
      std::vector<double> speedups;
      for (const Design* design : with_choice[choice]) {
        const Design& before = designs_[design->number - space.stride(axis)];
        if (!before.failure.empty() || design->expected().time == Seconds{}) continue;
        speedups.push_back(before.expected().time / design->expected().time);
        ++comparison.pairs[static_cast<std::size_t>(is_faster(*design, before).answer)];
      }
      if (speedups.empty()) continue;
      comparison.speedup = quantile(speedups, 0.5);
      all.push_back(comparison);
    }
  }
  return all;
}

}  // namespace linkcast::sweep
