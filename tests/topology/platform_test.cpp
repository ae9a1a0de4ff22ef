#include "model/words.hpp"
#include "platforms/builtin.hpp"
#include "platforms/catalogue.hpp"
#include "platforms/document_writer.hpp"
#include "platforms/host_list.hpp"
#include "platforms/platform_file.hpp"
#include "platforms/text_file.hpp"
#include "tests/support/support.hpp"

#include <nlohmann/json.hpp>

namespace linkcast::test {
namespace {

using Changes = std::vector<std::string>;
using testing::ElementsAre;

TEST(Catalogue, KnowsGpusByTheDriversNames) {
  for (const auto& [given, name] :
       std::map<std::string, std::string>{{"NVIDIA H100 80GB HBM3", "H100"},
                                          {"NVIDIA H100 PCIe", "H100-PCIe"},
                                          {"Tesla K80", "K80"},
                                          {"NVIDIA A100-SXM4-40GB", "A100-40GB"},
                                          {"NVIDIA A100-PCIE-40GB", "A100-PCIe"},
                                          {"GeForce GTX 1080 Ti", "GTX-1080Ti"},
                                          {"1080ti", "GTX-1080Ti"},
                                          {"NVIDIA GH200 120GB", "GH200"},
                                          {"10de:2941", "GB200"}}) {
    EXPECT_EQ(gpu_named(given).name, name);
  }
  EXPECT_EQ(find_gpu("NVIDIA RTX A4000"), nullptr);
  EXPECT_THAT(error_of([] { gpu_named("H10"); }), HasSubstr("did you mean"));
  EXPECT_EQ(parse_link_rate("NDR"), 50.0_GBps);
}

TEST(HostLists, ExpandAndCompress) {
  EXPECT_THAT(expand_host_list("a-n[09-10,2],b,r[1-2]c[1]"),
              ElementsAre("a-n09", "a-n10", "a-n2", "b", "r1c1", "r2c1"));
  for (const char* list : {"n[8-11,007-010],login,n3", "7up,[1-3]", "x"})
    EXPECT_EQ(compress_host_list(expand_host_list(list)), list);
  EXPECT_THAT(error_of([] { expand_host_list("n[1-3"); }), HasSubstr("do not match"));
  EXPECT_THAT(error_of([] { expand_host_list("n[3-1]"); }), HasSubstr("not a range"));
}

TEST(Presets, EachRunsAnAllreduceOnBothSolversAndIsDrawn) {
  for (const Builtin& preset : builtin_presets()) {
    const Node node = load_platform(preset.name).node;
    const int nodes = node.count(DeviceKind::nic) > 0 ? 2 : 1;
    for (const std::string_view solver : solver_kinds.names) {
      const Output output = linkcast(fmt::format(
          "predict allreduce -p {} --nodes {} --sizes 1M --solver {}", preset.name, nodes, solver));
      EXPECT_EQ(output.status, 0) << preset.name << output.err;
    }
    EXPECT_THAT(linkcast(fmt::format("show {} --draw node", preset.name)).out,
                HasSubstr(node[node.all(DeviceKind::gpu).back()].name()));
  }
}

TEST(Presets, DescribeK80BoardsAndGeForceBoxes) {
  const Node k80 = load_platform("k80-fdr").node;
  const auto& gpus = k80.all(DeviceKind::gpu);
  EXPECT_THAT((std::array{k80.path_class(gpus[0], gpus[1]), k80.path_class(gpus[0], gpus[2]),
                          k80.path_class(gpus[0], gpus[4]),
                          k80.path_class(gpus[4], k80.all(DeviceKind::nic)[0])}),
              ElementsAre("PIX", "PXB", "SYS", "PHB"));
  EXPECT_FALSE(k80.gdr);
  EXPECT_EQ(k80.compute_capability, 37);
  EXPECT_FALSE(load_platform("pcie-geforce", Changes{"nics.count=1"}).node.gdr);
}

TEST(EstimatedCosts, FollowTheHardwareAndSayWhereTheyAreFrom) {
  const Platform calibrated = load_platform("dgx-h100");
  const Platform volta = load_platform("dgx-1");
  const auto rate = [](const Platform& platform, Cost cost) {
    return platform.costs[cost].segments.back().rate;
  };
  EXPECT_NEAR(rate(volta, Cost::d2h) / rate(calibrated, Cost::d2h), 0.25, 1e-3);
  for (const Cost cost : cost_names.values()) EXPECT_EQ(volta.costs[cost].origin, Origin::assumed);

  const Platform hopper = load_platform("aws-p5");
  EXPECT_EQ(hopper.costs[Cost::d2d].origin, calibrated.costs[Cost::d2d].origin);
  EXPECT_EQ(hopper.costs[Cost::d2d].segments.size(), calibrated.costs[Cost::d2d].segments.size());

  const Platform changed = load_platform("dgx-1", Changes{"nics.rate=hdr", "network.latency=7us"});
  EXPECT_NEAR(rate(changed, Cost::network) / rate(volta, Cost::network), 2, 1e-3);
  EXPECT_DOUBLE_EQ(in_microseconds(changed.costs[Cost::network].at(0_B).latency), 7);
}

TEST(PlatformFiles, AnotherKindOfFabricReplacesTheOldAndSurvivesWriting) {
  const Scratch scratch;
  const std::string file =
      scratch.write("p.yaml", "extends: dgx-1\nfabric: {kind: torus, size: [2, 3]}\n");
  const Platform platform =
      load_platform(scratch.write("whole.yaml", to_yaml(load_platform_document(file))));
  EXPECT_EQ(platform.nodes, 6);
  EXPECT_DOUBLE_EQ(in_microseconds(std::get<TorusShape>(platform.fabric).link_latency), 0.2);
}

TEST(PlatformFiles, FaultsNameTheirLine) {
  const Scratch scratch;
  const std::string graph = "fabric:\n  kind: graph\n  switches:\n    - {name: a, nodes: x}\n";
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"fabric:\n  routng: hashed", "p.yaml:3: unknown key 'routng'; did you mean 'routing'?"},
           {"fabric:\n  kind: torus\n  size: [2]\n  rails: yes", "p.yaml:5: unknown key 'rails'"},
           {"node:\n  nics: {rate: 400}", "p.yaml:3: rate: '400' is not a rate"},
           {"fabric:\n  latency: 5GB/s", "p.yaml:3: latency: '5GB/s' is not a time"},
           {"node:\n  gpus: {under: [switch9]}", "p.yaml:3: under: unknown device 'switch9'"},
           {"node:\n  gpus: {model: Z9}", "p.yaml:3: model: unknown GPU 'Z9'"},
           {graph + "    - {name: b, nodes: y}",
            "p.yaml:6: switches: the fabric is disconnected: no path leads from b to a"},
           {graph + "    - {name: b, switches: 'a,c'}",
            "p.yaml:6: switches: no switch is called 'c'"},
           {graph + "    - {name: b, switches: b}",
            "p.yaml:6: switches: the switches below this one lead round in a circle"},
           {graph + "nodes: 2", "p.yaml:6: nodes: '2' is not a whole number from 1 to 1"},
           {"nodes: 8\nfailed: [leaf0 > leaf1]",
            "p.yaml:3: failed: no cable joins leaf0 and leaf1"},
           {"nodes: 8\nfailed: [spine99]",
            "p.yaml:3: failed: no node or switch is called 'spine99'"},
           {"slowed:\n  node0: 0.5", "p.yaml:3: node0: '0.5' is not a share"}}) {
    const Output output = linkcast("show " + scratch.write("p.yaml", "extends: dgx-1\n" + text));
    EXPECT_EQ(output.status, 2) << text;
    EXPECT_THAT(output.err, HasSubstr(message));
  }
}

