#pragma once

#include <span>

#include "fight/fight.hpp"
#include "maximin/combat/explain.hpp"

namespace maximin::combat {

/// Tells one ending step by step, up to and including `last`. `blockers` are the indices of its blockers, in order.
/// O(blockers x log).
[[nodiscard]] Fight narrate(const Ending& ending, int attacker, std::span<const int> blockers,
                            Step last = Step::end_of_turn);

/// `explain_block` for a valid board, on a budget that the caller shares.
[[nodiscard]] Explanation explain_block(const Board& board, const Block& block, Budget& budget);

}  // namespace maximin::combat
