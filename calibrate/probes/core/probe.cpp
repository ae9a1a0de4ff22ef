#include "core/probe.hpp"

#include <algorithm>
#include <iostream>

#include "core/errors.hpp"
#include "core/machine.hpp"

namespace linkcast::probes {
namespace {

enum ExitStatus { kSuccess = 0, kFailure = 1, kBadUsage = 2, kCannotRun = 77 };

void say(const std::string& probe, const std::string& message) {
  // One write, so that lines from several processes do not mix.
  std::cerr << "linkcast-probe-" + probe + ": " + message + '\n';
}

}  // namespace

std::vector<Bytes> fine_sizes(Bytes first, Bytes last) {
  std::vector<Bytes> sizes;
  for (Bytes size = first; size <= last; size = size * 2) {
    sizes.push_back(size);
    if (size * 3 / 2 <= last) sizes.push_back(size * 3 / 2);
  }
  return sizes;
}

std::vector<Bytes> coarse_sizes(Bytes first, Bytes last) {
  std::vector<Bytes> sizes;
  for (Bytes size = first; size <= last; size = size * 4) sizes.push_back(size);
  return sizes;
}

Summary Probe::sweep(Series series, const std::vector<Bytes>& sizes,
                     const std::function<Summary(Bytes)>& measure_size) {
  const auto& ops = options_.ops;
  if (sizes.empty() || std::find(ops.begin(), ops.end(), series.op) == ops.end()) return {};
  series.variant = options_.variant;
  series.settings.insert(series.settings.end(), options_.settings.begin(), options_.settings.end());
  report(series.label());

  Summary summary;
  for (const Bytes size : sizes) {
    const std::string what = series.label() + " of " + std::to_string(size.count) + " bytes";
    try {
      summary = measure_size(size);
    } catch (const WrongResult& error) {
      throw WrongResult(what + " gave a wrong result: " + error.what());
    }
    if (summary.median > Duration::zero()) {
      table_.add(series, size, summary);
    } else {
      skip(what, "too short to measure");
    }
  }
  return summary;
}

void Probe::skip(const std::string& what, const std::string& why) {
  table_.describe("skipped", what + " (" + why + ')');
  report("skipped " + what + ": " + why);
}

void Probe::report(const std::string& message) const {
  if (!silent_) say(name_, message);
}

int run_probe(const ProbeInfo& info, int argc, char** argv, void (*body)(Probe&)) {
  try {
    Probe probe(info.name, parse_options(info, argc, argv));
    if (probe.options().help) {
      std::cout << usage(info);
      return kSuccess;
    }
    describe_host(probe.table());
    body(probe);
    if (probe.silent()) return kSuccess;
    if (probe.table().empty()) throw Unavailable("nothing that was asked for can be measured");
    probe.table().write(std::cout);
    require(std::cout.flush().good(), "cannot write the table");
    return kSuccess;
  } catch (const UsageError& error) {
    say(info.name, std::string(error.what()) + " (see --help)");
    return kBadUsage;
  } catch (const Unavailable& error) {
    say(info.name, std::string("cannot run: ") + error.what());
    return kCannotRun;
  } catch (const std::exception& error) {
    say(info.name, std::string("failed: ") + error.what());
    return kFailure;
  }
}

}  // namespace linkcast::probes
