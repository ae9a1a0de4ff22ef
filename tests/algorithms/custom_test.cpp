#include "analysis/custom_algorithm.hpp"
#include "model/words.hpp"
#include "platforms/text_file.hpp"
#include "tests/support/json_output.hpp"

#include <cstdlib>

namespace linkcast::test {
namespace {

const std::string ring = LINKCAST_SOURCE_DIR "/examples/algorithms/ring-allreduce-4.xml";
const std::string rails = LINKCAST_PLUGINS "/rail_allgather.so";
const std::string faulty = LINKCAST_PLUGINS "/faulty.so";

std::string verdict(std::string_view xml) {
  const Scratch scratch;
  return error_of([&] { load_algorithm(scratch.write("a.xml", xml))->prove({}); });
}

std::string replaced(std::string text, std::string_view old, std::string_view by) {
  return text.replace(text.find(old), old.size(), by);
}

/// Two GPUs that each run `blocks`, in which P stands for the peer and M for the GPU itself.
std::string pair_of(std::string_view header, const std::string& blocks) {
  std::string xml = fmt::format("<algo ngpus='2' nchannels='1' {}>\n", header);
  for (const char me : {'0', '1'}) {
    std::string own = blocks;
    std::ranges::replace(own, 'P', me == '0' ? '1' : '0');
    std::ranges::replace(own, 'M', me);
    xml += fmt::format("<gpu id='{}' s_chunks='4'>\n{}</gpu>\n", me, own);
  }
  return xml + "</algo>\n";
}

/// `from` and `to` are like "i0".
std::string step(int number, std::string_view type, std::string_view from, std::string_view to,
                 std::string_view more = "cnt='1'") {
  return fmt::format(
      "<step s='{}' type='{}' srcbuf='{}' srcoff='{}' dstbuf='{}' dstoff='{}' {}/>\n", number, type,
      from[0], from.substr(1), to[0], to.substr(1), more);
}

const std::string both_ways = "<tb id='0' send='P' recv='P' chan='0'>\n";

TEST(Msccl, ShowsTheChunkThatWentWrong) {
  const std::string xml = read_text_file(ring);
  EXPECT_EQ(verdict(xml), "no error");
  EXPECT_EQ(verdict(replaced(xml, "\"rrcs\"", "\"rcs\"")),
            "chunk 1 of rank 0 holds rank1[1] + rank2[1] + rank3[1], but should hold rank0[1] + "
            "rank1[1] + rank2[1] + rank3[1]; line 8 writes it last");
}

TEST(Msccl, ShowsTheCycleOfADeadlock) {
  const std::string header = "coll='allgather' proto='LL' nchunksperloop='2' inplace='1'";
  EXPECT_EQ(verdict(pair_of(header, both_ways + step(0, "s", "oM", "oM") +
                                        step(1, "r", "oP", "oP") + "</tb>\n")),
            "no error");
  EXPECT_EQ(verdict(pair_of(header, both_ways + step(0, "r", "oP", "oP") +
                                        step(1, "s", "oM", "oM") + "</tb>\n")),
            "deadlock: rank 0 (line 4) waits for rank 1; rank 1 (line 10) waits for rank 0");
}

TEST(Msccl, FindsADeadlockThatOnlyLargeSizesReach) {
  const std::string header = "coll='allreduce' proto='Simple' nchunksperloop='3' inplace='1'";
  const std::string blocks = both_ways + step(0, "s", "i0", "i0", "cnt='3'") +
                             step(1, "rrc", "i0", "i0", "cnt='3'") + "</tb>\n";
  EXPECT_THAT(verdict(pair_of(header, blocks)), HasSubstr("at large sizes"));
  EXPECT_EQ(verdict(pair_of(header + " maxBytes='1048576'", blocks)), "no error");
}

TEST(Msccl, NeedsEveryDependencyAndItsSignal) {
  const std::string xml = pair_of("coll='allreduce' proto='LL' nchunksperloop='1' inplace='1'",
                                  both_ways + step(0, "s", "i0", "i0") +
                                      step(1, "r", "s0", "s0", "cnt='1' hasdep='1'") +
                                      "</tb>\n<tb id='1' send='-1' recv='-1' chan='0'>\n" +
                                      step(0, "nop", "i-1", "o-1", "depid='0' deps='1'") +
                                      step(1, "re", "s0", "i0") + "</tb>\n");
  EXPECT_EQ(verdict(xml), "no error");
  EXPECT_THAT(verdict(replaced(xml, "depid='0'", "depid='-1'")), HasSubstr("race: lines 4 and 9"));
  EXPECT_THAT(verdict(replaced(xml, "hasdep='1'", "hasdep='0'")), HasSubstr("never signalled"));
}

TEST(Msccl, ProvesEachWayOfCallingThatTheFileClaims) {
  const std::string header =
      "coll='reduce_scatter' proto='LL' nchunksperloop='2' inplace='1' outofplace='1'";
  const auto ending_in = [&](std::string_view target) {
    return verdict(pair_of(
        header, both_ways + step(0, "s", "iP", "iP") + step(1, "rrc", "iM", target) + "</tb>\n"));
  };
  EXPECT_EQ(ending_in("o0"), "no error");
  EXPECT_THAT(ending_in("iM"), HasSubstr("out of place: chunk 0 of rank 0 holds nothing"));
  EXPECT_THAT(ending_in("o1"),
              HasSubstr("line 5: it uses chunk 1 of the output, which has 1 chunk"));
}

TEST(Msccl, RefusesBadInputWithItsLine) {
  const Scratch scratch;
  const std::string xml = read_text_file(ring);
  for (const auto& [old, by, cause] : std::initializer_list<std::array<std::string, 3>>{
           {"\"rrs\"", "\"rss\"", "a.xml:6: type"},
           {" cnt=\"1\"", "", "a.xml:5: <step> lacks cnt"},
           {"gpu id=\"1\"", "gpu id=\"0\"", "a.xml:14: another <gpu> has id 0"},
           {"ngpus=\"4\"", "ngpus=\"5\"", "there is no <gpu> with id 4"},
           {"ngpus=\"4\"", "ngpus=\"4000000000\"", "a.xml:2: ngpus"},
           {"\"allreduce\"", "\"custom\"", "a.xml:2: coll"},
           {"</tb>", "", "not well-formed"}})
    expect_failure("verify " + scratch.write("a.xml", replaced(xml, old, by)), 2, cause);
}

/// Each way to drop, repeat or misdirect the step on one line, with later steps numbered anew.
std::vector<std::string> mutants_of(const std::vector<std::string_view>& lines, std::size_t at) {
  const auto with_number = [](std::string line, std::string_view name, auto change) {
    const std::size_t start = line.find(fmt::format(" {}=\"", name)) + name.size() + 3;
    const std::size_t length = line.find('"', start) - start;
    return line.replace(start, length, std::to_string(change(std::stoi(line.substr(start)))));
  };
  const std::string own(lines[at]);
  const bool only_reads =
      own.find("\"s\" src") != std::string::npos || own.find("\"rrs\"") != std::string::npos;
  const std::pair<std::string, int> changes[] = {
      {"", -1},
      {own + with_number(own, "s", [](int s) { return s + 1; }), 1},
      {with_number(own, only_reads ? "srcoff" : "dstoff",
                   [](int old) { return old > 0 ? old - 1 : 1; }),
       0}};
  std::vector<std::string> mutants;
  for (const auto& change : changes) {
    std::vector<std::string> copy(lines.begin(), lines.end());
    copy[at] = change.first;
    for (std::size_t i = at + 1; copy[i].starts_with("<step"); ++i)
      copy[i] = with_number(copy[i], "s", [&](int s) { return s + change.second; });
    mutants.push_back(fmt::format("{}", fmt::join(copy, "\n")));
  }
  return mutants;
}

void expect_only_the_original_right(const std::string& path, std::size_t steps_tried) {
  const std::string xml = read_text_file(path);
  EXPECT_EQ(verdict(xml), "no error") << path;
  const auto lines = split(xml, "\n");
  std::vector<std::size_t> steps;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].starts_with("<step")) steps.push_back(i);
  }
  ASSERT_FALSE(steps.empty());
  for (std::size_t i = 0; i < steps.size(); i += 1 + steps.size() / steps_tried) {
    for (const std::string& mutant : mutants_of(lines, steps[i]))
      EXPECT_THAT(verdict(mutant), testing::Not(testing::AnyOf("no error", HasSubstr("a.xml"))))
          << path << ":" << steps[i] + 1;
  }
}

