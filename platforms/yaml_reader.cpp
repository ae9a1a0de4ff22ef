// Builds Fields from yaml-cpp's events, so that a limit stops the reading as soon as it is passed.

#include "model/words.hpp"
#include "platforms/field.hpp"
#include "platforms/text_file.hpp"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>
#include <unordered_map>
#include <unordered_set>

namespace linkcast {
namespace {

constexpr std::size_t deepest = 32;
constexpr int most_values = 2'000'000;
constexpr Bytes most_text = 128_MiB;

/// Without what a web page, a chat or an old editor adds. Lines keep their numbers.
std::string without_paste_marks(const std::string& text) {
  std::string plain;
  for_each_line("", with_plain_spaces(text), [&](std::string_view line, int number) {
    if (number > 1) plain += '\n';
    if (!line.starts_with("```")) plain += line;
  });
  return text.ends_with('\n') ? plain + '\n' : plain;
}

/// The likely cause of a syntax error on a line, where the parser's own words would not give it.
std::string cause_of(const YAML::Exception& error, std::string_view text) {
  std::string cause = error.msg;
  int contents = 0;
  for_each_line("", text, [&](std::string_view line, int number) {
    const std::string_view words = trim(line);
    if (number > error.mark.line + 1 || words.empty() || words[0] == '#') return;
    if (++contents == 1 && words.find_first_of(":{[-") == std::string_view::npos)
      cause = fmt::format("{} on line {} is not 'key: value'; start a title with #",
                          in_quotes(words), number);
    if (line.find('\t') < line.find_first_not_of(" \t"))
      cause = fmt::format("line {} is indented with a tab; use spaces", number);
  });
  return cause;
}

}  // namespace

/// Aliases can make a short file unfold without end, so what they stand for counts to the limits.
struct Field::Builder final : YAML::EventHandler {
  using Mark = YAML::Mark;
  using Anchor = YAML::anchor_t;

  /// A list or a map that has yet to end.
  struct Open {
    Field field;
    Anchor anchor;
    std::optional<Field> key{};  ///< Of the entry whose value comes next.
    std::unordered_set<std::string> seen{};
  };

  Builder(std::string_view source, bool numbers_lines)
      : source(source), numbers_lines(numbers_lines) {}

  Field load(const std::string& raw) {
    const std::string text = without_paste_marks(raw);
    std::istringstream stream(text);
    try {
      YAML::Parser parser(stream);
      if (!parser.HandleNextDocument(*this)) return blank({});
      Field first = std::move(root);
      if (parser.HandleNextDocument(*this) && (root.shape_ != Shape::scalar || !root.text_.empty()))
        throw root.error(
            "a second YAML document starts here; only one is read, so remove the other");
      return first;
    } catch (const YAML::Exception& error) {
      throw bad_input("{}: this is not valid YAML: {}", origin(error.mark), cause_of(error, text));
    }
  }

  std::string origin(const Mark& mark) const {
    return numbers_lines ? fmt::format("{}:{}", source, std::max(mark.line, 0) + 1)
                         : std::string(source);
  }

  /// The next value, with the key and the place that messages know it by.
  Field blank(const Mark& mark) const {
    Field field;
    const Open* parent = open.empty() ? nullptr : &open.back();
    const bool is_entry = parent != nullptr && parent->key;
    field.origin_ = is_entry ? parent->key->origin_ : origin(mark);
    if (parent != nullptr) field.key_ = is_entry ? parent->key->text_ : parent->field.key_;
    return field;
  }

  void count(const Field& field, std::size_t depth) {
    text_held += Bytes(field.key_.size() + field.text_.size());
    if (depth > deepest) throw field.error(fmt::format("nested more than {} deep", deepest));
    if (++values > most_values) throw field.error(fmt::format("more than {} values", most_values));
    if (text_held > most_text)
      throw bad_input("{}: the file unfolds to more than {}", field.origin_, most_text);
  }

