#include "replay/workloads/expression.hpp"

#include "model/limits.hpp"
#include "model/names.hpp"
#include "model/words.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace linkcast {
namespace {

using Powers = Amount::Powers;

constexpr Powers of_bytes{1, 0, 0};
constexpr Powers of_time{0, 1, 0};

enum class Function { min, max, gcd, ceil, floor, sqrt, log2 };
constexpr auto functions =
    vocabulary<Function>("function", "min", "max", "gcd", "ceil", "floor", "sqrt", "log2");

bool is_letter(char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0 || c == '_'; }
bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_in_word(char c) { return is_letter(c) || is_digit(c) || (c & 0x80) != 0; }

std::string describe(const Amount& amount) {
  constexpr std::array symbols{"B", "s", "flop"};
  std::string text = fmt::format("{:.6g}", amount.value);
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    if (amount.unit[i] != 0) text += fmt::format(" {}", symbols[i]);
    if (amount.unit[i] != 0 && amount.unit[i] != 1) text += fmt::format("^{}", amount.unit[i]);
  }
  return text;
}

Amount one(std::string_view unit) {
  const std::string text = fmt::format("1{}", unit);
  try {
    if (unit.ends_with("flop")) return {parse_flop_rate(text + "s").value, {0, 0, 1}};
    if (unit.ends_with("flops") || unit.ends_with("flop/s"))
      return {parse_flop_rate(text).value, {0, -1, 1}};
    if (unit.ends_with("/s") || (unit.ends_with("ps") && unit != "ps"))
      return {parse_rate(text).value, {1, -1, 0}};
    if (unit.ends_with('s') || unit == "min") return {parse_seconds(text).value, of_time};
    return {static_cast<double>(parse_bytes(text).value), of_bytes};
  } catch (const Error&) {
    throw bad_input("{} is not a unit such as MiB, us, GB/s, Tflop or Tflops; is a * missing?",
                    in_quotes(unit));
  }
}

void check_alike(const Amount& a, const Amount& b) {
  if (a.unit != b.unit) throw bad_input("{} and {} differ in unit", describe(a), describe(b));
}

Amount call(Function function, const std::vector<Amount>& arguments) {
  const std::size_t wanted = function <= Function::gcd ? 2 : 1;
  if (arguments.size() != wanted)
    throw bad_input("{} takes {}", functions[function], counted(wanted, "argument"));
  const Amount& a = arguments.front();
  const Amount& b = arguments.back();
  check_alike(a, b);
  switch (function) {
    case Function::min:
      return {std::min(a.value, b.value), a.unit};
    case Function::max:
      return {std::max(a.value, b.value), a.unit};
    case Function::gcd:
      return {static_cast<double>(std::gcd(a.count(1, INT32_MAX), b.count(1, INT32_MAX)))};
    case Function::ceil:
      return {std::ceil(a.number())};
    case Function::floor:
      return {std::floor(a.number())};
    case Function::sqrt:
      return {std::sqrt(a.number())};
    default:
      return {std::log2(a.number())};
  }
}

/// Recursive descent: a sum of products of powers.
class Parser {
 public:
  Parser(std::string_view text, const LookUp& look_up) : rest_(text), look_up_(look_up) {}

  Amount whole() {
    const Amount amount = sum();
    if (!trim(rest_).empty()) throw unexpected("an operator");
    return amount;
  }

 private:
  static constexpr int deepest = 64;
  static constexpr int highest_power = 16;

  Error unexpected(std::string_view wanted) const {
    return bad_input("expected {} {}", wanted,
                     trim(rest_).empty() ? "at the end" : "before " + in_quotes(trim(rest_)));
  }

  bool take(char symbol) {
    rest_ = trim(rest_);
    return rest_.starts_with(symbol) && (rest_.remove_prefix(1), true);
  }

