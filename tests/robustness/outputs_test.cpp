#include "tests/robustness/shell.hpp"

namespace linkcast::test {
namespace {

class Outputs : public Shell {
 protected:
  Outputs() {
    scratch.write("work.yaml", "steps: [{repeat: 40, steps: [allreduce: 1 MiB, compute: 1 ms]}]");
    scratch.write("plan.yaml",
                  "workloads: [work.yaml]\nbase: {platform: dgx-h100, nodes: 2}\n"
                  "axes: {nics.count: [1, 2, 4, 8], stack: [nccl, ideal]}");
  }

  std::string files() const { return output_of("find . -type f | LC_ALL=C sort | tr '\\n' ' '"); }
};

const std::string predict = "linkcast predict allreduce -p dgx-h100 --sizes 1M ";
const std::string replay = "linkcast replay work.yaml -p dgx-h100 ";
const std::string tune = "linkcast tune allreduce -p dgx-h100 --sizes 1M ";
const std::string table = "$SEEDS/table.csv -p dgx-h100 ";
const std::string import = "linkcast import $SEEDS/topology.conf ";

/// Each is followed by the name of the file that it writes.
const std::string writers[] = {predict + "--report ",
                               replay + "--report ",
                               replay + "--timeline ",
                               tune + "-o ",
                               import + "-o ",
                               "linkcast fit " + table + "--where bytes=1024 -o ",
                               "linkcast validate " + table + "--report "};

/// No file can pass 100 bytes. The messages go through a pipe, where that does not hold.
std::string on_a_full_disk(const std::string& command) {
  return "set -o pipefail; prlimit --fsize=100 " + command + " 2>&1 >/dev/null | cat >&2";
}

TEST_F(Outputs, AFullDiskLeavesTheOldFileAndNoDraft) {
  scratch.write("out.html", "old");
  for (const std::string& writer : writers) {
    expect_refusal(on_a_full_disk(writer + "out.html"),
                   "out.html: cannot write it: File too large");
    EXPECT_EQ(read_text_file(scratch.path("out.html")), "old") << writer;
  }
  EXPECT_EQ(files(), "./out.html ./plan.yaml ./work.yaml ");
}

TEST_F(Outputs, ASweepOnAFullDiskKeepsItsTablesAndResumes) {
  const std::string sweep = "linkcast sweep plan.yaml -o out --format csv";
  const std::string result = output_of(sweep);
  expect_refusal(on_a_full_disk(sweep + " --fresh --exact"), "out/finished: cannot write in it");
  expect_refusal(on_a_full_disk(sweep), "runs.csv: cannot write it");
  EXPECT_EQ(read_text_file(scratch.path("out/runs.csv")), result);
  EXPECT_EQ(output_of(sweep), result);
  EXPECT_EQ(output_of("ls -A out"), "designs.csv\nfinished\nruns.csv\n");
}

TEST_F(Outputs, AFullDiskUnderALongTraceIsNamed) {
  expect_refusal("ulimit -f 64; yes '0 compute 1' | linkcast replay - -p dgx-h100",
                 "name another folder in TMPDIR");
  EXPECT_EQ(files(), "./plan.yaml ./work.yaml ");
}

TEST_F(Outputs, StandardOutputThatIsFullOrClosedIsAFailure) {
  // The reader of descriptor 3 has gone before any command starts.
  const std::string closed_pipe = "exec 3> >(:); wait $!; ";
  for (const std::string& command :
       {predict, replay, tune, import, "linkcast validate " + table,
        std::string("linkcast explain allreduce -p dgx-h100 --sizes 8"),
        std::string("linkcast show dgx-h100"), std::string("linkcast list stacks"),
        std::string("linkcast verify ring --ranks 2"),
        std::string("linkcast sweep plan.yaml -o out"), std::string("linkcast --help")}) {
    expect_refusal(command + " >/dev/full", "No space left on device");
    EXPECT_EQ(run(closed_pipe + command + " >&3").status, 128 + SIGPIPE) << command;
  }
  expect_refusal(predict + ">&-", "Bad file descriptor");
  EXPECT_EQ(output_of(predict + "2>&- <&-"), output_of(predict));
}

TEST_F(Outputs, LinksPipesAndPermissionsSurvive) {
  const std::string platform = output_of(import);
  EXPECT_EQ(output_of("touch real; chmod 640 real; ln -s real link; " + import +
                      "-o link; test -L link; stat -c %a real; cat real"),
            "640\n" + platform);
  EXPECT_EQ(output_of("mkfifo pipe; cat pipe & " + import + "-o pipe; test -p pipe; wait"),
            platform);
  EXPECT_EQ(output_of("echo first; ln -s /proc/self/fd/1 own; " + import + "-o own"),
            "first\n" + platform);
  EXPECT_EQ(output_of(fmt::format("{0}-o {1}; cat {1}", import, std::string(255, 'n'))), platform);
}

/// Starts a command as a terminal would, waits until it has a child, and sends the signal: SIGINT
/// to its group, as Ctrl-C does, and any other to it alone. Prints its status once all have gone.
std::string stopped(const std::string& command, std::string_view signal) {
  return fmt::format(R"(set -m +e
    {0} &
    until child=$(grep -ls "^PPid:.$!$" /proc/[0-9]*/status | head -1); [[ $child ]]; do sleep 0.05; done
    kill -{1} -- {2}$!
    wait $!
    status=$?
    while grep -qs '^State:.[^Z]' $child; do sleep 0.05; done
    echo $status)",
                     command, signal, signal == "INT" ? "-" : "");
}

TEST_F(Outputs, AStoppedCommandLeavesNoWorkerAndTheOldFile) {
  scratch.write("work.yaml",
                "grid: {x: auto}\nsteps: [{repeat: 1e8, steps: [{shift: 1 MiB, over: x}]}]");
  scratch.write("out.html", "old");
  const std::string slow = "-p dgx-h100 --nodes 512 --sizes 1G --exact --stack nccl ";
  for (const std::string& command :
       {"linkcast predict allreduce " + slow + "--report out.html",
        "linkcast explain allreduce " + slow, "linkcast tune allreduce " + slow + "-o out.html",
        replay + "--report out.html",
        std::string("linkcast sweep plan.yaml -o out --report out.html")}) {
    EXPECT_EQ(output_of(stopped(command, "INT")), "130\n") << command;
    EXPECT_EQ(output_of(stopped(command, "TERM")), "143\n") << command;
  }
  EXPECT_EQ(read_text_file(scratch.path("out.html")), "old");
  EXPECT_EQ(files(), "./out.html ./plan.yaml ./work.yaml ");
}

TEST_F(Outputs, AStoppedCalibrationLeavesNoProbe) {
  scratch.write("probes/linkcast-probe-host", "#!/bin/sh\nexec sleep 200\n");
  output_of("chmod +x probes/*");
  EXPECT_EQ(output_of(stopped("linkcast calibrate -o out -p dgx-h100 --probes probes", "TERM")),
            "143\n");
  EXPECT_EQ(output_of("ls -A out"), "");
}

}  // namespace
}  // namespace linkcast::test
