#include <algorithm>

#include "maximin/internal/referee.hpp"

namespace maximin::combat::referee {
namespace {

/// What the creature assigns in this step (510.1a, 510.4).
std::int64_t damage_of(const Permanent& creature, Step step) {
  const bool strikes =
      creature.has(Keyword::double_strike) || creature.has(Keyword::first_strike) == (step == Step::first_strike);
  if (creature.dead || !strikes || creature.has(Keyword::deals_no_damage)) return 0;
  return std::max<std::int64_t>(creature.power(), 0);
}

/// 702.19b and 702.2c. Prevention and indestructible play no part.
std::int64_t lethal_damage(const Permanent& attacker, const Permanent& blocker) {
  const std::int64_t need = std::max<std::int64_t>(blocker.toughness() - blocker.marked, 0);
  return attacker.has(Keyword::deathtouch) ? std::min<std::int64_t>(need, 1) : need;
}

/// Lists the ways in which one attacker can assign its damage, on top of what the others have assigned.
class Splitter {
 public:
  Splitter(const Table& table, int attacker, std::vector<Assignment>& found)
      : defenders_(table.defending.creatures),
        attacker_(table.attacking.creatures[attacker]),
        index_(attacker),
        found_(found) {
    for (int defender = 0; defender < std::ssize(defenders_); ++defender) {
      if (defenders_[defender].blocking == attacker && !defenders_[defender].dead) blockers_.push_back(defender);
    }
  }

  /// Gives `damage` to the blockers from the `next` on, and to what the attacker attacks.
  void split(Assignment& assignment, std::int64_t damage, std::size_t next = 0) {
    if (next < blockers_.size()) {
      for (std::int64_t amount = 0; amount <= damage; ++amount) {
        assignment.to_blocker[blockers_[next]] = amount;
        split(assignment, damage - amount, next + 1);
      }
      return;
    }
    const bool goes_through = !attacker_.blocked || (attacker_.has(Keyword::trample) && all_have_lethal(assignment));
    assignment.to_target[index_] = goes_through ? damage : 0;
    // All of it must be assigned, unless there is no one to assign it to (510.1c).
    if (damage == 0 || goes_through || blockers_.empty()) found_.push_back(assignment);
  }

 private:
  [[nodiscard]] bool all_have_lethal(const Assignment& assignment) const {
    return std::ranges::all_of(blockers_, [&](int blocker) {
      return assignment.to_blocker[blocker] >= lethal_damage(attacker_, defenders_[blocker]);
    });
  }

  const std::vector<Permanent>& defenders_;
  const Permanent& attacker_;
  int index_;
  std::vector<int> blockers_;
  std::vector<Assignment>& found_;
};

void gain_from_lifelink(const Permanent& source, Player& controller, std::int64_t amount) {
  if (source.has(Keyword::lifelink)) controller.life_lost -= amount;
}

void damage_creature(const Permanent& source, Player& controller, Permanent& victim, std::int64_t amount) {
  if (amount == 0 || victim.has(Keyword::takes_no_damage) || is_protected(victim, source)) return;
  if (source.has(Keyword::wither) || source.has(Keyword::infect)) {
    victim.counters += amount;
  } else {
    victim.marked += amount;
  }
  if (source.has(Keyword::deathtouch)) victim.deathtouched = true;
  gain_from_lifelink(source, controller, amount);
}

void damage_target(Table& table, Permanent& source, std::int64_t amount) {
  if (amount == 0) return;
  gain_from_lifelink(source, table.attacking, amount);
  Player& player = table.defending;
  if (source.card->target == Target::planeswalker) {
    player.paid = player.paid + table.weights.loyalty * amount;
    return;
  }
  std::int64_t poison = 0;
  if (source.has(Keyword::infect)) {
    poison += amount;
  } else {
    player.life_lost += amount;
  }
  for (const Ability& ability : source.card->abilities)
    poison += ability.keyword == Keyword::toxic ? ability.number : 0;
  player.poison += poison;
  player.paid = player.paid + table.weights.poison * poison + source.card->hit_value;
  if (source.card->commander_damage) source.commander_damage += amount;
}

}  // namespace

std::vector<Assignment> legal_assignments(const Table& table, Step step) {
  const std::vector<Permanent>& attackers = table.attacking.creatures;
  std::vector<Assignment> assignments{
      {std::vector<std::int64_t>(table.defending.creatures.size()), std::vector<std::int64_t>(attackers.size())}};
  for (int index = 0; index < std::ssize(attackers); ++index) {
    if (!attackers[index].attacking) continue;
    std::vector<Assignment> longer;
    Splitter splitter(table, index, longer);
    for (Assignment& assignment : assignments) splitter.split(assignment, damage_of(attackers[index], step));
    assignments = std::move(longer);
  }
  return assignments;
}

void deal_damage(Table& table, Step step, const Assignment& assignment) {
  for (std::size_t index = 0; index < table.defending.creatures.size(); ++index) {
    Permanent& blocker = table.defending.creatures[index];
    if (blocker.blocking == nobody) continue;
    Permanent& attacker = table.attacking.creatures[blocker.blocking];
    // The blocker goes first here, because its power is the one from before this step's counters.
    if (!attacker.dead) damage_creature(blocker, table.defending, attacker, damage_of(blocker, step));
    damage_creature(attacker, table.attacking, blocker, assignment.to_blocker[index]);
  }
  for (std::size_t index = 0; index < table.attacking.creatures.size(); ++index) {
    damage_target(table, table.attacking.creatures[index], assignment.to_target[index]);
  }
  check_state(table);
}

}  // namespace maximin::combat::referee
