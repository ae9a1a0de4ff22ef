#include "analysis/sweep/ledger.hpp"

#include "model/words.hpp"
#include "platforms/text_file.hpp"
#include "replay/traces/trace.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <fstream>
#include <random>

namespace linkcast::sweep {
namespace {

/// A line is this, the fingerprint, the finding's cells and a checksum, with tabs between.
constexpr std::string_view version = "1";
constexpr std::size_t cell_count = 9 + parts.size;

std::string plain(std::string text) {
  std::ranges::replace_if(text, is_blank, ' ');
  return text;
}

std::string with_checksum(std::string_view cells) {
  return fmt::format("{}\t{:x}", cells, std::hash<std::string_view>()(cells));
}

}  // namespace

Ledger::Ledger(const std::filesystem::path& folder, bool afresh) : folder_(folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw bad_input("{}: cannot make this folder: {}", folder.string(), error.message());
  check_writable(folder / "part");
  if (afresh) return;
  // Oldest first, so that a sweep that started afresh has the last word.
  auto files = files_in(folder);
  std::ranges::stable_sort(files, {}, [](const auto& file) { return last_write_time(file); });
  for (const auto& file : files) {
    std::ifstream stream(file);
    for (std::string line; std::getline(stream, line);) take(line);
  }
}

Ledger::~Ledger() {
  if (file_ >= 0) close(file_);
}

const Finding* Ledger::find(const std::string& fingerprint) const {
  const auto found = findings_.find(fingerprint);
  return found != findings_.end() ? &found->second : nullptr;
}

std::string Ledger::line(const std::string& fingerprint, const Finding& finding) {
  return with_checksum(fmt::format(
      "{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}", version, fingerprint, plain(finding.failure),
      finding.ranks, finding.time.value, finding.compute.value, finding.transfer.value,
      plain(finding.busiest_link), finding.utilisation, fmt::join(finding.counts, "\t")));
}

void Ledger::take(std::string_view line) {
  const std::string_view body = line.substr(0, line.rfind('\t'));
  if (with_checksum(body) != line) return;
  const auto cells = split(body, "\t");
  if (cells.size() != cell_count || cells[0] != version) return;
  Finding& finding = findings_[std::string(cells[1])] = {
      .failure = std::string(cells[2]),
      .ranks = static_cast<int>(parse_integer(cells[3], 0, most_ranks)),
      .time = Seconds(parse_number(cells[4])),
      .compute = Seconds(parse_number(cells[5])),
      .transfer = Seconds(parse_number(cells[6])),
      .busiest_link = std::string(cells[7]),
      .utilisation = parse_number(cells[8])};
  for (std::size_t part = 0; part < parts.size; ++part)
    finding.counts[part] = parse_integer(cells[9 + part], 0, INT64_MAX);
}

void Ledger::keep(std::string_view line) {
  take(line);
  if (file_ < 0) {
    std::random_device random;
    const auto path = folder_ / fmt::format("part-{:08x}{:08x}", random(), random());
    file_ = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  }
  const std::string text = fmt::format("{}\n", line);
  errno = file_ < 0 ? errno : ENOSPC;  // A short write sets none.
  if (file_ < 0 || write(file_, text.data(), text.size()) != std::ssize(text) ||
      fdatasync(file_) != 0)
    throw bad_input("{}: cannot write in it: {}", folder_.string(), std::strerror(errno));
}

}  // namespace linkcast::sweep
