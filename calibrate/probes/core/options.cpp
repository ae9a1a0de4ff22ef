#include "core/options.hpp"

#include <getopt.h>

#include <algorithm>
#include <charconv>
#include <sstream>

#include "core/errors.hpp"
#include "core/table.hpp"

namespace linkcast::probes {
namespace {

using Words = std::vector<std::string>;

bool contains(const Words& words, const std::string& word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

Words split(const std::string& list) {
  Words words;
  std::istringstream in(list);
  for (std::string word; std::getline(in, word, ',');) words.push_back(word);
  if (words.empty()) throw UsageError("the list is empty");
  return words;
}

Words choose(const std::string& list, const Words& known) {
  Words words = split(list);
  for (const std::string& word : words) {
    if (!contains(known, word)) throw UsageError("choose from " + join(known, ", "));
  }
  return words;
}

int whole_number(const std::string& text) {
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || value < 0) {
    throw UsageError("'" + text + "' is not a whole number");
  }
  return value;
}

Bytes parse_size(std::string text) {
  const std::size_t suffix = text.empty() ? text.npos : std::string("KMG").find(text.back());
  const std::size_t shift = suffix == text.npos ? 0 : 10 * (suffix + 1);
  if (shift > 0) text.pop_back();
  const Bytes size{static_cast<std::size_t>(whole_number(text)) << shift};
  if (size < 16_B || size > 1024_MiB) throw UsageError("give a size from 16 to 1G");
  return size;
}

struct Flag {
  const char* name;
  const char* value;
  const char* help;
  void (*apply)(Options&, const std::string& value, const ProbeInfo&);
};

const std::vector<Flag> kFlags{
    {"max-size", "SIZE", "The largest size, such as 64M",
     [](auto& options, auto& value, auto&) { options.max_size = parse_size(value); }},
    {"ops", "OP,...", "Measure only these operations",
     [](auto& options, auto& value, auto& info) { options.ops = choose(value, info.ops); }},
    {"set", "NAME=VALUE", "Record a setting in every row; repeatable",
     [](auto& options, auto& value, auto&) {
       if (value.find('=') == value.npos || value.front() == '=' || value.find(' ') != value.npos) {
         throw UsageError("give NAME=VALUE, without spaces");
       }
       options.settings.push_back(value);
     }},
    {"variant", "LABEL", "Record a label in every row",
     [](auto& options, auto& value, auto&) { options.variant = value; }},
    {"gpu", "N", "The GPU to use (default 0)",
     [](auto& options, auto& value, auto&) { options.gpus = {whole_number(value)}; }},
    {"gpus", "N,...", "The GPU of each local rank (default: each in turn)",
     [](auto& options, auto& value, auto&) {
       for (const std::string& gpu : split(value)) options.gpus.push_back(whole_number(gpu));
     }},
    {"buffers", "HH,HD,DD", "Host or device memory (default: all that the library supports)",
     [](auto& options, auto& value, auto&) {
       options.buffers = choose(value, {"HH", "HD", "DD"});
     }},
    {"stack", "NAME@VERSION", "The library's name in the table (default: detected)",
     [](auto& options, auto& value, auto&) { options.stack = value; }},
    {"nic", "NAME", "The RDMA device (default: chosen by its distance from the GPU)",
     [](auto& options, auto& value, auto&) { options.nic = value; }},
    {"rendezvous", "DIR", "Measure between two nodes, which meet in this new, shared folder",
     [](auto& options, auto& value, auto&) { options.rendezvous = value; }},
};

std::vector<Flag> flags_of(const ProbeInfo& info) {
  std::vector<Flag> flags;
  for (const Flag& flag : kFlags) {
    const bool common = contains({"max-size", "ops", "set", "variant"}, flag.name);
    if (common || contains(info.options, flag.name)) flags.push_back(flag);
  }
  return flags;
}

}  // namespace

Options parse_options(const ProbeInfo& info, int argc, char** argv) {
  const std::vector<Flag> flags = flags_of(info);
  std::vector<option> table;
  table.reserve(flags.size() + 2);
  for (const Flag& flag : flags) table.push_back({flag.name, required_argument, nullptr, 0});
  table.push_back({"help", no_argument, nullptr, 'h'});
  table.push_back({});

  Options options;
  options.max_size = info.max_size;
  options.ops = info.ops;
  optind = 0;  // Restarts getopt.
  for (int index = 0, code = 0;
       (code = getopt_long(argc, argv, ":h", table.data(), &index)) >= 0;) {
    if (code == '?') throw UsageError(std::string("unknown option ") + argv[optind - 1]);
    if (code == ':') throw UsageError(std::string(argv[optind - 1]) + " needs a value");
    if (code == 'h') {
      options.help = true;
      continue;
    }
    try {
      flags[index].apply(options, optarg, info);
    } catch (const UsageError& error) {
      throw UsageError(std::string("--") + flags[index].name + ' ' + optarg + ": " + error.what());
    }
  }
  if (optind < argc) throw UsageError(std::string("unexpected argument ") + argv[optind]);
  return options;
}

std::string usage(const ProbeInfo& info) {
  constexpr std::size_t kHelpColumn = 26;
  std::string text = "Usage: linkcast-probe-" + info.name + " [OPTIONS] > TABLE.csv\n\n" +
                     info.summary + "\nOperations: " + join(info.ops, ", ") + "\n\n";
  for (const Flag& flag : flags_of(info)) {
    std::string line = std::string("  --") + flag.name + ' ' + flag.value;
    line.resize(kHelpColumn, ' ');
    text.append(line).append(flag.help).append("\n");
  }
  return text;
}

}  // namespace linkcast::probes
