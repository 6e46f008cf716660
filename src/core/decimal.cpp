#include "maximin/internal/decimal.hpp"

#include <algorithm>
#include <limits>

#include "maximin/internal/letters.hpp"
#include "maximin/internal/whole_number.hpp"

namespace maximin {
namespace {

/// Removes a leading sign and tells whether it was a minus.
bool take_sign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

}  // namespace

std::optional<Decimal> Decimal::read(std::string_view text) {
  Decimal number;
  number.negative_ = take_sign(text);
  if (const std::size_t mark = text.find_first_of("eE"); mark != std::string_view::npos) {
    std::string_view digits = text.substr(mark + 1);
    const int sign = take_sign(digits) ? -1 : 1;
    if (!is_numeral(digits)) return std::nullopt;
    // No text has digits enough to make up for a larger exponent.
    number.exponent_ = std::int64_t{sign} * plain_integer<int>(digits).value_or(std::numeric_limits<int>::max());
    text = text.substr(0, mark);
  }
  const std::size_t point = std::min(text.find('.'), text.size());
  const std::string_view fraction = text.substr(std::min(point + 1, text.size()));
  std::string& digits = number.digits_.append(text.substr(0, point)).append(fraction);
  if (!is_numeral(digits)) return std::nullopt;

  digits.erase(0, digits.find_first_not_of('0'));
  if (digits.empty()) return Decimal();
  number.exponent_ -= std::ssize(fraction);
  for (; digits.back() == '0'; ++number.exponent_) digits.pop_back();
  return number;
}

std::optional<std::int64_t> Decimal::scaled(int zeros) const {
  constexpr int most_digits = std::numeric_limits<std::int64_t>::digits10 + 1;
  const std::int64_t padding = exponent_ + zeros;
  if (padding < 0 || std::ssize(digits_) + padding > most_digits) return std::nullopt;
  return plain_integer(std::string(negative_ ? "-0" : "0").append(digits_).append(padding, '0'));
}

}  // namespace maximin
