#include "replay/traces/spill.hpp"

#include "model/error.hpp"

#include <sys/statvfs.h>
#include <unistd.h>

#include <cstring>

namespace linkcast {
namespace {

/// /tmp is often held in memory.
std::string folder() {
  const char* chosen = std::getenv("TMPDIR");
  if (chosen != nullptr && *chosen != '\0') return chosen;
  return access("/var/tmp", W_OK) == 0 ? "/var/tmp" : "/tmp";
}

Error failure() {
  const char* cause = std::strerror(errno);
  return bad_input("a long trace needs a temporary file in {}: {}; name another folder in TMPDIR",
                   folder(), cause);
}

/// Others need the disk too, so a long file leaves its last twentieth or its last GiB.
void check_room(int descriptor, std::uint64_t at, std::uint64_t size) {
  constexpr std::uint64_t between_checks = 16 << 20;
  struct statvfs disk {};
  if (at / between_checks == (at + size) / between_checks || fstatvfs(descriptor, &disk) != 0)
    return;
  if (disk.f_bavail * disk.f_frsize >=
      std::min<std::uint64_t>(disk.f_blocks * disk.f_frsize / 20, 1 << 30))
    return;
  errno = ENOSPC;
  throw failure();
}

template <class Byte>
void transfer(auto move, int descriptor, std::uint64_t at, std::span<Byte> bytes) {
  while (!bytes.empty()) {
    errno = EIO;
    const ssize_t done = move(descriptor, bytes.data(), bytes.size(), static_cast<off_t>(at));
    if (done <= 0 && errno == EINTR) continue;
    if (done <= 0) throw failure();
    bytes = bytes.subspan(done);
    at += done;
  }
}

}  // namespace

SpillFile::~SpillFile() {
  if (descriptor_ >= 0) close(descriptor_);
}

void SpillFile::write(std::uint64_t at, std::span<const std::byte> bytes) {
  if (descriptor_ < 0) {
    std::string name = folder() + "/linkcast-XXXXXX";
    descriptor_ = mkstemp(name.data());
    if (descriptor_ < 0) throw failure();
    unlink(name.c_str());
  }
  check_room(descriptor_, at, bytes.size());
  transfer(pwrite, descriptor_, at, bytes);
}

void SpillFile::read(std::uint64_t at, std::span<std::byte> bytes) const {
  transfer(pread, descriptor_, at, bytes);
}

}  // namespace linkcast
