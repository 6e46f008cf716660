#pragma once

#include <optional>
#include <span>

#include "attack/opponent.hpp"
#include "maximin/combat/attack.hpp"

namespace maximin::combat::planning {

/// A combat after which the game ends, so that the block solver's own block and splits are the best. A `given` block
/// has its attackers by their places in `attack`. Throws `OutOfBudget`.
[[nodiscard]] Combat last_combat(const AttackBoard& board, const Attack& attack, const std::optional<Block>& given,
                                 Opponent& opponent);

/// Each of `attackers` and `defenders` gives the new index for an old one.
void renumber(Combat& combat, std::span<const int> attackers, std::span<const int> defenders);

/// Fills in the life and poison of `combat` from its fights.
void add_up(Combat& combat);

}  // namespace maximin::combat::planning
