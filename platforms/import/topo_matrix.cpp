#include "model/words.hpp"
#include "platforms/import/path_matrix.hpp"
#include "platforms/import/readers.hpp"
#include "platforms/node_file.hpp"

#include <algorithm>

// Pastes lose tabs and glue cells together, so names and cells are found by their form.

namespace linkcast {
namespace {

constexpr std::string_view digits = "0123456789";

struct Cell {
  Distance distance = Distance::X;
  int nvlinks = 0;

  bool operator==(const Cell&) const = default;
};

struct Row {
  int line = 0;
  std::vector<Cell> cells;
  std::vector<std::string_view> affinities;
};

/// Removes the first `length` characters of `text` and the blanks after them, and returns them.
std::string_view take(std::string_view& text, std::size_t length) {
  const std::string_view taken = text.substr(0, length);
  text = trim(text.substr(taken.size()));
  return taken;
}

/// A line without the marks of a comment or of a table's edge in front.
std::string_view bare(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of("#| \t"), line.size()));
}

std::string_view take_name(std::string_view& text) {
  if (text.starts_with("GPU") || text.starts_with("NIC")) {
    const std::size_t end = text.find_first_not_of(digits, 3);
    return end == 3 ? "" : take(text, end);
  }
  const std::size_t end =
      std::min({text.find_first_of(" \t"), text.find("CPU"), text.find("mlx", 1)});
  return text.starts_with("NUMA") ? "" : take(text, end);
}

std::optional<Cell> take_cell(std::string_view& text) {
  if (text.starts_with("NV") && text.find_first_of(digits) == 2) {
    const auto links = take(text, text.find_first_not_of(digits, 2)).substr(2);
    return Cell{Distance::NV, static_cast<int>(parse_integer(links, 1, most_nvlinks))};
  }
  if (text.starts_with("SOC")) return take(text, 3), Cell{Distance::SYS};
  for (const Distance distance : distances.values()) {
    if (distance != Distance::NV && text.starts_with(distances[distance]))
      return take(text, distances[distance].size()), Cell{distance};
  }
  return std::nullopt;
}

bool is_header(std::string_view line) {
  line = bare(line);
  return take_name(line) == "GPU0" &&
         (line.empty() || line.starts_with("GPU") || line.starts_with("NIC") ||
          line.starts_with("CPU") || std::islower(static_cast<unsigned char>(line[0])) != 0);
}

class MatrixReader {
 public:
  explicit MatrixReader(const Paste& paste) : paste_(paste), lines_(split(paste.text(), "\n")) {}

  FoundNode read() {
    read_header();
    for (int line = header_ + 1; line < std::ssize(lines_) && !is_header(lines_[line]); ++line)
      at_place(fmt::format("{}:{}", paste_.name(), line + 1), [&] { read_line(line); });
    grow_trees(cross_check(), node_);
    guess_gpu();
    mark_spare_nics();
    if (paste_.contains("topo -mp")) node_.evidence = FoundNode::Evidence::nothing;
    if (!node_.nvlinks.empty()) {
      node_.assumptions.emplace_back(
          "GPUs share a PCIe switch only where the matrix shows it; NVLink hides the other paths");
    }
    return std::move(node_);
  }

 private:
  int gpus() const { return static_cast<int>(node_.gpus.size()); }

  void read_header() {
    header_ = static_cast<int>(std::ranges::find_if(lines_, is_header) - lines_.begin());
    if (header_ == std::ssize(lines_))
      throw paste_.error("the matrix lacks its header, the line that starts GPU0 GPU1");
    std::string_view text = bare(lines_[header_]);
    for (std::string_view name; !(name = take_name(text)).empty();) {
      if (name.starts_with("GPU") && node_.nics.empty()) {
        node_.gpus.emplace_back();
      } else {
        node_.nics.push_back({.name = std::string(name)});
      }
      names_.push_back(name);
      if (names_.size() > most_devices)
        throw paste_.error(header_ + 1, fmt::format("more than {} devices", most_devices));
    }
    rows_.resize(names_.size());
    node_.evidence = FoundNode::Evidence::counts_by_pair;
  }

