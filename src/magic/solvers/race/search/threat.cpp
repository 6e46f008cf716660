#include "race/search/threat.hpp"

#include <algorithm>

namespace maximin::combat::race {

const Threats::Punch& Threats::punch_of(int unit) {
  while (std::ssize(punches_) <= unit) {
    const auto next = static_cast<int>(punches_.size());
    const Fighter fighter = units_.attacker(next, {});
    Punch& punch = punches_.emplace_back();
    if (!units_[next].can_attack) continue;
    const bool tramples = fighter.has(has_trample);
    punch = {.power = fighter.power + (tramples ? fighter.block_bonus.power : 0),
             .strikes = (fighter.has(strikes_first) ? 1 : 0) + (fighter.has(strikes_second) ? 1 : 0),
             .rampage = tramples ? fighter.rampage : 0,
             .afflict = fighter.afflict,
             .toxic = fighter.toxic,
             .commander_lethal = fighter.commander_lethal,
             .infects = fighter.has(has_infect)};
  }
  return punches_[unit];
}

/// The fewest attacks with which `player` can win. No creature ever grows, so the first is as strong as any.
std::int64_t Threats::attacks_needed(const Player& player, int side, const Player& victim) {
  std::int64_t needed = max_number + 1;
  const auto reach = [&](std::int64_t total, std::int64_t each) {
    if (each > 0) needed = std::min(needed, each >= total ? 1 : (total + each - 1) / each);
  };
  std::int64_t boost = units_.exalted(side);
  if (units_.quirks(side).boosts) {
    for (const Squad& squad : player.squads) {
      boost += std::int64_t{squad.count} * (units_[squad.unit].exalted + units_[squad.unit].battle_cries);
    }
  }
  std::int64_t life = 0;
  std::int64_t poison = 0;
  for (const Squad& squad : player.squads) {
    const Punch& punch = punch_of(squad.unit);
    std::int64_t power = punch.power + boost;
    if (punch.rampage > 0) {
      for (const Squad& guards : victim.squads) power += std::int64_t{punch.rampage} * guards.count;
    }
    const std::int64_t damage = std::max<std::int64_t>(power, 0) * punch.strikes;
    (punch.infects ? poison : life) += squad.count * damage;
    life += std::int64_t{squad.count} * punch.afflict;
    poison += std::int64_t{squad.count} * punch.toxic * punch.strikes;
    if (punch.commander_lethal > 0) reach(punch.commander_lethal, damage);
  }
  if (victim.life != unlimited_life) reach(victim.life, life);
  reach(lethal_poison - victim.poison, poison);
  return needed;
}

Bounds Threats::bounds(const Position& position, int turns, Value open) {
  const auto best_case = [&](std::int64_t turn) { return turn > turns ? open : win_with(int(turns - turn + 1)); };
  return {turns < 2 ? -open : -best_case(2 * attacks_needed(position.waiter, 1 - position.side, position.mover)),
          best_case(2 * attacks_needed(position.mover, position.side, position.waiter) - 1)};
}

}  // namespace maximin::combat::race
