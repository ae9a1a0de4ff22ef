#include "tests/replay/command_rig.hpp"

namespace linkcast::test {
namespace {

/// Writes one rank's profile. Times are microseconds, and the host's calls take none.
class Profile {
 public:
  static constexpr int compute_stream = 7;
  static constexpr int nccl_stream = 16;

  Profile& kernel(double launch, double start, double end, int stream = compute_stream,
                  const std::string& name = "gemm") {
    host("cudaLaunchKernel", launch, launch);
    return add("kernel", name, start, end, {{"stream", stream}, {"correlation", correlation_}});
  }

  /// On the rig, `exchange` between two ranks takes 1,001 us.
  Profile& exchange(double launch, double start, double end, const json& args = json::object()) {
    json all = {{"Collective name", "all_to_all"},
                {"dtype", "Byte"},
                {"In msg nelems", 2'000'000},
                {"Group size", 2},
                {"Process Group Name", "0"}};
    all.update(args);
    add("cpu_op", "record_param_comms", launch - 0.25, launch + 0.25, all);
    return kernel(launch, start, end, nccl_stream, "ncclDevKernel_SendRecv(args)");
  }

  Profile& host(const std::string& name, double start, double end) {
    return add("cuda_runtime", name, start, end, {{"correlation", ++correlation_}});
  }
  Profile& wait(double time) { return host("cudaStreamWaitEvent", time, time); }

  /// A wait with the note that `enable_cuda_sync_events` adds.
  Profile& wait_for(double time, int stream, int on_stream, int record) {
    return wait(time).add("cuda_sync", "Stream Wait Event", time, time,
                          {{"stream", stream},
                           {"wait_on_stream", on_stream},
                           {"wait_on_cuda_event_record_corr_id", record},
                           {"correlation", correlation_}});
  }
  int record(double time) { return host("cudaEventRecord", time, time).correlation_; }

  Profile& add(const std::string& category, const std::string& name, double start, double end,
               const json& args) {
    events_.push_back({{"ph", "X"},
                       {"cat", category},
                       {"name", name},
                       {"tid", 1},
                       {"ts", start},
                       {"dur", end - start},
                       {"args", args}});
    return *this;
  }

  std::string text(int rank, int world, double clock_error = 0) const {
    json events = events_;
    for (json& event : events) event["ts"] = event["ts"].get<double>() + 1.7e15 + clock_error;
    return json{{"distributedInfo", {{"rank", rank}, {"world_size", world}}},
                {"traceEvents", events}}
        .dump();
  }

 private:
  json events_ = {{{"ph", "X"}, {"cat", "cpu_op"}, {"name", "step"}, {"ts", 0}, {"dur", 0}}};
  int correlation_ = 0;
};

class TorchTraces : public CommandRig {
 protected:
  /// Returns the folder.
  std::string write(const Profile& first, const Profile& second, double clock_error = 0) const {
    scratch.write("rank0.json", first.text(0, 2));
    scratch.write("rank1.json", second.text(1, 2, clock_error));
    return scratch.path();
  }
  std::string write(const Profile& both) const { return write(both, both); }
  std::string write_one(const Profile& profile, int world) const {
    return scratch.write("only.json", profile.text(0, world));
  }
  double time_of(const std::string& arguments) const { return us(replay(arguments)["time_s"]); }

