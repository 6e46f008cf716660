#include "maximin/heaps/notation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "maximin/error.hpp"
#include "maximin/internal/letters.hpp"
#include "maximin/internal/spelling.hpp"
#include "maximin/internal/text.hpp"
#include "maximin/internal/whole_number.hpp"

namespace maximin::heaps {
namespace {

constexpr std::string_view rule_forms =
    "an octal code such as 0.77, a subtraction set such as 2,3,7, nim, half or grundy";

/// A cursor in decoded text.
class Scanner {
 public:
  explicit Scanner(std::string_view bytes) : text_(decode_text(bytes)) { skip_spaces(); }

  [[nodiscard]] std::string_view rest() const { return std::string_view(text_).substr(at_); }
  [[nodiscard]] std::size_t offset() const { return at_; }
  [[nodiscard]] bool at_digit() const { return is_digit(text_[at_]); }
  int digit() { return text_[at_++] - '0'; }

  void skip_spaces() {
    while (const std::size_t length = rest().starts_with('\n') ? 1 : space_length(rest())) at_ += length;
  }

  /// Passes `word`, in either case, if it comes next.
  bool accept(std::string_view word) {
    if (lower_case(rest().substr(0, word.size())) != word) return false;
    at_ += word.size();
    return true;
  }

  /// A whole number up to `max_heap`. It ends where a list or a range goes on.
  Heap number(std::string_view what) {
    const std::size_t start = at_;
    if (!at_digit()) expected(what);
    const auto at_end = [&] {
      return rest().empty() || std::string_view(",;-)]}\"\n").find(text_[at_]) != std::string_view::npos ||
             rest().starts_with("..") || space_length(rest()) > 0;
    };
    while (!at_end()) ++at_;
    return value_from(start);
  }

  /// The same after an opening quote, where a spreadsheet may part thousands with commas.
  Heap quoted_number(std::string_view what) {
    const std::size_t start = at_;
    if (!at_digit()) expected(what);
    at_ = std::min(text_.find_first_of("\"\n", at_), text_.size());
    if (!rest().starts_with('"')) expected("a closing quote");
    const Heap value = value_from(start);
    ++at_;
    return value;
  }

  /// Calls `read_item` for each item of a list that runs to the end, in brackets or not.
  void list(const auto& read_item) {
    const std::string_view close = accept("{") ? "}" : accept("[") ? "]" : accept("(") ? ")" : "";
    // Where the first comma stands that could be one between thousands, and whether items are also parted otherwise.
    std::optional<std::size_t> doubtful;
    bool parted_otherwise = false;
    for (bool more = true; more;) {
      skip_spaces();
      const std::size_t start = at_;
      read_item();
      const std::size_t end = at_;
      if (at_thousands()) {
        // No one writes a zero in front of a size.
        if (text_[at_ + 1] == '0') refuse_thousands(start);
        if (!doubtful) doubtful = start;
      }
      // The same with blanks, as in 1 000.
      if (const std::string_view next = rest().substr(space_length(rest()), 4);
          next.starts_with('0') && std::min(next.find_first_not_of(decimal_digits), next.size()) == 3) {
        refuse("a number may not have blanks between its thousands", start);
      }
      skip_spaces();
      if (accept(",") || accept(";")) skip_spaces();
      more = close.empty() ? !rest().empty() : !accept(close);
      const std::string_view between = std::string_view(text_).substr(end, at_ - end);
      parted_otherwise = parted_otherwise || (more && between != ",");
    }
    if (doubtful && parted_otherwise) refuse_thousands(*doubtful);
    expect_end();
  }

  /// Refuses a whole text such as `1,200` or `12,345,678`. Sizes of one width, as in `100,200,300`, pass for a list.
  void refuse_grouped_number() const {
    std::string_view text = trim_spaces(rest());
    const std::size_t comma = text.find(',');
    if (comma > 2 || !is_numeral(text.substr(0, comma))) return;
    text.remove_prefix(comma);
    while (text.size() >= 4 && text[0] == ',' && is_numeral(text.substr(1, 3))) text.remove_prefix(4);
    if (text.empty()) refuse_thousands(at_);
  }

  void expect_end() {
    skip_spaces();
    if (!rest().empty()) expected("the end");
  }

  [[noreturn]] void expected(std::string_view what) const {
    const std::string_view word = rest().substr(0, rest().find_first_of(" \t\n"));
    refuse(word.empty() ? fmt::format("expected {}", what)
                        : fmt::format("expected {}, not {}", what, quoted_excerpt(word)),
           at_);
  }

  [[noreturn]] void refuse(const std::string& cause, std::size_t offset) const {
    throw InputError(cause, locate(text_, offset));
  }

 private:
  /// The number that runs from `start` to the cursor.
  [[nodiscard]] Heap value_from(std::size_t start) const {
    Heap value = 0;
    try {
      value = parse_whole_number(std::string_view(text_).substr(start, at_ - start), true);
    } catch (const InputError& error) {
      refuse(error.cause(), start);
    }
    if (value > max_heap) refuse("the number is more than 10^18", start);
    return value;
  }

  /// Whether a comma comes next that has one to three digits before it, and exactly three after.
  [[nodiscard]] bool at_thousands() const {
    if (!rest().starts_with(',')) return false;
    const std::string_view after = rest().substr(1, 4);
    const std::string_view before = std::string_view(text_).substr(0, at_);
    const std::size_t digits = before.size() - (before.find_last_not_of(decimal_digits) + 1);
    return digits >= 1 && digits <= 3 && std::min(after.find_first_not_of(decimal_digits), after.size()) == 3;
  }

