// A reader may accept its input or throw an Error. Anything else is a fault: another exception
// names no place. LINKCAST_FUZZ chooses the reader; without it, the program lists them.

#include "analysis/sweep/plan.hpp"
#include "calibrate/read_measurements.hpp"
#include "platforms/host_list.hpp"
#include "platforms/import/import.hpp"
#include "platforms/job_settings.hpp"
#include "platforms/msccl_file.hpp"
#include "platforms/platform_file.hpp"
#include "platforms/rank_file.hpp"
#include "platforms/rules_file.hpp"
#include "platforms/stack_file.hpp"
#include "replay/traces/trace.hpp"
#include "replay/workloads/expression.hpp"

#include <fstream>
#include <random>

namespace linkcast {
namespace {

void keeps_its_names(const std::string& list) {
  const std::vector<std::string> names = expand_host_list(list);
  if (expand_host_list(compress_host_list(names)).size() != names.size()) std::abort();
}

/// Also makes the first operations of the ranks at both ends.
void trace(const std::string& path, std::optional<int> ranks) {
  static const Platform platform = load_platform("dgx-h100");
  const std::filesystem::path paths[] = {path};
  const Program program =
      read_trace(paths, {.platform = &platform, .ranks = ranks, .flop_rate = FlopRate(1e12)});
  if (program.lanes.empty()) return;
  for (const Lane* lane : {&program.lanes.front(), &program.lanes.back()}) {
    if (!lane->stream) continue;
    const OperationStream next = lane->stream();
    MadeOperation operation;
    for (int left = 100; left > 0 && next(operation); --left) operation = {};
  }
}

void measurements(const std::string& path) {
  RunFacts facts;
  facts.stack = "openmpi";
  facts.nodes = 2;
  facts.ranks_per_node = 2;
  facts.buffers = Buffers::DD;
  to_csv(read_measurements(path, facts));
}

void openmpi_rules(const std::string& path) {
  static const Stack stack = load_stack("openmpi");
  const auto scales = read_openmpi_rules(path);
  for (const Collective op : collectives.values())
    openmpi_choices(scales, op, stack.rules(op).numbered);
}

struct Target {
  std::string_view name;
  const char* file;  ///< That the reader is given. Without one, it gets the text itself.
  void (*read)(const std::string&);
};

using Text = const std::string&;

const Target targets[] = {
    {"expression", nullptr,
     [](Text text) { evaluate(text, [](auto) {
                       return Amount{3, {1, 0, 0}};
                     }).bytes(); }},
    {"host-list", nullptr, keeps_its_names},
    {"platform", "in.yaml", [](Text path) { load_platform(path); }},
    {"stack", "in.yaml", [](Text path) { load_stack(path); }},
    {"workload", "in.yaml", [](Text path) { trace(path, 8); }},
    {"plan", "in.yaml", [](Text path) { sweep::read_plan(path).merged({}); }},
    {"measurements", "in.txt", measurements},
    {"import", "in.txt",
     [](Text path) {
       import_platform({&path, 1});
     }},
    {"msccl", "in.xml", [](Text path) { read_msccl_file(path)->prove({}); }},
    {"openmpi-rules", "in.txt", openmpi_rules},
    {"nccl-tuner", "in.txt",
     [](Text path) {
       Stack stack;
       read_nccl_tuner(path, stack);
     }},
    {"rank-file", "in.txt", [](Text path) { read_rank_file(path); }},
    {"job-script", "in.txt",
     [](Text path) {
       static const Stack stack = load_stack("openmpi");
       read_job_settings(path, stack);
     }},
    {"simgrid-trace", "in.txt", [](Text path) { trace(path, {}); }},
    {"goal", "in.goal", [](Text path) { trace(path, {}); }},
    {"chakra", "in.0.et", [](Text path) { trace(path, 8); }},
    {"pytorch", "in.json", [](Text path) { trace(path, 8); }},
};

const Target* chosen = nullptr;

/// Random bytes seldom get past a check of syntax. This puts an extreme in place of a number, or
/// drops or copies a line.
void change_within_the_syntax(std::string& text, std::minstd_rand& random) {
  constexpr std::string_view extremes[] = {"0",
                                           "1",
                                           "-1",
                                           "2",
                                           "7",
                                           "255",
                                           "65536",
                                           "1048576",
                                           "2147483647",
                                           "4294967296",
                                           "9223372036854775807",
                                           "18446744073709551615",
                                           "0.5",
                                           "1e17",
                                           "1e308",
                                           "1e-320"};
  const auto line_start = [&] { return text.rfind('\n', random() % text.size()) + 1; };
  if (random() % 3 != 0) {
    const std::size_t digit = text.find_first_of("0123456789", random() % text.size());
    if (digit == std::string::npos) return;
    const std::size_t start = text.find_last_not_of("0123456789.", digit) + 1;
    text.replace(start, text.find_first_not_of("0123456789.", digit) - start,
                 extremes[random() % std::size(extremes)]);
    return;
  }
  const std::size_t start = line_start();
  const std::string line = text.substr(start, text.find('\n', start) + 1 - start);
  random() % 2 == 0 ? text.erase(start, line.size()) : text.insert(line_start(), line);
}

}  // namespace
}  // namespace linkcast

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  using namespace linkcast;
  const char* name = std::getenv("LINKCAST_FUZZ");
  for (const Target& target : targets) {
    if (name == nullptr) fmt::print("{}\n", target.name);
    if (name != nullptr && target.name == name) chosen = &target;
  }
  if (chosen == nullptr) std::exit(name == nullptr ? 0 : 2);
  return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
  std::minstd_rand random(seed);
  if (size == 0 || random() % 3 == 0) return LLVMFuzzerMutate(data, size, most);
  std::string text(reinterpret_cast<const char*>(data), size);
  linkcast::change_within_the_syntax(text, random);
  return text.copy(reinterpret_cast<char*>(data), most);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace linkcast;
  const std::string text(reinterpret_cast<const char*>(data), size);
  if (chosen->file != nullptr) {
    std::remove(chosen->file);  // Or the file system would flush it each time.
    std::ofstream(chosen->file, std::ios::binary) << text;
  }
  try {
    chosen->read(chosen->file != nullptr ? chosen->file : text);
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
