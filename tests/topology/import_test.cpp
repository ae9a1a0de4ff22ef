#include "platforms/import/import.hpp"

#include "model/network.hpp"
#include "model/words.hpp"
#include "platforms/document_writer.hpp"
#include "platforms/platform_file.hpp"
#include "platforms/text_file.hpp"
#include "tests/support/support.hpp"

namespace linkcast::test {
namespace {

using testing::Contains;
using testing::ElementsAre;

const std::string matrix =
    "\t\x1b[4mGPU0\tGPU1\tGPU2\tGPU3\tNIC0\tNIC1\tCPU Affinity\tNUMA Affinity\x1b[0m\n"
    "GPU0\t X \tPIX\tPXB\tSYS\tPHB\tSYS\t0-7\t0\n"
    "GPU1\tPIX\t X \tPXB\tSYS\tPHB\tSYS\t0-7\t0\n"
    "GPU2\tPXB\tPXB\t X \tNV12\tPHB\tSYS\t0-7\t0\n"
    "GPU3\tSYS\tSYS\tNV12\t X \tSYS\tNODE\t8-15\t1\n"
    "NIC0\tPHB\tPHB\tPHB\tSYS\t X \tSYS\n"
    "NIC1\tSYS\tSYS\tSYS\tNODE\tSYS\t X \n";

const std::string nccl_xml = R"(<system version="1">
  <cpu numaid="0" arch="x86_64" vendor="GenuineIntel">
    <pci busid="0000:01:00.0" class="0x060400" link_speed="16.0 GT/s PCIe" link_width="8">
      <pci busid="0000:03:00.0" class="0x030200" vendor="0x10de" device="0x2330">
        <gpu dev="1" sm="90" gdr="1"><nvlink target="0000:f0:00.0" count="18" tclass="0x068000"/></gpu>
      </pci>
      <pci busid="0000:04:00.0" class="0x020700"><nic><net name="mlx5_0" speed="200000"/></nic></pci>
    </pci>
    <pci busid="0000:05:00.0" class="0x030200" vendor="0x10de" device="0x2330">
      <gpu dev="0" sm="90" gdr="1"><nvlink target="0000:f0:00.0" count="18" tclass="0x068000"/></gpu>
    </pci>
    <pci busid="0000:06:00.0" class="0x020000"><nic><net name="eno1" speed="1000"/></nic></pci>
  </cpu>
</system>
)";

const std::string hwloc_xml = R"(<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE topology SYSTEM "hwloc2.dtd">
<topology version="2.0">
<object type="Machine" os_index="0" cpuset="0x1" complete_cpuset="0x1" allowed_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1" allowed_nodeset="0x1" gp_index="1">
 <object type="NUMANode" os_index="0" cpuset="0x1" complete_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1" gp_index="2"/>
 <object type="PU" os_index="0" cpuset="0x1" complete_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1" gp_index="3"/>
 <object type="Bridge" gp_index="4" bridge_type="0-1" depth="0" bridge_pci="0000:[00-09]">
  <object type="PCIDev" gp_index="5" pci_busid="0000:00:01.0" pci_type="0302 [10de:1eb8] [0000:0000] a1" pci_link_speed="7.876923"/>
  <object type="PCIDev" gp_index="6" pci_busid="0000:00:02.0" pci_type="0300 [1a03:2000] [0000:0000] 41" pci_link_speed="0"/>
  <object type="PCIDev" gp_index="7" pci_busid="0000:00:03.0" pci_type="0207 [15b3:101b] [0000:0000] 00" pci_link_speed="31.5"/>
 </object>
</object>
</topology>
)";

const std::string slurm = R"(# Two racks
SwitchName=top Switches=rack[1-2]
SwitchName=rack1 Nodes=gpu-[01-03]  # Bought first
switchname=rack2 \
  Nodes=gpu-[04,06],big LinkSpeed=100
)";

const std::string subnet =
    R"(Switch 36 "S-00000000000000a1" # "MF0;left:MQM8700/U1" enhanced port 0 lid 1 lmc 0
