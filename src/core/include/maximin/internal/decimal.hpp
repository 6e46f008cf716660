#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace maximin {

/// A decimal number, held exactly. Every reader of numbers with a point or an exponent goes through it.
class Decimal {
 public:
  /// Reads a sign, digits with or without a point, and an exponent: `12`, `-.5`, `+1.2E+01`. Empty for anything else.
  /// O(length).
  [[nodiscard]] static std::optional<Decimal> read(std::string_view text);

  /// How many digits it needs after the point.
  [[nodiscard]] std::int64_t decimals() const { return exponent_ < 0 ? -exponent_ : 0; }

  /// The number times 10^`zeros`. Empty unless that is whole and fits. O(1).
  [[nodiscard]] std::optional<std::int64_t> scaled(int zeros = 0) const;

 private:
  // The number is digits_ x 10^exponent_. The digits have no zero at either end, so 0 has none.
  std::string digits_;
  std::int64_t exponent_ = 0;
  bool negative_ = false;
};

}  // namespace maximin