  /// The recorded network was fast, so the wait held nothing up.
  static Profile overlapping_step(bool waits = true) {
    Profile step = Profile().kernel(0, 0, 100).exchange(1, 100, 110).kernel(2, 100, 400);
    if (waits) step.wait(3);
    return step.kernel(4, 400, 450).host("cudaDeviceSynchronize", 5, 450);
  }
};
ON_BOTH_SOLVERS(TorchTraces);

TEST_P(TorchTraces, AWaitThatCostNothingHoldsOnASlowerNetwork) {
  const json result = replay(write(overlapping_step()));
  EXPECT_EQ(us(result["time_s"]), 100 + 1001 + 50);
  EXPECT_EQ(us(result["recorded_s"]), 450);
  EXPECT_EQ(us(result["compute_s"]), 450);
  EXPECT_EQ(us(result["hidden_s"]), 300);
  EXPECT_EQ(us(result["exposed_s"]), 701);
  EXPECT_EQ(result["collectives"], (json{{"alltoall", 1}}));
  EXPECT_EQ(result["critical_path"][0]["name"], "alltoall");
  EXPECT_EQ(us(result["critical_path"][0]["time_s"]), 1001);
  EXPECT_EQ(us(result["critical_path"][1]["time_s"]), 150);
  EXPECT_EQ(time_of(write(overlapping_step(false))), 100 + 1001);
}

TEST_P(TorchTraces, ComputeCanBeFasterOrSlowedByCommunication) {
  const std::string folder = write(overlapping_step());
  EXPECT_EQ(time_of(folder + " --compute-speed 2"), 50 + 1001 + 25);
  EXPECT_EQ(us(replay(folder + " --overlap-slowdown 2")["hidden_s"]), 600);
  // A fifth of 1,001 us of its work is done when the exchange ends.
  EXPECT_NEAR(time_of(folder + " --overlap-slowdown 5"), 1101 + (300 - 200.2) + 50, 1e-3);
  expect_refusal(folder + " --overlap-slowdown 0.5", "not a factor from 1");
}

TEST_P(TorchTraces, APrefetchThatEndedEarlyIsStillAPrefetch) {
  const Profile step = Profile()
                           .exchange(1, 1, 11)
                           .exchange(2, 11, 21)
                           .kernel(3, 3, 100)
                           .wait(4)
                           .kernel(5, 100, 600)
                           .wait(6)
                           .kernel(7, 600, 700);
  EXPECT_EQ(time_of(write(step)), 1 + 2 * 1001 + 100);
}

TEST_P(TorchTraces, NotedEventsReplaceTheInference) {
  Profile step;
  step.kernel(0, 0, 100).wait_for(0.5, Profile::nccl_stream, Profile::compute_stream,
                                  step.record(0.25));
  step.exchange(1, 100, 110).exchange(2, 110, 120);
  const int second = step.record(3);
  step.kernel(4, 100, 400)
      .wait_for(5, Profile::compute_stream, Profile::nccl_stream, second)
      .kernel(6, 400, 450);
  EXPECT_EQ(time_of(write(step)), 100 + 2 * 1001 + 50);
}

TEST_P(TorchTraces, WaitingInAKernelOrOnTheHostIsNoCost) {
  const auto rank = [](double ready) {
    return Profile()
        .kernel(0, 0, ready)
        .exchange(1, ready, 90'000)
        .wait(2)
        .add("gpu_memcpy", "Memcpy DtoH (Device -> Pageable)", 90'000, 90'002,
             {{"stream", 7}, {"correlation", 4}})
        .host("cudaMemcpyAsync", 3, 90'002)
        .kernel(90'012, 90'012, 90'022);
  };
  const std::string folder = write(rank(100), rank(5000));
  const json result = replay(folder);
  EXPECT_EQ(us(result["time_s"]), 5000 + 1001 + 22);
  EXPECT_EQ(us(result["waiting_s"]), 4900 / 2);
  EXPECT_EQ(time_of(folder + " --recorded-times"), 90'022);
  EXPECT_EQ(time_of(folder + " --recorded-times --compute-speed 2"), 90'022 - 2500 - 6);
}

TEST_P(TorchTraces, ALaunchThatWaitsForRoomInTheQueueIsNoCost) {
  Profile step = Profile().exchange(1, 1, 50'001).wait(2);
  for (int i = 0; i < 600; ++i) step.kernel(3, 50'001 + i, 50'002 + i);
  step.host("cudaLaunchKernel", 4, 50'002)
      .add("kernel", "last", 50'601, 50'602, {{"stream", 7}, {"correlation", 603}});
  EXPECT_EQ(time_of(write(step)), 1 + 1001 + 601);
}

TEST_P(TorchTraces, AFasterHostLaunchesSooner) {
  const std::string folder = write(Profile().kernel(400, 400, 410).exchange(800, 800, 810));
  EXPECT_EQ(time_of(folder), 800 + 1001);
  EXPECT_EQ(time_of(folder + " --host-speed 4"), 200 + 1001);
}

TEST_P(TorchTraces, AnOldCallHasItsSizeInItsAnnotationAndMayTakeSeveralKernels) {
  const Profile step = Profile()
                           .add("user_annotation", "nccl:all_to_all", 1, 9,
                                {{"Input Dims", {{1000, 1000}}}, {"Input type", {"c10::BFloat16"}}})
                           .kernel(2, 2, 30, Profile::nccl_stream, "ncclKernel_SendRecv")
                           .kernel(3, 30, 70, Profile::nccl_stream, "ncclKernel_SendRecv");
  EXPECT_EQ(time_of(write(step)), 2 + 1001);
  EXPECT_EQ(time_of(write(step) + " --recorded-times"), 70);
}

TEST_P(TorchTraces, ClocksAreAlignedByCollectives) {
  const std::string folder = write(overlapping_step(), overlapping_step(), 3e6);
  EXPECT_EQ(time_of(folder), 1151);
  EXPECT_THAT(linkcast(command(folder)).err, HasSubstr("clocks differ by up to 3 s"));
}

TEST_P(TorchTraces, SplitsOfAnAlltoallAreRows) {
  const json result = replay(write(Profile().exchange(1, 1, 9, {{"In split size", "[1, 3]"}}),
                                   Profile().exchange(1, 1, 9, {{"In split size", "[0, 4]"}})));
  EXPECT_EQ(result["collectives"], (json{{"alltoallv", 1}}));
  EXPECT_EQ(result["bytes"], 1'500'000);
}

TEST_P(TorchTraces, OneRankStandsForAGridOfGroups) {
  const auto among = [](const char* name, const char* ranks) {
    return json{{"Collective name", "allreduce"},
                {"Process Group Name", name},
                {"Process Group Ranks", ranks}};
  };
  const std::string file = write_one(
      Profile().exchange(1, 1, 5, among("tp", "[0, 1]")).exchange(2, 5, 9, among("dp", "[0, 2]")),
      4);
  expect_refusal(file, "rank 1 of 4 is missing");
  EXPECT_EQ(replay(file + " --ranks 4")["collectives"]["allreduce"], 2 + 2);
  const json wide = replay(file + " --ranks 16 --algorithm allreduce=ring");
  EXPECT_EQ(wide["collectives"]["allreduce"], 8 + 2);
  EXPECT_EQ(wide["messages"], 16 * 2 + 16 * 14);
  expect_refusal(file + " --ranks 7", "repeat every 2 ranks");
  expect_refusal(file + " --ranks 2", "cannot be narrowed");
  expect_refusal(write_one(Profile().exchange(1, 1, 5, among("odd", "[0, 3]")), 4) + " --ranks 4",
                 "regular pattern");
  expect_refusal(write_one(overlapping_step(), 2) + " --ranks 4", "not data-parallel");
  expect_refusal(
      write_one(Profile().exchange(1, 1, 5, {{"Collective name", "send"}, {"Dst Rank", 1}}), 2) +
          " --ranks 2",
      "peers that other ranks would have");
}

TEST_P(TorchTraces, WhatIsIncompleteIsRefused) {
  const Profile one = Profile().exchange(1, 1, 5);
  expect_refusal(write(Profile(one).exchange(2, 5, 9), one), "rank 1 has 1 call to match the 2");
  expect_refusal(write(one, Profile().exchange(1, 1, 5, {{"Collective name", "allreduce"}})),
                 "disagree", 1);
  expect_refusal(write(Profile().exchange(1, 1, 5, {{"dtype", nullptr}})), "record_shapes=True");
  expect_refusal(write(Profile().kernel(0, 0, 1)), "no NCCL kernels");
  expect_refusal(write(Profile().kernel(0, 0, 1, 7, "ncclKernel")),
                 "does not say what its NCCL kernels did");
  const std::string folder = write(one);
  const std::string text = one.text(1, 2);
  scratch.write("rank1.json", text.substr(0, text.size() - 2));
  expect_refusal(folder, "rank1.json: the file is cut short");
  scratch.write("rank1.json", one.text(0, 2));
  expect_refusal(folder, "rank 0 is in");
}

class RealTorchTraces : public OnBothSolvers {
 protected:
  static std::string command(const std::string& arguments) {
    return fmt::format("replay {} -p dgx-h100{}", shared("inputs/traces/kineto/" + arguments),
                       solver_option());
  }
};
ON_BOTH_SOLVERS(RealTorchTraces);

TEST_P(RealTorchTraces, HaveTheExpectedCallsAndRecordedDurations) {
  SKIP_WITHOUT_SHARED_DATA();
  struct Case {
    std::string arguments;
    json collectives;
    int messages;
    std::int64_t bytes_a_rank;
    double recorded_us;
  };
  // An allgather's bytes are those of its result.
  for (const Case& each : std::vector<Case>{
           {"ddp-4ranks-torch2.11", {{"allreduce", 6 + 2 * 2}}, 0, 100737032, 80624.8},
           {"fsdp-4ranks-torch2.11",
            {{"allgather", 12}, {"allreduce", 2 * 2}, {"alltoall", 2}, {"reduce_scatter", 6}},
            8,
            4 * 50368512 + 8 + 2097152 + 100737024 + 2 * 262144,
            94099},
           {"dlrm-8ranks", {{"allreduce", 3}, {"alltoall", 5}}, 0, 64448 + 2485252, 20866},
           {"ddp-rank0-of-2 --ranks 2",
            {{"allreduce", 15}, {"bcast", 6}},
            0,
            638712 + 306684384,
            684373}}) {
    SCOPED_TRACE(each.arguments);
    const json simulated = json_of(command(each.arguments));
    EXPECT_THAT(simulated["stack"].get<std::string>(), testing::StartsWith("nccl@"));
    EXPECT_EQ(simulated["collectives"], each.collectives);
    EXPECT_EQ(simulated["p2p_messages"], each.messages);
    std::int64_t bytes = 0;
    for (const json& call : simulated["calls"]) bytes += call["bytes"].get<std::int64_t>();
    EXPECT_EQ(bytes, each.bytes_a_rank * simulated["ranks"].get<int>());
    const json kept = json_of(command(each.arguments + " --recorded-times"));
    EXPECT_NEAR(kept["recorded_s"].get<double>() * 1e6, each.recorded_us, 5);
    EXPECT_NEAR(kept["time_s"].get<double>() * 1e6, each.recorded_us, 0.01 * each.recorded_us);
  }
}

TEST_P(RealTorchTraces, PartsOfJobsAreRefusedWithTheCause) {
  SKIP_WITHOUT_SHARED_DATA();
  expect_failure(command("ddp-rank0-of-2"), 2, "rank 1 of 2 is missing");
  expect_failure(command("no-distributed-info"), 2, "no distributedInfo");
  expect_failure(command("sampled-2-of-128 --ranks 128"), 1, "disagree about a collective");
  const Scratch scratch;
  const std::string cut = scratch.path("rank0.json.gz");
  std::filesystem::copy_file(shared("inputs/traces/kineto/ddp-4ranks-torch2.11/rank0.json.gz"),
                             cut);
  std::filesystem::permissions(cut, std::filesystem::perms::owner_all);
  std::filesystem::resize_file(cut, std::filesystem::file_size(cut) - 4);
  expect_failure("replay -p dgx-h100 --ranks 4 " + cut, 2, "rank0.json.gz: the file is cut short");
}

}  // namespace
}  // namespace linkcast::test
