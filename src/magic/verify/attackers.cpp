#include <algorithm>

#include "maximin/internal/referee.hpp"

namespace maximin::combat::referee {
namespace {

int instances(const Permanent& creature, Keyword keyword) {
  return static_cast<int>(std::ranges::count(creature.card->abilities, keyword, &Ability::keyword));
}

/// 508.1a and 508.1c.
bool breaks_no_restriction(const Table& table, const Attack& attack) {
  return std::ranges::none_of(attack, [&](int index) {
    const Permanent& creature = table.attacking.creatures[index];
    return creature.dead || creature.tapped || (creature.summoning_sick && !creature.has(Keyword::haste)) ||
           creature.has(Keyword::defender) || creature.has(Keyword::cant_attack) ||
           (creature.has(Keyword::cant_attack_alone) && attack.size() == 1);
  });
}

/// 508.1d.
int requirements_met(const Table& table, const Attack& attack) {
  int met = 0;
  for (const int index : attack) met += instances(table.attacking.creatures[index], Keyword::attacks_each_combat);
  return met;
}

}  // namespace

std::vector<Attack> legal_attacks(const Table& table) {
  std::vector<Attack> attacks{{}};
  for (int index = 0; index < std::ssize(table.attacking.creatures); ++index) {
    for (Attack attack : std::vector(attacks)) {
      attack.push_back(index);
      attacks.push_back(std::move(attack));
    }
  }
  std::erase_if(attacks, [&](const Attack& attack) { return !breaks_no_restriction(table, attack); });
  int most = 0;
  for (const Attack& attack : attacks) most = std::max(most, requirements_met(table, attack));
  std::erase_if(attacks, [&](const Attack& attack) { return requirements_met(table, attack) < most; });
  return attacks;
}

void declare_attackers(Table& table, const Attack& attack) {
  std::vector<Permanent>& creatures = table.attacking.creatures;
  int exalted = table.attacking.exalted;
  for (const Permanent& creature : creatures) exalted += creature.dead ? 0 : instances(creature, Keyword::exalted);

  for (const int index : attack) {
    Permanent& attacker = creatures[index];
    attacker.attacking = true;
    if (!attacker.has(Keyword::vigilance)) attacker.tapped = true;
    if (attack.size() == 1) {
      attacker.power_bonus += exalted;
      attacker.toughness_bonus += exalted;
    }
    for (const int other : attack) {
      if (other != index) creatures[other].power_bonus += instances(attacker, Keyword::battle_cry);
    }
    for (const Ability& ability : attacker.card->abilities) {
      if (ability.keyword != Keyword::bonus_when_attacking) continue;
      attacker.power_bonus += ability.bonus.power;
      attacker.toughness_bonus += ability.bonus.toughness;
    }
  }
}

}  // namespace maximin::combat::referee
