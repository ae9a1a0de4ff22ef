#include "platforms/text_file.hpp"
#include "replay/traces/trace.hpp"
#include "tests/replay/otf2_writer.hpp"
#include "tests/replay/rig.hpp"

#include <nlohmann/json.hpp>

namespace linkcast::test {
namespace {

using nlohmann::json;
namespace fs = std::filesystem;

Program read(const fs::path& path) { return read_trace({&path, 1}); }

class Traces : public Rig {
 protected:
  Program otf2(int ranks, const std::function<void(RankEvents&)>& events) {
    fs::remove_all(scratch.path("run"));
    write_otf2(scratch.path("run"), ranks, events);
    return read(scratch.path("run"));
  }

  std::string refusal(std::string_view trace) {
    return error_of([&] { read(scratch.write("t.txt", trace)); });
  }

  static void expect_counts(const std::string& arguments, const json& expected) {
    const Output output = linkcast("replay " + arguments + " --format json" + solver_option());
    ASSERT_EQ(output.status, 0) << output.err;
    const json found = json::parse(output.out);
    for (const char* key : {"ranks", "p2p_messages", "p2p_bytes"})
      EXPECT_EQ(found[key], expected[key]) << key;
    json instances = json::object();
    for (const auto& [name, counts] : expected["collectives"].items()) {
      instances[std::string(collectives[name == "reducescatter" ? Collective::reduce_scatter
                                                                : collectives.parse(name)])] =
          counts["instances"];
    }
    EXPECT_EQ(found["collectives"], instances);
  }
};
ON_BOTH_SOLVERS(Traces);

TEST_P(Traces, RealOtf2ArchivesReplayWithTheirCounts) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::string folder = shared("inputs/traces/otf2/");
  const json expected = json::parse(read_text_file(folder + "expected.json"))["files"];
  for (const auto& [name, counts] : expected.items()) {
    SCOPED_TRACE(name);
    if (name != "mi300-hip-metrics" && name != "eztrace-lammps-4")
      expect_counts(folder + name + " -p dgx-a100 --stack openmpi@4.1", counts);
  }
  EXPECT_THAT(error_of([&] { read(folder + "mi300-hip-metrics"); }), HasSubstr("no MPI ranks"));
  EXPECT_THAT(error_of([&] { read(folder + "eztrace-lammps-4"); }),
              HasSubstr("its peer and size are unknown"));
  EXPECT_THAT(read(folder + "sst-macro-test").warnings.at(0),
              HasSubstr("1080 calls recorded without a size"));
}

TEST_P(Traces, RealSimGridTracesReplayWithTheirCounts) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::string folder = shared("inputs/traces/simgrid-ti/");
  const json expected = json::parse(read_text_file(folder + "expected.json"))["files"];
  for (const auto& [name, counts] : expected.items()) {
    SCOPED_TRACE(name);
    if (name == "old-syntax-v3.18/actions_with_isend.txt") {
      EXPECT_THAT(error_of([&, file = name] { read(folder + file); }),
                  HasSubstr(":6: send has no tag"));
      continue;
    }
    std::string files = folder + name;
    if (const std::size_t plus = files.find('+'); plus != std::string::npos)
      files.replace(plus, 1, " " + folder + "replay/");
    expect_counts(
        files + " -p " + (counts["ranks"] > 7 ? "dgx-h100" : folder + "small_platform.xml"),
        counts);
  }
}

TEST_P(Traces, ASimGridTraceIsAnIndexAFolderOrOneFile) {
  scratch.write("run/ranks/a.txt", "0 init\n0 send 1 0 125000 0\n0 finalize\n");
  scratch.write("run/ranks/b.txt",
                "\xEF\xBB\xBF# from Windows\r\n1 INIT\r\n\r\n1\tRecv 0 0 1.25e5 0\r\n1 finalize");
  const std::string index =
      scratch.write("run/index.txt", "ranks/a.txt\r\n/where/it/ran/ranks/b.txt\n");
  for (const std::string& path : {index, scratch.path("run"), scratch.path("run/ranks")}) {
    EXPECT_TRUE(is_us(run(read(path)).time, 1001)) << path;
  }
  fs::remove(scratch.path("run/ranks/b.txt"));
  EXPECT_THAT(error_of([&] { read(index); }), HasSubstr("index.txt:2: "));
  EXPECT_THAT(error_of([&] { read(scratch.path("run/ranks")); }),
              HasSubstr("a.txt:2: this names rank 1, but the trace holds ranks 0 to 0"));
}

