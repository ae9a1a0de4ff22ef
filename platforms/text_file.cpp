#include "platforms/text_file.hpp"

#include "platforms/text_pieces.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <utility>

namespace linkcast {
namespace {

Error failure(std::string_view action, const std::filesystem::path& path) {
  return bad_input("{}: cannot {} it: {}", path.string(), action, std::strerror(errno));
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

std::string read_text_file(const std::filesystem::path& path) {
  std::string text;
  for (TextPieces pieces(path.string()); pieces.has_more();) text += pieces.next();
  return text;
}

void check_writable(const std::filesystem::path& path) {
  if (std::filesystem::is_directory(path)) {
    throw bad_input("{}: cannot write it: it is a folder", path.string());
  }
  const auto folder = std::filesystem::absolute(path).parent_path();
  if (access(folder.c_str(), W_OK) != 0) throw failure("write", path);
}

void write_text_file(const std::filesystem::path& path, std::string_view text) {
  const std::string draft = fmt::format("{}.{}.tmp", path.string(), getpid());
  const File file(std::fopen(draft.c_str(), "wb"));
  if (!file) throw failure("write", path);
  if (std::fwrite(text.data(), 1, text.size(), file.get()) != text.size() ||
      std::fflush(file.get()) != 0 || fsync(fileno(file.get())) != 0 ||
      std::rename(draft.c_str(), path.c_str()) != 0) {
    const int cause = errno;
    std::remove(draft.c_str());
    errno = cause;
    throw failure("write", path);
  }
}

}  // namespace linkcast