  void read_line(int line) {
    std::string_view text = bare(lines_[line]);
    const std::string_view name = take_name(text);
    const auto index = std::ranges::find(names_, name) - names_.begin();
    if (index == std::ssize(names_)) return;
    if (text.starts_with(':') && index >= gpus())
      node_.nics[index - gpus()].name = trim(text.substr(1));
    Row& row = rows_[index];
    if (text.starts_with(':') || row.line != 0) return;
    row.line = line + 1;
    while (const auto cell = take_cell(text)) row.cells.push_back(*cell);
    row.affinities = words_of(text);
    if (row.cells.size() == names_.size()) return;
    for (const std::string_view status : {"OK", "CNS", "GNS", "TNS", "NS"}) {
      if (text.starts_with(status))
        throw bad_input("this is the output of 'nvidia-smi topo -p2p'; run 'nvidia-smi topo -m'");
    }
    throw bad_input("the row of {} has {} for {}{}", name, counted(row.cells.size(), "path"),
                    counted(names_.size(), "column"),
                    text.empty() ? "; was the line wrapped?" : ", and then " + in_quotes(text));
  }

  PathMatrix cross_check() {
    PathMatrix matrix;
    matrix.classes.assign(names_.size(), std::vector<std::optional<Distance>>(names_.size()));
    for (int a = 0; a < std::ssize(names_); ++a) {
      const Row& row = rows_[a];
      if (a < gpus() && row.line == 0)
        throw paste_.error(header_ + 1, fmt::format("{} has a column but no row", names_[a]));
      if (a < gpus()) matrix.affinity.emplace_back(row.affinities.empty() ? "" : row.affinities[0]);
      for (int b = 0; b < std::ssize(row.cells); ++b) {
        const Cell& cell = row.cells[b];
        const bool mirrored = rows_[b].line == 0 || rows_[b].cells[a] == cell;
        if (!mirrored || (a == b) != (cell.distance == Distance::X)) {
          throw paste_.error(row.line,
                             fmt::format("the path from {} to {} {}", names_[a], names_[b],
                                         mirrored ? "is X only if they are the same"
                                                  : "differs from the path back"));
        }
        if (cell.nvlinks == 0) matrix.classes[a][b] = matrix.classes[b][a] = cell.distance;
        if (cell.nvlinks > 0 && std::max(a, b) < gpus()) node_.link_gpus(a, b, cell.nvlinks);
      }
    }
    return matrix;
  }

  /// The columns and the legend have changed over the years, and only Grace gives a GPU a NUMA id.
  void guess_gpu() {
    const auto& affinities = rows_[0].affinities;
    if (affinities.size() == 3 && affinities[2] != "N/A") {
      node_.likely_gpu = "GH200";
      node_.tree.cpu_vendor = "arm";
      node_.sockets = node_.tree.count(DeviceKind::cpu);
    } else if (paste_.contains("SOC")) {
      node_.likely_gpu = "P100-PCIe";
    } else if (lines_[header_].find("NUMA") == std::string_view::npos) {
      node_.likely_gpu = "V100-PCIe";
    }
  }

  /// Where every GPU has a NIC beside it, the NICs that are beside none serve something else.
  void mark_spare_nics() {
    std::vector<bool> is_beside_gpu(names_.size());
    for (int gpu = 0; gpu < gpus(); ++gpu) {
      bool has_nic = false;
      for (int nic = gpus(); nic < std::ssize(names_); ++nic) {
        if (rows_[gpu].cells[nic].distance <= Distance::PXB) is_beside_gpu[nic] = has_nic = true;
      }
      if (!has_nic) return;
    }
    for (int nic = gpus(); nic < std::ssize(names_); ++nic)
      node_.nics[nic - gpus()].unused = !is_beside_gpu[nic];
  }

  const Paste& paste_;
  std::vector<std::string_view> lines_;
  int header_ = 0;
  std::vector<std::string_view> names_;
  std::vector<Row> rows_;
  FoundNode node_;
};

}  // namespace

bool is_topo_matrix(const Paste& paste) {
  return std::ranges::any_of(split(paste.text(), "\n"), [](std::string_view line) {
    line = bare(line);
    return take_name(line) == "GPU0" && line.starts_with('X');
  });
}

FoundNode read_topo_matrix(const Paste& paste) { return MatrixReader(paste).read(); }

}  // namespace linkcast
