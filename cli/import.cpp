#include "platforms/import/import.hpp"

#include "cli/job_options.hpp"
#include "platforms/text_file.hpp"

namespace linkcast::cli {
namespace {

struct Options {
  std::vector<std::string> files;
  std::string output;
  std::string nodes;
  ImportOptions supplied;
};

void run(Options options) {
  if (options.output == "-") options.output.clear();
  if (!options.output.empty()) check_writable(options.output);
  for (const std::string& file : options.files) {
    if (std::error_code ignored; std::filesystem::equivalent(file, options.output, ignored))
      throw bad_input("-o names {}, which is an input", file);
  }
  options.supplied.nodes = parse_count("--nodes", options.nodes);
  const Imported imported = import_platform(options.files, options.supplied);
  for (const std::string& finding : imported.findings) fmt::print(stderr, "{}\n", finding);
  for (const std::string& assumption : imported.assumptions)
    fmt::print(stderr, "assumed: {}\n", assumption);
  if (options.output.empty()) return fmt::print("{}", imported.yaml);
  write_text_file(options.output, imported.yaml);
  fmt::print(stderr, "Wrote {}; 'linkcast show' describes it.\n", options.output);
}

Command declare() {
  const auto options = std::make_shared<Options>();
  return {
      "import",
      "Build a platform from topology files, or from this machine",
      {"linkcast import calibrate/data/h100-topo.txt --gpu H100 --nic 400Gbps -o mine.yaml",
       "nvidia-smi topo -m | linkcast import - --gpu H100 -o mine.yaml  # needs a GPU",
       "linkcast import nccl-topo.xml topology.conf -o cluster.yaml  # needs your files",
       "linkcast import ibnetdiscover.txt --extends dgx-h100 -o cluster.yaml  # needs your file",
       "linkcast import -o this-machine.yaml"},
      {{"FILE", "",
        "A node's (nvidia-smi topo -m, NCCL XML, hwloc XML), a fabric's (Slurm topology.conf, "
        "ibnetdiscover, SimGrid XML) or one of each; - is standard input. Default: this machine",
        &options->files},
       {"-o,--output", "PLATFORM.yaml", "Default: standard output", &options->output},
       {"--gpu", "MODEL", "The GPUs' model, such as A100", &options->supplied.gpu},
       {"--nic", "RATE", "The NICs' rate or kind, such as 200Gbps, hdr or ConnectX-6",
        &options->supplied.nic},
       {"--nodes", "N", "How many nodes there are", &options->nodes},
       {"--extends", "PLATFORM", "Take the node from this preset or file",
        &options->supplied.extends}},
      [options] { run(*options); }};
}

const Registration registration(50, declare);

}  // namespace
}  // namespace linkcast::cli