TEST_P(Traces, BadSimGridTracesNameTheLineAndTheCause) {
  EXPECT_THAT(refusal("0 init\n0 alreduce 8 0\n"),
              HasSubstr("t.txt:2: unknown action 'alreduce'; did you mean 'allreduce'?"));
  EXPECT_THAT(refusal("0 compute fast\n"), HasSubstr("t.txt:1: 'fast' is not a number"));
  EXPECT_THAT(refusal("0 send 0 0 -5\n"), HasSubstr("t.txt:1: '-5' is not a whole number"));
  EXPECT_THAT(refusal("0 bcast\n"),
              HasSubstr("t.txt:1: 0 arguments here, but the action takes COUNT"));
  EXPECT_THAT(refusal("0 bcast 1 0 99\n"), HasSubstr("t.txt:1: datatype: '99'"));
  EXPECT_THAT(refusal("0 barrier\n2 barrier\n"), HasSubstr("rank 1 is missing"));
  EXPECT_THAT(refusal("0 init\n0 finalize\n1 init\n"), HasSubstr("rank 1 ends without finalize"));
  EXPECT_THAT(refusal("0 barrier\n99999999 barrier\n"), HasSubstr("t.txt:2: rank: "));
  EXPECT_THAT(refusal(""), HasSubstr("no actions"));
}

TEST_P(Traces, VariantsWithBlocksOfTheirOwnSizesMoveThoseSizes) {
  EXPECT_EQ(run("0 gatherv 10 10 20 30 0\n1 gatherv 20 0 0 0 0\n2 gatherv 30 0 0 0 0\n").bytes_sent,
            50_B);
  EXPECT_EQ(
      run("0 scatterv 0 0 0 10 1\n1 scatterv 10 20 30 20 1\n2 scatterv 0 0 0 30 1\n").bytes_sent,
      40_B);
  EXPECT_EQ(run("0 alltoallv 9 1 8 5 1 4\n1 alltoallv 6 4 2 10 8 2\n").bytes_sent, 12_B);
}

TEST_P(Traces, Otf2CollectiveSizesAreBufferSizes) {
  struct Case {
    OTF2_CollectiveOp op;
    std::array<std::uint64_t, 4> sent, received;
    std::uint64_t bytes;
  };
  const Case cases[] = {
      {OTF2_COLLECTIVE_OP_BCAST, {0, 0, 32, 0}, {8, 8, 8, 8}, 8},
      {OTF2_COLLECTIVE_OP_BCAST, {0, 0, 32, 0}, {0, 0, 0, 0}, 8},
      {OTF2_COLLECTIVE_OP_REDUCE, {8, 8, 0, 8}, {0, 0, 24, 0}, 8},
      {OTF2_COLLECTIVE_OP_ALLREDUCE, {32, 32, 32, 32}, {32, 32, 32, 32}, 8},
      {OTF2_COLLECTIVE_OP_ALLREDUCE, {24, 24, 24, 24}, {24, 24, 24, 24}, 8},
      {OTF2_COLLECTIVE_OP_SCATTER, {0, 0, 32, 0}, {8, 8, 8, 8}, 32},
      {OTF2_COLLECTIVE_OP_ALLTOALL, {32, 32, 32, 32}, {32, 32, 32, 32}, 32},
      {OTF2_COLLECTIVE_OP_SCAN, {32, 24, 16, 8}, {8, 16, 24, 32}, 8},
      {OTF2_COLLECTIVE_OP_EXSCAN, {24, 16, 8, 0}, {0, 8, 16, 24}, 8},
      {OTF2_COLLECTIVE_OP_GATHERV, {1, 2, 3, 4}, {0, 0, 10, 0}, 10},
      {OTF2_COLLECTIVE_OP_ALLGATHERV, {4, 8, 12, 16}, {10, 10, 10, 10}, 10},
      {OTF2_COLLECTIVE_OP_ALLGATHERV, {3, 6, 9, 12}, {9, 8, 7, 6}, 10},
      {OTF2_COLLECTIVE_OP_REDUCE_SCATTER, {10, 10, 10, 10}, {4, 8, 12, 16}, 10},
      {OTF2_COLLECTIVE_OP_ALLTOALLV, {16, 16, 16, 16}, {32, 16, 16, 0}, 16},
  };
  for (const Case& each : cases) {
    SCOPED_TRACE(&each - cases);
    const Program program = otf2(4, [&](RankEvents& r) {
      r.collective("MPI_Call", each.op, 2, each.sent[r.rank], each.received[r.rank]);
    });
    for (const Lane& lane : program.lanes)
      EXPECT_EQ(lane.operations.back().bytes.value, each.bytes);
    EXPECT_GT(run(program).messages, 0);
  }
}

