#include "platforms/platform_file.hpp"
#include "platforms/text_file.hpp"
#include "tests/support/support.hpp"

#include <nlohmann/json.hpp>

#include <numeric>
#include <regex>

namespace linkcast::test {
namespace {

using nlohmann::json;

/// The files that cannot be imported, with the cause that the message must give.
const std::map<std::string, std::string> refused{
    {"not-topo-m-p2p-status.txt", "topo -p2p"},
    {"not-topology-azure-ncv4-graph.xml", "graph files"},
    {"aws-g5.48xl-topo.xml", "has no class"},
    {"aws-p5.48xl-topo.xml", "has no class"},
    {"nvidiaDGX2.xml", "format 3"},
    {"power8gpudistances.xml", "format 3"},
    {"slurm/tree-circe-no-root.conf", "disconnected"},
    {"slurm/tree-slurm-disconnected.conf", "disconnected"},
    {"ibnetdiscover/ports-format-edr.txt", "disconnected"}};

class RealFiles : public testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT_SHARED_DATA(); }

  /// Imports a file, runs an allreduce on it with both solvers, and fills the members below.
  void import_and_run(const std::string& path) {
    const std::string file = scratch.path("p.yaml");
    const Output imported = linkcast(fmt::format("import {} -o {}", path, file));
    ASSERT_EQ(imported.status, 0) << imported.err;
    finding = imported.err;
    platform = load_platform(file);
    shown = json::parse(linkcast("show --format json " + file).out);
    for (const std::string_view solver : solver_kinds.names) {
      const Output run = linkcast(
          fmt::format("predict allreduce --sizes 1M --format json -p {} --nodes {} --solver {}",
                      file, std::min(shown["nodes"].get<int>(), 4), solver));
      ASSERT_EQ(run.status, 0) << run.err;
      EXPECT_GT(json::parse(run.out)["results"][0]["time_us"], 0);
    }
  }

  void for_each_file(const std::string& folder,
                     const std::function<void(const std::string&, const json&)>& check) {
    const json expected =
        json::parse(read_text_file(shared("inputs/" + folder + "/expected.json")))["files"];
    ASSERT_GT(expected.size(), 5);
    for (const auto& [name, answers] : expected.items()) {
      SCOPED_TRACE(name);
      const std::string path = shared(fmt::format("inputs/{}/{}", folder, name));
      const Output refusal = refused.contains(name) ? linkcast("import " + path) : Output{};
      if (refused.contains(name) &&
          !(refusal.status == 0 && folder == "hwloc")) {  // A newer hwloc.
        EXPECT_EQ(refusal.status, 2);
        EXPECT_THAT(refusal.err, HasSubstr(refused.at(name)));
        continue;
      }
      ASSERT_NO_FATAL_FAILURE(import_and_run(path));
      check(path, answers);
    }
  }

  /// Reads the GPUs' rows with regular expressions, apart from the importer.
  void expect_same_matrix(const std::string& path) const {
    const std::string text = read_text_file(path);
    const std::regex row(R"(GPU(\d+)((\s*(X|NV\d+|PIX|PXB|PHB|NODE|SYS|SOC))+))");
    const std::regex cell("X|NV\\d+|PIX|PXB|PHB|NODE|SYS|SOC");
    int rows = 0;
    for (std::sregex_iterator match(text.begin(), text.end(), row), end; match != end;
         ++match, ++rows) {
      const std::string cells = std::regex_replace((*match)[2].str(), std::regex("SOC"), "SYS");
      const int gpu = std::stoi((*match)[1]);
      std::vector<std::string> ours = shown["gpu_paths"][gpu];
      for (const json& to_nic : shown["nic_paths"][gpu]) ours.push_back(to_nic);
      EXPECT_EQ(ours, std::vector<std::string>(
                          std::sregex_token_iterator(cells.begin(), cells.end(), cell), {}));
    }
    EXPECT_EQ(rows, shown["gpus_per_node"]);
  }