  void copy(const Field& from, Field& to, std::size_t depth) {
    to.shape_ = from.shape_;
    to.text_ = from.text_;
    count(to, depth);
    for (const Field& child : from.children_) {
      Field& own = to.children_.emplace_back();
      own.origin_ = child.origin_;
      own.key_ = from.is_map() ? child.key_ : to.key_;
      copy(child, own, depth + 1);
    }
  }

  void add(Field field, Anchor anchor) {
    if (anchor != YAML::NullAnchor) {
      anchors[anchor].origin_ = field.origin_;
      copy(field, anchors[anchor], 0);
    }
    if (open.empty()) {
      root = std::move(field);
      return;
    }
    Open& parent = open.back();
    if (parent.field.is_map() && !parent.key) {
      if (field.shape_ != Shape::scalar)
        throw field.error("a key must be plain text; are brackets or quotes misplaced?");
      parent.key = std::move(field);
      return;
    }
    if (parent.key && !parent.seen.insert(field.key_).second) throw field.error("given twice");
    parent.key.reset();
    parent.field.children_.push_back(std::move(field));
  }

  void add_scalar(const Mark& mark, Anchor anchor, const std::string& text) {
    Field field = blank(mark);
    field.text_ = text;
    const bool is_key = !open.empty() && open.back().field.is_map() && !open.back().key;
    if (!is_key) count(field, open.size());
    add(std::move(field), anchor);
  }

  void start(const Mark& mark, Anchor anchor, Shape shape) {
    Field field = blank(mark);
    field.shape_ = shape;
    count(field, open.size());
    open.push_back({std::move(field), anchor});
  }

  void end() {
    Open ended = std::move(open.back());
    open.pop_back();
    add(std::move(ended.field), ended.anchor);
  }

  void OnAlias(const Mark& mark, Anchor anchor) override {
    Field field = blank(mark);
    const auto found = anchors.find(anchor);
    if (found == anchors.end()) throw field.error("this alias is nested in what it stands for");
    copy(found->second, field, open.size());
    add(std::move(field), YAML::NullAnchor);
  }

  void OnDocumentStart(const Mark& /*mark*/) override { anchors.clear(); }
  void OnDocumentEnd() override {}
  void OnNull(const Mark& mark, Anchor anchor) override { add_scalar(mark, anchor, ""); }
  void OnScalar(const Mark& mark, const std::string& /*tag*/, Anchor anchor,
                const std::string& text) override {
    add_scalar(mark, anchor, text);
  }
  void OnSequenceStart(const Mark& mark, const std::string& /*tag*/, Anchor anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    start(mark, anchor, Shape::list);
  }
  void OnMapStart(const Mark& mark, const std::string& /*tag*/, Anchor anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    start(mark, anchor, Shape::map);
  }
  void OnSequenceEnd() override { end(); }
  void OnMapEnd() override { end(); }

  std::string_view source;
  bool numbers_lines;
  std::vector<Open> open;
  std::unordered_map<Anchor, Field> anchors;
  Field root;
  int values = 0;
  Bytes text_held;
};

Field Field::parse(std::string_view source, const std::string& text) {
  return Builder(source, true).load(text);
}

Field Field::assignment(std::string_view source, std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) throw bad_input("{}: write it as FIELD=VALUE", source);
  Field field = Builder(source, false).load(std::string(text.substr(equals + 1)));
  auto keys = split(text.substr(0, equals), ".");
  if (keys.size() > deepest) throw bad_input("{}: nested more than {} deep", source, deepest);
  std::ranges::reverse(keys);
  for (const std::string_view key : keys) {
    field.key_ = key;
    Field parent;
    parent.shape_ = Shape::map;
    parent.origin_ = source;
    parent.children_.push_back(std::move(field));
    field = std::move(parent);
  }
  return field;
}

}  // namespace linkcast
