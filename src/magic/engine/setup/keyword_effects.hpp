#pragma once

#include <optional>

#include "maximin/combat/effect.hpp"

/// The triggers behind the keywords and fields that a `Board` has too.
namespace maximin::combat::engine {

/// The trigger that `ability` stands for, such as bushido's; none for a keyword that is no trigger.
[[nodiscard]] std::optional<Effect> trigger_of(const Ability& ability);

/// `Creature::block_bonus`.
[[nodiscard]] Effect bonus_in_a_block(Bonus bonus);

/// So many instances of exalted as one trigger.
[[nodiscard]] Effect exalted_times(int instances);

}  // namespace maximin::combat::engine
