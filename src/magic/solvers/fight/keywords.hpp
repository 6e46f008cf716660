#pragma once

#include <stdexcept>

#include "maximin/combat/ability.hpp"

namespace maximin::combat {

/// Whether `FighterBuilder` has a rule for what the keyword does to the creature that has it.
///
/// The switch has no default, so a new keyword does not compile until it is listed: it cannot be overlooked.
[[nodiscard]] constexpr bool shapes_a_fighter(Keyword keyword) {
  using enum Keyword;
  switch (keyword) {
    case first_strike:
    case double_strike:
    case deathtouch:
    case trample:
    case lifelink:
    case indestructible:
    case protection:
    case wither:
    case infect:
    case toxic:
    case deals_no_damage:
    case takes_no_damage:
    case flying:
    case menace:
    case fear:
    case intimidate:
    case shadow:
    case horsemanship:
    case skulk:
    case landwalk:
    case cant_be_blocked:
    case cant_be_blocked_by:
    case cant_be_blocked_except_by:
    case cant_be_blocked_by_power_at_most:
    case cant_be_blocked_by_power_at_least:
    case cant_be_blocked_by_more_than_one:
    case cant_be_blocked_except_by_three:
    case cant_block:
    case cant_block_alone:
    case cant_block_power_at_least:
    case can_block_only_fliers:
    case decayed:
    case must_be_blocked:
    case blocks_each_combat:
    case lure:
    case battle_cry:
    case bushido:
    case flanking:
    case rampage:
    case afflict:
    case bonus_when_attacking:
    case bonus_when_blocking:
    case bonus_when_blocked:
      return true;
    // These act through other creatures: on what their evasion sees, or on the power of a lone attacker.
    case reach:
    case changeling:
    case devoid:
    case exalted:
    // These do nothing between the declaration of blockers and the end of combat that `value` does not say.
    case without_effect:
    case persist:
    case undying:
    case vigilance:
    case haste:
    case defender:
    case cant_attack:
    case cant_attack_alone:
    case attacks_each_combat:
      return false;
    // It is played as effects on a table, and never reaches the block solver.
    case by_rules_text:
      break;
  }
  throw std::logic_error("the block solver does not know this keyword");
}

}  // namespace maximin::combat
