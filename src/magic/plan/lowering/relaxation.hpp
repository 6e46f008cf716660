#pragma once

#include <optional>
#include <vector>

#include "lowering/defending_lord.hpp"
#include "lowering/state_lowering.hpp"

namespace maximin::combat {

/// Boards of the block solver that bound a combat which it cannot play: no block is worth more to the defending player
/// than its score on the best of them, and none survives unless it does on one.
///
/// A trigger on a death is folded into that creature's value, one on a hit into its `hit_value`, and any other into the
/// offset. A static ability that may change counts with attackers at their weakest and blockers at their strongest.
/// That is sound as long as no blocker has lifelink, for then the attacker never does worse with more; so where it is
/// needed, a blocker's lifelink is taken off and its most is put in the offset, and an attacker's is taken off. For an
/// attacking lord there are two boards: one as it stands, and one on which it must die and the others are without its
/// bonus. Where an effect may harm one attacker, there is a board for each on which that one is the weaker from the
/// start.
struct RelaxedCombat {
  std::vector<LoweredCombat> boards{};
  /// The most life that effects can give the defending player, beyond the boards.
  std::int64_t life_gained = 0;
  /// A block's best score on the boards is its true one, unless it lets one of `defending_lords` die.
  bool is_exact = false;
  std::vector<DefendingLord> defending_lords{};
};

/// For a state in which blockers are about to be declared in the last combat. Empty if no bound is known.
[[nodiscard]] std::optional<RelaxedCombat> relax(const engine::Reader& reader, const engine::BlockRules& rules,
                                                 const engine::Prospects& prospects);

}  // namespace maximin::combat
