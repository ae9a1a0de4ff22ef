#pragma once

#include "model/error.hpp"
#include "platforms/text_pieces.hpp"
#include "replay/traces/spill.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace linkcast {

/// A text file that may be too long to hold, and can be gone through several times. It takes what
/// `read_text_file` and `for_each_line` do.
class LongText {
 public:
  explicit LongText(std::string path);

  const std::string& name() const { return name_; }

  /// Calls `visit(line, number)` until it returns false. An Error from it gets "name:number" in
  /// front.
  void while_lines(const std::function<bool(std::string_view, int)>& visit) const;

 private:
  /// Calls `visit` with each further piece of the file, until it returns false.
  void while_pieces(const std::function<bool(std::string_view)>& visit) const;

  std::string name_;
  char line_end_ = '\n';
  std::optional<std::string> whole_;  ///< Of a short file.

  /// What has come through a pipe, which can be read only once.
  struct Piped {
    explicit Piped(std::unique_ptr<TextPieces> source) : pieces(std::move(source)) {}
    void keep(std::string_view piece) {
      kept.write(kept.reserve(piece.size()), std::as_bytes(std::span(piece)));
    }

    std::unique_ptr<TextPieces> pieces;
    SpillFile kept;
  };
  std::unique_ptr<Piped> piped_;
};

}  // namespace linkcast
