#pragma once

#include "model/error.hpp"
#include "model/units.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace linkcast {

/// The text of a UTF-8 file, without its byte-order mark. "-" is standard input.
std::string read_text_file(const std::filesystem::path& path, Bytes most = 256_MiB);

/// The error for a file that holds more than `most`.
Error too_large(const std::filesystem::path& path, Bytes most);

/// `text` with ordinary spaces for the no-break ones of web pages and spreadsheets.
std::string with_plain_spaces(std::string_view text);

/// Replaces a file in one step, so that a failure leaves the old one whole. A link is followed, and
/// a device or a pipe is written to.
void write_text_file(const std::filesystem::path& path, std::string_view text);

/// Throws now if `write_text_file(path)` could not succeed later.
void check_writable(const std::filesystem::path& path);

/// Calls `visit(line, number)` for each line, whatever its line end, counting from 1. An Error
/// thrown from it gets "name:number" in front.
template <class Visit>
void for_each_line(std::string_view name, std::string_view text, Visit visit) {
  const char line_end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
  for (int number = 1; !text.empty(); ++number) {
    std::string_view line = text.substr(0, text.find(line_end));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    if (line.ends_with('\r')) line.remove_suffix(1);
    try {
      visit(line, number);
    } catch (const Error& error) {
      throw Error(error.kind(), fmt::format("{}:{}: {}", name, number, error.what()));
    }
  }
}

}  // namespace linkcast
