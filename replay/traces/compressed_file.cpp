#include "replay/traces/compressed_file.hpp"

#include "model/error.hpp"
#include "platforms/text_file.hpp"

#include <zlib.h>

#include <cerrno>
#include <cstring>
#include <memory>
#include <vector>

namespace linkcast {
namespace {

using GzFile = std::unique_ptr<gzFile_s, decltype(&gzclose)>;

GzFile open_unpacked(const std::filesystem::path& path) {
  return {gzopen(path.c_str(), "rb"), gzclose};
}

constexpr int block = 1 << 18;
constexpr Bytes most_unpacked = 4096_MiB;
constexpr Bytes held_on_trust = 256_MiB;

/// The size of all that `file` unpacks to, or one past the limit. It goes on from where it was.
Bytes unpacked_size(gzFile file) {
  const z_off_t here = gztell(file);
  Bytes size(here);
  std::vector<char> ignored(block);
  for (int got = 0; size <= most_unpacked && (got = gzread(file, ignored.data(), block)) > 0;)
    size += Bytes(got);
  if (size <= most_unpacked) gzseek(file, here, SEEK_SET);
  return size;
}

}  // namespace

std::string read_unpacked(const std::filesystem::path& path, std::size_t spare) {
  const GzFile file = open_unpacked(path);
  if (!file) throw bad_input("{}: cannot read it: {}", path.string(), std::strerror(errno));
  std::error_code is_a_stream;
  if (is_character_file(path, is_a_stream))
    throw bad_input("{}: this is a device, not a file", path.string());
  const Bytes stored(file_size(path, is_a_stream));
  if (!is_a_stream && stored > most_unpacked) throw too_large(path, most_unpacked);
  std::string bytes;
  for (int got = block; got == block;) {
    const std::size_t size = bytes.size();
    Bytes known(size);
    // A small file can unpack to any size, so a large one is measured before more of it is held.
    if (known == held_on_trust && !is_a_stream)
      known = gzdirect(file.get()) != 0 ? stored : unpacked_size(file.get());
    if (known > most_unpacked) throw too_large(path, most_unpacked);
    if (known > Bytes(size)) bytes.reserve(known.value + block + spare);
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
  return head.substr(head.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

std::filesystem::path unpacked_name(const std::filesystem::path& path) {
  return path.extension() == ".gz" ? path.stem() : path.filename();
}

}  // namespace linkcast
