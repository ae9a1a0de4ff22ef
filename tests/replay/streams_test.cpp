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

}  // namespace
}  // namespace linkcast::test