TEST(Msccl, FailsWithAnyStepDroppedRepeatedOrMisdirected) {
  expect_only_the_original_right(ring, 100);
}

class CustomAlgorithms : public OnBothSolvers {
 protected:
  static json predict(const std::string& arguments) {
    return json_of("predict " + arguments + solver_option())["results"];
  }
  static double time_us(const std::string& arguments) { return predict(arguments)[0]["time_us"]; }
};

TEST_P(CustomAlgorithms, PublishedFilesAreRightAndSendWhatTheyShould) {
  SKIP_WITHOUT_SHARED_DATA();
  const Scratch scratch;
  const json files =
      json::parse(read_text_file(shared("inputs/algorithms/expected.json")))["files"];
  for (const auto& [name, facts] : files.items()) {
    if (!name.starts_with("msccl/")) continue;
    const std::string path = shared("inputs/algorithms/" + name);
    if (GetParam() == SolverKind::incremental) expect_only_the_original_right(path, 4);
    const int ranks = facts["ngpus"];
    const std::string op = facts["collective"];
    constexpr int bytes = 3 << 17;
    const int block = bytes / ranks;
    std::string trace;
    for (int rank = 0; rank < ranks; ++rank) {
      trace += op == "allreduce" ? fmt::format("{} allreduce {} 0 2\n", rank, bytes)
                                 : fmt::format("{} {} {} {} 2 2\n", rank, op, block, block);
    }
    const json run = json_of(fmt::format("replay {} -p dgx-a100 --buffers DD --algorithm {}={}{}",
                                         scratch.write("t.txt", trace), op, path, solver_option()));
    EXPECT_EQ(run["messages"], facts["messages"]) << name;
    EXPECT_EQ(run["bytes"], facts["bytes_on_wire_per_buffer_byte"].get<double>() * bytes) << name;
    EXPECT_GT(time_us(fmt::format(
                  "{} -p dgx-a100 --ranks-per-node {} --stack nccl --sizes 384K --algorithm {}", op,
                  ranks, path)),
              5)
        << name;
  }
}

