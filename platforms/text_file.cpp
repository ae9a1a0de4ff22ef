#include "platforms/text_file.hpp"

#include "platforms/text_pieces.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <random>
#include <utility>

namespace linkcast {
namespace {

Error failure(std::string_view action, const std::filesystem::path& path) {
  return bad_input("{}: cannot {} it: {}", path.string(), action, std::strerror(errno));
}

/// Holds back signals while it lasts, so that none ends the process with a draft on the disk.
class HeldSignals {
 public:
  HeldSignals() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before_);
  }
  HeldSignals(const HeldSignals&) = delete;
  ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_;
};

/// The file that `path` leads to, which need not exist yet.
std::filesystem::path behind_links(std::filesystem::path path) {
  constexpr int most_links = 40;
  std::error_code unknown;
  for (int links = 0; links < most_links && is_symlink(path, unknown); ++links)
    path = path.parent_path() / read_symlink(path);
  return absolute(path);
}

bool is_stream(const std::filesystem::path& path) {
  std::error_code unknown;
  return is_other(path, unknown);
}

bool is_standard_output(const std::filesystem::path& path) {
  std::error_code unknown;
  return equivalent(path, "/dev/stdout", unknown);
}

bool write_all(std::FILE* file, std::string_view text) {
  return file != nullptr && std::fwrite(text.data(), 1, text.size(), file) == text.size() &&
         std::fflush(file) == 0;
}

void replace_file(const std::filesystem::path& path, std::string_view text) {
  const std::filesystem::path target = behind_links(path);
  const auto draft =
      target.parent_path() / fmt::format(".linkcast-{}-{:x}.tmp", getpid(), std::random_device()());
  const HeldSignals held;
  const File file(std::fopen(draft.c_str(), "wbxe"));
  if (!file) throw failure("write", path);
  if (struct stat old{}; stat(target.c_str(), &old) == 0)
    fchmod(fileno(file.get()), old.st_mode & 0777);
  if (write_all(file.get(), text) && fsync(fileno(file.get())) == 0 &&
      std::rename(draft.c_str(), target.c_str()) == 0)
    return;
  const int cause = errno;
  std::remove(draft.c_str());
  errno = cause;
  throw failure("write", path);
}

}  // namespace

TextPieces::TextPieces(std::string name)
    : name_(std::move(name)), file_(std::fopen(name_ == "-" ? "/dev/stdin" : name_.c_str(), "rb")) {
  if (!file_) throw failure("read", name_);
  std::setvbuf(file_.get(), nullptr, _IONBF, 0);
}

std::string_view TextPieces::next() {
  if (!has_more()) return {};
  std::string_view piece(piece_.data(), std::fread(piece_.data(), 1, piece_size, file_.get()));
  if (std::ferror(file_.get()) != 0) throw failure("read", name_);
  if (piece.find('\0') != std::string_view::npos)
    throw bad_input("{}: this is binary data or UTF-16; save it as UTF-8 text", name_);
  if (!std::exchange(started_, true) && piece.starts_with("\xEF\xBB\xBF")) piece.remove_prefix(3);
  return piece;
}

bool TextPieces::can_rewind() const {
  std::error_code unknown;
  return name_ != "-" && std::filesystem::is_regular_file(name_, unknown);
}

std::string read_text_file(const std::filesystem::path& path, Bytes most) {
  std::error_code unknown;
  if (const Bytes size(file_size(path, unknown)); !unknown && size > most)
    throw too_large(path, most);
  std::string text;
  for (TextPieces pieces(path.string()); pieces.has_more();) {
    const std::string_view piece = pieces.next();
    if (Bytes(text.size() + piece.size()) > most) throw too_large(path, most);
    text += piece;
  }
  return text;
}

Error too_large(const std::filesystem::path& path, Bytes most) {
  return bad_input("{}: it holds more than {}, the limit for such a file; is it the right one?",
                   path.string(), most);
}

std::string with_plain_spaces(std::string_view text) {
  constexpr std::string_view spaces[] = {"\u00a0", "\u202f"};
  std::string plain(text);
  for (const std::string_view space : spaces) {
    if (plain.find(space) == std::string::npos) continue;
    const std::string before = std::exchange(plain, {});
    std::size_t from = 0;
    for (std::size_t at = 0; (at = before.find(space, from)) != std::string::npos;
         from = at + space.size())
      plain.append(before, from, at - from) += ' ';
    plain.append(before, from);
  }
  return plain;
}

void check_writable(const std::filesystem::path& path) {
  if (path.empty()) throw bad_input("the name of the output file is empty");
  if (std::error_code unknown; is_directory(path, unknown))
    throw bad_input("{}: cannot write it: it is a folder", path.string());
  if (access(path.c_str(), W_OK) != 0 && errno != ENOENT) throw failure("write", path);
  if (is_stream(path) || is_standard_output(path)) return;
  if (access(behind_links(path).parent_path().c_str(), W_OK) != 0) throw failure("write", path);
}

void write_text_file(const std::filesystem::path& path, std::string_view text) {
  check_writable(path);
  if (!is_stream(path) && !is_standard_output(path)) return replace_file(path, text);
  const File file(is_stream(path) ? std::fopen(path.c_str(), "wbe") : nullptr);
  if (!write_all(is_stream(path) ? file.get() : stdout, text)) throw failure("write", path);
}

}  // namespace linkcast