  std::string_view word(bool is_unit) {
    rest_ = trim(rest_);
    auto size =
        static_cast<std::size_t>(std::ranges::find_if_not(rest_, is_in_word) - rest_.begin());
    const std::string_view after = rest_.substr(size);
    if (is_unit && size > 0 && after.starts_with("/s") &&
        (after.size() == 2 || !is_in_word(after[2])))
      size += 2;
    return std::exchange(rest_, rest_.substr(size)).substr(0, size);
  }

  Amount sum() {
    Amount total = product();
    for (bool adds = false; (adds = take('+')) || take('-');) {
      const Amount term = product();
      check_alike(total, term);
      total.value += adds ? term.value : -term.value;
    }
    return total;
  }

  Amount product() {
    Amount total = power();
    for (bool multiplies = false; (multiplies = take('*')) || take('/');) {
      const Amount factor = power();
      if (!multiplies && factor.value == 0) throw bad_input("this divides by zero");
      total.value = multiplies ? total.value * factor.value : total.value / factor.value;
      for (std::size_t i = 0; i < total.unit.size(); ++i) {
        total.unit[i] += multiplies ? factor.unit[i] : -factor.unit[i];
        if (std::abs(total.unit[i]) > highest_power)
          throw bad_input("{} has a unit to a power above {}", describe(total), highest_power);
      }
    }
    return total;
  }

  Amount power() {
    if (++depth_ > deepest) throw bad_input("this is nested more than {} deep", deepest);
    const bool negates = take('-');
    Amount amount = negates ? power() : atom();
    if (negates) amount.value = -amount.value;
    if (take('^')) amount = {std::pow(amount.number(), power().number())};
    --depth_;
    return amount;
  }

  Amount atom() {
    if (take('(')) return closed(sum());
    if (!rest_.empty() && (is_digit(rest_[0]) || rest_[0] == '.')) return literal();
    const std::string_view name = word(false);
    if (name.empty()) throw unexpected("a number or a name");
    if (!take('(')) return look_up_(name);
    std::vector<Amount> arguments{sum()};
    while (take(',')) arguments.push_back(sum());
    return closed(call(functions.parse(name), arguments));
  }

  Amount closed(const Amount& amount) {
    if (!take(')')) throw unexpected("')'");
    return amount;
  }

  Amount literal() {
    double number = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
    if (error != std::errc()) throw unexpected("a number");
    rest_.remove_prefix(end - rest_.data());
    if (take('%')) return {number / 100};
    const std::string_view unit = word(true);
    Amount amount = unit.empty() ? Amount{1} : one(unit);
    amount.value *= number;
    return amount;
  }

  std::string_view rest_;
  const LookUp& look_up_;
  int depth_ = 0;
};

}  // namespace

double Amount::number() const {
  if (unit != Powers{}) throw bad_input("expected a plain number, not {}", describe(*this));
  return value;
}

int Amount::count(int least, int most) const {
  const double whole = std::round(number());
  if (!(std::abs(value - whole) < 1e-9 && whole >= least && whole <= most))
    throw bad_input("{} is not a whole number from {} to {}", describe(*this), least, most);
  return static_cast<int>(whole);
}

Bytes Amount::bytes() const {
  if ((unit != of_bytes && unit != Powers{}) || value < 0 ||
      value > static_cast<double>(largest_size.value))
    throw bad_input("{} is not a size from 0 to {}", describe(*this), largest_size);
  return Bytes(std::llround(value));
}

Seconds Amount::time() const {
  if ((unit != of_time && value != 0) || value < 0) {
    throw bad_input("{} is not a time; write it like 2 ms, or divide work by a speed",
                    describe(*this));
  }
  if (Seconds(value) > longest_time)
    throw bad_input("{} is past the longest time, {}", describe(*this), longest_time);
  return Seconds(value);
}

Amount evaluate(std::string_view text, const LookUp& look_up) {
  const Amount amount = Parser(text, look_up).whole();
  if (!std::isfinite(amount.value)) throw bad_input("{} has no finite value", in_quotes(text));
  return amount;
}

bool is_identifier(std::string_view name) {
  return !name.empty() && !is_digit(name[0]) && std::ranges::all_of(name, is_in_word);
}

}  // namespace linkcast
