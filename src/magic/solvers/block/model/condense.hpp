#pragma once

#include "maximin/combat/board.hpp"

namespace maximin::combat {

/// Validates `board` and returns it, or else `spare`, filled with the same board in fewer entries: a row of equal
/// tokens that were sent one by one becomes one entry with a count. That takes one pass over a long board, where
/// validating it and sorting it into kinds would take three. Labels are not kept.
[[nodiscard]] const Board& validated_and_condensed(const Board& board, Board& spare);

}  // namespace maximin::combat
