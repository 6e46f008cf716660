#pragma once

#include <cstdint>

#include "maximin/internal/engine/possibilities.hpp"

/// Between what the effect of a static ability can lie.
namespace maximin::combat {

/// Stands for a side of a `Range` that has no limit.
inline constexpr std::int64_t no_end = max_number;

struct Range {
  std::int64_t least = 0;
  std::int64_t most = 0;
};

/// All that `amount` may come to from `state` on. O(size of the amount x objects).
[[nodiscard]] Range range_of(const Amount& amount, const engine::Context& context, const engine::State& state,
                             const engine::Possibilities& may);

/// Whether it only moves numbers and gives `helpful_keywords`, so that its least and its most are known.
[[nodiscard]] bool is_bendable(const engine::Change& change);

}  // namespace maximin::combat
