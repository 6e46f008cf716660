#pragma once

#include <cstdint>

namespace maximin::combat::race {

/// For the player to move: a win, a loss, or else what the rest of the game adds to their score.
using Value = std::int64_t;

/// Above every score, and below every win.
inline constexpr Value decisive = Value{1} << 60;
/// Above every value.
inline constexpr Value infinite = Value{1} << 61;

/// A win in a combat that is one of the last `turns_left`. The sooner it comes, the more turns are left.
[[nodiscard]] constexpr Value win_with(int turns_left) { return decisive + turns_left; }

[[nodiscard]] constexpr bool is_decisive(Value value) { return value >= decisive || value <= -decisive; }

/// `value` with `gain` added, if it is a score. It keeps the order of values, and so serves for windows too.
[[nodiscard]] constexpr Value plus(Value value, Value gain) { return is_decisive(value) ? value : value + gain; }

/// The values that are of interest. A search returns the exact value if that lies strictly between the two; otherwise
/// it returns `alpha` or less and the value is no more than that, or `beta` or more and the value is no less.
struct Window {
  Value alpha = -infinite;
  Value beta = infinite;

  /// The same for the other player.
  [[nodiscard]] constexpr Window turned() const { return {-beta, -alpha}; }
};

}  // namespace maximin::combat::race
