#include <algorithm>
#include <numeric>
#include <utility>

#include "attack/declaration.hpp"
#include "fight/fighter.hpp"
#include "maximin/internal/race.hpp"

namespace maximin::combat {
namespace {

/// An engine's `can_block` speaks only of the creatures that attack now. The rules decide about those at home.
void extend_lists(const AttackBoard& board, int attackers, std::vector<Creature>& defenders) {
  const std::vector<const Creature*> creatures = by_index(board.attackers);
  const auto has_list = [](const Creature& defender) { return defender.can_block.has_value(); };
  if (attackers == std::ssize(creatures) || std::ranges::none_of(defenders, has_list)) return;
  const Board all{.attackers = board.attackers, .defenders = defenders, .lands = board.lands};
  FighterBuilder builder;
  builder.reset(all);
  for (int index = attackers; index < std::ssize(creatures); ++index) {
    const Fighter attacker = builder.attacker(*creatures[index]);
    for (Creature& defender : defenders) {
      if (has_list(defender) && evasion_allows(attacker, builder.defender(defender)))
        defender.can_block->push_back(index);
    }
  }
}

}  // namespace

void declare_first(Race& race, int attackers) {
  Attack& declared = race.declared.emplace(attackers);
  std::iota(declared.begin(), declared.end(), 0);
  int index = 0;
  for (Creature& creature : race.board.attackers) {
    if (index >= attackers) break;
    index += creature.count;
    // Attacking taps it again. If vigilance would not, then it does not have that in this turn.
    if (!std::exchange(creature.tapped, false) || !has(creature, Keyword::vigilance)) continue;
    if (race.later_attackers.empty()) race.later_attackers = race.board.attackers;
    std::erase_if(creature.abilities, [](const Ability& ability) { return ability.keyword == Keyword::vigilance; });
  }
  extend_lists(race.board, attackers, race.board.defenders);
  extend_lists(race.board, attackers, race.later_defenders);
}

Board declared_combat(const Race& race) { return planning::combat_of(race.board, *race.declared); }

std::string attack_fault(const AttackBoard& board, const Attack& attack) { return planning::fault_of(board, attack); }

}  // namespace maximin::combat
