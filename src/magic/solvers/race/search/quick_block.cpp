#include "race/search/quick_block.hpp"

#include <algorithm>

namespace maximin::combat::race {

// Of two fights that are otherwise equal, the one with fewer and cheaper blockers leaves more for the other attackers.
std::int64_t QuickBlock::price_of(const Engagement& fight) const {
  constexpr std::int64_t tie_break = 64;
  constexpr std::int64_t per_requirement = std::int64_t{1} << 34;
  const std::int64_t deaths = std::ssize(fight.results.front().casualties) + (fight.kills_attacker ? 1 : 0);
  const std::int64_t price = fight.material + prices_.life * fight.harm.life[after_regular_damage] +
                             prices_.poison * fight.harm.poison + prices_.life_gained * fight.life_gained +
                             prices_.trade * deaths;
  return price - per_requirement * fight.requirements + std::min(fight.blockers_power, tie_break) / 4 + fight.size;
}

void QuickBlock::assign(int attacker, Engagement* fight) {
  if (block_[attacker] == fight) return;
  const auto count = [&](const Engagement& one, int times) {
    for (const Member& member : one.blockers) spare_[member.kind] -= times * member.count;
    harm_.add(one.harm, times);
    price_ += times * price_of(one);
  };
  count(*block_[attacker], -1);
  count(*fight, 1);
  block_[attacker] = fight;
}

/// Offers `fight` with more spare blockers: one, as many as are needed, or a few that kill or stop trample together.
void QuickBlock::try_more(Engagement* fight, int first_guard) {
  constexpr std::uint64_t steps_per_guard = 4;
  constexpr std::size_t few_guards = 7;
  const std::span<const Member> guards = attack_->guards();
  const Fighter& attacker = fight->assailant->fighter;
  const int largest =
      std::min(attacker.max_blockers, std::max(attacker.min_blockers, guards.size() <= few_guards ? 3 : 2));
  rules_.spend(steps_per_guard * guards.size());
  for (int guard = first_guard; guard < std::ssize(guards); ++guard) {
    const int unit = guards[guard].kind;
    if (spare_[unit] == 0 || !rules_.fights.may_block(*fight->assailant, unit)) continue;
    Engagement* larger = rules_.fights.with(fight, unit);
    bool is_finished = false;
    if (larger->size == attacker.min_blockers ||
        (larger->size > attacker.min_blockers &&
         (larger->blockers_power >= attacker.toughness - attacker.damage || best_cost_.first > 0 ||
          larger->requirements > fight->requirements))) {
      Harm harm = others_;
      harm.add(rules_.fights.resolve(larger).harm, 1);
      if (const Cost cost(harm.excess(attack_->position().waiter), price_of(*larger)); cost < best_cost_) {
        best_ = larger;
        best_cost_ = cost;
      }
      const bool must_hold_more = best_cost_.first > 0 && attacker.has(has_trample);
      is_finished = !must_hold_more && (larger->kills_attacker || attacker.has(is_indestructible));
    }
    if (is_finished || larger->size >= largest) continue;
    --spare_[unit];
    try_more(larger, guard);
    ++spare_[unit];
    // Where many are needed, the first that come will do.
    if (attacker.min_blockers - larger->size > 2) break;
  }
}

/// Gives the attacker the best gang of its own blockers and the spare ones. False if that is the one that it has.
bool QuickBlock::refit(int attacker) {
  Engagement* before = block_[attacker];
  Engagement* unblocked = before->assailant->unblocked;
  best_ = before;
  best_cost_ = {cost().first, price_of(*before)};
  assign(attacker, unblocked);
  if (const Cost bare(cost().first, price_of(*unblocked)); bare < best_cost_) {
    best_ = unblocked;
    best_cost_ = bare;
  }
  others_ = harm_;
  others_.add(unblocked->harm, -1);
  if (unblocked->assailant->fighter.min_blockers <= unblocked->assailant->fighter.max_blockers) try_more(unblocked, 0);
  assign(attacker, best_);
  return best_ != before;
}

/// Lets one attacker choose from another's blockers too. False, with nothing changed, unless that helps.
bool QuickBlock::take_over(int taker, int giver) {
  Engagement* taken = block_[taker];
  Engagement* given = block_[giver];
  const Cost before = cost();
  assign(giver, given->assailant->unblocked);
  if (refit(taker)) {
    refit(giver);
    if (cost() < before) return true;
  }
  assign(taker, taken);
  assign(giver, given);
  return false;
}

const Defence& QuickBlock::find(const DeclaredAttack& attack, const Prices& prices, const Defence& start) {
  constexpr int most_to_compare = 16;
  attack_ = &attack;
  prices_ = prices;
  block_ = attack.unblocked();
  harm_ = harm_of(rules_.fights, block_);
  price_ = 0;
  if (attack.guards().empty()) return block_;
  spare_.resize(attack.guards().back().kind + 1);
  for (const auto [unit, count] : attack.guards()) spare_[unit] = count;

  const auto attackers = static_cast<int>(block_.size());
  const bool was_in_danger = cost().first > 0;
  for (int attacker = 0; attacker < attackers; ++attacker) {
    rules_.fights.resolve(start[attacker]);
    assign(attacker, start[attacker]);
  }
  for (int attacker = 0; attacker < attackers; ++attacker) {
    if (attacker == 0 || block_[attacker - 1] != block_[attacker] || block_[attacker]->size > 0) refit(attacker);
  }
  bool has_changed = false;
  for (int taker = 1; taker < attackers && attackers <= most_to_compare; ++taker) {
    for (int giver = 0; giver < taker; ++giver) {
      if (block_[giver]->size > 0 && block_[giver]->assailant != block_[taker]->assailant) {
        has_changed |= take_over(taker, giver);
      }
    }
  }
  // Later fights may have saved the life for which an earlier one gave up a creature.
  for (int attacker = 0; attacker < attackers && (has_changed || was_in_danger); ++attacker) refit(attacker);
  return block_;
}

}  // namespace maximin::combat::race
