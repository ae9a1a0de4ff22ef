#pragma once

#include <array>
#include <cstdio>
#include <memory>
#include <string>

namespace linkcast {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// Reads a text file, or standard input for "-", a piece at a time and without its byte-order mark.
class TextPieces {
 public:
  static constexpr std::size_t piece_size = 1 << 14;

  explicit TextPieces(std::string name);

  /// Valid until the next call, and empty at the end. Throws where the file is not text.
  std::string_view next();
  bool has_more() const { return std::feof(file_.get()) == 0; }
  /// Whether opening it again gives the same text, as a pipe does not.
  bool can_rewind() const;

 private:
  std::string name_;
  File file_;
  bool started_ = false;
  std::array<char, piece_size> piece_;
};

}  // namespace linkcast
