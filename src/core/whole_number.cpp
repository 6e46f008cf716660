#include "maximin/internal/whole_number.hpp"

#include <algorithm>
#include <initializer_list>
#include <limits>
#include <string>

#include "maximin/error.hpp"
#include "maximin/internal/decimal.hpp"
#include "maximin/internal/letters.hpp"
#include "maximin/internal/spelling.hpp"

namespace maximin {
namespace {

constexpr std::int64_t saturated = std::numeric_limits<std::int64_t>::max();

/// Removes one of `prefixes` from `text`, and tells whether there was one.
bool take_prefix(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
  for (const std::string_view prefix : prefixes) {
    if (!text.starts_with(prefix)) continue;
    text.remove_prefix(prefix.size());
    return true;
  }
  return false;
}

std::int64_t times_plus(std::int64_t value, std::int64_t factor, int addend) {
  return factor != 0 && value > (saturated - addend) / factor ? saturated : value * factor + addend;
}

std::int64_t numeral_value(std::string_view digits) {
  std::int64_t value = 0;
  for (const char digit : digits) value = times_plus(value, 10, digit - '0');
  return value;
}

/// Past 64 steps the result no longer changes.
std::int64_t power(std::int64_t base, std::int64_t exponent) {
  std::int64_t value = 1;
  for (std::int64_t i = 0; i < std::min<std::int64_t>(exponent, 64); ++i) value = times_plus(value, base, 0);
  return value;
}

/// The digits of `text` if `mark` parts them into thousands; else nothing.
std::string without_grouping(std::string_view text, std::string_view mark) {
  const std::size_t first = text.find(mark);
  if (first == 0 || first > 3 || text.starts_with('0')) return {};
  std::string digits(text.substr(0, first));
  for (text.remove_prefix(first); take_prefix(text, {mark}) && text.size() >= 3; text.remove_prefix(3)) {
    digits += text.substr(0, 3);
    if (text.size() == 3) return is_numeral(digits) ? digits : "";
  }
  return {};
}

/// The size of a number that is more than digits. `whole` is all that was typed.
std::int64_t written_size(std::string_view text, std::string_view whole, bool comma_groups) {
  for (const std::string_view mark : {",", ".", "_", "'", "\u00A0", "\u202F"}) {
    const std::string digits = without_grouping(text, mark);
    if (digits.empty()) continue;
    if (digits.size() + 1 == text.size() && (mark == "." || (mark == "," && !comma_groups))) {
      throw InputError(quoted_excerpt(whole) + " may be thousands or a fraction; write a whole number in digits alone");
    }
    return numeral_value(digits);
  }
  if (const std::size_t mark = text.find('^'); mark != std::string_view::npos) {
    const std::string_view base = text.substr(0, mark);
    const std::string_view exponent = text.substr(mark + 1);
    if (is_numeral(base) && is_numeral(exponent)) return power(numeral_value(base), numeral_value(exponent));
  }
  std::string with_point(text);
  std::ranges::replace(with_point, ',', '.');
  const bool signed_twice = text.starts_with('-') || text.starts_with('+');
  const std::optional<Decimal> number = signed_twice ? std::nullopt : Decimal::read(with_point);
  if (!number) throw InputError("expected a whole number, found " + quoted_excerpt(whole));
  if (number->decimals() > 0) throw InputError("expected a whole number, found the fraction " + quoted_excerpt(whole));
  return number->scaled().value_or(saturated);
}

}  // namespace

std::int64_t parse_whole_number(std::string_view text, bool comma_groups) {
  if (is_numeral(text)) return numeral_value(text);
  std::string_view size_text = text;
  const bool negative = take_prefix(size_text, {"-", "−", "–"});
  if (!negative) take_prefix(size_text, {"+"});
  const std::int64_t size =
      is_numeral(size_text) ? numeral_value(size_text) : written_size(size_text, text, comma_groups);
  return negative ? -size : size;
}

}  // namespace maximin
