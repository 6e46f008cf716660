#pragma once

#include <optional>

#include "maximin/combat/attack.hpp"
#include "maximin/combat/table.hpp"

/// From a table to the boards of the fast solvers, with the same indices. A lowering is empty unless it is sure to give
/// the table's answers: whatever it does not know takes the general way.
namespace maximin::combat {

/// For one combat, of a table that has nothing but creatures and the keywords of a `Board`. It does not validate.
/// O(size of the table).
[[nodiscard]] std::optional<Board> lower_block(const Table& table);

/// For any number of `turns` from this one. It also takes a table whose rules text cannot apply, or only adds what
/// never changes. At a block, `attackers` are those that attack and then those at home. Throws what `validate` throws.
[[nodiscard]] std::optional<AttackBoard> lower_race(const Table& table, int turns);

}  // namespace maximin::combat
