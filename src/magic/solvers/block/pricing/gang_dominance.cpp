// The rules by which `GangSearch` knows that a blocker is of no use to a gang. docs/block-solver.md says why each
// holds, and gives a board on which it fires.

#include "block/pricing/gang_search.hpp"

namespace maximin::combat {

/// Whether the gang kills the attacker whatever its split. False may also mean "not known".
bool GangSearch::kills_surely(const Frame& frame) {
  if (frame.harm - frame.averted < matchup_.deadly || frame.size == 0) return false;
  // The sum is exact unless the attacker can kill blockers before they strike, or grows with them.
  if (matchup_.attacker->rampage == 0 && (matchup_.first_power == 0 || frame.first_harm >= matchup_.deadly))
    return true;
  // Saying no is always safe, and a large gang costs more to appraise than its extensions do to bound.
  if (frame.size > 4) return false;
  const int index = cache_->find(attacker_, members_, *budget_);
  return index >= 0 && cache_->doomed(index);
}

/// Whether soak < power, so that damage may trample over.
bool GangSearch::may_spill(const Frame& frame) const {
  if (!matchup_.trample_matters) return false;
  const Fighter& attacking = *matchup_.attacker;
  if (attacking.rampage > 0) return frame.least_soak < total_power(attacking_body(attacking, frame.size), attacking);
  return frame.least_soak < matchup_.first_power + (frame.first_harm >= matchup_.deadly ? 0 : matchup_.second_power);
}

/// Whether the attacker's growth may itself help the defender, so that any further blocker is of use.
bool GangSearch::rampage_can_help(const Frame& frame) const {
  const Fighter& attacking = *matchup_.attacker;
  if (attacking.rampage == 0) return false;
  // It may outgrow an early death, so that lifelinkers gain more.
  if (frame.gains_life && frame.strikes_early) return true;
  // If flanking leaves it one blocker, it may have to kill that with its first strike, and so gain life only once.
  return attacking.flanking > 0 && attacking.has(has_lifelink) && attacking.has(strikes_first) &&
         attacking.has(strikes_second);
}

// The dominance rules. If this is false, every gang that goes on from `frame` with `candidate` is matched in all
// respects by a part of itself: a blocker gives the attacker only more ways to split, so it must give something back.
bool GangSearch::may_help(const Frame& frame, const Candidate& candidate) {
  if (frame.size < matchup_.quorum || candidate.always_useful || rampage_can_help(frame)) return true;
  const Fighter& attacking = *matchup_.attacker;
  if (attacking.rampage > 0 && frame.gains_life && candidate.strikes_early) return true;
  if (candidate.strikes_early && attacking.has(strikes_second) &&
      (matchup_.trample_matters || goal_->aim == Objective::Aim::score)) {
    // It may kill or shrink the attacker before the last strike. Under rampage, more blockers can undo that.
    if (attacking.rampage > 0) return true;
    const bool can_stop = candidate.counters > 0 ||
                          (candidate.first_harm > 0 && frame.first_harm + candidate.first_harm_left >= matchup_.deadly);
    if (can_stop && frame.first_harm < matchup_.deadly) return true;
  }
  const bool spills = may_spill(frame);
  const bool holds_back = matchup_.trample_matters && candidate.least_soak > attacking.rampage;
  if (spills && holds_back) return true;
  if (!matchup_.kill_matters) return false;
  // Later candidates that hurt the attacker also grow it, and this one may be needed to hold back what it then
  // tramples.
  const bool escorts = holds_back && attacking.rampage > 0;
  const bool can_hurt =
      (escorts ? candidate.counters_left : candidate.counters) > 0 ||
      ((escorts || candidate.harm > 0) && frame.useful_harm() + candidate.harm_left >= matchup_.deadly);
  // Under rampage, those still needed to stop the trampling can undo a kill.
  return can_hurt && ((spills && attacking.rampage > 0) || !kills_surely(frame));
}

// A ranking also lists blocks with a blocker that only makes the fight worse. Mostly that takes its death, and all such
// blockers must die in the same split: the damage that kills them all <= the attacker's power.
bool GangSearch::may_hinder(const Frame& frame, const Candidate& candidate) const {
  return matchup_.living_blockers_can_hurt ||
         frame.needless_toughness + candidate.kill.damage <= matchup_.first_power + matchup_.second_power;
}

/// Whether more members, from `index` on, can improve the gang only by dooming the attacker.
bool GangSearch::needs_only_a_kill(const Frame& frame, int index) const {
  return index >= matchup_.first_ordinary && frame.size >= matchup_.quorum && !may_spill(frame);
}

}  // namespace maximin::combat