TEST_P(Traces, Otf2KeepsComputationAndReplacesCommunication) {
  const Program program = otf2(3, [](RankEvents& r) {
    if (r.rank == 2) {  // Rank 0 of the reversed communicator.
      r.now += 500;
      r.call("MPI_Send",
             [&] { OTF2_EvtWriter_MpiSend(r.writer, nullptr, r.now, 2, 1, 7, 1'000'000); });
    } else if (r.rank == 0) {
      for (const int request : {41, 42})
        r.call("MPI_Irecv",
               [&] { OTF2_EvtWriter_MpiIrecvRequest(r.writer, nullptr, r.now, request); });
      r.call("MPI_Testany");
      r.call("MPI_Testany", [&] {
        OTF2_EvtWriter_MpiIrecv(r.writer, nullptr, r.now += 9000, 0, 1, 7, 1'000'000, 42);
      });
      r.call("MPI_Wait", [&] { OTF2_EvtWriter_MpiRequestCancelled(r.writer, nullptr, r.now, 41); });
      r.now += 200;
    }
  });
  EXPECT_TRUE(is_us(*program.recorded_time, 9250));
  EXPECT_TRUE(is_us(run(program).time, 500 + 1001 + 200));
}

TEST_P(Traces, Otf2NonBlockingCollectivesOverlap) {
  const Program program = otf2(2, [](RankEvents& r) {
    r.call("MPI_Iallreduce",
           [&] { OTF2_EvtWriter_NonBlockingCollectiveRequest(r.writer, nullptr, r.now, 5); });
    r.now += 600;
    r.call("MPI_Wait", [&] {
      OTF2_EvtWriter_NonBlockingCollectiveComplete(
          r.writer, nullptr, r.now, OTF2_COLLECTIVE_OP_ALLREDUCE, 0, 0, 2'000'000, 2'000'000, 5);
    });
  });
  EXPECT_TRUE(is_us(run(program).time, 2 * 501));
}

TEST_P(Traces, AnOtf2ArchiveWithNothingReadableOrAPartMissingIsRefused) {
  EXPECT_THAT(error_of([&] { otf2(2, [](RankEvents& r) { r.call("MPI_Allreduce"); }); }),
              HasSubstr("(2 MPI_Allreduce), so there is nothing to replay"));
  otf2(2, [](RankEvents& r) {
    for (int i = 0; i < 50; ++i) r.collective("MPI_Barrier", OTF2_COLLECTIVE_OP_BARRIER, 0, 0, 0);
  });
  const auto reread = [&] { return error_of([&] { read(scratch.path("run")); }); };
  fs::resize_file(scratch.path("run/traces/1.evt"), 500);
  EXPECT_THAT(reread(), HasSubstr("rank 1"));
  fs::remove(scratch.path("run/traces/1.evt"));
  EXPECT_THAT(reread(), HasSubstr("the events of rank 1 (1.evt) are missing"));
}

}  // namespace
}  // namespace linkcast::test
