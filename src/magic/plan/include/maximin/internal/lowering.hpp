#pragma once

#include <optional>

#include "maximin/combat/attack.hpp"
#include "maximin/combat/table.hpp"

namespace maximin::combat {

/// The board on which the fast solver gives the answers of `table` for one combat, with the same indices. Empty
/// unless that is sure: whatever the lowering does not know takes the general way.
[[nodiscard]] std::optional<Board> lower_block(const Table& table);

/// The same for any number of turns from this one. At a block, `attackers` are those that attack and then those at
/// home.
[[nodiscard]] std::optional<AttackBoard> lower_race(const Table& table, int turns);

}  // namespace maximin::combat
