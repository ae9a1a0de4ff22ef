#include "cli/replay_report.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace linkcast::cli {
namespace {

/// People see this many rows of a list that can be long.
constexpr std::size_t rows_shown = 5;

/// Turns sums over the ranks into the figures of an average one.
struct Mean {
  const Result& result;

  Seconds operator()(Seconds total) const {
    return total / static_cast<double>(result.finish.size());
  }
  Share share(Seconds total) const {
    return {result.time > Seconds{} ? (*this)(total) / result.time : 0};
  }
};

/// Programs get all of a table, and people its first rows.
void add_list(Report& report, Table table) {
  Table shown = table;
  shown.label.key.clear();
  shown.rows.resize(std::min(shown.rows.size(), rows_shown));
  report.add(std::move(shown));
  for (Label& column : table.columns) column.heading.clear();
  report.add(std::move(table));
}

void add_times(Report& report, const Result& result) {
  const Mean mean{result};
  Seconds done;
  for (const Seconds finish : result.finish) done += result.time - finish;
  const Seconds all = result.time * static_cast<double>(result.finish.size());
  Seconds rest = all - result.compute - result.exposed - done;
  if (rest < all * 1e-9) rest = {};
  Table split{{"", "Time of an average rank"}, {{"", "part"}, {"", "time"}, {"", "share"}}};
  const auto add = [&](std::string key, std::string_view part, Seconds total, bool always) {
    report.add(std::move(key), "", mean(total));
    if (always || total > Seconds{})
      split.rows.push_back({text(part), mean(total), mean.share(total)});
  };
  add("compute_s", "compute", result.compute, true);
  add("hidden_s", "  with communication hidden", result.hidden, false);
  add("exposed_s", "exposed communication", result.exposed, true);
  add("idle_s", "GPU idle", rest, false);
  add("finished_early_s", "finished early", done, true);
  report.add(std::move(split));
}

void add_calls(Report& report, const Result& result) {
  const Mean mean{result};
  std::vector<CallTotals> sorted = result.calls;
  std::ranges::stable_sort(sorted, std::greater(),
                           [](const CallTotals& call) { return call.transfer + call.waiting; });
  Table calls{{"calls", "By call"},
              {{"call", "call"},
               {"count", "count"},
               {"bytes", "bytes"},
               {"transfer_s", "transfer"},
               {"waiting_s", "waiting"},
               {"", "share"}}};
  Seconds transfer;
  Seconds waiting;
  for (const CallTotals& call : sorted) {
    calls.rows.push_back({call.name, integer(call.count), call.bytes, mean(call.transfer),
                          mean(call.waiting), mean.share(call.transfer + call.waiting)});
    transfer += call.transfer;
    waiting += call.waiting;
  }
  report.add("transfer_s", "", mean(transfer));
  report.add("waiting_s", "", mean(waiting));
  report.add(std::move(calls));
}

void add_costliest(Report& report, const Result& result) {
  Table costliest{{"costliest_calls", "Costliest calls"},
                  {{"call", "call"},
                   {"", "size"},
                   {"least_bytes", ""},
                   {"most_bytes", ""},
                   {"count", "count"},
                   {"time_s", "time"},
                   {"longest_s", "longest"},
                   {"rank", "on rank"},
                   {"place", ""},
                   {"", "at"}}};
  for (const CallClass& each : result.costliest_calls) {
    costliest.rows.push_back(
        {each.name,
         each.most == 0_B          ? ""
         : each.least == each.most ? to_string(each.most)
                                   : fmt::format("{} to {}", each.least, each.most),
         each.least, each.most, integer(each.count), Mean{result}(each.time), each.longest,
         integer(each.rank), each.place, each.place.substr(each.place.rfind('/') + 1)});
  }
  add_list(report, std::move(costliest));
}

void add_path(Report& report, const Result& result) {
  if (result.time == Seconds{}) return;
  if (result.path.empty())
    return report.add("", "Critical path", text("a run this long needs --critical-path"));
  Table parts{{"critical_path", "On the critical path"},
              {{"name", "operation"},
               {"activity", "activity"},
               {"count", "count"},
               {"time_s", "time"},
               {"", "share"}}};
  std::map<Activity, Seconds> totals;
  for (const PathPart& part : result.path) {
    parts.rows.push_back({part.name, text(activities[part.activity]), integer(part.count),
                          part.time, Share{part.time / result.time}});
    totals[part.activity] += part.time;
  }
  std::vector<std::string> shares;
  shares.reserve(totals.size());
  for (const auto& [activity, time] : totals)
    shares.push_back(fmt::format("{} {:.1f}%", activities[activity], 100 * (time / result.time)));
  report.add("", "Critical path", fmt::format("{}", fmt::join(shares, ", ")));
  add_list(report, std::move(parts));
}

void add_collectives(Report& report, const Result& result) {
  Table used{{"algorithms", "Collectives"},
             {{"op", "collective"},
              {"algorithm", "algorithm"},
              {"instances", "instances"},
              {"path", "path"}}};
  std::map<std::string_view, std::uint64_t> instances;
  for (const AlgorithmUse& use : result.algorithms) {
    used.rows.push_back({text(collectives[use.op]), use.algorithm, integer(use.instances),
                         use.staged ? "through the host" : ""});
    instances[collectives[use.op]] += use.instances;
  }
  report.add(std::move(used));
  Table& counts =
      report.add({{"collectives", ""}, {{"op", ""}, {"instances", ""}}, {}, Table::Shape::map});
  for (const auto& [name, count] : instances) counts.rows.push_back({text(name), integer(count)});
}

void add_links(Report& report, const Result& result) {
  Table& links = report.add({{"busiest_links", "Busiest links"},
                             {{"link", "link"},
                              {"bytes", "bytes"},
                              {"capacity_Bps", "capacity"},
                              {"utilisation", "utilisation"}}});
  for (const LinkLoad& link :
       std::span(result.busiest_links).first(std::min(rows_shown, result.busiest_links.size()))) {
    links.rows.push_back(
        {link.name, link.bytes, link.capacity, Share{link.bytes / link.capacity / result.time}});
  }
}

Seconds time_beside_others(const Jobs& jobs, int job, const Result& together) {
  return std::ranges::max(std::span(together.finish).subspan(jobs.first_rank(job), jobs.ranks(job)),
                          std::less());
}

double ratio(Seconds time, Seconds base) { return base > Seconds{} ? time / base : 1; }

}  // namespace

