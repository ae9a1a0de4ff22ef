#include "cli/replay_job.hpp"

#include <map>

namespace linkcast::cli {
namespace {

/// Times are means over the ranks.
void add_times(Report& report, const Program& program, Result result) {
  const auto mean = [&](Seconds total) { return total / static_cast<double>(program.ranks); };
  const auto share = [&](Seconds total) {
    return Share{result.time > Seconds{} ? mean(total) / result.time : 0};
  };
  std::stable_sort(result.calls.begin(), result.calls.end(),
                   [](const CallTotals& a, const CallTotals& b) {
                     return a.transfer + a.waiting > b.transfer + b.waiting;
                   });
  Table calls{{"calls", "By call"},
              {{"call", "call"},
               {"count", "count"},
               {"bytes", "bytes"},
               {"transfer_s", "transfer"},
               {"waiting_s", "waiting"},
               {"", "share"}}};
  Seconds transfer;
  Seconds waiting;
  for (const CallTotals& call : result.calls) {
    calls.rows.push_back({call.name, integer(call.count), call.bytes, mean(call.transfer),
                          mean(call.waiting), share(call.transfer + call.waiting)});
    transfer += call.transfer;
    waiting += call.waiting;
  }
  Table split{{"", "Time of an average rank"}, {{"", "part"}, {"", "time"}, {"", "share"}}};
  for (const auto& [name, total] :
       {std::pair("compute", result.compute), {"transfer", transfer}, {"waiting", waiting}}) {
    report.add(fmt::format("{}_s", name), "", mean(total));
    split.rows.push_back({name, mean(total), share(total)});
  }
  Seconds done;
  for (const Seconds finish : result.finish) done += result.time - finish;
  report.add("finished_early_s", "", mean(done));
  split.rows.push_back({"finished early", mean(done), share(done)});
  report.add(std::move(split));
  report.add(std::move(calls));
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
  constexpr std::size_t most = 5;
  Table& links = report.add({{"busiest_links", "Busiest links"},
                             {{"link", "link"},
                              {"bytes", "bytes"},
                              {"capacity_Bps", "capacity"},
                              {"utilisation", "utilisation"}}});
  for (const LinkLoad& link :
       std::span(result.busiest_links).first(std::min(most, result.busiest_links.size()))) {
    links.rows.push_back(
        {link.name, link.bytes, link.capacity, Share{link.bytes / link.capacity / result.time}});
  }
}

void replay(const ReplayOptions& options) {
  const Format format = formats.parse(options.job.format);
  const ReplayJob job(options);
  const Program& program = job.program;
  for (const std::string& warning : program.warnings) warn(warning);
  const Result result = simulate(job.experiment());
  warn_of_unused_algorithms(job.stack, result);

  Report report;
  report.csv_of_fields = true;
  report.add("trace", "Trace", options.traces[0]);
  describe_job(report, job.platform, job.stack, job.placement);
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
  add_times(report, program, result);
  add_collectives(report, result);
  add_links(report, result);
  print(report, format);
}

Command declare() {
  const auto options = std::make_shared<ReplayOptions>();
  Command command{
      "replay",
      "Replay an MPI trace on a platform",
      {"linkcast replay scorep-run/ -p dgx-h100 --stack openmpi --buffers DD",
       "linkcast replay traces.txt -p cluster.xml --algorithm allreduce=ring"},
      {{"TRACE", "",
        "A workload file, an OTF2 archive, or a SimGrid trace: its index, its folder or its files",
        &options->traces, true}},
      [options] { replay(*options); }};
  options->declare(command.options);
  return command;
}

const Registration registration(30, declare);

}  // namespace
}  // namespace linkcast::cli
