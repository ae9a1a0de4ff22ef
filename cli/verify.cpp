#include "analysis/custom_algorithm.hpp"
#include "cli/job_options.hpp"
#include "model/algorithms/proof.hpp"

namespace linkcast::cli {
namespace {

struct Options {
  std::string algorithm;
  std::string op;
  std::string ranks;
  std::string format;
};

/// A proof's memory grows with the cube of the ranks.
constexpr int most_ranks_proved = 256;

std::vector<int> counts_of(const Options& options) {
  if (options.ranks.empty()) return {usual_rank_counts().begin(), usual_rank_counts().end()};
  return parse_counts("--ranks", options.ranks, most_ranks_proved);
}

void add_row(Table& table, Collective op, const Algorithm& algorithm, const std::string& covered) {
  table.rows.push_back({text(algorithm.name), text(collectives[op]), text("right"), covered,
                        text(algorithm.summary)});
}

void verify_file(const Options& options, Table& table) {
  const auto algorithm = load_algorithm(options.algorithm);
  if (!options.op.empty() && collectives.parse(options.op) != algorithm->op)
    throw no_answer("{} performs {}, not {}", algorithm->name(), collectives[algorithm->op],
                    options.op);
  add_row(table, algorithm->op, algorithm->entry(), prove_apart(*algorithm, counts_of(options)));
}

void verify_built_in(const Options& options, Table& table) {
  std::vector<std::string_view> names;
  for (const Collective op : collectives.values()) {
    if (!options.op.empty() && op != collectives.parse(options.op)) continue;
    for (const Algorithm* algorithm : algorithms_for(op)) {
      if (std::ranges::count(names, algorithm->name) == 0) names.push_back(algorithm->name);
      if (!same_name(algorithm->name, options.algorithm)) continue;
      add_row(table, op, *algorithm, prove_for_counts(op, algorithm->steps, counts_of(options)));
    }
  }
  if (table.rows.empty()) throw unknown_name("algorithm", options.algorithm, names);
}

void verify(const Options& options) {
  const Format format = formats.parse(options.format);
  Report report;
  Table& table = report.add({{"results", ""},
                             {{"algorithm", "algorithm"},
                              {"op", "collective"},
                              {"verdict", "verdict"},
                              {"covered", "result, and no deadlock or race, for"},
                              {"summary", ""}}});
  if (names_an_algorithm_file(options.algorithm)) {
    verify_file(options, table);
    report.add("", "Algorithm", table.rows[0].back());
  } else {
    verify_built_in(options, table);
  }
  print(report, format);
}

Command declare() {
  const auto options = std::make_shared<Options>();
  return {"verify",
          "Prove an algorithm's result and its freedom from deadlock",
          {"linkcast verify examples/algorithms/ring-allreduce-4.xml",
           "linkcast verify ring --op allgather",
           "linkcast verify ./mine.so --ranks 3,64  # needs your plug-in"},
          {{"ALGORITHM", "", "An MSCCL XML file, a plug-in or the name of a built-in one",
            &options->algorithm, true},
           {"--op", "OP", "The collective. Default: each that it performs", &options->op},
           {"--ranks", "COUNTS",
            "For a plug-in or a built-in one: a list (3,64) or a doubling range (2:128). Default: "
            "1 to 12, 16, 17 and 30",
            &options->ranks},
           format_option(options->format)},
          [options] { verify(*options); }};
}

const Registration registration(64, declare);

}  // namespace
}  // namespace linkcast::cli