[1] "H-00000000000000b1"[1](b1) # "n1 mlx5_0" lid 3 4xHDR
[2] "S-00000000000000a2"[2] # "MF0;right:MQM8700/U1" lid 2 4xHDR
[3] "S-00000000000000a2"[3] # "MF0;right:MQM8700/U1" lid 2 4xEDR
[41] "H-00000000000000c1"[1](c1) # "Mellanox Technologies Aggregation Node" lid 9 4xHDR

Switch 36 "S-00000000000000a2" # "MF0;right:MQM8700/U1" enhanced port 0 lid 2 lmc 0
[1] "H-00000000000000b2"[1](b2) # "n2 mlx5_0" lid 4 4xHDR
[2] "S-00000000000000a1"[2] # "MF0;left:MQM8700/U1" lid 1 4xHDR
[3] "S-00000000000000a1"[3] # "MF0;left:MQM8700/U1" lid 1 4xEDR
)";

std::string replaced(std::string text, std::string_view old, std::string_view by) {
  for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += by.size())
    text.replace(at, old.size(), by);
  return text;
}

class Import : public testing::Test {
 protected:
  Imported imported(const std::vector<std::string>& texts,
                    const ImportOptions& options = {}) const {
    std::vector<std::string> files;
    files.reserve(texts.size());
    for (const std::string& text : texts)
      files.push_back(scratch.write(fmt::format("in{}", files.size()), text));
    return import_platform(files, options);
  }
  Platform platform(const std::vector<std::string>& texts,
                    const ImportOptions& options = {}) const {
    return load_platform(scratch.write("out.yaml", imported(texts, options).yaml));
  }
  static std::vector<std::string> row(const Node& node, int gpu, DeviceKind kind) {
    std::vector<std::string> classes;
    for (const DeviceId other : node.all(kind))
      classes.push_back(node.path_class(node.all(DeviceKind::gpu)[gpu], other));
    return classes;
  }
  static ImportOptions with(std::string gpu, std::string nic = "", std::optional<int> nodes = {}) {
    return {std::move(gpu), std::move(nic), "", nodes};
  }

  Scratch scratch;
};

TEST_F(Import, AMatrixGivesItsClassesBack) {
  const Node node = platform({matrix}).node;
  EXPECT_THAT(row(node, 0, DeviceKind::gpu), ElementsAre("X", "PIX", "PXB", "SYS"));
  EXPECT_THAT(row(node, 3, DeviceKind::gpu), ElementsAre("SYS", "SYS", "NV12", "X"));
  EXPECT_THAT(row(node, 2, DeviceKind::nic), ElementsAre("PHB", "SYS"));
  EXPECT_THAT(row(node, 3, DeviceKind::nic), ElementsAre("SYS", "NODE"));
}

TEST_F(Import, TellsSwitchedNvlinksFromDirectOnes) {
  const std::string board =
      "GPU0 GPU1 GPU2 GPU3\nGPU0 X # # #\nGPU1 # X # #\nGPU2 # # X #\nGPU3 # # # X\n";
  const Node switched = platform({replaced(board, "#", "NV12")}).node;
  EXPECT_EQ(switched.nvlinks.to_switch, 12);
  const Node direct = platform({replaced(board, "#", "NV4")}).node;
  EXPECT_EQ(direct.nvlinks.to_switch, 0);
  EXPECT_EQ(direct.nvlinks.direct[0][3], 4);
  EXPECT_EQ(direct.gpu_model, "A100");
}

TEST_F(Import, AssumptionsAreMarkedUntilOptionsReplaceThem) {
  const Imported guessed = imported({matrix});
  EXPECT_THAT(guessed.assumptions, Contains(HasSubstr("--gpu")));
  EXPECT_THAT(guessed.assumptions, Contains(HasSubstr("--nic")));
  EXPECT_EQ(split(guessed.yaml, "# ASSUMED: ").size(), guessed.assumptions.size() + 1);
  const ImportOptions options = with("H100-PCIe", "edr", 5);
  EXPECT_THAT(imported({matrix}, options).assumptions, testing::Not(Contains(HasSubstr(" --"))));
  const Platform told = platform({matrix}, options);
  EXPECT_EQ(told.node.compute_capability, 90);
  EXPECT_EQ(told.node.nic_rate, 12.5_GBps);
  EXPECT_EQ(told.nodes, 5);
}