TEST(Drawing, ShowsFailuresAndKeepsNamesAsText) {
  const std::string tree =
      linkcast("show dgx-1 --nodes 8 --with 'failed=[spine1]' --draw fabric").out;
  EXPECT_THAT(tree, HasSubstr("label=\"node[4-7]\""));
  EXPECT_THAT(tree, HasSubstr("label=\"failed\", color=red"));
  const Scratch scratch;
  const std::string file = scratch.write("p.yaml", R"(extends: dgx-1
fabric: {kind: graph, switches: [{name: 'a"]; x [y="\', nodes: n1}]})");
  EXPECT_THAT(linkcast("show --draw fabric " + file).out, HasSubstr(R"(label="a\"]; x [y=\"\\",)"));
  EXPECT_LT(split(linkcast("show dgx-h100 --nodes 512 --draw fabric").out, "\n").size(), 600);
}

class Export : public OnBothSolvers {
 protected:
  std::string exported(const std::string& platform) const {
    const Output output =
        linkcast(fmt::format("show {} --export simgrid -o {}", platform, scratch.path("p.xml")));
    EXPECT_EQ(output.status, 0) << output.err;
    return scratch.path("p.xml");
  }
  /// Of a ping-pong's message between the first half of the ranks and the second.
  static double seconds_for_1_gib(const std::string& arguments) {
    const Output output = linkcast("predict latency --sizes 1G --stack ideal --format json " +
                                   arguments + solver_option());
    EXPECT_EQ(output.status, 0) << output.err;
    return nlohmann::json::parse(output.out)["results"][0]["time_us"].get<double>() / 1e6;
  }

  Scratch scratch;
};
ON_BOTH_SOLVERS(Export);

TEST_P(Export, KeepsTheLinksAndRoutes) {
  const std::string platform = "dgx-1 --with nodes_per_leaf=1 --with oversubscription=4 --nodes 2";
  const double ours = seconds_for_1_gib("-p " + platform + " --ranks-per-node 8");
  EXPECT_NEAR(seconds_for_1_gib("--nodes 16 -p " + exported(platform)), ours, ours * 1e-3);
}

TEST_P(Export, PoolsALargeFabric) {
  // A node's 8 NICs of 50 GB/s are one link, and all 32 pairs cross spines of half the rate.
  const std::string file = exported("dgx-h100 --with oversubscription=2 --nodes 64");
  EXPECT_NEAR(seconds_for_1_gib("--nodes 64 -p " + file), 0x1p30 / 200e9, 1e-5);
}

TEST(ExportedFile, RunsUnderSmpirun) {
  if (std::system("command -v smpirun >/dev/null") != 0) GTEST_SKIP() << "smpirun is not installed";
  const Scratch scratch;
  for (const char* platform :
       {"dgx-h100 --nodes 2", "gb200-nvl72 --nodes 19", "gh200-slingshot --nodes 300"}) {
    ASSERT_EQ(
        linkcast(fmt::format("show {} --export simgrid -o {}", platform, scratch.path("p.xml")))
            .status,
        0);
    std::string trace;
    for (Rank rank = 0; rank < 16; ++rank)
      trace += fmt::format("{0} init\n{0} allreduce 1000 0\n{0} finalize\n", rank);
    scratch.write("trace.txt", trace);
    scratch.write("list.txt", "trace.txt\n");
    const int status = std::system(
        fmt::format("cd '{}' && smpirun -np 16 -platform p.xml -replay list.txt >log 2>&1",
                    scratch.path())
            .c_str());
    EXPECT_EQ(status, 0) << platform;
    EXPECT_THAT(read_text_file(scratch.path("log")), HasSubstr("Simulation time"));
  }
}

}  // namespace
}  // namespace linkcast::test
