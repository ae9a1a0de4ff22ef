#include "model/transport.hpp"
#include "platforms/builtin.hpp"
#include "platforms/platform_file.hpp"
#include "platforms/stack_file.hpp"
#include "tests/support/support.hpp"

namespace linkcast::test {
namespace {

TEST(Units, ReadAsUsersWriteThem) {
  EXPECT_EQ(parse_rate("400Gbps"), 50.0_GBps);
  EXPECT_EQ(parse_rate("400 Gb/s"), 50.0_GBps);
  EXPECT_EQ(parse_rate("50GB/s"), 50.0_GBps);
  EXPECT_DOUBLE_EQ(parse_seconds("2us").value, 2e-6);
  EXPECT_DOUBLE_EQ(parse_seconds("2 \u00b5s").value, 2e-6);
  EXPECT_EQ(parse_bytes("4K"), 4096_B);
  EXPECT_EQ(parse_bytes("1.5MiB"), 1536_KiB);
  EXPECT_EQ(parse_bytes("5e9"), 5'000'000'000_B);
  for (const char* bad : {"400", "400G", "-1GB/s", "0GB/s", "nan GB/s", "2us"}) {
    EXPECT_THAT(error_of([&] { parse_rate(bad); }), HasSubstr("is not a rate")) << bad;
  }
  EXPECT_THAT(error_of([] { parse_bytes("1e30"); }), HasSubstr("past the largest size"));
}

TEST(Units, PrintWithAFittingUnit) {
  EXPECT_EQ(to_string(1000.0_us), "1 ms");
  EXPECT_EQ(to_string(999.97_us), "1 ms");
  EXPECT_EQ(to_string(1536_KiB), "1.5 MiB");
  EXPECT_EQ(to_string(25.0_GBps), "25 GB/s");
}

constexpr std::string_view small_platform = R"(format: 1
node:
  cpus: {count: 1}
  gpus: {count: 2, link: 16GB/s}
  nics: {count: 1, link: 16GB/s, rate: 100Gbps}
fabric: {kind: fat-tree, nodes_per_leaf: 4}
)";

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result(text);
  for (std::size_t at = 0; (at = result.find(from, at)) != std::string::npos; at += to.size())
    result.replace(at, from.size(), to);
  return result;
}

std::string platform_error(std::string_view from, std::string_view to) {
  const Scratch scratch;
  const std::string file = scratch.write("p.yaml", replaced(small_platform, from, to));
  return replaced(error_of([&] { load_platform(file); }), scratch.path(), "");
}

TEST(PlatformFile, ErrorsNameTheLineAndTheCause) {
  EXPECT_EQ(platform_error("gpus:", "gpsu:"), "p.yaml:4: unknown key 'gpsu'; did you mean 'gpus'?");
  EXPECT_THAT(platform_error("100Gbps", "100"), HasSubstr("p.yaml:5: rate: '100' is not a rate"));
  EXPECT_THAT(platform_error("count: 2", "count: 2.5"),
              HasSubstr("p.yaml:4: count: '2.5' is not a whole number"));
  EXPECT_THAT(platform_error("count: 2,", "count: 2, count: 3,"),
              HasSubstr("p.yaml:4: count: given twice"));
  EXPECT_THAT(platform_error("count: 2,", "count: 2, under: [switch0],"),
              HasSubstr("unknown device 'switch0'"));
  EXPECT_THAT(platform_error("4}", "4"), HasSubstr("not valid YAML"));
  EXPECT_THAT(platform_error("format: 1", "format: 99"),
              HasSubstr("p.yaml:1: format: this release reads formats up to"));
  EXPECT_THAT(platform_error("format: 1", "extends: p.yaml"), HasSubstr("circle"));
}

TEST(PlatformFile, ReadsTheSameWhenSavedOnWindows) {
  const Scratch scratch;
  const Platform platform = load_platform(
      scratch.write("p.yaml", "\xEF\xBB\xBF" + replaced(small_platform, "\n", "\r\n")));
  EXPECT_EQ(platform.node.nic_rate, 12.5_GBps);
  EXPECT_EQ(platform.node.count(DeviceKind::gpu), 2);
}

TEST(PlatformFile, TakesChangesByTheEndOfTheirPath) {
  const auto with = [](const std::string& change) {
    return load_platform("dgx-h100", {&change, 1});
  };
  EXPECT_EQ(with("nics.count=2").node.count(DeviceKind::nic), 2);
  EXPECT_EQ(with("node.nics.rate=100Gbps").node.nic_rate, 12.5_GBps);
  EXPECT_THAT(error_of([&] { with("count=2"); }), HasSubstr("say which one"));
  EXPECT_THAT(error_of([&] { with("fabric.oversubscripton=2"); }),
              HasSubstr("did you mean 'oversubscription'"));
}

TEST(PlatformFile, SwitchesAreNotRanks) {
  const std::vector<std::string> sixteen{"gpus.count=16"};
  EXPECT_EQ(Placement(load_platform("dgx-a100", sixteen), {}).ranks(), 16);
}

TEST(Builtins, AllLoad) {
  for (const Builtin& preset : builtin_presets())
    EXPECT_FALSE(load_platform(preset.name).summary.empty()) << preset.name;
  for (const Builtin& stack : builtin_stacks())
    EXPECT_EQ(load_stack(stack.name).label(), stack.name);
}

TEST(StackFile, RefusesMisspeltNames) {
  const auto with = [](const std::string& setting) {
    return error_of([&] { load_stack("openmpi@4.1", {&setting, 1}); });
  };
  EXPECT_THAT(with("btl_openib_want_cuda_grd=1"),
              HasSubstr("did you mean 'btl_openib_want_cuda_gdr'"));
  EXPECT_THAT(with("btl_openib_want_cuda_gdr=maybe"),
              HasSubstr("btl_openib_want_cuda_gdr: unknown truth value 'maybe'"));
  EXPECT_THAT(error_of([] { load_stack("opnmpi"); }), HasSubstr("did you mean 'openmpi'"));
  EXPECT_THAT(error_of([] { load_stack("openmpi@1.2"); }), HasSubstr("older than"));
  EXPECT_EQ(load_stack("openmpi@4.1.8").label(), "openmpi@4.1");
}

std::vector<Mover> movers_of(const Platform& platform, const Stack& stack, const JobShape& shape,
                             Buffers buffers, Bytes bytes) {
  const Placement placement(platform, shape);
  Path path;
  Transports(platform, stack, placement.ranks_per_node())
      .plan(placement.seat(0), placement.seat(1), placement.nodes() == 1, buffers, bytes, {}, path);
  std::vector<Mover> all;
  for (const Stage& stage : path.stages) all.push_back(stage.mover);
  return all;
}

TEST(Transports, FollowTheTopologyAndTheStack) {
  using enum Mover;
  using testing::ElementsAre;
  const Platform pcie = load_platform("pcie-2socket");
  const Stack ideal = load_stack("ideal");
  const Stack openmpi = load_stack("openmpi@4.1");
  const std::string wanted = "btl_openib_want_cuda_gdr=1";
  const JobShape near{.gpus = {0, 1}};
  const JobShape far{.gpus = {0, 4}};
  const JobShape remote{.nodes = 2, .ranks_per_node = 1};
  EXPECT_THAT(movers_of(pcie, ideal, near, Buffers::HH, 1_MiB), ElementsAre(shared_memory));
  EXPECT_THAT(movers_of(pcie, ideal, near, Buffers::DD, 1_MiB), ElementsAre(ipc));
  EXPECT_THAT(movers_of(pcie, ideal, far, Buffers::DD, 1_KiB),
              ElementsAre(download, shared_memory, upload));
  EXPECT_THAT(movers_of(pcie, ideal, far, Buffers::DD, 64_MiB), ElementsAre(pipeline));
  EXPECT_THAT(movers_of(pcie, ideal, remote, Buffers::HH, 1_MiB), ElementsAre(network));
  EXPECT_THAT(movers_of(pcie, ideal, remote, Buffers::DD, 1_MiB), ElementsAre(gdr));
  EXPECT_THAT(movers_of(pcie, openmpi, remote, Buffers::DD, 1_KiB),
              ElementsAre(download, network, upload));
  EXPECT_THAT(movers_of(pcie, load_stack("openmpi@4.1", {&wanted, 1}), remote, Buffers::DD, 1_KiB),
              ElementsAre(gdr));
}

}  // namespace
}  // namespace linkcast::test
