#include "fight/fighter.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "fight/keywords.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/quality.hpp"

namespace maximin::combat {
namespace {

// The qualities that keywords ask about have fixed bits. Those that a board names in words follow.
constexpr std::uint64_t any_creature = 1U << 0;
constexpr std::uint64_t flier = 1U << 1;
constexpr std::uint64_t flier_or_reach = 1U << 2;
constexpr std::uint64_t shadowy = 1U << 3;
constexpr std::uint64_t horseman = 1U << 4;
constexpr int first_named_bit = 5;
constexpr std::size_t max_named_qualities = 64 - first_named_bit;

constexpr std::string_view fear_quality = "artifact or black";

bool controls_land(const Board& board, std::string_view type) {
  const auto same_letter = [](char a, char b) { return (a | 0x20) == (b | 0x20); };
  return std::ranges::any_of(board.lands,
                             [&](const std::string& land) { return std::ranges::equal(land, type, same_letter); });
}

void add_bonus(Bonus& sum, Bonus bonus) {
  sum.power += bonus.power;
  sum.toughness += bonus.toughness;
}

Fighter bare_fighter(const Creature& creature, const Weights& weights) {
  Fighter fighter;
  fighter.counter_price = weights.counter.thousandths();
  fighter.value = value_of(creature).thousandths();
  fighter.power = creature.power;
  fighter.toughness = fighter.lasting_toughness = creature.toughness;
  fighter.damage = creature.damage;
  fighter.block_bonus = creature.block_bonus;
  fighter.shuns = shadowy;
  return fighter;
}

/// The rules that are the same for attackers and blockers.
void add_common(Fighter& fighter, const Creature& creature, const Ability& ability) {
  switch (ability.keyword) {
    case Keyword::first_strike:
    case Keyword::double_strike:
    case Keyword::deals_no_damage:
      fighter.traits &= ~(strikes_first | strikes_second);
      if (has(creature, Keyword::deals_no_damage)) break;
      fighter.traits |= has(creature, Keyword::double_strike) ? strikes_first | strikes_second : strikes_first;
      break;
    case Keyword::deathtouch:
      fighter.traits |= has_deathtouch;
      break;
    case Keyword::lifelink:
      fighter.traits |= has_lifelink;
      break;
    case Keyword::indestructible:
      fighter.traits |= is_indestructible;
      break;
    case Keyword::wither:
    case Keyword::infect:
      fighter.traits |= has_wither;
      break;
    case Keyword::takes_no_damage:
      fighter.shield |= any_creature;
      break;
    case Keyword::shadow:
      fighter.needs |= shadowy;
      fighter.shuns &= ~shadowy;
      break;
    case Keyword::bushido:
      add_bonus(fighter.block_bonus, {ability.number, ability.number});
      break;
    default:
      break;
  }
}

void add_attacking(Fighter& fighter, const Ability& ability) {
  switch (ability.keyword) {
    case Keyword::trample:
      fighter.traits |= has_trample;
      break;
    case Keyword::infect:
      fighter.traits |= has_infect;
      break;
    case Keyword::decayed:
      fighter.traits |= is_decayed;
      break;
    case Keyword::toxic:
      fighter.toxic += ability.number;
      break;
    case Keyword::flanking:
      ++fighter.flanking;
      break;
    case Keyword::rampage:
      fighter.rampage += ability.number;
      break;
    case Keyword::afflict:
      fighter.afflict += ability.number;
      break;
    case Keyword::battle_cry:
      --fighter.power;  // Every attacker is given all the battle cries, but its own are for the others.
      break;
    case Keyword::bonus_when_attacking:
      fighter.power += ability.bonus.power;
      fighter.toughness += ability.bonus.toughness;
      break;
    case Keyword::bonus_when_blocked:
      add_bonus(fighter.block_bonus, ability.bonus);
      break;
    case Keyword::menace:
      fighter.min_blockers = std::max(fighter.min_blockers, 2);
      break;
    case Keyword::cant_be_blocked_except_by_three:
      fighter.min_blockers = std::max(fighter.min_blockers, 3);
      break;
    case Keyword::cant_be_blocked_by_more_than_one:
      fighter.max_blockers = std::min(fighter.max_blockers, 1);
      break;
    case Keyword::must_be_blocked:
      ++fighter.requirements;
      break;
    case Keyword::lure:
      ++fighter.lures;
      break;
    default:
      break;
  }
}

void add_blocking(Fighter& fighter, const Ability& ability) {
  switch (ability.keyword) {
    case Keyword::cant_block:
    case Keyword::decayed:
      fighter.shuns |= any_creature;
      break;
    case Keyword::can_block_only_fliers:
      fighter.needs |= flier;
      break;
    case Keyword::cant_block_power_at_least:
      fighter.most_power = std::min(fighter.most_power, ability.number - 1);
      break;
    case Keyword::cant_block_alone:
      fighter.traits |= needs_company;
      break;
    case Keyword::blocks_each_combat:
      ++fighter.requirements;
      break;
    case Keyword::flanking:
      fighter.flanking = 1;
      break;
    case Keyword::bonus_when_blocking:
      add_bonus(fighter.block_bonus, ability.bonus);
      break;
    default:
      break;
  }
}

}  // namespace

bool is_vanilla(const Fighter& fighter) {
  return fighter == Fighter{.value = fighter.value,
                            .hit_value = fighter.hit_value,
                            .counter_price = fighter.counter_price,
                            .qualities = fighter.qualities,
                            .shuns = shadowy,
                            .power = fighter.power,
                            .toughness = fighter.toughness,
                            .lasting_toughness = fighter.lasting_toughness,
                            .damage = fighter.damage};
}

void FighterBuilder::Questions::note(const Creature& creature, const Ability& ability) {
  const auto name = [&](std::string_view quality) {
    if (bit_of(quality) != 0) return;
    if (named.size() == max_named_qualities) {
      throw InputError(fmt::format("one side's abilities name more than {} different qualities", max_named_qualities));
    }
    named.emplace_back(quality);
  };
  if (ability.keyword == Keyword::flying) asked |= flier_or_reach;
  if (ability.keyword == Keyword::horsemanship) asked |= horseman;
  if (ability.keyword == Keyword::can_block_only_fliers) asked |= flier;
  if (ability.keyword == Keyword::fear) name(fear_quality);
  if (ability.keyword == Keyword::intimidate) name(intimidate_quality(creature));
  if (asks_for_quality(ability.keyword)) name(ability.quality);
}

std::uint64_t FighterBuilder::Questions::bit_of(std::string_view quality) const {
  const auto found = std::ranges::find(named, quality);
  return found == named.end() ? 0 : std::uint64_t{1} << (first_named_bit + (found - named.begin()));
}

std::uint64_t FighterBuilder::Questions::answers(const Creature& creature) const {
  std::uint64_t qualities = any_creature;
  for (const Ability& ability : creature.abilities) {
    if (ability.keyword == Keyword::flying) qualities |= (flier | flier_or_reach) & asked;
    if (ability.keyword == Keyword::reach) qualities |= flier_or_reach & asked;
    if (ability.keyword == Keyword::horsemanship) qualities |= horseman & asked;
    if (ability.keyword == Keyword::shadow) qualities |= shadowy;
  }
  for (std::size_t i = 0; i < named.size(); ++i) {
    if (has_quality(creature, named[i])) qualities |= std::uint64_t{1} << (first_named_bit + i);
  }
  return qualities;
}

void FighterBuilder::reset(const Board& board) {
  board_ = &board;
  by_attackers_ = {};
  by_defenders_ = {};
  exalted_ = board.exalted;
  battle_cries_ = 0;
  int attackers = 0;
  for (const Creature& creature : board.attackers) {
    attackers += creature.count;
    for (const Ability& ability : creature.abilities) {
      by_attackers_.note(creature, ability);
      if (ability.keyword == Keyword::exalted) exalted_ += creature.count;
      if (ability.keyword == Keyword::battle_cry) battle_cries_ += creature.count;
    }
  }
  if (attackers != 1) exalted_ = 0;
  for (const Creature& creature : board.defenders) {
    for (const Ability& ability : creature.abilities) by_defenders_.note(creature, ability);
  }
  by_attackers_.asked &= ~flier;
  by_defenders_.asked &= flier;
}

void FighterBuilder::add_evasion(Fighter& fighter, const Creature& creature, const Ability& ability) const {
  switch (ability.keyword) {
    case Keyword::flying:
      fighter.needs |= flier_or_reach;
      break;
    case Keyword::horsemanship:
      fighter.needs |= horseman;
      break;
    case Keyword::fear:
      fighter.needs |= by_attackers_.bit_of(fear_quality);
      break;
    case Keyword::intimidate:
      fighter.needs |= by_attackers_.bit_of(intimidate_quality(creature));
      break;
    case Keyword::cant_be_blocked_except_by:
      fighter.needs |= by_attackers_.bit_of(ability.quality);
      break;
    case Keyword::protection:
      fighter.shield |= by_attackers_.bit_of(ability.quality);
      [[fallthrough]];
    case Keyword::cant_be_blocked_by:
      fighter.shuns |= by_attackers_.bit_of(ability.quality);
      break;
    case Keyword::landwalk:
      if (controls_land(*board_, ability.quality)) fighter.shuns |= any_creature;
      break;
    case Keyword::cant_be_blocked:
      fighter.shuns |= any_creature;
      break;
    case Keyword::skulk:
      fighter.most_power = std::min(fighter.most_power, fighter.power);
      break;
    case Keyword::cant_be_blocked_by_power_at_least:
      fighter.most_power = std::min(fighter.most_power, ability.number - 1);
      break;
    case Keyword::cant_be_blocked_by_power_at_most:
      fighter.least_power = std::max(fighter.least_power, ability.number + 1);
      break;
    default:
      break;
  }
}

Fighter FighterBuilder::attacker(const Creature& creature) const {
  Fighter fighter = bare_fighter(creature, board_->weights);
  fighter.qualities = by_defenders_.answers(creature);
  fighter.power += exalted_ + battle_cries_;
  fighter.toughness += exalted_;
  fighter.hit_value = creature.hit_value.thousandths();
  fighter.min_blockers = std::max(creature.min_blockers, 1);
  fighter.max_blockers = creature.max_blockers.value_or(no_limit);
  if (creature.target == Target::planeswalker) fighter.traits |= attacks_planeswalker;
  if (creature.commander_damage) fighter.commander_lethal = lethal_commander_damage - *creature.commander_damage;
  for (const Ability& ability : creature.abilities) {
    if (!shapes_a_fighter(ability.keyword)) continue;
    add_common(fighter, creature, ability);
    add_attacking(fighter, ability);
  }
  // Evasion comes last, because skulk looks at the power after all attack triggers.
  for (const Ability& ability : creature.abilities) add_evasion(fighter, creature, ability);
  return fighter;
}

Fighter FighterBuilder::defender(const Creature& creature) const {
  Fighter fighter = bare_fighter(creature, board_->weights);
  fighter.qualities = by_attackers_.answers(creature);
  if (creature.tapped) fighter.traits |= is_tapped;
  for (const Ability& ability : creature.abilities) {
    if (!shapes_a_fighter(ability.keyword)) continue;
    add_common(fighter, creature, ability);
    add_blocking(fighter, ability);
    if (ability.keyword == Keyword::protection) fighter.shield |= by_defenders_.bit_of(ability.quality);
  }
  return fighter;
}

}  // namespace maximin::combat
