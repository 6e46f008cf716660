#include "story/playbook.hpp"

#include <algorithm>

namespace maximin::combat {

bool Playbook::kills(int defender) const {
  return std::ranges::any_of(
      combat_.fights, [&](const Fight& fight) { return std::ranges::count(fight.dead_defenders, defender) > 0; });
}

engine::Move Playbook::move_at(const engine::Position& position) const {
  const engine::State& state = *position.state;
  const auto attacker = [&](int index) { return attackers_[static_cast<std::size_t>(index)]; };
  const auto defender = [&](int index) { return defenders_[static_cast<std::size_t>(index)]; };
  engine::Move move;
  if (position.decision == engine::Decision::attack) {
    for (const int index : combat_.attack) {
      const engine::Id given = state[attacker(index)].attacks;
      move.pairs.push_back({attacker(index), given == engine::nothing ? engine::id_of(state.defending()) : given});
    }
  }
  if (position.decision == engine::Decision::block) {
    for (const Pairing pairing : combat_.blocks)
      move.pairs.push_back({defender(pairing.defender), attacker(pairing.attacker)});
  }
  if (position.decision != engine::Decision::damage) return move;

  const engine::Id source = assigner_at(position);
  const Step now = state.phase == Phase::first_strike_damage ? Step::first_strike : Step::regular;
  for (const Fight& fight : combat_.fights) {
    const auto step = std::ranges::find(fight.steps, now, &FightStep::step);
    if (attacker(fight.attacker) != source || step == fight.steps.end()) continue;
    for (const Damage& damage : step->to_blockers)
      move.blows.push_back({source, defender(damage.defender), damage.amount});
    move.blows.push_back({source, state[source].attacks, step->to_player + step->to_planeswalker});
  }
  return move;
}

}  // namespace maximin::combat