  Scratch scratch;
  std::string finding;
  Platform platform;
  json shown;
};

TEST_F(RealFiles, Matrices) {
  for_each_file("topo-matrix", [&](const std::string& path, const json& answers) {
    EXPECT_EQ(shown["gpus_per_node"], answers["gpus"]);
    EXPECT_EQ(shown["nics_per_node"], answers["nics"]);
    expect_same_matrix(path);
  });
  import_and_run(shared("cases/topo-8x1080ti.txt"));
  expect_same_matrix(shared("cases/topo-8x1080ti.txt"));
  EXPECT_EQ(shown["peer_access_paths"], "PIX, PHB");
  EXPECT_EQ(shown["staged_paths"], "SYS");
  EXPECT_FALSE(platform.node.gdr);
}

TEST_F(RealFiles, NcclXml) {
  for_each_file("nccl-xml", [&](const std::string& /*path*/, const json& answers) {
    const Node& node = platform.node;
    EXPECT_EQ(node.count(DeviceKind::cpu), answers["cpus"]);
    EXPECT_EQ(shown["gpus_per_node"], answers["gpus"]);
    EXPECT_EQ(shown["nics_per_node"],
              answers[answers["nics"] == 0 ? "nics_directly_under_cpu" : "nics"]);
    if (answers["net_elements"] > 0) {
      EXPECT_TRUE(
          answers["net_speeds_mbps"].contains(fmt::format("{:.0f}", node.nic_rate.value / 125e3)));
    }
    const json links =
        answers.value("nvlink_count_per_gpu", answers.value("xgmi_count_per_gpu", json::array()));
    for (std::size_t gpu = 0; gpu < links.size(); ++gpu) {
      const auto& direct = node.nvlinks.direct[gpu];
      EXPECT_EQ(std::accumulate(direct.begin(), direct.end(), node.nvlinks.to_switch), links[gpu]);
    }
  });
}

TEST_F(RealFiles, HwlocXml) {
  for_each_file("hwloc", [&](const std::string& /*path*/, const json& answers) {
    EXPECT_EQ(shown["gpus_per_node"], answers["gpus"]);
    EXPECT_EQ(shown["nics_per_node"], answers["nics"]);
    if (!answers.contains("NVLinkBandwidth")) return;
    const Node& node = platform.node;
    const bool switched = answers["nvswitch_pci_devices"] > 0;
    EXPECT_EQ(node.nvlinks.to_switch, switched ? 6 : 0);
    EXPECT_EQ(node.nvlinks.rate * node.nvlinks.direct[0][1], switched ? Rate{} : 40.0_GBps);
  });
}

TEST_F(RealFiles, Fabrics) {
  for_each_file("fabric", [&](const std::string& /*path*/, const json& answers) {
    if (answers.contains("links")) {
      EXPECT_THAT(finding, HasSubstr(fmt::format(": {} switch", answers["switches"].get<int>())));
      EXPECT_THAT(finding,
                  HasSubstr(fmt::format("{} adapters and {} links ({} between",
                                        answers["nics"].get<int>(), answers["links"].get<int>(),
                                        answers["switch_to_switch_links"].get<int>())));
      EXPECT_EQ(shown["nodes"], answers.value("dgx_hosts", shown["nodes"]));
    } else {
      EXPECT_EQ(shown["nodes"], answers[answers.contains("hosts") ? "hosts" : "nodes"]);
    }
    if (answers.contains("levels")) {
      EXPECT_EQ(shown["switches"], answers["switches"]);
    }
    if (!answers.contains("blocks")) return;
    std::vector<int> sizes(answers["blocks"].get<int>());
    for (const auto& host : std::get<GraphShape>(platform.fabric).hosts) ++sizes.at(host.at_switch);
    EXPECT_EQ(json(sizes), answers["nodes_per_block"]);
  });
}

}  // namespace
}  // namespace linkcast::test
