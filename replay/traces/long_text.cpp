#include "replay/traces/long_text.hpp"

#include "platforms/text_pieces.hpp"

#include <climits>

namespace linkcast {

LongText::LongText(std::string path) : name_(std::move(path)) {
  TextPieces pieces(name_);
  head_ = pieces.next();
  has_more_ = pieces.has_more();
  if (!has_more_ || pieces.can_rewind()) return;
  rest_ = std::make_unique<SpillFile>();
  for (std::string_view piece = pieces.next(); !piece.empty(); piece = pieces.next())
    rest_->write(rest_->reserve(piece.size()), std::as_bytes(std::span(piece)));
}

void LongText::while_pieces(const std::function<bool(std::string_view)>& visit) const {
  if (!visit(head_) || !has_more_) return;
  if (rest_ == nullptr) {
    TextPieces pieces(name_);
    pieces.next();
    for (std::string_view piece = pieces.next(); !piece.empty() && visit(piece);)
      piece = pieces.next();
    return;
  }
  constexpr std::size_t piece_size = TextPieces::piece_size;
  std::string piece;
  for (std::uint64_t at = 0; at < rest_->size(); at += piece_size) {
    piece.resize(std::min<std::uint64_t>(piece_size, rest_->size() - at));
    rest_->read(at, std::as_writable_bytes(std::span(piece)));
    if (!visit(piece)) return;
  }
}

void LongText::while_lines(const std::function<bool(std::string_view, int)>& visit) const {
  const bool old_mac = head_.find('\n') == std::string::npos &&
                       head_.find('\r') + 1 < head_.size() && head_.find('\r') != std::string::npos;
  const char line_end = old_mac ? '\r' : '\n';
  int number = 0;
  const auto take = [&](std::string_view line) {
    if (number < INT_MAX) ++number;
    if (line.ends_with('\r')) line.remove_suffix(1);
    try {
      return visit(line, number);
    } catch (const Error& error) {
      throw Error(error.kind(), fmt::format("{}:{}: {}", name_, number, error.what()));
    }
  };
  std::string unfinished;
  bool goes_on = true;
  while_pieces([&](std::string_view piece) {
    for (std::size_t end = 0; goes_on && (end = piece.find(line_end)) != std::string_view::npos;
         piece.remove_prefix(end + 1)) {
      goes_on = take(unfinished.empty() ? piece.substr(0, end) : unfinished.append(piece, 0, end));
      unfinished.clear();
    }
    unfinished += piece;
    return goes_on;
  });
  if (goes_on && !unfinished.empty()) take(unfinished);
}

}  // namespace linkcast
