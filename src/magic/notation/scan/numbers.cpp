#include "scan/numbers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "maximin/combat/creature.hpp"
#include "maximin/internal/spelling.hpp"

namespace maximin::combat::notation {
namespace {

constexpr auto small_numbers = std::to_array<std::string_view>(
    {"zero", "one",    "two",    "three",    "four",     "five",    "six",     "seven",     "eight",    "nine",
     "ten",  "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"});
constexpr auto tens =
    std::to_array<std::string_view>({"twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"});

std::optional<int> read_number_word(Scanner& in) {
  const auto small = [&] {
    return static_cast<int>(std::ranges::find(small_numbers, in.key()) - small_numbers.begin());
  };
  int number = small();
  if (const auto ten = std::ranges::find(tens, in.key()); ten != tens.end()) {
    in.advance();
    number = 20 + 10 * static_cast<int>(ten - tens.begin());
    if (small() >= 10) return number;
    number += small();
  } else if (number == std::ssize(small_numbers)) {
    return std::nullopt;
  }
  in.advance();
  return number;
}

int read_multiple(Scanner& in) {
  return in.accept("dozen") ? 12 : in.accept("hundred") ? 100 : in.accept("thousand") ? 1000 : 1;
}

/// Passes a sign that touches the number after it.
bool accept_sign(Scanner& in) {
  if (!in.sees("+|-")) return false;
  const Scanner number = in.next();
  if (!number.is(TokenKind::number) || !number.glued()) return false;
  in = number;
  return true;
}

}  // namespace

bool sees_change(const Scanner& start) {
  if (!start.sees("+|-")) return false;
  Scanner in = start;
  const bool plus = in.sees("+");
  if (!accept_sign(in)) return false;
  in.advance();
  // "+1/0" is a change too; "-1/3" is a creature, and so is the "+3/3" of "2/2+3/3".
  return in.accept("/") && (accept_sign(in) || (plus && in.sees("0")));
}

int expect_integer(Scanner& in, std::string_view what, int least, int most) {
  const Scanner start = in;
  const bool negative = in.sees("-");
  accept_sign(in);
  if (!in.is(TokenKind::number)) in.expected(fmt::format("a number for {}", what));
  const std::string digits = in.key();
  in.advance();
  int number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  number = negative ? -number : number;
  if (error != std::errc() || end != digits.data() + digits.size() || number < least || number > most) {
    start.fail(fmt::format("{} must be a whole number from {} to {}, not {}", what, least, most,
                           quoted_excerpt(in.typed_since(start))));
  }
  return number;
}

int expect_index(Scanner& in, std::string_view what, std::size_t count, int first) {
  if (count == 0 && in.is(TokenKind::number)) in.fail(fmt::format("there is no {} on this board", what));
  return expect_integer(in, fmt::format("the {}", what), first, first + static_cast<int>(count) - 1) - first;
}

Points expect_points(Scanner& in, std::string_view what, Points most) {
  if (!in.is(TokenKind::number)) in.expected(fmt::format("a number from 0 to {} for {}", to_string(most), what));
  const Points points = in.placing_errors([&] { return Points::parse(in.key()); });
  if (points > most) in.fail(fmt::format("{} must be at most {}", what, to_string(most)));
  in.advance();
  return points;
}

bool sees_amount(const Scanner& in) {
  if (in.is(TokenKind::number)) return !sees_size(in);
  Scanner ahead = in;
  // "Two-Headed" is no number.
  return in.is(TokenKind::word) && read_number_word(ahead) && !ahead.hyphenated();
}

std::optional<int> read_amount(Scanner& in) {
  if (!sees_amount(in)) return std::nullopt;
  if (in.is(TokenKind::number)) return expect_integer(in, "an amount", 0, max_number);
  const int number = *read_number_word(in);
  return number * read_multiple(in);
}

std::optional<int> read_quantity(Scanner& in) {
  if (in.accept("?a pair|couple ?of")) return 2;
  if (!in.sees("a|an|another")) return read_amount(in);
  // The "A" of "A-Team", "A.J." and "A2" is no article.
  const Scanner after = in.next();
  if (after.hyphenated() || (after.glued() && (after.sees(".") || sees_amount(after)))) return std::nullopt;
  in.advance();
  if (sees_amount(in)) return read_amount(in);
  return in.accept("single|lone") ? 1 : read_multiple(in);
}

bool sees_size(const Scanner& in) {
  if (!in.is(TokenKind::number) && !in.sees("-|*|x")) return false;
  if (sees_change(in)) return false;
  Scanner ahead = in;
  if (in.sees("-") && !accept_sign(ahead)) return false;
  ahead.advance();
  ahead.accept("+ *");
  return ahead.sees("/");
}

Size expect_size(Scanner& in) {
  const auto part = [&](std::string_view what, int least) {
    if (in.sees("*|x") || (in.is(TokenKind::number) && in.next().sees("+ *"))) {
      in.fail(fmt::format("give the {} as the number that it is now", what));
    }
    return expect_integer(in, what, least, max_number);
  };
  Size size;
  size.power = part("power", -max_number);
  in.accept("/");
  size.toughness = part("toughness", 0);  // A 0/0 may have counters.
  if (in.sees("/") && in.next().is(TokenKind::number)) in.fail("a creature has two numbers, as in 2/2");
  in.accept("s");
  return size;
}

Size expect_base_size(Scanner& in, bool& power_is_star, bool& toughness_is_star) {
  Size size;
  power_is_star = in.accept("*");
  if (!power_is_star) size.power = expect_integer(in, "power", -max_number, max_number);
  if (!in.accept("/")) in.expected("a slash");
  toughness_is_star = in.accept("*");
  if (!toughness_is_star) size.toughness = expect_integer(in, "toughness", -max_number, max_number);
  return size;
}

std::optional<Size> read_change(Scanner& in) {
  if (!sees_change(in)) return std::nullopt;
  Size change;
  change.power = expect_integer(in, "a change of power", -max_number, max_number);
  in.accept("/");
  change.toughness = expect_integer(in, "a change of toughness", -max_number, max_number);
  return change;
}

}  // namespace maximin::combat::notation
