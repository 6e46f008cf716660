#include "fight/fight.hpp"

#include <algorithm>
#include <numeric>

namespace maximin::combat {

void FightState::begin(const Fighter& attacker, std::span<const Fighter* const> blockers) {
  attacker_ = &attacker;
  blockers_ = blockers;
  attacker_body_ = attacking_body(attacker, std::ssize(blockers));
  bodies_.clear();
  for (const Fighter* blocker : blockers) bodies_.push_back(blocking_body(*blocker, attacker));
  player_damage_ = {};
  if (!blockers.empty()) player_damage_.life_lost.fill(attacker.afflict);
}

std::int64_t FightState::power_to_assign(Trait strike) const {
  const bool has_recipient =
      bodies_.empty() || attacker_->has(has_trample) || !std::ranges::all_of(bodies_, &Body::dead);
  return has_recipient ? assigned_power(attacker_body_, *attacker_, strike) : 0;
}

bool FightState::allows(const Split& split, Trait strike) const {
  std::int64_t rest = power_to_assign(strike);
  bool all_lethal = true;
  for (std::size_t i = 0; i < bodies_.size(); ++i) {
    if (bodies_[i].dead && split[i] > 0) return false;
    rest -= split[i];
    all_lethal &= bodies_[i].dead || split[i] >= lethal_damage(bodies_[i], *attacker_);
  }
  return rest == 0 || (rest > 0 && (bodies_.empty() || (attacker_->has(has_trample) && all_lethal)));
}

void FightState::deal(const Split& split, Trait strike) {
  const bool attacker_in_combat = !attacker_body_.dead;
  player_damage_.hit(*attacker_, power_to_assign(strike) - std::reduce(split.begin(), split.end()), strike);
  for (std::size_t i = 0; i < bodies_.size(); ++i) {
    const Fighter& blocker = *blockers_[i];
    const std::int64_t power = attacker_in_combat ? assigned_power(bodies_[i], blocker, strike) : 0;
    const std::int64_t dealt = deal_damage(attacker_body_, *attacker_, blocker, power);
    if (blocker.has(has_lifelink)) player_damage_.lose_life(-dealt, strike);
    const std::int64_t taken = deal_damage(bodies_[i], blocker, *attacker_, split[i]);
    if (attacker_->has(has_lifelink)) player_damage_.attacker_life_gained += taken;
  }
}

std::int64_t FightState::material() const {
  std::int64_t material = value_lost(attacker_body_, *attacker_);
  for (std::size_t i = 0; i < bodies_.size(); ++i) material -= value_lost(bodies_[i], *blockers_[i]);
  return material;
}

}  // namespace maximin::combat
