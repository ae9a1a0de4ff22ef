#include "platforms/platform_file.hpp"
#include "platforms/stack_file.hpp"
#include "replay/benchmark.hpp"
#include "tests/replay/rig.hpp"

#include <deque>

namespace linkcast::test {
namespace {

using Kind = Operation::Kind;
using testing::AllOf;

class Mpi : public Rig {
 protected:
  std::string failure(std::string_view trace) {
    return error_of([&] { run(trace); });
  }

  static void call_on(Program& program, const std::vector<Rank>& ranks, Collective op,
                      Bytes bytes) {
    const auto communicator = static_cast<int>(program.communicators.size());
    program.communicators.push_back(ranks);
    for (const Rank rank : ranks) {
      program.lanes[rank].operations.push_back(
          {.kind = Kind::collective, .op = op, .communicator = communicator, .bytes = bytes});
    }
  }
};
ON_BOTH_SOLVERS(Mpi);

TEST_P(Mpi, ASmallSendLeavesAtOnceAndALargeOneWaitsForItsReceive) {
  EXPECT_TRUE(is_us(run("0 send 1 0 1000\n1 compute 5e6\n1 recv 0 0 1000\n").finish[0], 1));
  EXPECT_TRUE(is_us(run("0 send 1 0 1e6\n1 compute 5e6\n1 recv 0 0 1e6\n").finish[0], 5000 + 1001));
}

TEST_P(Mpi, ASynchronousSendAlwaysWaitsAndABufferedOneNeverDoes) {
  EXPECT_TRUE(is_us(run("0 ssend 1 0 1000\n1 compute 5e6\n1 recv 0 0 1000\n").finish[0], 5000 + 2));
  const Result buffered = run("0 bsend 1 0 1e6\n1 compute 5e6\n1 recv 0 0 1e6\n");
  EXPECT_EQ(buffered.finish[0], Seconds{});
  EXPECT_TRUE(is_us(buffered.finish[1], 5000 + 1001));
}

TEST_P(Mpi, MessagesMatchByTagAndThenInOrder) {
  // Rank 2 hears when rank 1 has taken its first message.
  const auto first_taken = [&](int first_tag, int second_tag, int wanted) {
    const Result result = run(
        fmt::format("0 isend 1 {} 2e6\n0 isend 1 {} 1e6\n0 waitall\n1 recv 0 {} 2e6\n1 send 2 0 0\n"
                    "1 recv 0 -444 2e6\n2 recv 1 0 0\n",
                    first_tag, second_tag, wanted));
    return result.finish[2];
  };
  EXPECT_TRUE(is_us(first_taken(7, 8, 8), 1001 + 1));
  EXPECT_TRUE(is_us(first_taken(8, 8, 8), 2001 + 1));
  EXPECT_TRUE(is_us(first_taken(7, 8, -444), 2001 + 1));
}

TEST_P(Mpi, AReceiveFromAnySourceTakesTheEarliestSend) {
  for (const char* delay : {"0", "9e6"}) {
    const Result result =
        run(fmt::format("0 compute {}\n0 recv -333 0 1e6\n0 recv -333 0 1e6\n"
                        "1 compute 2e3\n1 send 0 0 1e6\n2 compute 1e3\n2 send 0 0 1e6\n",
                        delay));
    EXPECT_TRUE(is_us(result.finish[1] - result.finish[2], 1001));
  }
}

TEST_P(Mpi, AMessageGoesToTheEarliestReceiveThatFits) {
  EXPECT_THAT(failure("0 irecv -333 0 8\n0 irecv 1 0 8\n0 waitall\n1 compute 1e3\n1 send 0 0 8\n2 "
                      "compute 2e3\n2 send 0 0 8\n"),
              HasSubstr("rank 0 waits for a message from rank 1"));
}

TEST_P(Mpi, SendrecvDoesNotDeadlockWhereSendThenReceiveDoes) {
  EXPECT_TRUE(is_us(run("0 sendRecv 1e6 1 1e6 1 6 6\n1 sendRecv 1e6 0 1e6 0 6 6\n").time, 1001));
  EXPECT_THAT(
      failure("0 send 1 3 1e6\n0 recv 1 3 1e6\n1 send 0 3 1e6\n1 recv 0 3 1e6\n"),
      AllOf(HasSubstr("deadlock; 2 ranks cannot finish"),
            HasSubstr("rank 0 waits for rank 1 to receive its message with tag 3, in send ("),
            HasSubstr("t.txt:1)"), HasSubstr("rank 1 waits for rank 0"), HasSubstr("t.txt:3)")));
}

TEST_P(Mpi, OnlyAStackWithBackgroundProgressOverlapsARendezvous) {
  const char* trace = "0 irecv 1 0 1e6\n0 compute 5e6\n0 wait 1 0 0\n1 send 0 0 1e6\n";
  EXPECT_TRUE(is_us(run(trace).time, 5000));
  stack = load_stack("openmpi@4.1");
  EXPECT_GT(run(trace).time, 6000.0_us);
}

TEST_P(Mpi, ANonBlockingCollectiveOverlapsComputation) {
  stack.force(Collective::allreduce, "ring");
  const char* trace =
      "0 iallreduce 2e6 0\n0 compute 5e6\n0 waitall\n1 iallreduce 2e6 0\n1 compute 5e6\n1 "
      "waitall\n";
  EXPECT_TRUE(is_us(run(trace).time, 5000));
  stack.background_progress = false;
  EXPECT_GT(run(trace).time, 6000.0_us);
}

TEST_P(Mpi, TheLastTestOfARequestThatIsNeverWaitedForCompletesIt) {
  const Result result =
      run("0 irecv 1 0 1e6\n0 test 1 0 0\n0 compute 1e5\n0 test 1 0 0\n0 compute 1e6\n1 send 0 0 "
          "1e6\n");
  EXPECT_TRUE(is_us(result.time, 1001 + 1000));
}

TEST_P(Mpi, RequestsCanBeReusedOrNull) {
  Program program(2);
  const Operation wait{.kind = Kind::wait, .handle = 3};
  for (int turn = 0; turn < 2; ++turn) {
    for (Lane& lane : program.lanes) {
      lane.operations.insert(
          lane.operations.end(),
          {{.kind = lane.rank == 0 ? Kind::send : Kind::receive,
            .completion = Operation::Completion::later,
            .peer = 1 - lane.rank,
            .handle = 3,
            .bytes = 1'000'000_B},
           {.kind = Kind::wait, .completion = Operation::Completion::with_next, .handle = 9},
           wait,
           wait});
    }
  }
  EXPECT_TRUE(is_us(run(program).time, 2 * 1001));
}

TEST_P(Mpi, TimeIsSplitIntoComputeTransferAndWaiting) {
  const Result result = run("0 compute 3e6\n0 send 1 0 1e6\n1 recv 0 0 1e6\n");
  EXPECT_TRUE(is_us(result.compute, 3000));
  ASSERT_EQ(result.calls[1].name, "recv");
  EXPECT_TRUE(is_us(result.calls[1].waiting, 3000));
  EXPECT_TRUE(is_us(result.calls[1].transfer, 1001));
  EXPECT_EQ(result.calls[0].waiting, Seconds{});
}

TEST_P(Mpi, SubCommunicatorsStayApart) {
  Program eight(8);
  call_on(eight, {4, 5, 6, 7}, Collective::allreduce, 1_MiB);
  call_on(eight, {0, 1, 2, 3, 4, 5, 6, 7}, Collective::allgather, 1_MiB);
  EXPECT_EQ(run(eight).algorithms.size(), 2);

  // Rank 0 moves 1,000 bytes a message, and none of them may reach rank 3.
  Program four(4);
  for (const auto& pair : {std::vector{0, 1}, {2, 3}, {0, 2}, {1, 3}}) {
    call_on(four, pair, Collective::allreduce, Bytes(pair[0] == 0 ? 1000 : pair[1] == 3 ? 1 : 0));
  }
  const Result result = run(four);
  EXPECT_EQ(result.messages, 8);
  std::map<std::string, Bytes> carried;
  for (const LinkLoad& link : result.busiest_links) carried[link.name] = link.bytes;
  EXPECT_EQ(carried["leaf0 > node3 nic0"], 2_B);
  EXPECT_EQ(carried["leaf0 > node0 nic0"], 2000_B);
}

TEST_P(Mpi, PeersAreRanksInTheCommunicator) {
  Program program(4);
  program.communicators.push_back({3, 1});
  program.lanes[3].operations = {
      {.kind = Kind::send, .communicator = 1, .peer = 1, .bytes = 1_MiB}};
  program.lanes[1].operations = {{.kind = Kind::receive, .communicator = 1, .peer = 0}};
  const Result result = run(program);
  ASSERT_EQ(result.busiest_links.size(), 2);
  EXPECT_EQ(result.busiest_links[0].name, "leaf0 > node1 nic0");
  EXPECT_EQ(result.busiest_links[1].name, "node3 nic0 > leaf0");
  program.lanes[1].operations[0] = {.kind = Kind::receive, .peer = 3};
  EXPECT_THAT(error_of([&] { run(program); }), HasSubstr("deadlock"));
}

TEST_P(Mpi, ABarrierHoldsEveryRank) {
  EXPECT_GE(run("0 compute 1e9\n0 barrier\n1 barrier\n1 compute 1e9\n").time, Seconds(2));
}

TEST_P(Mpi, SizesHave64Bits) {
  stack.force(Collective::allreduce, "recursive-doubling");
  for (const std::uint64_t size :
       {(1ULL << 31) - 1, 1ULL << 31, (1ULL << 32) + 1, 5'000'000'000ULL}) {
    const double expected = 1 + static_cast<double>(size) / 1000;
    EXPECT_TRUE(is_us(run(fmt::format("0 send 1 0 {0}\n1 recv 0 0 {0}\n", size)).time, expected));
    EXPECT_TRUE(
        is_us(run(fmt::format("0 allreduce {0} 0\n1 allreduce {0} 0\n", size)).time, expected));
  }
}

TEST_P(Mpi, ARingFinishesWithFewerBytesThanRanks) {
  stack.force(Collective::allreduce, "ring");
  for (const int size : {0, 1, 7}) {
    std::string trace;
    for (Rank rank = 0; rank < 8; ++rank)
      trace += fmt::format("{0} allreduce {1} 0\n{0} compute 1e9\n", rank, size);
    EXPECT_GT(run(trace).time, Seconds(1));
  }
}

TEST_P(Mpi, EveryAlgorithmFinishesAroundTheEagerLimitOnAnyRankCount) {
  platform = load_platform("pcie-2socket");
  for (const Collective op : collectives.values()) {
    std::deque<Stack> stacks;
    std::deque<Placement> placements;
    std::deque<Program> programs;
    std::vector<Experiment> experiments;
    for (const Algorithm* algorithm : algorithms_for(op))
      stacks.emplace_back(stack).force(op, algorithm->name);
    for (const int ranks : {1, 2, 3, 6, 7, 12}) {
      // SimGrid's solver takes a process for each run, so it gets a sample.
      if (GetParam() == SolverKind::simgrid && ranks != 7) continue;
      placements.emplace_back(platform, JobShape{.ranks = ranks, .ranks_per_node = 5});
      for (const Bytes message : {64_KiB - 1_B, 64_KiB, 64_KiB + 1_B}) {
        for (const Bytes bytes : {message, message * ranks}) {
          programs.push_back(Benchmark{.op = op, .bytes = bytes, .root = ranks / 2}.program(ranks));
          for (const Stack& forced : stacks)
            experiments.push_back(
                {&platform, &forced, &placements.back(), &programs.back(), GetParam()});
        }
      }
    }
    const auto outcomes = simulate_all(experiments);
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
      const Result result = value_of(outcomes[i]);
      EXPECT_EQ(result.algorithms[0].algorithm, algorithms_for(op)[i % stacks.size()]->name);
      EXPECT_EQ(result.messages > 0, result.finish.size() > 1) << collectives[op];
    }
  }
}

TEST_P(Mpi, TheResultNamesTheAlgorithmThatReallyRan) {
  stack = load_stack("openmpi@4.1");
  stack.force(Collective::allgather, "recursive-doubling");
  const Benchmark allgather{Collective::allgather, 1_MiB, Buffers::HH};
  EXPECT_EQ(run(allgather.program(8)).algorithms[0].algorithm, "recursive-doubling");
  EXPECT_EQ(run(allgather.program(6)).algorithms[0].algorithm, "bruck");
}

TEST_P(Mpi, GpusWithoutACommonNvLinkGoOverPcie) {
  change({"node.gpus={count: 3, link: 2GB/s}",
          "node.nvlink={rate: 10GB/s, pairs: [[0, 1, 2], [1, 2, 1]]}"});
  const Program ping_pong = Benchmark{Pattern::latency, 1'000'000_B}.program(2);
  for (const auto& [gpus, one_way] :
       {std::pair(std::vector{0, 1}, 50), {{1, 2}, 100}, {{0, 2}, 500}}) {
    shape = {.gpus = gpus};
    EXPECT_TRUE(is_us(run(ping_pong).time, 2 * one_way));
  }
}

TEST_P(Mpi, LanesOfOneRankWaitForEachOther) {
  // A chain of 100,000 dependencies that goes to and fro, every other link of it taking no time.
  Program program(1);
  program.lanes.emplace_back();
  for (int event = 0; event < 100'000; ++event) {
    auto& operations = program.lanes[event % 2].operations;
    if (event > 0) operations.push_back({.kind = Kind::await, .handle = event - 1});
    operations.push_back({.time = 1.0_us * (event % 2)});
    operations.push_back({.kind = Kind::signal, .handle = event});
  }
  EXPECT_TRUE(is_us(run(program).time, 50'000));

  program.lanes[0].operations = {{.kind = Kind::await, .handle = 1},
                                 {.kind = Kind::signal, .handle = 0}};
  program.lanes[1].operations = {{.kind = Kind::await, .handle = 0},
                                 {.kind = Kind::signal, .handle = 1}};
  EXPECT_THAT(error_of([&] { run(program); }),
              AllOf(HasSubstr("waits for its event 1"), HasSubstr("waits for its event 0")));
}

TEST_P(Mpi, AnUnfinishedRunIsNotAResult) {
  EXPECT_THAT(failure("0 allreduce 8 0\n1 allreduce 16 0\n"),
              AllOf(HasSubstr("rank 1 calls allreduce"), HasSubstr("t.txt:2) with 16 B"),
                    HasSubstr("with 8 B")));
  EXPECT_THAT(failure("0 bcast 8 0\n1 bcast 8 1\n"), HasSubstr("with root 1"));
  EXPECT_THAT(failure("0 barrier\n1 bcast 8\n"), HasSubstr("rank 1 calls bcast"));
  EXPECT_THAT(failure("0 bcast 8 0\n1 compute 1\n"), HasSubstr("but rank 1 never does"));
  EXPECT_THAT(failure("0 recv 1 5 8\n1 compute 1\n"),
              AllOf(HasSubstr("rank 0 waits for a message from rank 1 with tag 5, in recv"),
                    HasSubstr("that rank has finished")));
  EXPECT_THAT(failure("0 irecv 1 5 8\n1 compute 1\n"),
              HasSubstr("rank 0 waits for a message from rank 1"));
  EXPECT_THAT(failure("0 send 1 5 8\n1 compute 1\n"),
              HasSubstr("rank 0 sends a message with tag 5 that rank 1 never receives"));
}

}  // namespace
}  // namespace linkcast::test
