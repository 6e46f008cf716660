#include "race/rules/block_cursor.hpp"

#include <algorithm>
#include <utility>

#include "attack/gain.hpp"

namespace maximin::combat::race {

bool is_acceptable(const Units& units, Fights& fights, const DeclaredAttack& attack, const Defence& block,
                   const BlockDemands& demands) {
  if (attack.is_constrained()) {
    std::int64_t met = 0;
    int blockers = 0;
    bool needs_another = false;
    for (const Engagement* fight : block) {
      met += fight->requirements;
      blockers += fight->size;
      if (fight->size == 1) needs_another = units[fight->blockers.front().kind].blocker.has(needs_company);
    }
    if (met < demands.requirements || (blockers == 1 && needs_another)) return false;
  }
  return harm_of(fights, block).excess(attack.position().waiter, demands.life_floor) == 0;
}

void BlockCursor::reset(const Units& units, Fights& fights, Budget& budget, const DeclaredAttack& attack,
                        const BlockDemands& demands, Omit omit) {
  units_ = &units;
  fights_ = &fights;
  budget_ = &budget;
  attack_ = &attack;
  demands_ = demands;
  omit_ = omit;
  has_begun_ = needs_company_ = false;
  block_ = attack.unblocked();
  path_.clear();
  spare_.clear();
  std::int64_t most_gained = 0;
  for (const auto [unit, count] : attack.guards()) {
    const Fighter& guard = units[unit].blocker;
    spare_.push_back(count);
    needs_company_ |= guard.has(needs_company);
    if (guard.has(has_lifelink)) most_gained += count * total_power(blocking_body(guard, Fighter()), guard);
  }
  harm_before_.resize(block_.size() + 1);
  harm_before_.front() = {};
  harm_before_.front().life.fill(-most_gained);
}

/// Whether that attacker's fight can stay as it is.
bool BlockCursor::is_complete(int attacker) {
  Engagement* fight = block_[attacker];
  if (fight->size == 0) return true;
  if (!fight->has_legal_size()) return false;
  // Equal attackers take their blockers in descending order.
  if (attacker > 0 && block_[attacker - 1]->assailant == fight->assailant && block_[attacker - 1]->id < fight->id) {
    return false;
  }
  return needs_company_ || !(omit_ == Omit::idle ? fights_->has_idle_blocker(fight) : fights_->is_dominated(fight));
}

/// Whether blockers may go to later attackers while that one's fight stays as it is.
bool BlockCursor::may_pass(int attacker) {
  if (!is_complete(attacker)) return false;
  Harm& harm = harm_before_[attacker + 1] = harm_before_[attacker];
  harm.add(fights_->resolve(block_[attacker]).harm, 1);
  return harm.excess(attack_->position().waiter, demands_.life_floor) == 0;
}

/// Adds the first pair from `from` on that can be added.
bool BlockCursor::descend(Pair from) {
  const std::span<const Member> guards = attack_->guards();
  for (auto [attacker, guard] = from; attacker < std::ssize(block_); ++attacker, guard = 0) {
    planning::require(budget_->spend_steps(4 + guards.size()));
    Engagement* fight = block_[attacker];
    const bool follows_unblocked_equal = attacker > 0 && block_[attacker - 1] == fight->assailant->unblocked;
    const bool has_room = !follows_unblocked_equal && fight->size < fight->assailant->fighter.max_blockers;
    for (; has_room && guard < std::ssize(guards); ++guard) {
      if (spare_[guard] == 0 || !fights_->may_block(*fight->assailant, guards[guard].kind)) continue;
      block_[attacker] = fights_->with(fight, guards[guard].kind);
      --spare_[guard];
      path_.push_back({{attacker, guard}, fight});
      return true;
    }
    if (attacker + 1 == std::ssize(block_) || !may_pass(attacker)) break;
  }
  return false;
}

bool BlockCursor::next() {
  if (!std::exchange(has_begun_, true) && is_acceptable(*units_, *fights_, *attack_, block_, demands_)) return true;
  for (;;) {
    Pair from = path_.empty() ? Pair() : path_.back().pair;
    while (!descend(from)) {
      if (path_.empty()) return false;
      const auto [pair, before] = path_.back();
      path_.pop_back();
      block_[pair.attacker] = before;
      ++spare_[pair.guard];
      from = {pair.attacker, pair.guard + 1};
    }
    if (is_complete(path_.back().pair.attacker) && is_acceptable(*units_, *fights_, *attack_, block_, demands_)) {
      return true;
    }
  }
}

}  // namespace maximin::combat::race
