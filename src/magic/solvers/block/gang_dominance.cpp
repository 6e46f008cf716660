// The rules by which `GangSearch` knows that a blocker is of no use to a gang, and when each holds.

#include "block/gang_search.hpp"

namespace maximin::combat {

bool GangSearch::is_doomed(const Frame& frame) {
  if (frame.harm - frame.averted < draft_.deadly || frame.size == 0) return false;
  // The sum is exact unless the attacker can kill blockers before they strike, or grows with them.
  if (draft_.attacker->rampage == 0 && (draft_.first_power == 0 || frame.first_harm >= draft_.deadly)) return true;
  // Saying no is always safe, and a large gang costs more to appraise than its extensions do to bound.
  if (frame.size > 4) return false;
  const int index = cache_->find(attacker_, members_, *budget_);
  return index >= 0 && cache_->doomed(index);
}

bool GangSearch::may_spill(const Frame& frame) const {
  if (!draft_.trample_matters) return false;
  const Fighter& foe = *draft_.attacker;
  if (foe.rampage > 0) return frame.least_soak < total_power(attacking_body(foe, frame.size), foe);
  return frame.least_soak < draft_.first_power + (frame.first_harm >= draft_.deadly ? 0 : draft_.second_power);
}

/// Whether the attacker's growth may itself help the defender, so that any further blocker is of use.
bool GangSearch::rampage_can_help(const Frame& frame) const {
  const Fighter& foe = *draft_.attacker;
  if (foe.rampage == 0) return false;
  // It may outgrow an early death, so that lifelinkers gain more.
  if (frame.gains_life && frame.strikes_early) return true;
  // If flanking leaves it one blocker, it may have to kill that with its first strike, and so gain life only once.
  return foe.flanking > 0 && foe.has(has_lifelink) && foe.has(strikes_first) && foe.has(strikes_second);
}

// The dominance rules. If this is false, every gang that goes on from `frame` with `recruit` is matched in all
// respects by a part of itself: a blocker gives the attacker only more ways to split, so it must give something back.
bool GangSearch::may_help(const Frame& frame, const Recruit& recruit) {
  if (frame.size < draft_.quorum || recruit.always_useful || rampage_can_help(frame)) return true;
  const Fighter& foe = *draft_.attacker;
  if (foe.rampage > 0 && frame.gains_life && recruit.strikes_early) return true;
  if (recruit.strikes_early && foe.has(strikes_second) && (draft_.trample_matters || goal_->aim == Goal::Aim::score)) {
    // It may kill or shrink the attacker before the last strike. Under rampage, more blockers can undo that.
    if (foe.rampage > 0) return true;
    const bool can_stop =
        recruit.counters > 0 || (recruit.first_harm > 0 && frame.first_harm + recruit.first_harm_left >= draft_.deadly);
    if (can_stop && frame.first_harm < draft_.deadly) return true;
  }
  const bool spills = may_spill(frame);
  const bool holds_back = draft_.trample_matters && recruit.least_soak > foe.rampage;
  if (spills && holds_back) return true;
  if (!draft_.kill_matters) return false;
  // Later recruits that hurt the attacker also grow it, and this one may be needed to hold back what it then tramples.
  const bool escorts = holds_back && foe.rampage > 0;
  const bool can_hurt = (escorts ? recruit.counters_left : recruit.counters) > 0 ||
                        ((escorts || recruit.harm > 0) && frame.telling_harm() + recruit.harm_left >= draft_.deadly);
  // Under rampage, those still needed to stop the trampling can undo a kill.
  return can_hurt && ((spills && foe.rampage > 0) || !is_doomed(frame));
}

// A blocker that is of no use is still not idle if it makes the fight worse. Mostly that takes its death, and all such
// blockers must then die in the same split.
bool GangSearch::may_hinder(const Frame& frame, const Recruit& recruit) const {
  return draft_.punishes_company || frame.hangers_on + recruit.kill.damage <= draft_.first_power + draft_.second_power;
}

/// Whether more members, from `index` on, can improve the gang only by dooming the attacker.
bool GangSearch::needs_only_a_kill(const Frame& frame, int index) const {
  return index >= draft_.first_ordinary && frame.size >= draft_.quorum && !may_spill(frame);
}

}  // namespace maximin::combat
