#include "calibrate/run_probes.hpp"

#include "calibrate/subprocess.hpp"
#include "model/words.hpp"

#include <unistd.h>

#include <algorithm>

namespace linkcast {
namespace {

using Words = std::vector<std::string>;

constexpr int cannot_run_status = 77;
constexpr std::string_view prefix = "linkcast-probe-";

struct Step {
  std::string probe;
  std::string subject;
  Words launcher{};
  Words options{};
  bool launcher_is_a_guess = false;  ///< Then it is no failure if it starts nothing.
};

/// The rest of the last line that has `mark`.
std::string after(std::string_view text, std::string_view mark) {
  const std::size_t at = text.rfind(mark);
  if (at == std::string_view::npos) return "";
  return std::string(split(text.substr(at + mark.size()), "\n")[0]);
}

/// What a program said first, past any rule of dashes.
std::string first_words(std::string_view text) {
  for (const std::string_view line : split(text, "\n")) {
    if (line.find_first_not_of("-=* ") != std::string_view::npos) return std::string(line);
  }
  return "no message";
}

class Session {
 public:
  Session(const ProbePlan& plan, const std::function<void(std::string_view)>& progress)
      : plan_(plan), progress_(progress) {}

  ProbeResults run() && {
    run({"host", "host memory"});
    run({"staging", "copies between host and GPU"});
    run({"kernel", "GPU copies and reductions"});
    run({"ipc", "CUDA IPC"});
    run({"gdrcopy", "GDRCopy"});
    run({"gdr", "RDMA by loopback"});
    run(mpi_inside_the_node());
    if (plan_.launcher.empty()) {
      results_.left_out.emplace_back("runs between nodes", "there is no --launcher");
    } else {
      run_between_nodes();
    }
    return std::move(results_);
  }

 private:
  /// One rank for each GPU. Ranks that shared one would time the driver's switching between them.
  Step mpi_inside_the_node() {
    Step step{"mpi", "MPI inside the node", plan_.local_launcher};
    if (!step.launcher.empty()) return step;
    const auto& machine = results_.table.machine;
    const auto entry = std::ranges::find(machine, "gpus", &NamedTexts::value_type::first);
    const auto gpus = entry == machine.end() ? 0 : parse_integer(entry->second, 0, most_ranks);
    step.launcher = {"mpiexec", "-n", std::to_string(std::max<std::int64_t>(gpus, 2))};
    step.launcher_is_a_guess = true;
    if (gpus == 1) {
      step.options = {"--buffers", "HH"};
      results_.left_out.emplace_back("MPI with GPU buffers", "there is only one GPU");
    }
    return step;
  }

  void run_between_nodes() {
    const std::vector<Measurement>& rows = results_.table.rows;
    const std::size_t before = rows.size();
    run({"mpi", "MPI through the launcher", plan_.launcher});
    const auto launched = std::span(rows).subspan(before);
    const std::string subject = "RDMA between nodes";
    if (std::ranges::any_of(launched, [](const Measurement& row) { return row.ranks() != 2; }) ||
        (!launched.empty() && launched.front().nodes != 2)) {
      results_.left_out.emplace_back(
          subject, "it needs a launcher that starts one process on each of two nodes");
      return;
    }
    const auto meeting = absolute(plan_.shared) / fmt::format("rendezvous-{}", getpid());
    run({"gdr", subject, plan_.launcher, {"--rendezvous", meeting}});
    std::error_code ignored;
    remove_all(meeting, ignored);
  }

  void run(const Step& step) {
    const std::string name = std::string(prefix) + step.probe;
    const std::filesystem::path program = absolute(plan_.programs) / name;
    if (!exists(program)) {
      results_.left_out.emplace_back(step.subject, name + " was not built");
      return;
    }
    progress_(step.subject);
    Words command = step.launcher;
    command.push_back(program);
    command.insert(command.end(), step.options.begin(), step.options.end());
    if (plan_.max_size)
      command.insert(command.end(), {"--max-size", std::to_string(plan_.max_size->value)});
    bool started = false;
    try {
      const Finished finished = run_program(command, plan_.limit);
      started = finished.timed_out || finished.messages.find(name + ": ") != std::string::npos;
      take(step, command[0], finished);
    } catch (const Error& error) {
      if (step.launcher_is_a_guess && !started) {
        results_.left_out.emplace_back(step.subject,
                                       fmt::format("{} (see --local-launcher)", error.what()));
      } else {
        results_.failures.emplace_back(step.subject, error.what());
      }
    }
  }

  void take(const Step& step, const std::string& program, const Finished& finished) {
    if (finished.timed_out) throw bad_input("it was stopped after {} s", plan_.limit.count());
    const std::string obstacle = after(finished.messages, ": cannot run: ");
    if (finished.status == cannot_run_status || (finished.status != 0 && !obstacle.empty())) {
      results_.left_out.emplace_back(step.subject, obstacle);
      return;
    }
    if (finished.status != 0) {
      const std::string cause = after(finished.messages, ": failed: ");
      throw bad_input("{} ended with status {}: {}",
                      std::filesystem::path(program).filename().string(), finished.status,
                      cause.empty() ? first_words(finished.messages) : cause);
    }
    MeasurementTable table = parse_measurement_table(step.probe, finished.output);
    for (auto& entry : table.machine) {
      if (entry.first == "skipped") {
        const std::size_t open = entry.second.find(" (");
        const std::string why = open == std::string::npos ? "" : entry.second.substr(open + 2);
        results_.left_out.emplace_back(entry.second.substr(0, open), why.substr(0, why.rfind(')')));
      } else if (std::ranges::count(results_.table.machine, entry) == 0) {
        results_.table.machine.push_back(std::move(entry));
      }
    }
    std::ranges::move(table.rows, std::back_inserter(results_.table.rows));
  }

  const ProbePlan& plan_;
  const std::function<void(std::string_view)>& progress_;
  ProbeResults results_;
};

}  // namespace

ProbeResults run_probes(const ProbePlan& plan,
                        const std::function<void(std::string_view)>& progress) {
  ProbeResults results = Session(plan, progress).run();
  for (const NamedTexts* list : {&results.left_out, &results.failures}) {
    for (const auto& [what, why] : *list)
      results.table.machine.emplace_back("skipped", fmt::format("{} ({})", what, why));
  }
  return results;
}

}  // namespace linkcast
