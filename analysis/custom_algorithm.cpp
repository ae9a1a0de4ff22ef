#include "analysis/custom_algorithm.hpp"

#include "model/algorithms/proof.hpp"
#include "model/words.hpp"
#include "platforms/msccl_file.hpp"
#include "platforms/plugin_file.hpp"
#include "replay/workers.hpp"

#include <fstream>

namespace linkcast {
namespace {

namespace fs = std::filesystem;

bool is_file(std::string_view name) {
  std::error_code ignored;
  return fs::is_regular_file(name, ignored);
}

/// The name, which may hold spaces, and the knobs after it.
std::pair<std::string_view, std::string_view> split_knobs(std::string_view text) {
  std::string_view name = trim(text);
  while (!is_file(name)) {
    const std::size_t space = name.rfind(' ');
    if (space == std::string_view::npos || name.find('=', space) == std::string_view::npos) break;
    name = trim(name.substr(0, space));
  }
  return {name, trim(text).substr(name.size())};
}

/// Advice and comparisons build many stacks from one file, so each is proved once.
std::shared_ptr<const CustomAlgorithm> proved(const std::string& path) {
  static std::map<std::pair<fs::path, fs::file_time_type>, std::shared_ptr<const CustomAlgorithm>>
      known;
  std::error_code ignored;
  auto& algorithm = known[{fs::absolute(path), fs::last_write_time(path, ignored)}];
  if (algorithm == nullptr) {
    auto loaded = load_algorithm(path);
    prove_apart(*loaded, usual_rank_counts());
    algorithm = std::move(loaded);
  }
  return algorithm;
}

}  // namespace

bool names_an_algorithm_file(std::string_view name) {
  name = split_knobs(name).first;
  return name.find('.') != std::string_view::npos ||
         (name.find('/') != std::string_view::npos && is_file(name));
}

std::shared_ptr<const CustomAlgorithm> load_algorithm(const std::string& path) {
  std::string start(4, ' ');
  if (is_file(path)) std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  if (start == "\177ELF") return load_plugin(path);
  if (path.ends_with(".cpp") && is_file(path))
    throw bad_input("{}: compile it first: c++ -std=c++20 -shared -fPIC -I PREFIX/include/linkcast",
                    path);
  return read_msccl_file(path);
}

std::string prove_apart(const CustomAlgorithm& algorithm, std::span<const int> counts) {
  const auto job = [&](std::size_t) { return algorithm.prove(counts); };
  const auto outcome = run_in_workers("the proof", 1, job, 1, 1)[0];
  if (const auto* error = std::get_if<Error>(&outcome))
    throw no_answer("{} is wrong: {}", algorithm.name(), error->what());
  return std::get<std::string>(outcome);
}

void force_algorithm(Stack& stack, Collective op, std::string_view algorithm) {
  if (!names_an_algorithm_file(algorithm)) return stack.force(op, algorithm);
  const auto [path, knobs] = split_knobs(algorithm);
  stack.force(op, proved(std::string(path)), knobs);
}

}  // namespace linkcast
