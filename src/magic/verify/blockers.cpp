#include <algorithm>

#include "maximin/internal/referee.hpp"

namespace maximin::combat::referee {
namespace {

using enum Keyword;

bool share_a_color(const Permanent& a, const Permanent& b) {
  return !a.has(devoid) && !b.has(devoid) && combat::share_a_color(a.card->colors, b.card->colors);
}

/// Whether one of the attacker's abilities keeps this blocker off it.
bool evades(const Ability& ability, const Permanent& attacker, const Permanent& blocker, const Player& defending) {
  switch (ability.keyword) {
    case flying:
      return !blocker.has(flying) && !blocker.has(reach);
    case fear:
      return !is(*blocker.card, "black or artifact");
    case intimidate:
      return !is(*blocker.card, "artifact") && !share_a_color(attacker, blocker);
    case shadow:
    case horsemanship:
      return !blocker.has(ability.keyword);
    case skulk:
      return blocker.power() > attacker.power();
    case landwalk:
      return std::ranges::count(*defending.lands, ability.quality) > 0;
    case protection:
    case cant_be_blocked_by:
      return is(*blocker.card, ability.quality);
    case cant_be_blocked_except_by:
      return !is(*blocker.card, ability.quality);
    case cant_be_blocked_by_power_at_most:
      return blocker.power() <= ability.number;
    case cant_be_blocked_by_power_at_least:
      return blocker.power() >= ability.number;
    case cant_be_blocked:
      return true;
    default:
      return false;
  }
}

/// Whether one of the blocker's own abilities keeps it off this attacker.
bool hinders(const Ability& ability, const Permanent& attacker) {
  switch (ability.keyword) {
    case cant_block:
    case decayed:
      return true;
    case shadow:
      return !attacker.has(shadow);
    case can_block_only_fliers:
      return !attacker.has(flying);
    case cant_block_power_at_least:
      return attacker.power() >= ability.number;
    default:
      return false;
  }
}

/// 509.1a, and the restrictions of 509.1b that concern one pair.
bool may_block(const Table& table, Pairing pairing) {
  const Permanent& blocker = table.defending.creatures[pairing.defender];
  const Permanent& attacker = table.attacking.creatures[pairing.attacker];
  if (!attacker.attacking || blocker.dead || blocker.tapped) return false;
  if (blocker.card->can_block) return std::ranges::count(*blocker.card->can_block, pairing.attacker) > 0;
  return std::ranges::none_of(attacker.card->abilities,
                              [&](const Ability& own) { return evades(own, attacker, blocker, table.defending); }) &&
         std::ranges::none_of(blocker.card->abilities, [&](const Ability& own) { return hinders(own, attacker); });
}

std::int64_t blockers_on(const Block& block, int attacker) {
  return std::ranges::count(block, attacker, &Pairing::attacker);
}

/// The restrictions of 509.1b that count blockers.
bool counts_are_allowed(const Table& table, const Block& block) {
  return std::ranges::none_of(block, [&](Pairing pairing) {
    const Permanent& attacker = table.attacking.creatures[pairing.attacker];
    const std::int64_t gang = blockers_on(block, pairing.attacker);
    return (attacker.has(menace) && gang < 2) || (attacker.has(cant_be_blocked_except_by_three) && gang < 3) ||
           (attacker.has(cant_be_blocked_by_more_than_one) && gang > 1) || gang < attacker.card->min_blockers ||
           gang > attacker.card->max_blockers.value_or(gang) ||
           (table.defending.creatures[pairing.defender].has(cant_block_alone) && block.size() == 1);
  });
}

/// 509.1c.
std::int64_t requirements_met(const Table& table, const Block& block) {
  const auto count = [](const Permanent& creature, Keyword keyword) {
    return std::ranges::count(creature.card->abilities, keyword, &Ability::keyword);
  };
  std::int64_t met = 0;
  for (const Pairing pairing : block) {
    const Permanent& blocker = table.defending.creatures[pairing.defender];
    met += count(blocker, blocks_each_combat) + count(table.attacking.creatures[pairing.attacker], lure) +
           std::ranges::count(blocker.card->must_block, pairing.attacker);
  }
  for (int index = 0; index < std::ssize(table.attacking.creatures); ++index) {
    if (blockers_on(block, index) > 0) met += count(table.attacking.creatures[index], must_be_blocked);
  }
  return met;
}

void give(Permanent& creature, std::int64_t power, std::int64_t toughness) {
  creature.power_bonus += power;
  creature.toughness_bonus += toughness;
}

/// The triggers that work alike on both sides. `bonus` is `bonus_when_blocking` or `bonus_when_blocked`.
void resolve_bonuses(Permanent& creature, Keyword bonus) {
  give(creature, creature.card->block_bonus.power, creature.card->block_bonus.toughness);
  for (const Ability& ability : creature.card->abilities) {
    if (ability.keyword == bushido) give(creature, ability.number, ability.number);
    if (ability.keyword == bonus) give(creature, ability.bonus.power, ability.bonus.toughness);
  }
}

void resolve_attacker_triggers(Table& table, const Block& block, int index) {
  Permanent& attacker = table.attacking.creatures[index];
  resolve_bonuses(attacker, bonus_when_blocked);
  // Rampage is taken to resolve before flanking, so it counts the blockers that were declared.
  const std::int64_t beyond_the_first = blockers_on(block, index) - 1;
  for (const Ability& ability : attacker.card->abilities) {
    if (ability.keyword == rampage)
      give(attacker, ability.number * beyond_the_first, ability.number * beyond_the_first);
    if (ability.keyword == afflict) table.defending.life_lost += ability.number;
    for (Permanent& blocker : table.defending.creatures) {
      if (ability.keyword == flanking && blocker.blocking == index && !blocker.has(flanking)) give(blocker, -1, -1);
    }
    check_state(table);
  }
}

}  // namespace

std::vector<Block> legal_blocks(const Table& table) {
  std::vector<Block> blocks{{}};
  for (int defender = 0; defender < std::ssize(table.defending.creatures); ++defender) {
    const std::size_t without_it = blocks.size();
    for (int attacker = 0; attacker < std::ssize(table.attacking.creatures); ++attacker) {
      if (!may_block(table, {defender, attacker})) continue;
      for (std::size_t i = 0; i < without_it; ++i) {
        Block block = blocks[i];
        block.push_back({defender, attacker});
        blocks.push_back(std::move(block));
      }
    }
  }
  std::erase_if(blocks, [&](const Block& block) { return !counts_are_allowed(table, block); });
  std::int64_t most = 0;
  for (const Block& block : blocks) most = std::max(most, requirements_met(table, block));
  std::erase_if(blocks, [&](const Block& block) { return requirements_met(table, block) < most; });
  return blocks;
}

void declare_blockers(Table& table, const Block& block) {
  for (const Pairing pairing : block) {
    table.defending.creatures[pairing.defender].blocking = pairing.attacker;
    table.attacking.creatures[pairing.attacker].blocked = true;
  }
  // The defending player's triggers go on the stack last, and so resolve first (603.3b).
  for (const Pairing pairing : block) resolve_bonuses(table.defending.creatures[pairing.defender], bonus_when_blocking);
  for (int index = 0; index < std::ssize(table.attacking.creatures); ++index) {
    if (table.attacking.creatures[index].blocked) resolve_attacker_triggers(table, block, index);
  }
}

}  // namespace maximin::combat::referee
