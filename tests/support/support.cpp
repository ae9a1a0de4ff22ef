#include "tests/support/support.hpp"

#include "platforms/text_file.hpp"

#include <sys/wait.h>

#include <fstream>

namespace linkcast::test {

Scratch::Scratch() {
  std::string pattern = std::filesystem::temp_directory_path() / "linkcast-test-XXXXXX";
  folder_ = mkdtemp(pattern.data());
}

Scratch::~Scratch() { std::filesystem::remove_all(folder_); }

std::string Scratch::write(const std::string& name, std::string_view text) const {
  std::filesystem::create_directories((folder_ / name).parent_path());
  std::ofstream(folder_ / name, std::ios::binary) << text;
  return path(name);
}

Output linkcast(const std::string& arguments) {
  const Scratch scratch;
  const std::string out = scratch.path("out");
  const std::string err = scratch.path("err");
  const int status = std::system(
      fmt::format("'{}' >'{}' 2>'{}' {}", LINKCAST_PROGRAM, out, err, arguments).c_str());
  return {WEXITSTATUS(status), read_text_file(out), read_text_file(err)};
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

std::string shared(const std::string& path) { return LINKCAST_SHARED_DIR "/" + path; }

}  // namespace linkcast::test
