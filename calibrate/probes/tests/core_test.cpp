#include <gtest/gtest.h>
#include <unistd.h>

#include <cstring>

#include "core/errors.hpp"
#include "core/machine.hpp"
#include "core/process_pair.hpp"
#include "core/reduction.hpp"
#include "mpi/stack_name.hpp"
#include "tests/support.hpp"

namespace linkcast::probes {
namespace {

/// Feeds the stopping rule `microseconds(0)`, `microseconds(1)`, ... until it is done.
Summary run_rule(const std::function<double(int)>& microseconds) {
  int index = 0;
  return sample([&] { return Duration(microseconds(index++)); });
}

TEST(Stopping, SteadySamplesStopAtTheMinimumCountOrTime) {
  EXPECT_EQ(run_rule([](int) { return 1000; }).samples, 9U);
  const Summary short_calls = run_rule([](int) { return 10; });
  EXPECT_EQ(short_calls.samples, 300U);
  EXPECT_TRUE(short_calls.stable);
}

TEST(Stopping, WarmUpIsDiscarded) {
  EXPECT_EQ(run_rule([](int i) { return i < 10 ? 1500 : 1000; }).p90, Duration(1000));
}

TEST(Stopping, SlowCallsWarmUpOnce) {
  EXPECT_EQ(run_rule([](int i) { return 1e6 * (i + 1); }).median, Duration(6e6));
}

TEST(Stopping, OutliersNeitherMoveTheMedianNorDelayTheStop) {
  const Summary summary = run_rule([](int i) { return i % 20 == 0 ? 1000 : 100; });
  EXPECT_EQ(summary.median, Duration(100));
  EXPECT_TRUE(summary.stable);
  EXPECT_LE(summary.samples, 30U);
}

TEST(Stopping, NoiseNeedsMoreSamplesAndShowsInTheSpread) {
  const Summary summary = run_rule([](int i) { return 190 + i * 8 % 21; });
  EXPECT_TRUE(summary.stable);
  EXPECT_GT(summary.samples, 40U);
  EXPECT_NEAR(summary.median.count(), 200, 2);
  EXPECT_NEAR(summary.p10.count(), 192, 1);
  EXPECT_NEAR(summary.p90.count(), 208, 1);
}

TEST(Stopping, WhatNeverSettlesEndsAtALimitAndIsMarked) {
  const Summary by_time = run_rule([](int i) { return i % 2 == 0 ? 500 : 1500; });
  EXPECT_EQ(by_time.samples, 50U);
  EXPECT_FALSE(by_time.stable);
  const Summary by_count = run_rule([](int i) { return i % 2 == 0 ? 1 : 3; });
  EXPECT_EQ(by_count.samples, 1000U);
  EXPECT_FALSE(by_count.stable);
}

Options parse(std::vector<std::string> words) {
  words.insert(words.begin(), "probe");
  std::vector<char*> argv;
  argv.reserve(words.size());
  for (std::string& word : words) argv.push_back(word.data());
  const ProbeInfo info{.name = "test", .summary = "", .ops = {"h2d", "d2h"}, .options = {"gpus"}};
  return parse_options(info, static_cast<int>(argv.size()), argv.data());
}

TEST(Options, AreRead) {
  const Options options = parse({"--max-size", "4M", "--gpus=0,4", "--ops", "d2h"});
  EXPECT_EQ(options.max_size, 4_MiB);
  EXPECT_EQ(options.gpus, (std::vector{0, 4}));
  EXPECT_EQ(options.ops, std::vector<std::string>{"d2h"});
}

TEST(Options, BadOnesAreNamed) {
  for (const std::string word : {"--max-size=4X", "--max-size=0", "--max-size=2G", "--max-size",
                                 "--gpus=-1", "--ops=", "--set=x", "--nic=mlx5_0", "stray"}) {
    const std::string message = message_of<UsageError>([&] { parse({word}); });
    EXPECT_PRED2(mentions, message, word.substr(0, word.find('=')));
  }
}

TEST(Sizes, IncludeThoseBetweenThePowersOfTwo) {
  EXPECT_EQ(fine_sizes(16_B, 64_B), (std::vector{16_B, 24_B, 32_B, 48_B, 64_B}));
  EXPECT_EQ(coarse_sizes(16_B, 300_B), (std::vector{16_B, 64_B, 256_B}));
}

TEST(Probe, WritesTheRowsThatWereAskedForAndWhatItSkipped) {
  Probe probe("test", parse({"--ops=h2d", "--variant=a,\"b\"", "--set=A=1"}));
  const auto result = [](Bytes size) {
    return Summary{Duration(size == 16_B ? 6.5 : 0), Duration(6), Duration(7), 12, true};
  };
  const Series series = Series{.gpus = {0, 4}}.with("mps", "on");
  probe.sweep(series.as("h2d", "HD"), {16_B, 32_B}, result);
  probe.sweep(series.as("d2h", "DH"), {16_B}, result);
  EXPECT_EQ(text_of(probe.table()),
            "# linkcast-measurements: 1\n"
            "# skipped: h2d HD mps=on A=1 of 32 bytes (too short to measure)\n"
            "stack,op,nodes,ranks_per_node,gpus,buffers,algorithm,settings,variant,timing,bytes,"
            "time_us,source,p10_us,p90_us,samples,stable\n"
            "cuda,h2d,1,1,0 4,HD,,A=1 mps=on,\"a,\"\"b\"\"\",,16,6.5,,6,7,12,1\n");
}

TEST(Buffer, AShortOrMisplacedCopyIsCaught) {
  HostBuffer from(1_MiB);
  HostBuffer to(1_MiB);
  const auto complaint = [&](Bytes size, std::size_t shift, std::size_t count) {
    return message_of<WrongResult>([&] {
      measure_copy(from, to, size, [&] { std::memcpy(to.data(), from.data() + shift, count); });
    });
  };
  EXPECT_EQ(complaint(1_MiB, 0, 1048576), "");
  EXPECT_PRED2(mentions, complaint(1_MiB, 0, 1048575), "byte 1048575 is 0");
  EXPECT_NE(complaint(512_KiB, 262144, 524288), "");
  EXPECT_THROW(to.clear(2_MiB), std::out_of_range);
}

TEST(Reduction, EachOperatorGivesItsResult) {
  const auto result = [](Operator op) {
    std::vector<std::int32_t> total{3, -5};
    const std::vector<std::int32_t> input{4, -7};
    reduce_on_host({Element::kInt32, op}, reinterpret_cast<std::byte*>(total.data()),
                   reinterpret_cast<const std::byte*>(input.data()), 8_B);
    return total;
  };
  EXPECT_EQ(result(Operator::kSum), (std::vector{7, -12}));
  EXPECT_EQ(result(Operator::kProduct), (std::vector{12, 35}));
  EXPECT_EQ(result(Operator::kMax), (std::vector{4, -5}));
  EXPECT_EQ(result(Operator::kMin), (std::vector{3, -7}));
}

TEST(Reduction, OneThatAppliesTheWrongOperatorIsCaught) {
  Probe probe("test", parse({"--max-size=1K"}));
  HostBuffer total(1_KiB);
  HostBuffer input(1_KiB);
  const auto always_sum = [&](Reduction reduction, Bytes size) {
    reduce_on_host({reduction.type, Operator::kSum}, total.data(), input.data(), size);
  };
  const std::string message = message_of<WrongResult>([&] {
    sweep_reductions(probe, {.op = "h2d"}, {Element::kFloat64}, total, input, always_sum);
  });
  EXPECT_PRED2(mentions, message, "type=float64 operator=prod of 1024 bytes gave a wrong result");
}

TEST(ProcessPair, TradesValuesBetweenTwoProcesses) {
  ProcessPair::run([](ProcessPair& pair) {
    const pid_t other = pair.exchange(getpid());
    const int echoed = pair.exchange(pair.first(10 + pair.rank()));
    EXPECT_NE(other, getpid());
    EXPECT_EQ(echoed, 10);
  });
}

TEST(ProcessPair, AFailureOnEitherSideEndsBoth) {
  const auto outcome = [](int rank, const std::function<void()>& fail) {
    return message_of<std::runtime_error>([&] {
      ProcessPair::run([&](ProcessPair& pair) { pair.rank() == rank ? fail() : pair.barrier(); });
    });
  };
  EXPECT_EQ(outcome(0, [] { throw WrongResult("bad"); }), "bad");
  EXPECT_EQ(outcome(1, [] { throw WrongResult("bad"); }), "in the second process: bad");
  EXPECT_EQ(outcome(1, [] { throw Unavailable("no GPU"); }), "no GPU");
  EXPECT_EQ(outcome(1, [] { _exit(3); }), "the second process ended early");
}

TEST(Machine, PathsAreClassifiedByWhatTheyShare) {
  const auto path_to = [](const PciLocation& other) {
    return name_of(path_between({{"root0", "port0", "switch", "down0", "gpu"}, 0}, other));
  };
  EXPECT_EQ(path_to({{"root0", "port0", "switch", "down1", "nic"}, 0}), "PIX");
  EXPECT_EQ(path_to({{"root0", "port0", "switch", "down1", "switch2", "down", "nic"}, 0}), "PXB");
  EXPECT_EQ(path_to({{"root0", "port1", "nic"}, 0}), "PHB");
  EXPECT_EQ(path_to({{"root1", "port0", "nic"}, 0}), "NODE");
  EXPECT_EQ(path_to({{"root2", "port0", "nic"}, 1}), "SYS");
  EXPECT_EQ(path_to(locate_pci_device("no-such-device")), "unknown");
}

TEST(Mpi, LibrariesAreNamedAsStacks) {
  EXPECT_EQ(stack_name("Open MPI v5.0.11, package: Open MPI", false), "openmpi@5.0");
  EXPECT_EQ(stack_name("Open MPI v4.1.4, package: Debian", true), "openmpi-ucx@4.1");
  EXPECT_EQ(stack_name("MPICH Version:\t4.0.2\nMPICH Release date", false), "mpich@4.0");
  EXPECT_EQ(stack_name("MVAPICH2 Version      :\t2.3.7", false), "mvapich2@2.3");
  EXPECT_EQ(stack_name("MPI VERSION : CRAY MPICH version 8.1.28", false), "cray-mpich@8.1");
  EXPECT_EQ(stack_name("Some other library 1.0", false), "mpi");
}

}  // namespace
}  // namespace linkcast::probes