TEST_P(CustomAlgorithms, AFileCostsWhatTheSameBuiltInAlgorithmDoes) {
  for (const std::string stack : {"ideal", "openmpi@4.1", "openmpi-ucx --buffers HH"}) {
    const std::string job =
        "allreduce -p dgx-a100 --nodes 4 --ranks-per-node 1 --sizes 16M --stack " + stack +
        " --algorithm ";
    EXPECT_NEAR(time_us(job + ring) / time_us(job + "ring"), 1, 0.02) << stack;
  }
  const std::string job =
      "allreduce -p dgx-a100 --ranks-per-node 4 --sizes 16M --stack nccl --set "
      "NCCL_MAX_NCHANNELS=1 --algorithm ";
  EXPECT_NEAR(time_us(job + ring) / time_us(job + "ring/ll128"), 1, 0.05);
}

TEST_P(CustomAlgorithms, TakeTheShortcutsAndStayNearTheExactTime) {
  for (const std::string& job :
       {"allreduce -p dgx-a100 --ranks-per-node 4 --stack nccl --sizes 64M --algorithm '" + ring +
            " protocol=ll'",
        "allgather -p dgx-a100 --nodes 80 --ranks-per-node 2 --sizes 160M --algorithm " + rails}) {
    EXPECT_NEAR(time_us(job) / time_us(job + " --exact"), 1, 0.02) << job;
    EXPECT_THAT(linkcast("explain " + job + solver_option()).out, HasSubstr("steady flows")) << job;
  }
}

TEST_P(CustomAlgorithms, AThreadBlockRunsNoFurtherAheadThanItsBuffersHold) {
  const Scratch scratch;
  const std::string path = scratch.write(
      "slow-root.xml",
      "<algo coll='reduce' proto='Simple' ngpus='2' nchannels='1' nchunksperloop='1' inplace='1'>"
      "<gpu id='0' s_chunks='1'><tb id='0' send='-1' recv='1' chan='0'>" +
          step(0, "rrc", "i0", "i0") + step(1, "cpy", "i0", "s0") + step(2, "cpy", "s0", "i0") +
          "</tb></gpu><gpu id='1'><tb id='0' send='0' recv='-1' chan='0'>" +
          step(0, "s", "i0", "i0") + "</tb></gpu></algo>");
  const std::string job =
      "reduce -p dgx-a100 --ranks-per-node 2 --stack nccl --sizes 256M --algorithm " + path;
  EXPECT_GT(time_us(job + " --timing mean"), 0.95 * time_us(job));
}

