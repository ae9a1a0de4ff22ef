#include "platforms/text_file.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

namespace linkcast {
namespace {

struct Close {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

Error failure(std::string_view action, const std::filesystem::path& path) {
  return bad_input("{}: cannot {} it: {}", path.string(), action, std::strerror(errno));
}

}  // namespace

std::string read_text_file(const std::filesystem::path& path) {
  const File file(std::fopen(path.native() == "-" ? "/dev/stdin" : path.c_str(), "rb"));
  if (!file) throw failure("read", path);
  std::setvbuf(file.get(), nullptr, _IONBF, 0);
  std::string text;
  char block[1 << 16];
  for (std::size_t size = sizeof block; size == sizeof block;) {
    size = std::fread(block, 1, sizeof block, file.get());
    if (std::memchr(block, 0, size) != nullptr) {
      throw bad_input("{}: this is binary data or UTF-16; save it as UTF-8 text", path.string());
    }
    text.append(block, size);
  }
  if (std::ferror(file.get()) != 0) throw failure("read", path);
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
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
