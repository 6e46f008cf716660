#include "maximin/points.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "maximin/error.hpp"
#include "maximin/internal/decimal.hpp"

namespace maximin {

Points Points::parse(std::string_view text) {
  constexpr int decimals = 3;
  constexpr std::int64_t too_large = 1'000'000'000'000'000'000;
  const std::optional<Decimal> number = Decimal::read(text);
  if (!number) throw InputError("expected a number such as 2 or 0.5");
  if (number->decimals() > decimals) throw InputError("a number may have at most three decimals");
  const std::int64_t thousandths = number->scaled(decimals).value_or(too_large);
  if (thousandths <= -too_large || thousandths >= too_large) throw InputError("the number is too large");
  return Points(thousandths);
}

std::string to_string(Points points) {
  const std::int64_t size = std::abs(points.thousandths());
  std::string text = points < Points() ? "-" : "";
  text += std::to_string(size / Points::scale);
  if (size % Points::scale != 0) text += '.';
  for (std::int64_t rest = size % Points::scale; rest != 0; rest = rest * 10 % Points::scale) {
    text += static_cast<char>('0' + rest * 10 / Points::scale);
  }
  return text;
}

}  // namespace maximin
