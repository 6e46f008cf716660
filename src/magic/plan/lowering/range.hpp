#pragma once

#include <cstdint>

#include "maximin/internal/engine/possibilities.hpp"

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

}  // namespace maximin::combat
