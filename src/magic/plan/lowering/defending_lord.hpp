#pragma once

#include <optional>
#include <vector>

#include "lowering/state_lowering.hpp"

namespace maximin::combat {

/// A blocker whose bonus the other blockers lose when it dies. A relaxed board lets them keep it.
struct DefendingLord {
  /// Indices into the board's defenders.
  int index = 0;
  std::vector<int> helped{};
  Bonus bonus{};
  /// Its death changes nothing but those numbers.
  bool gives_no_more = false;
};

/// The board on which `lord` blocks `attacker`, who kills it whoever else blocks, and the others go without its bonus.
/// That fixes a choice of the attacker's, so it bounds those blocks. Empty if the lord may live, or if the time of its
/// death may matter in a way that a board cannot show. `combat` must have no trigger folded into it. O(size of the
/// board).
[[nodiscard]] std::optional<LoweredCombat> with_lord_killed(const LoweredCombat& combat, const DefendingLord& lord,
                                                            int attacker);

/// Boards that between them bound each block of `combat`: that one for each attacker that has it, and one on which the
/// lord blocks none of those. Of attackers that are twins, only the first has a board. O(attackers x size of the
/// board).
[[nodiscard]] std::vector<LoweredCombat> by_fate_of_lord(const LoweredCombat& combat, const DefendingLord& lord,
                                                         const engine::BlockRules& rules);

}  // namespace maximin::combat
