#include "race/rules/declared_attack.hpp"

#include <algorithm>
#include <numeric>

namespace maximin::combat::race {

void AttackRange::reset(const Units& units, const Position& position) {
  most.clear();
  for (const Squad& squad : position.mover.squads) most.push_back(units[squad.unit].can_attack ? squad.untapped() : 0);
  if (!allows(units, position, most)) std::ranges::fill(most, 0);
  // The largest attack is legal, so every requirement that it meets must be met (508.1d).
  least = most;
  for (std::size_t slot = 0; slot < most.size(); ++slot) {
    if (!units[position.mover.squads[slot].unit].must_attack) least[slot] = 0;
  }
}

bool AttackRange::allows(const Units& units, const Position& position, const Counts& attack) {
  if (std::reduce(attack.begin(), attack.end()) != 1) return true;
  return !units[position.mover.squads[std::ranges::find(attack, 1) - attack.begin()].unit].cant_attack_alone;
}

Counts AttackRange::smallest(const Units& units, const Position& position) const {
  Counts attack = least;
  while (!allows(units, position, attack)) advance(attack);
  return attack;
}

bool AttackRange::advance(Counts& attack) const {
  for (std::size_t slot = 0; slot < attack.size(); ++slot) {
    if (attack[slot]++ < most[slot]) return true;
    attack[slot] = least[slot];
  }
  return false;
}

std::int64_t AttackRange::size(std::int64_t cap) const {
  std::int64_t attacks = 1;
  for (std::size_t slot = 0; slot < most.size(); ++slot)
    attacks = std::min(cap, attacks * (most[slot] - least[slot] + 1));
  return attacks;
}

void DeclaredAttack::reset(const Units& units, Fights& fights, const Position& position, const Counts& attack) {
  units_ = &units;
  position_ = &position;
  counts_ = attack;
  knows_untouched_ = false;
  const std::vector<Squad>& squads = position.mover.squads;
  Bonus boost;
  if (units.quirks(position.side).boosts) {
    int exalted = units.exalted(position.side);
    for (std::size_t slot = 0; slot < squads.size(); ++slot) {
      exalted += squads[slot].count * units[squads[slot].unit].exalted;
      boost.power += attack[slot] * units[squads[slot].unit].battle_cries;
    }
    if (std::reduce(attack.begin(), attack.end()) == 1) boost = {boost.power + exalted, exalted};
  }
  unblocked_.clear();
  for (std::size_t slot = 0; slot < squads.size(); ++slot) {
    if (attack[slot] > 0) unblocked_.insert(unblocked_.end(), attack[slot], fights.unblocked(squads[slot].unit, boost));
  }
  guards_.clear();
  is_constrained_ = false;
  const bool may_be_constrained = units.quirks(position.side).constrains_blocks;
  for (const Squad& squad : position.waiter.squads) {
    const auto is_blockable = [&](Engagement* fight) { return fights.may_block(*fight->assailant, squad.unit); };
    if (squad.untapped() == 0 || std::ranges::none_of(unblocked_, is_blockable)) continue;
    guards_.push_back({squad.unit, squad.untapped()});
    if (!may_be_constrained) continue;
    is_constrained_ |=
        units[squad.unit].blocker.has(needs_company) || std::ranges::any_of(unblocked_, [&](auto* fight) {
          return is_blockable(fight) && fights.with(fight, squad.unit)->requirements > 0;
        });
  }
}

std::int64_t DeclaredAttack::count_blocks(std::int64_t cap) const {
  std::int64_t blocks = 1;
  for (const Member& guard : guards_) {
    for (int copy = 1; copy <= guard.count && blocks < cap; ++copy)
      blocks = blocks * (std::ssize(unblocked_) + copy) / copy;
  }
  return std::min(blocks, cap);
}

const Position& DeclaredAttack::untouched() const {
  if (knows_untouched_) return untouched_;
  const Units& units = *units_;
  const Player& attacker = position_->mover;
  const Player& defender = position_->waiter;
  untouched_.side = 1 - position_->side;
  untouched_.mover.life = defender.life;
  untouched_.mover.poison = defender.poison;
  untouched_.waiter.life = attacker.life;
  untouched_.waiter.poison = attacker.poison;
  // Resting keeps the order of the units, and merges none.
  untouched_.mover.squads.clear();
  for (const Squad& squad : defender.squads) {
    if (const int rested = units[squad.unit].rested; rested != gone)
      untouched_.mover.squads.push_back({rested, squad.count});
  }
  untouched_.waiter.squads.clear();
  for (std::size_t slot = 0; slot < counts_.size(); ++slot) {
    const Squad& squad = attacker.squads[slot];
    const Unit& unit = units[squad.unit];
    if (unit.rested == gone) continue;
    untouched_.waiter.squads.push_back({unit.rested, squad.count, squad.tapped + (unit.vigilant ? 0 : counts_[slot])});
  }
  knows_untouched_ = true;
  return untouched_;
}

void DeclaredAttack::apply(const Engagement& fight, const Result& result, Position& next) const {
  next.mover.gain_life(-result.damage.life_lost[after_regular_damage]);
  next.mover.poison += result.damage.poison;
  next.waiter.gain_life(result.damage.attacker_life_gained);
  for (const Change& change : result.casualties) {
    next.mover.add(change.from, -1, 0);
    next.mover.add(change.to, 1, 0);
  }
  if (result.attacker.from == result.attacker.to) return;
  const int tapped = (*units_)[fight.assailant->unit].vigilant ? 0 : 1;
  next.waiter.add(result.attacker.from, -1, -tapped);
  next.waiter.add(result.attacker.to, 1, tapped);
}

Harm harm_of(Fights& fights, const Defence& block) {
  Harm harm;
  for (Engagement* fight : block) harm.add(fights.resolve(fight).harm, 1);
  return harm;
}

// Equal fights side by side take their results in descending order, as any other order gives the same position.
bool advance(Choices& choices, const Defence& block) {
  for (std::size_t place = block.size(); place-- > 0;) {
    const bool follows_equal = place > 0 && block[place - 1] == block[place];
    const auto last = follows_equal ? choices[place - 1] : std::ssize(block[place]->results) - 1;
    if (choices[place]++ < last) return true;
    choices[place] = 0;
  }
  return false;
}

}  // namespace maximin::combat::race
