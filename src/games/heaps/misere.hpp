#pragma once

#include "maximin/heaps/solve.hpp"

namespace maximin::heaps {

/// `solve` for a valid position where whoever makes the last move loses.
[[nodiscard]] Answer solve_misere(Sequence& sequence, const Position& position, const Limits& limits);

}  // namespace maximin::heaps