TEST_P(CustomAlgorithms, RunOnlyWhereTheyFitAndAreRight) {
  const Scratch scratch;
  const std::string job = " -p dgx-a100 --sizes 1M" + solver_option() + " --algorithm ";
  expect_failure("predict allreduce" + job + ring, 1, "is for 4 ranks");
  expect_failure("explain allreduce" + job + ring, 1, "is for 4 ranks");
  expect_failure("predict bcast" + job + ring, 2, "performs allreduce, not bcast");
  expect_failure("predict allreduce" + job + "absent.xml", 2, "absent.xml: cannot read it");
  expect_failure("predict allreduce" + job + "'ring protocol=ll'", 2, "takes no protocol");
  const std::string wrong =
      scratch.write("my ring.xml", replaced(read_text_file(ring), "\"rrcs\"", "\"rcs\""));
  expect_failure("predict allreduce --ranks-per-node 4" + job + "'" + wrong + "'", 1,
                 "my ring.xml is wrong: chunk 1");

  const std::string trace = scratch.write("t.txt", "0 allreduce 64 0\n1 allreduce 64 0\n");
  const Output output =
      linkcast("replay " + trace + " -p dgx-a100 --algorithm allreduce=" + ring + solver_option());
  EXPECT_THAT(output.out, HasSubstr("recursive-doubling"));
  EXPECT_THAT(output.err, HasSubstr("no allreduce of this run fits ring-allreduce-4.xml"));
}

TEST_P(CustomAlgorithms, ComparisonMarksTheDefaultAndFindsTheCrossing) {
  const std::string job = "allgather -p dgx-a100 --nodes 4 --algorithm all," + rails;
  const json report = json_of("predict " + job + " --sizes 4K:4M" + solver_option());
  const json usual = predict("allgather -p dgx-a100 --nodes 4 --sizes 4K:4M");
  std::size_t defaults = 0;
  for (const json& row : report["results"]) {
    if (row["remark"] == "default") {
      EXPECT_EQ(row["time_us"], usual[defaults++]["time_us"]);
    }
  }
  EXPECT_EQ(defaults, usual.size());
  for (const json& row : report["best"]) {
    EXPECT_LT(row["lower_bound_s"], row["time_s"]);
    EXPECT_LE(row["time_s"], row["default_s"]);
  }
  ASSERT_EQ(report["winners"].size(), 2);
  EXPECT_EQ(report["winners"][1]["algorithm"], "rail_allgather.so");
  const int crossing = report["winners"][1]["from_bytes"];
  const json near = json_of(fmt::format("predict {} --sizes {},{}{}", job, crossing * 9 / 10,
                                        crossing * 11 / 10, solver_option()))["best"];
  EXPECT_EQ(near[0]["algorithm"], report["winners"][0]["algorithm"]);
  EXPECT_EQ(near[1]["algorithm"], "rail_allgather.so");
}

ON_BOTH_SOLVERS(CustomAlgorithms);

TEST(Plugins, AreProvedForManyRankCounts) {
  EXPECT_THAT(linkcast("verify " + rails).out, HasSubstr("11, 12, 16, 17, 30 ranks"));
  EXPECT_THAT(json_of("verify --ranks 64 " + rails)["results"][0]["covered"],
              HasSubstr("on 64 ranks"));
  EXPECT_EQ(json_of("verify ring --op allreduce")["results"][0]["verdict"], "right");
  expect_failure("verify rign", 2, "ring");
}

TEST(Plugins, ThatAreFaultyAreRefused) {
  expect_failure("verify " + faulty, 1, "faulty.so is wrong: with 3 ranks");
  setenv("LINKCAST_TEST_FAULT", "crash", 1);
  expect_failure("verify " + faulty, 1, "the proof stopped");
  setenv("LINKCAST_TEST_FAULT", "interface", 1);
  expect_failure("verify " + faulty, 2, "another release");
  unsetenv("LINKCAST_TEST_FAULT");
}

}  // namespace
}  // namespace linkcast::test
