#include "replay/workloads/grid.hpp"

#include <algorithm>
#include <cmath>

namespace linkcast {
namespace {

constexpr std::size_t most_dimensions = 16;
constexpr std::size_t most_names = 500;
constexpr int longest_chain = 32;

bool is_automatic(const Field& entry) { return same_name(entry.text(), "auto"); }

/// `parts` factors of `number` that are as even as they can be, the largest first and none above
/// `most`. Empty if there are none.
std::vector<int> even_factors(int number, int parts, int most) {
  if (parts == 1) return number <= most ? std::vector{number} : std::vector<int>{};
  const auto least = static_cast<int>(std::ceil(std::pow(number, 1.0 / parts) - 1e-9));
  for (int factor = least; factor <= std::min(most, number); ++factor) {
    if (number % factor != 0) continue;
    std::vector<int> factors = even_factors(number / factor, parts - 1, factor);
    if (factors.empty()) continue;
    factors.insert(factors.begin(), factor);
    return factors;
  }
  return {};
}

}  // namespace

Grid::Grid(const Field& document, int ranks, int ranks_per_node) {
  names_["ranks"].value = Amount{static_cast<double>(ranks)};
  names_["ranks_per_node"].value = Amount{static_cast<double>(ranks_per_node)};
  const Field* grid = document.find("grid");
  const Field* parameters = document.find("parameters");
  for (const Field* section : {grid, parameters}) {
    if (section == nullptr) continue;
    for (const Field& entry : section->entries()) define(entry);
  }
  if (grid != nullptr) lay_out(*grid, ranks);
  if (parameters == nullptr) return;
  for (const Field& entry : parameters->entries()) look_up(entry.key());
}

void Grid::define(const Field& entry) {
  if (!is_identifier(entry.key()))
    throw entry.error("a name is made of letters, digits and _, and starts with no digit");
  if (entry.key() == "all" || entry.key() == "microbatch" ||
      !names_.emplace(entry.key(), Name{&entry}).second)
    throw entry.error("this name is taken");
  if (names_.size() > most_names) throw entry.error(fmt::format("more than {} names", most_names));
}

Amount Grid::look_up(std::string_view name) {
  const auto found = names_.find(name);
  if (found == names_.end()) {
    std::vector<std::string_view> known;
    known.reserve(names_.size());
    for (const auto& each : names_) known.emplace_back(each.first);
    throw unknown_name("name", name, known);
  }
  Name& entry = found->second;
  if (entry.value) return *entry.value;
  if (is_automatic(*entry.definition))
    throw bad_input("{} is auto, which only sizes of the grid that no other needs can be", name);
  if (std::exchange(entry.is_being_worked_out, true)) throw bad_input("{} depends on itself", name);
  if (++chain_ > longest_chain)
    throw bad_input("more than {} names wait for each other; define {} earlier", longest_chain,
                    name);
  entry.value = value(*entry.definition, std::identity());
  --chain_;
  return *entry.value;
}

int Grid::count(const Field& field, int least, int most) {
  return value(field, [&](const Amount& amount) { return amount.count(least, most); });
}

void Grid::lay_out(const Field& grid, int ranks) {
  if (grid.entries().size() > most_dimensions)
    throw grid.error(fmt::format("more than {} dimensions", most_dimensions));
  double product = 1;
  int automatic = 0;
  std::vector<std::string> sizes;
  for (const Field& entry : grid.entries()) {
    const int size = is_automatic(entry) ? 0 : count(entry, 1, most_ranks);
    dimensions_.push_back({entry.key(), size});
    product *= std::max(size, 1);
    automatic += size == 0 ? 1 : 0;
    if (size > 0) sizes.push_back(fmt::format("{} = {}", entry.key(), size));
  }
  if (automatic > 0 ? std::fmod(ranks, product) != 0 : product != ranks) {
    throw grid.error(fmt::format("{} takes {}{:.0f} ranks, but the job has {}",
                                 fmt::join(sizes, ", "), automatic > 0 ? "a multiple of " : "",
                                 product, ranks));
  }
  const std::vector<int> factors =
      even_factors(ranks / static_cast<int>(product), std::max(automatic, 1), ranks);
  int stride = 1;
  auto factor = factors.begin();
  for (Dimension& dimension : dimensions_) {
    if (dimension.size == 0) dimension.size = *factor++;
    dimension.stride = std::exchange(stride, stride * dimension.size);
    names_[dimension.name].value = Amount{static_cast<double>(dimension.size)};
  }
}

int Grid::find(std::string_view name) const {
  std::vector<std::string_view> known;
  for (const Dimension& dimension : dimensions_) {
    if (dimension.name == name) return static_cast<int>(known.size());
    known.emplace_back(dimension.name);
  }
  if (known.empty()) throw bad_input("{} needs a 'grid' that has it", in_quotes(name));
  throw unknown_name("dimension", name, known);
}

}  // namespace linkcast
