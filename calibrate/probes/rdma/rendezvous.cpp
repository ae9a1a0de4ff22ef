#include "rdma/rendezvous.hpp"

#include <filesystem>
#include <fstream>
#include <thread>

#include "core/errors.hpp"

namespace linkcast::probes {

namespace fs = std::filesystem;

Rendezvous::Rendezvous(std::string folder, std::chrono::seconds patience)
    : folder_(std::move(folder)), patience_(patience) {
  fs::create_directories(folder_);
  // Making a folder is atomic, on network file systems too.
  if (fs::create_directory(file(0, ""))) return;
  rank_ = 1;
  if (fs::exists(file(0, "left")) || !fs::create_directory(file(1, ""))) {
    throw UsageError(folder_ + " has been used or its first process has left; start exactly two " +
                     "processes with a new folder");
  }
}

Rendezvous::~Rendezvous() { const std::ofstream marker(file(rank_, "left")); }

std::string Rendezvous::file(int rank, const std::string& name) const {
  return folder_ + '/' + std::to_string(rank) + '/' + name;
}

void Rendezvous::exchange_bytes(char* value, std::size_t size) {
  const std::string name = std::to_string(messages_++);
  const auto length = static_cast<std::streamsize>(size);
  require(std::ofstream(file(rank_, name), std::ios::binary).write(value, length).flush().good(),
          "cannot write to the rendezvous folder");

  const auto deadline = std::chrono::steady_clock::now() + patience_;
  while (std::chrono::steady_clock::now() < deadline) {
    // Opening a folder makes an NFS client forget which files it believed absent.
    std::error_code absent;
    const fs::directory_iterator all(folder_, absent);
    const fs::directory_iterator theirs(file(1 - rank_, ""), absent);
    const bool left = fs::exists(file(1 - rank_, "left"));
    if (std::ifstream(file(1 - rank_, name), std::ios::binary).read(value, length)) return;
    if (left) throw std::runtime_error("the other node's probe has stopped; see its message");
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  throw std::runtime_error("no answer from a second process in " + folder_ + " within " +
                           std::to_string(patience_.count()) + " s; do both nodes see the folder?");
}

}  // namespace linkcast::probes
