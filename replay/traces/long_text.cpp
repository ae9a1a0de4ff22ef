#include "replay/traces/long_text.hpp"

#include "model/units.hpp"

#include <climits>

namespace linkcast {

LongText::LongText(std::string path) : name_(std::move(path)) {
  auto pieces = std::make_unique<TextPieces>(name_);
  const std::string_view head = pieces->next();
  const std::size_t first_return = head.find('\r');
  if (head.find('\n') == std::string::npos && first_return != std::string::npos &&
      first_return + 1 < head.size())
    line_end_ = '\r';
  if (!pieces->has_more()) {
    whole_ = head;
  } else if (!pieces->can_rewind()) {
    piped_ = std::make_unique<Piped>(std::move(pieces));
    piped_->keep(head);
  }
}

void LongText::while_pieces(const std::function<bool(std::string_view)>& visit) const {
  if (whole_) return void(visit(*whole_));
  if (piped_ == nullptr) {
    TextPieces pieces(name_);
    while (pieces.has_more() && visit(pieces.next())) continue;
    return;
  }
  std::string piece;
  for (std::uint64_t at = 0; at < piped_->kept.size() || piped_->pieces->has_more();
       at += piece.size()) {
    if (at == piped_->kept.size()) piped_->keep(piped_->pieces->next());
    piece.resize(std::min<std::uint64_t>(TextPieces::piece_size, piped_->kept.size() - at));
    piped_->kept.read(at, std::as_writable_bytes(std::span(piece)));
    if (!visit(piece)) return;
  }
}

void LongText::while_lines(const std::function<bool(std::string_view, int)>& visit) const {
  constexpr Bytes longest_line = 64_MiB;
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
    for (std::size_t end = 0; goes_on && (end = piece.find(line_end_)) != std::string_view::npos;
         piece.remove_prefix(end + 1)) {
      goes_on = take(unfinished.empty() ? piece.substr(0, end) : unfinished.append(piece, 0, end));
      unfinished.clear();
    }
    unfinished += piece;
    if (Bytes(unfinished.size()) > longest_line)
      throw bad_input("{}:{}: the line is longer than {}", name_, number + 1L, longest_line);
    return goes_on;
  });
  if (goes_on && !unfinished.empty()) take(unfinished);
}

}  // namespace linkcast