void add_replay(Report& report, const Program& program, const Result& result) {
  report.add("time_s", "Predicted", result.time);
  report.add("recorded_s", "Recorded",
             program.recorded_time ? Cell(*program.recorded_time) : Cell());
  report.add("", "Messages",
             fmt::format("{} from the application ({}), {} in all ({})", result.p2p_messages,
                         result.p2p_bytes, result.messages, result.bytes_sent));
  report.add("p2p_messages", "", integer(result.p2p_messages));
  report.add("p2p_bytes", "", result.p2p_bytes);
  report.add("messages", "", integer(result.messages));
  report.add("collapsed_messages", "", integer(result.collapsed_messages));
  report.add("bytes", "", result.bytes_sent);
  add_times(report, result);
  add_calls(report, result);
  add_costliest(report, result);
  add_path(report, result);
  add_collectives(report, result);
  add_links(report, result);
}

void add_jobs(Report& report, const Jobs& jobs, std::span<const std::string> names,
              const Placement& placement, std::span<const Result> results) {
  Table& table = report.add({{"jobs", "Jobs"},
                             {{"trace", "trace"},
                              {"first_rank", "first rank"},
                              {"ranks", "ranks"},
                              {"nodes", "nodes"},
                              {"time_s", "together"},
                              {"alone_s", "alone"},
                              {"slowdown", "slowdown"}}});
  for (int job = 0; job < jobs.count(); ++job) {
    std::set<int> nodes;
    for (Rank rank = 0; rank < jobs.ranks(job); ++rank)
      nodes.insert(placement.node_of(jobs.first_rank(job) + rank));
    const Seconds time = time_beside_others(jobs, job, results[0]);
    const Seconds alone = results[job + 1].time;
    table.rows.push_back({names[job], integer(jobs.first_rank(job)), integer(jobs.ranks(job)),
                          integer(nodes.size()), time, alone, ratio(time, alone)});
  }
}

Table comparison() {
  return {{"runs", ""},
          {{"platform", "platform"},
           {"stack", "stack"},
           {"ranks", ""},
           {"nodes", "nodes"},
           {"time_s", "time"},
           {"speedup", "speedup"},
           {"compute_s", "compute"},
           {"exposed_s", "exposed"},
           {"hidden_s", "hidden"},
           {"worst_slowdown", "worst job's slowdown"},
           {"busiest_link", "busiest link"},
           {"utilisation", "utilisation"}}};
}

void add_row(Table& comparison, const std::string& platform, const std::string& stack,
             const Jobs& jobs, const Placement& placement, std::span<const Result> results) {
  constexpr std::size_t time_column = 4;
  const Result& result = results[0];
  const Mean mean{result};
  const Seconds first =
      comparison.rows.empty() ? result.time : std::get<Seconds>(comparison.rows[0][time_column]);
  double worst = 0;
  for (int job = 0; job + 1 < std::ssize(results); ++job)
    worst = std::max(worst, ratio(time_beside_others(jobs, job, result), results[job + 1].time));
  const LinkLoad* link = result.busiest_links.empty() ? nullptr : result.busiest_links.data();
  comparison.rows.push_back(
      {platform, stack, integer(placement.ranks()), integer(placement.nodes()), result.time,
       ratio(first, result.time), mean(result.compute), mean(result.exposed), mean(result.hidden),
       jobs.count() > 1 ? Cell(worst) : Cell(), link != nullptr ? Cell(link->name) : Cell(),
       link != nullptr ? Cell(Share{link->bytes / link->capacity / result.time}) : Cell()});
}

}  // namespace linkcast::cli
