#pragma once

#include "race/question.hpp"

namespace maximin::combat::race {

/// The odds that `move` can be expected to lose to a card that is not seen: +3/+3 on one of the opponent's creatures in
/// this combat, or 3 damage to the player who asks. The search's aim must be `estimate`. Throws `OutOfBudget`.
[[nodiscard]] Odds exposure_to_tricks(Question& question, const Move& move);

}  // namespace maximin::combat::race
