#pragma once

#include "attack/declaration.hpp"
#include "attack/gain.hpp"

namespace maximin::combat::planning {

/// A gain on `board`, as users see it.
[[nodiscard]] inline AttackValue value_of_gain(const AttackBoard& board, Gain gain) {
  if (gain == won) return {Outcome::win};
  if (gain == lost) return {Outcome::loss};
  return {Outcome::open, material_lead(board.attackers, board.defenders) + Points::from_thousandths(gain)};
}

}  // namespace maximin::combat::planning
