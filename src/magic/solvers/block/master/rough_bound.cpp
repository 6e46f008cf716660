#include "block/master/rough_bound.hpp"

#include <algorithm>
#include <vector>

namespace maximin::combat {

std::int64_t rough_bound(const Model& model, const Objective& goal) {
  if (goal.aim == Objective::Aim::requirements) return model.requirements_ceiling();
  const Kinds& kinds = model.kinds();
  std::int64_t blockers = 0;
  std::int64_t power = 0;
  for (const auto& kind : kinds.defenders()) {
    if (kind.fighter.has(is_tapped)) continue;
    blockers += kind.count;
    const std::int64_t each = total_power(blocking_body(kind.fighter, Fighter()), kind.fighter);
    power += kind.count * (each > 0 && kind.fighter.has(has_deathtouch | has_wither) ? no_limit : each);
  }

  // For each kind, the most that blocking one gains, and their count.
  std::vector<std::pair<std::int64_t, int>> gains;
  for (int kind = 0; kind < std::ssize(kinds.attackers()); ++kind) {
    const Fighter& attacker = kinds.attacker(kind);
    const bool can_die = attacker.has(is_decayed) || power >= attacker.toughness - attacker.damage;
    const std::int64_t score = (can_die ? attacker.value : 0) - model.unblocked(kind).score;
    gains.emplace_back(goal.aim == Objective::Aim::score ? score : model.unblocked(kind).load[life_in_all],
                       kinds.attackers()[kind].count);
  }
  std::ranges::sort(gains, std::greater());
  std::int64_t gain =
      model.most_life_gained() * (goal.aim == Objective::Aim::score ? model.weights().life.thousandths() : 1);
  for (const auto& [each, count] : gains) {
    const std::int64_t blocked = std::min<std::int64_t>(count, blockers);
    gain += blocked * each;
    blockers -= blocked;
  }
  if (goal.aim == Objective::Aim::score) return model.no_block().score + gain;
  return std::min<std::int64_t>(gain - model.no_block().load[life_in_all], 0);
}

}  // namespace maximin::combat
