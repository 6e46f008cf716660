#pragma once

#include <optional>
#include <string_view>

#include "maximin/points.hpp"
#include "scan/scanner.hpp"

/// Here and in the other readers, a `read_` function passes what it returns; if it finds nothing, it passes nothing.
namespace maximin::combat::notation {

/// Passes a whole number from `least` to `most`, with its sign, or else throws a message about `what`.
int expect_integer(Scanner& in, std::string_view what, int least, int most);

/// Passes the index of one of `count` creatures, counted from `first`, and gives it counted from 0; or else throws.
int expect_index(Scanner& in, std::string_view what, std::size_t count, int first);

/// Passes a decimal from 0 to `most`, or else throws a message about `what`.
Points expect_points(Scanner& in, std::string_view what, Points most);

/// Whether a number in digits or words comes next that is not the start of a power and toughness.
[[nodiscard]] bool sees_amount(const Scanner& in);

/// Such a number: `3`, `three`, `twenty-one`.
std::optional<int> read_amount(Scanner& in);

/// An amount, or `a`, `another`, `a pair of` and the like.
std::optional<int> read_quantity(Scanner& in);

/// A power and a toughness, or a change of both, which may be negative.
struct Size {
  int power = 0;
  int toughness = 0;
};

/// Whether `4/4`, `-1/3` or `*/4` comes next.
[[nodiscard]] bool sees_size(const Scanner& in);

/// Passes what `sees_size` saw, with a plural's `s`. Throws unless both parts are numbers within the limits.
Size expect_size(Scanner& in);

/// The same where either part may be a `*`, which is then 0.
Size expect_base_size(Scanner& in, bool& power_is_star, bool& toughness_is_star);

/// Whether `+1/+1` or `-2/-0` comes next.
[[nodiscard]] bool sees_change(const Scanner& in);

std::optional<Size> read_change(Scanner& in);

}  // namespace maximin::combat::notation
