#include "model/words.hpp"
#include "tests/robustness/shell.hpp"

namespace linkcast::test {
namespace {

std::string replaced(std::string_view text, char old, std::string_view with) {
  std::string result;
  for (const char c : text) result += c == old ? with : std::string_view(&c, 1);
  return result;
}

struct Sample {
  std::string file;
  std::string command;  ///< The file's name follows it.
};

const std::string predict = "predict allreduce -p dgx-h100 --sizes 1M ";
const std::string replay = "replay -p dgx-h100 ";
const std::string validate = "validate -p dgx-h100 --nodes 2 --stack openmpi ";

const Sample samples[] = {
    {"platform.yaml", "show "},
    {"table.csv", validate},
    {"osu.txt", validate},
    {"nccl-tests.txt", validate},
    {"topo-matrix.txt", "import "},
    {"topology.conf", "import "},
    {"ibnetdiscover.txt", "import "},
    {"nccl-topo.xml", "import "},
    {"ranks.txt", predict + "--rank-file "},
    {"job.txt", predict + "--stack openmpi --settings-from "},
    {"openmpi-rules.txt", predict + "--stack openmpi --set coll_tuned_use_dynamic_rules=1 --set "
                                    "coll_tuned_dynamic_rules_filename="},
    {"nccl-tuner.txt", predict + "--nodes 2 --stack nccl --set NCCL_TUNER_CONFIG_FILE="},
    {"trace.txt", replay},
    {"schedule.goal", replay},
    {"profile.json", replay + "--ranks 2 "},
};

class Variants : public Shell {
 protected:
  static std::string seed(const std::string& file) {
    return read_text_file(LINKCAST_SOURCE_DIR "/tests/fuzz/seeds/" + file);
  }

  /// Without the numbers of lines, which some results cite.
  Output result(const Sample& sample, const std::string& text) const {
    scratch.write(sample.file, text);
    return run(
        fmt::format("set -o pipefail; linkcast {0}{1} | sed -E 's/{1}:([0-9]+)/{1}/; s/ +/ /g'",
                    sample.command, sample.file));
  }
};

TEST_F(Variants, LineEndsAndAByteOrderMarkChangeNothing) {
  for (const Sample& sample : samples) {
    const std::string text = seed(sample.file);
    const Output clean = result(sample, text);
    EXPECT_EQ(clean.status, 0) << clean.err;
    for (const std::string& variant :
         {"\ufeff" + replaced(text, '\n', " \r\n\r\n"), replaced(trim(text), '\n', "\r")})
      EXPECT_EQ(result(sample, variant).out, clean.out) << variant;
  }
}

TEST_F(Variants, PastedTextGivesTheSameResultOrNamesWhatWasAdded) {
  for (const Sample& sample : samples) {
    const std::string text = seed(sample.file);
    const std::string clean = result(sample, text).out;
    for (const auto& [variant, cause] : {std::pair("```\n" + text + "```\n", "```"),
                                         {"Monday run\n" + text, "Monday"},
                                         {replaced(text, ' ', "\u00a0"), "no-break space"}}) {
      const Output output = result(sample, variant);
      if (output.status == 0) {
        EXPECT_EQ(output.out, clean) << variant;
      } else {
        EXPECT_THAT(output.err, testing::AllOf(HasSubstr(sample.file), HasSubstr(cause)));
      }
    }
  }
}

TEST_F(Variants, WhatWouldBeMisreadIsNamed) {
  EXPECT_THAT(result(samples[0], "node:\n\tgdr: no\n").err,
              HasSubstr("line 2 is indented with a tab"));
  scratch.write("hosts", "gpu01:4\ngpu02:4\n");
  expect_refusal("linkcast " + predict + "--rank-file hosts", "hosts:1: expected a host's name");
  const std::string chakra =
      "for r in 0 1 2; do cp $SEEDS/chakra.0.et t.$r.et; done; linkcast " + replay + "t.*.et";
  EXPECT_THAT(run(chakra).err, HasSubstr("the files do not say how many ranks the job had"));
  EXPECT_EQ(run(chakra + " --ranks 3").err, "");
}

TEST_F(Variants, GarbledInputIsRefusedWithItsPlace) {
  scratch.write("cut.xml", "<system\n");
  expect_refusal("linkcast import cut.xml", "cut.xml:1: this is not well-formed XML");
  scratch.write(
      "numa.xml",
      R"(<topology><object type="Machine" os_index="0" cpuset="0x1" complete_cpuset="0x1" nodeset="0x1" complete_nodeset="0x1">
<object type="NUMANode" os_index="0"/></object></topology>)");
  expect_refusal("linkcast import numa.xml", "numa.xml");
  scratch.write("m.csv",
                "stack,op,nodes,ranks_per_node,buffers,bytes,time_us\nnccl,bcast,1,8,DD,8,1e-300");
  expect_refusal("linkcast fit m.csv -p dgx-h100 -o f.yaml",
                 "m.csv:2: time_us: 1e-306 s is not a time");
}

}  // namespace
}  // namespace linkcast::test
