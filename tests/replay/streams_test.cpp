#include "replay/traces/trace.hpp"
#include "tests/replay/otf2_writer.hpp"
#include "tests/replay/rig.hpp"

namespace linkcast::test {
namespace {

using Kind = Operation::Kind;
using Completion = Operation::Completion;

class Streams : public Rig {
 protected:
  /// The same program, with every operation made on demand.
  static Program streamed(const Program& held) {
    Program program = held;
    for (Lane& lane : program.lanes) {
      lane.stream = [all = std::exchange(lane.operations, {})]() -> OperationStream {
        return [&all, next = std::size_t{0}](Operation& operation) mutable {
          if (next == all.size()) return false;
          operation = all[next++];
          return true;
        };
      };
    }
    return program;
  }

  static Program read(const std::filesystem::path& path) { return read_trace({&path, 1}); }

  /// Two ranks that exchange messages and reduce, with requests that stay open meanwhile.
  static Program exchanges(int rounds) {
    Program program(2);
    const std::uint16_t name = program.name("call");
    for (Lane& lane : program.lanes) {
      lane.source = "lane:";
      const auto add = [&](Operation operation) {
        operation.name = name;
        operation.line = static_cast<int>(lane.operations.size()) + 1;
        operation.peer = 1 - lane.rank;
        lane.operations.push_back(operation);
      };
      add({.kind = Kind::receive, .completion = Completion::later, .tag = 9, .handle = 1});
      for (int round = 0; round < rounds; ++round) {
        add({.kind = Kind::collective,
             .completion = Completion::later,
             .op = Collective::allreduce,
             .bytes = 800_B});
        add({.kind = Kind::receive, .completion = Completion::with_next});
        add({.kind = Kind::send, .bytes = Bytes(round)});
        add({.time = 1.0_us * lane.rank});
        add({.kind = Kind::wait});
      }
      add({.kind = Kind::send, .tag = 9, .bytes = 1_MiB});
      add({.kind = Kind::wait_all});
    }
    return program;
  }
};
ON_BOTH_SOLVERS(Streams);

TEST_P(Streams, GiveTheResultOfOperationsThatAreHeld) {
  const Program held = exchanges(1000);
  const Result expected = run(held);
  const Result found = run(streamed(held));
  EXPECT_EQ(found.finish, expected.finish);
  EXPECT_EQ(found.bytes_sent, expected.bytes_sent);
}

TEST_P(Streams, NameAMessageThatWasSentLongAgo) {
  Program held = exchanges(1000);
  auto& operations = held.lanes[1].operations;
  operations.insert(operations.begin(), {.kind = Kind::send,
                                         .mode = Operation::Mode::buffered,
                                         .name = held.name("bsend"),
                                         .line = 77,
                                         .tag = 5});
  EXPECT_THAT(error_of([&] { run(streamed(held)); }),
              HasSubstr("that rank 0 never receives, in bsend (lane:77)"));
}

TEST_P(Streams, TakeChanges) {
  Program program = streamed(exchanges(2));
  EXPECT_FALSE(program.uses_gpus());
  program.set_buffers(Buffers::DD);
  EXPECT_TRUE(program.uses_gpus());
  int on_gpus = 0;
  program.lanes[0].for_each(
      [&](const Operation& operation) { on_gpus += operation.buffers == Buffers::DD ? 1 : 0; });
  EXPECT_EQ(on_gpus, 13);
}

TEST_P(Streams, ALongTextTraceIsNotHeldAndLosesNothing) {
  constexpr int rounds = 4000;
  // The only test of this request comes first, and is known to have succeeded only at the end.
  std::string text =
      "0 isend 1 7 1000000\r\n0 test 0 1 7\r\n0 compute 5000\r\n1 recv 0 7 1000000\r\n";
  const Seconds opening = run(text).finish[0];
  for (int round = 0; round < rounds; ++round)
    text += fmt::format("0 alltoallv 0 0 {0} 0 0 3\r\n1 alltoallv 0 3 0 0 {0} 0\r\n", round);
  const std::string path = scratch.write("long.txt", text);
  const Program program = read(path);
  EXPECT_TRUE(program.lanes[0].operations.empty());
  EXPECT_LT(program.block_offsets.size(), 2 * rounds);
  const Result result = run(program);
  EXPECT_EQ(result.bytes_sent.value, 1'000'000 + 3 * rounds + rounds * (rounds - 1) / 2);
  EXPECT_GT(opening, 1000.0_us);
  EXPECT_GT(result.calls.at(1).transfer, 999.0_us) << result.calls.at(1).name;

  scratch.write("long.txt", text + "1 sned 0 0 8");
  EXPECT_THAT(error_of([&] { read(path); }), HasSubstr("long.txt:8005: unknown action 'sned'"));
}

TEST_P(Streams, ALongArchiveIsNotHeldAndLosesNothing) {
  constexpr std::uint64_t rounds = 3000;
  write_otf2(scratch.path("run"), 2, [](RankEvents& r) {
    if (r.rank == 0) OTF2_EvtWriter_MpiIrecvRequest(r.writer, nullptr, r.now, 1);
    for (std::uint64_t round = 1; round <= rounds; ++round)
      r.collective("MPI_Bcast", OTF2_COLLECTIVE_OP_BCAST, 0, r.rank == 0 ? 8 * round : 0, 0);
    if (r.rank == 0) OTF2_EvtWriter_MpiIrecv(r.writer, nullptr, r.now, 1, 0, 7, 5, 1);
    if (r.rank == 1) OTF2_EvtWriter_MpiSend(r.writer, nullptr, r.now, 0, 0, 7, 5);
  });
  const Program program = read(scratch.path("run"));
  EXPECT_TRUE(program.lanes[0].operations.empty());
  EXPECT_EQ(run(program).bytes_sent.value, 5 + 4 * rounds * (rounds + 1) / 2);

  const std::string definitions = scratch.path("run/traces.def");
  std::filesystem::resize_file(definitions, std::filesystem::file_size(definitions) / 2);
  EXPECT_THAT(error_of([&] { read(scratch.path("run")); }), HasSubstr("cut short"));
}

}  // namespace
}  // namespace linkcast::test