TEST_F(Import, NcclXmlGivesDevicesInTheDriversOrder) {
  const Node node = platform({nccl_xml}).node;
  EXPECT_THAT(row(node, 0, DeviceKind::nic), ElementsAre("PHB"));
  EXPECT_THAT(row(node, 1, DeviceKind::nic), ElementsAre("PIX"));
  EXPECT_EQ(node.count(DeviceKind::spare_nic), 1);
  EXPECT_EQ(node.nic_rate, 25.0_GBps);
  EXPECT_EQ(node.nvlinks.to_switch, 18);
  EXPECT_EQ(node.cpu_vendor, "intel");
  EXPECT_EQ(node[node.all(DeviceKind::pcie_switch)[0]].link, 15.75_GBps);
}

TEST_F(Import, HwlocXmlLeavesOutTheManagementGraphics) {
  const Node node = platform({hwloc_xml}).node;
  ASSERT_EQ(node.count(DeviceKind::gpu), 1);
  EXPECT_EQ(node.gpu_model, "T4");
  EXPECT_NEAR(in_gigabytes_per_second(node[node.all(DeviceKind::gpu)[0]].link), 7.877, 1e-3);
  EXPECT_EQ(node.nic_rate, 25.0_GBps);
}

TEST_F(Import, ANodeAndAFabricCombineInEitherOrder) {
  for (const auto& files : {std::vector{matrix, slurm}, {slurm, matrix}}) {
    const Platform both = platform(files);
    EXPECT_EQ(both.node.count(DeviceKind::gpu), 4);
    EXPECT_THAT(*std::get<GraphShape>(both.fabric).host_names,
                ElementsAre("gpu-01", "gpu-02", "gpu-03", "gpu-04", "gpu-06", "big"));
  }
  EXPECT_EQ(platform({slurm}, {"", "", "dgx-1", {}}).node.gpu_model, "V100");
}

TEST_F(Import, BlocksAreNvlinkDomains) {
  const Platform racks = platform(
      {"BlockName=a Nodes=n[1-3]\nBlockName=b Nodes=n[4-5]\nBlockSizes=2\n"}, with("GB200"));
  EXPECT_EQ(racks.nvlink_domain(0), racks.nvlink_domain(2));
  EXPECT_NE(racks.nvlink_domain(2), racks.nvlink_domain(3));
}

TEST_F(Import, ASubnetKeepsParallelCablesWithTheirRates) {
  const Platform cluster = platform({subnet});
  EXPECT_EQ(cluster.nodes, 2);
  std::vector<Rate> rates;
  for (const Cable& cable : intact_fabric(cluster, 2)->wiring().cables) rates.push_back(cable.rate);
  EXPECT_THAT(rates, ElementsAre(25.0_GBps, 25.0_GBps, 12.5_GBps, 25.0_GBps));
}

TEST_F(Import, PastesGiveTheSamePlatformAsCleanFiles) {
  for (const std::string& clean : {matrix, nccl_xml, hwloc_xml, slurm, subnet}) {
    const std::string expected = imported({clean}).yaml;
    const std::string quoted = "> > " + replaced(clean, "\n", "\n> > ");
    for (const std::string& paste :
         {replaced(clean, "\n", "\r\n"), "\xEF\xBB\xBF" + clean,
          "On Monday, Ann <ann@example.org> wrote:\n" + quoted,
          "[ann@login1 ~]$ cat topology\n" + clean + "ann@login1:~> \n",
          "PS1=x $ cat a=b\n" + clean,
          "\xEF\xBB\xBF> $ cat topology\r\n" + replaced(quoted, "\n", "\r\n"),
          replaced(clean, "\t", " \u00a0")}) {
      EXPECT_EQ(error_of([&] { EXPECT_EQ(imported({paste}).yaml, expected) << paste; }), "no error")
          << paste;
    }
  }
}