  [[noreturn]] void refuse_thousands(std::size_t offset) const {
    const std::string_view typed = std::string_view(text_).substr(offset);
    refuse(fmt::format("{} may be one number or several; write numbers without commas, and part them with spaces",
                       quoted_excerpt(typed.substr(0, typed.find_first_of(" \t\n;)]}")))),
           offset);
  }

  std::string text_;
  std::size_t at_ = 0;
};

Rule read_octal(Scanner& scanner, int first_digit) {
  std::vector<int> digits{first_digit};
  while (scanner.at_digit()) {
    digits.push_back(scanner.digit());
    if (digits.back() > 7) scanner.refuse("an octal code has only the digits 0 to 7", scanner.offset() - 1);
  }
  if (digits == std::vector{0}) scanner.expected("the digits of an octal code");
  scanner.expect_end();
  return Rule::octal(digits);
}

Rule read_subtraction(Scanner& scanner) {
  constexpr std::string_view amount = "an amount to subtract";
  std::vector<Heap> amounts;
  scanner.list([&] {
    const std::size_t start = scanner.offset();
    const Heap first = scanner.number(amount);
    const Heap last = scanner.accept("-") || scanner.accept("..") ? scanner.number(amount) : first;
    if (first == 0) scanner.refuse("a move must take at least 1 counter", start);
    if (last < first) scanner.refuse("the range runs backwards", start);
    if (amounts.size() + (last - first) >= max_takes) {
      scanner.refuse(fmt::format("a subtraction set has at most {} amounts", max_takes), start);
    }
    for (Heap counters = first; counters <= last; ++counters) amounts.push_back(counters);
  });
  return Rule::subtraction(std::move(amounts));
}

std::string subtraction_text(const std::vector<Take>& takes) {
  std::string text = "subtract ";
  for (std::size_t first = 0, last = 0; first < takes.size(); first = ++last) {
    while (last + 1 < takes.size() && takes[last + 1].counters == takes[last].counters + 1) ++last;
    text += fmt::format("{}{}", first == 0 ? "" : ", ", takes[first].counters);
    if (last > first) text += fmt::format("{}{}", last == first + 1 ? ", " : "-", takes[last].counters);
  }
  return text;
}

std::string octal_text(const std::vector<Take>& takes) {
  std::string digits(std::max<Heap>(takes.empty() ? 0 : takes.back().counters, 1) + 1, '0');
  for (const Take& take : takes) {
    digits[take.counters] +=
        (take.may_leave_nothing ? 1 : 0) + (take.may_leave_one ? 2 : 0) + (take.may_leave_two ? 4 : 0);
  }
  return digits.insert(1, 1, '.');
}

}  // namespace

Rule parse_rule(std::string_view text) {
  Scanner scanner(text);
  const std::array<std::pair<std::string_view, Rule>, 6> named{{{"nim", Rule::nim()},
                                                                {"grundy", Rule::grundy()},
                                                                {"grundy's game", Rule::grundy()},
                                                                {"half", Rule::half()},
                                                                {"take at most half", Rule::half()},
                                                                {"kayles", Rule::octal({0, 7, 7})}}};
  for (const auto& [name, rule] : named) {
    if (trim_spaces(scanner.rest()).size() == name.size() && scanner.accept(name)) return rule;
  }
  if (scanner.accept("subtraction") || scanner.accept("subtract")) {
    scanner.accept(":");
    scanner.skip_spaces();
    return read_subtraction(scanner);
  }

  const std::string_view rest = trim_spaces(scanner.rest());
  const std::size_t digits = rest.find_first_not_of(decimal_digits);
  if (rest.empty()) scanner.expected(rule_forms);
  if (digits == std::string_view::npos) {
    scanner.refuse(
        "a number alone is ambiguous: write an octal code as 0.77, and a set of one amount as \"subtract 5\"",
        scanner.offset());
  }
  if (rest[digits] == '.' && !rest.substr(digits).starts_with("..")) {
    if (scanner.accept(".") || scanner.accept("0.")) return read_octal(scanner, 0);
    if (scanner.accept("4.")) return read_octal(scanner, 4);
    scanner.refuse("an octal code starts with 0. or 4.", scanner.offset());
  }
  if (digits == 0 && rest.find_first_of("{[(") != 0) scanner.expected(rule_forms);
  return read_subtraction(scanner);
}

std::string to_string(const Rule& rule) {
  if (rule.kind() == Rule::Kind::nim) return "nim";
  if (rule.kind() == Rule::Kind::half) return "half";
  if (rule.kind() == Rule::Kind::grundy) return "grundy";
  return rule.is_subtraction() ? subtraction_text(rule.takes()) : octal_text(rule.takes());
}

Position parse_position(std::string_view text) {
  Scanner scanner(text);
  constexpr std::string_view what = "a heap's size, such as 12";
  Position position;
  scanner.refuse_grouped_number();
  scanner.list([&] { position.push_back(scanner.accept("\"") ? scanner.quoted_number(what) : scanner.number(what)); });
  return position;
}

std::string to_string(const Position& position) {
  std::string text;
  for (const Heap heap : position) text.append(text.empty() ? "" : " ").append(std::to_string(heap));
  return text;
}

}  // namespace maximin::heaps
