#include "replay/traces/compressed_file.hpp"

#include "model/error.hpp"

#include <zlib.h>

#include <cerrno>
#include <cstring>
#include <memory>

namespace linkcast {
namespace {

using GzFile = std::unique_ptr<gzFile_s, decltype(&gzclose)>;

GzFile open_unpacked(const std::filesystem::path& path) {
  return {gzopen(path.c_str(), "rb"), gzclose};
}

}  // namespace

std::string read_unpacked(const std::filesystem::path& path, std::size_t spare) {
  constexpr int block = 1 << 18;
  const GzFile file = open_unpacked(path);
  if (!file) throw bad_input("{}: cannot read it: {}", path.string(), std::strerror(errno));
  std::string bytes;
  for (int got = block; got == block;) {
    const std::size_t size = bytes.size();
    bytes.resize(size + block + spare);
    got = gzread(file.get(), bytes.data() + size, block);
    bytes.resize(size + std::max(got, 0));
  }
  int status = Z_OK;
  gzerror(file.get(), &status);
  if (status == Z_OK) return bytes;
  throw bad_input("{}: {}", path.string(),
                  status == Z_BUF_ERROR ? "the file is cut short"
                  : status == Z_ERRNO   ? std::strerror(errno)
                                        : "the gzip data is damaged");
}

std::string head_of(const std::filesystem::path& path) {
  if (!std::filesystem::is_regular_file(path)) return "";
  const GzFile file = open_unpacked(path);
  std::string head(4096, '\0');
  head.resize(std::max(file ? gzread(file.get(), head.data(), head.size()) : 0, 0));
  return head;
}

std::filesystem::path unpacked_name(const std::filesystem::path& path) {
  return path.extension() == ".gz" ? path.stem() : path.filename();
}

}  // namespace linkcast
