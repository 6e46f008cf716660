#pragma once

#include <cstddef>
#include <cstdint>

#include "maximin/limits.hpp"

namespace maximin::combat::planning {

/// What a line of play adds to the mover's score, in thousandths of a point; or `won` or `lost`.
using Gain = std::int64_t;
inline constexpr Gain won = Gain{1} << 61;
inline constexpr Gain lost = -won;

/// `gain`, which is a number, and then `later`, which may be `lost`.
[[nodiscard]] constexpr Gain followed_by(Gain gain, Gain later) { return later == lost ? lost : gain + later; }

/// Unwinds the search when its budget is exhausted.
struct OutOfBudget {};

inline void require(bool affordable) {
  if (!affordable) throw OutOfBudget();
}

/// Runs `search`, and tells whether it came to its end.
bool within_budget(const auto& search) {
  try {
    search();
  } catch (const OutOfBudget&) {
    return false;
  }
  return true;
}

/// More bytes than any budget allows.
inline constexpr std::size_t unaffordable = SIZE_MAX / 4;

/// Claims `bytes` in all for one of the search's tables. Each has a quarter of the memory.
inline void require_memory(Budget& budget, std::size_t bytes) {
  require(budget.allows_memory(4 * bytes) && bytes < unaffordable);
}

}  // namespace maximin::combat::planning