TEST_F(Import, FaultsNameTheirLine) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {replaced(matrix, "GPU1\tPIX", "GPU1\tPHB"),
            "in0:2: the path from GPU0 to GPU1 differs from the path back"},
           {replaced(matrix, "NV12\tPHB\tSYS", "NV12\nPHB\tSYS"),
            "in0:4: the row of GPU2 has 4 paths for 6 columns"},
           {matrix.substr(0, matrix.find("GPU3\tSYS")), "in0:1: GPU3 has a column but no row"},
           {"$ cat\n" + replaced(nccl_xml, "</cpu>", ""), "in0:15: this is not well-formed XML"},
           {replaced(nccl_xml, "\"1000\"", "\"1Gb\""), "in0:12: speed: '1Gb' is not a number"},
           {replaced(slurm, "LinkSpeed", "LinkSped"),
            "in0:5: unknown key 'LinkSped'; did you mean 'LinkSpeed'?"},
           {slurm + "SwitchName=island Nodes=far\n",
            "in0:6: the fabric is disconnected: no path leads from island to rack1"},
           {replaced(slurm, "rack[1-2]", "rack[1-3]"),
            "in0:2: switches: no switch is called 'rack3'"},
           {replaced(slurm, "gpu-[01-03]", "gpu-[01-03],\ngpu-09"),
            "line 4 is neither a comment nor KEY=VALUE"},
           {replaced(subnet, "a1\"[3]", "a1\"[4]"),
            "in0:10: port 3 of 00000000000000a2 leads elsewhere on line 4"},
           {replaced(subnet, "lid 4 4xHDR", "lid 4"), "in0:8: the link has no rate"},
           {replaced(hwloc_xml, " complete_cpuset", " other"), "in0:4: this object lacks"},
           {"Dear all,\n", "in0: this is none of the formats"}}) {
    EXPECT_THAT(error_of([&, &text = text] { imported({text}); }), HasSubstr(message));
  }
  EXPECT_THAT(error_of([&] {
                imported({matrix, nccl_xml});
              }),
              HasSubstr("describes the node already"));
  EXPECT_THAT(error_of([&] { imported({matrix}, with("K80")); }),
              HasSubstr("which a K80 does not have"));
}

TEST_F(Import, NamesStayText) {
  const Platform cluster = platform({"SwitchName=*a:{b} Nodes=null,&x,'q\n"});
  EXPECT_THAT(*std::get<GraphShape>(cluster.fabric).host_names, ElementsAre("null", "&x", "'q"));
  EXPECT_THAT(std::get<GraphShape>(cluster.fabric).switches, ElementsAre("*a:{b}"));
}

TEST_F(Import, TheCommandReadsStandardInputAndKeepsAGoodFile) {
  const std::string out = scratch.path("p.yaml");
  const Output output =
      linkcast(fmt::format("import - -o {} < {}", out, scratch.write("in", matrix)));
  EXPECT_EQ(output.status, 0);
  EXPECT_THAT(output.err, HasSubstr("assumed: the GPUs are"));
  EXPECT_EQ(linkcast(fmt::format("import {} --nic 400 -o {}", scratch.path("in"), out)).status, 2);
  EXPECT_EQ(linkcast(fmt::format("import {0} -o {0}", scratch.path("in"))).status, 2);
  EXPECT_EQ(read_text_file(out), imported({matrix}).yaml);
}

TEST_F(Import, ThisMachineIsAPlatformWithOrWithoutADriver) {
  const std::string path = std::getenv("PATH");
  const auto surveyed = [&](const std::string& script) {
    std::filesystem::permissions(scratch.write("bin/nvidia-smi", "#!/bin/sh\n" + script),
                                 std::filesystem::perms::owner_all);
    setenv("PATH", (scratch.path("bin") + ":" + path).c_str(), 1);
    const std::string yaml = to_yaml(import_this_machine());
    setenv("PATH", path.c_str(), 1);
    return load_platform(scratch.write("here.yaml", yaml));
  };
  EXPECT_GE(surveyed("exit 9").node.count(DeviceKind::cpu), 1);
  const Platform found = surveyed(fmt::format(
      "[ $1 = topo ] && cat '{}/calibrate/data/h200-topo.txt' || echo 'NVIDIA H200, 4, 16'",
      LINKCAST_SOURCE_DIR));
  EXPECT_EQ(found.node.gpu_model, "H200");
  EXPECT_NEAR(in_gigabytes_per_second(found.node[found.node.all(DeviceKind::gpu)[0]].link), 31.5,
              0.02);
  EXPECT_GT(found.costs[Cost::h2d].at(0_B).latency, Seconds{});
}

}  // namespace
}  // namespace linkcast::test
