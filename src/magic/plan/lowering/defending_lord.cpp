#include "lowering/defending_lord.hpp"

#include <algorithm>

#include "maximin/combat/block.hpp"

namespace maximin::combat {
namespace {

bool strikes_early(const Creature& creature) {
  return has(creature, Keyword::first_strike) || has(creature, Keyword::double_strike);
}

/// Whether a blocker's toughness matters to it in other ways than by who dies, or a block may be forced on it.
bool is_awkward(const Creature& creature) {
  return !creature.must_block.empty() || std::ranges::any_of(creature.abilities, [](const Ability& ability) {
    using enum Keyword;
    return engine::SetOf<Keyword>{trample,         wither, infect, flanking, lure, must_be_blocked, blocks_each_combat,
                                  cant_block_alone}
        .has(ability.keyword);
  });
}

bool kills_alone(const Creature& attacker, Creature blocker) {
  blocker.can_block = {0};
  return !explain_block({{attacker}, {blocker}}, {{0, 0}}).fights.front().dead_defenders.empty();
}

}  // namespace

std::optional<LoweredCombat> with_lord_killed(const LoweredCombat& combat, const DefendingLord& lord, int attacker) {
  const Board& board = combat.board;
  const Creature& killer = board.attackers[static_cast<std::size_t>(attacker)];
  // If some strike first, the lord must die with the first damage, after which no attacker tells the two boards apart.
  const bool early = std::ranges::any_of(board.attackers, strikes_early);
  const auto strikes_twice = [](const Creature& creature) { return has(creature, Keyword::double_strike); };
  if (std::ranges::any_of(board.attackers, is_awkward) || std::ranges::any_of(board.defenders, is_awkward) ||
      std::ranges::any_of(board.defenders, strikes_early) || killer.min_blockers > 1 || killer.max_blockers == 0 ||
      (early && (!strikes_early(killer) || std::ranges::any_of(board.attackers, strikes_twice))) ||
      !kills_alone(killer, board.defenders[static_cast<std::size_t>(lord.index)])) {
    return std::nullopt;
  }
  LoweredCombat killed = combat;
  Creature& dying = killed.board.defenders[static_cast<std::size_t>(lord.index)];
  dying.can_block = dying.must_block = {attacker};
  dying.value = std::min(*dying.value + decisive, max_value);
  for (const int index : lord.helped) {
    Creature& blocker = killed.board.defenders[static_cast<std::size_t>(index)];
    blocker.toughness -= lord.bonus.toughness;
    if (early) blocker.power -= lord.bonus.power;
    if (blocker.toughness <= blocker.damage) return std::nullopt;
  }
  return killed;
}

std::vector<LoweredCombat> by_fate_of_lord(const LoweredCombat& combat, const DefendingLord& lord,
                                           const engine::BlockRules& rules) {
  std::vector<LoweredCombat> boards{combat};
  std::vector<int> spare_it;
  for (const int attacker : *combat.board.defenders[static_cast<std::size_t>(lord.index)].can_block) {
    const int twin = rules.attackers()[static_cast<std::size_t>(attacker)].twin;
    if (twin >= 0) {
      if (std::ranges::count(spare_it, twin) > 0) spare_it.push_back(attacker);
    } else if (std::optional<LoweredCombat> killed = with_lord_killed(combat, lord, attacker)) {
      boards.push_back(std::move(*killed));
    } else {
      spare_it.push_back(attacker);
    }
  }
  boards.front().board.defenders[static_cast<std::size_t>(lord.index)].can_block = std::move(spare_it);
  return boards;
}

}  // namespace maximin::combat
