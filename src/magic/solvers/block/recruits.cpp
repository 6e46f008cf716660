#include "block/recruits.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace maximin::combat {
namespace {

/// Past this many recruits in all, drafts are built anew and not kept.
constexpr std::size_t most_kept_recruits = 100'000;

/// Whether a gang that has no use for more than a kill could take this one along with others.
bool can_join_for_the_kill(const Recruit& recruit, const Draft& draft) {
  return draft.kill_matters && (recruit.harm > 0 || recruit.counters > 0) && recruit.harm < draft.deadly;
}

void sum_from_the_end(std::span<Recruit> recruits) {
  Recruit later;
  for (auto recruit = recruits.rbegin(); recruit != recruits.rend(); ++recruit) {
    recruit->harm_left = later.harm_left += recruit->count * recruit->harm;
    recruit->first_harm_left = later.first_harm_left += recruit->count * recruit->first_harm;
    recruit->counters_left = later.counters_left += recruit->count * recruit->counters;
    recruit->count_left = later.count_left += recruit->count;
    recruit->shrinks_early_left = later.shrinks_early_left |= recruit->strikes_early && recruit->counters > 0;
  }
}

}  // namespace

void Drafts::reset(const Model& model, const Goal& goal) {
  model_ = &model;
  goal_ = &goal;
  const Kinds& kinds = model.kinds();
  drafts_.clear();
  recruits_.clear();
  by_power_.resize(kinds.defenders().size());
  std::iota(by_power_.begin(), by_power_.end(), 0);
  std::ranges::sort(by_power_, {}, [&](int kind) { return (std::int64_t{-kinds.defender(kind).power} << 32) + kind; });
}

const Draft& Drafts::of(int attacker) {
  drafts_.resize(model_->kinds().attackers().size());
  firsts_.resize(drafts_.size());
  Draft& draft = drafts_[attacker];
  if (draft.attacker == nullptr) build(attacker);
  draft.recruits = std::span(recruits_).subspan(firsts_[attacker], draft.recruits.size());
  return draft;
}

Recruit Drafts::recruit(const Draft& draft, int attacker, int defender) const {
  const Kinds& kinds = model_->kinds();
  const Fighter& foe = *draft.attacker;
  const Fighter& fighter = kinds.defender(defender);
  Recruit recruit{defender, kinds.defenders()[defender].count};
  if (goal_->aim == Goal::Aim::requirements || goal_->caps[requirements_missed] < 0) {
    recruit.requirements = kinds.requirements(attacker, defender);
  }
  recruit.always_useful = recruit.requirements > 0;
  recruit.forced = recruit.always_useful && is_forced(attacker, defender);
  recruit.kill.damage = unkillable;
  const Body body = blocking_body(fighter, foe);
  recruit.flanked_value = value_lost(body, fighter);
  if (body.dead || goal_->aim == Goal::Aim::requirements) return recruit;

  // Indestructible counts as unkillable even under wither: its death may cost trample damage that the bounds count on.
  const bool lasts = fighter.has(is_indestructible) || is_shielded(fighter, foe);
  if (!lasts) recruit.kill = {killing_damage(body, fighter, foe), fighter.value - recruit.flanked_value};
  recruit.least_soak = lethal_damage(body, foe);
  recruit.most_soak = recruit.least_soak * (lasts && draft.first_power > 0 && draft.second_power > 0 ? 2 : 1);

  const std::int64_t dealt = is_shielded(foe, fighter) ? 0 : total_power(body, fighter);
  const std::int64_t early = is_shielded(foe, fighter) ? 0 : assigned_power(body, fighter, strikes_first);
  const auto harm = [&](std::int64_t damage) -> std::int64_t {
    if (damage == 0 || (foe.has(is_indestructible) && !fighter.has(has_wither))) return 0;
    if (fighter.has(has_deathtouch) && !foe.has(is_indestructible)) return draft.deadly;
    return std::clamp<std::int64_t>(damage - foe.rampage, 0, draft.deadly);
  };
  recruit.harm = harm(dealt);
  recruit.first_harm = harm(early);
  if (foe.rampage == 0) recruit.late_harm = recruit.harm - recruit.first_harm;
  recruit.strikes_early = early > 0;
  if (fighter.has(has_wither)) recruit.counters = dealt;
  if (fighter.has(has_lifelink) && dealt > 0) {
    std::tie(recruit.life_gained, recruit.first_life_gained) = std::pair(dealt, early);
    recruit.always_useful = true;
  }
  return recruit;
}

/// Whether the defender has to meet requirements that only this one attacker offers it.
bool Drafts::is_forced(int attacker, int defender) const {
  const auto attackers = model_->kinds().attackers();
  if (!model_->takes_every_requirement(*goal_) || attackers[attacker].count > 1) return false;
  for (int other = 0; other < std::ssize(attackers); ++other) {
    if (other != attacker && model_->may_pair(other, defender, *goal_)) return false;
  }
  return true;
}

void Drafts::build(int attacker) {
  if (recruits_.size() > most_kept_recruits) {
    recruits_.clear();
    std::ranges::fill(drafts_, Draft());
  }
  const Fighter& foe = model_->kinds().attacker(attacker);
  const Body body = attacking_body(foe, 1);
  Draft& draft = drafts_[attacker];
  draft.attacker = &foe;
  draft.deadly = body.toughness - (foe.has(is_indestructible) ? 0 : body.marked);
  draft.first_power = assigned_power(body, foe, strikes_first);
  draft.second_power = assigned_power(body, foe, strikes_second);
  const bool wants_company = goal_->caps[company_missed] < 0 || (goal_->every_block && model_->has_loners());
  draft.quorum = std::max(foe.min_blockers, wants_company ? 2 : 1);
  draft.kill_matters = goal_->aim == Goal::Aim::score && foe.value > 0 && !foe.has(is_decayed);
  draft.trample_matters = goal_->aim != Goal::Aim::requirements && foe.has(has_trample);

  const std::size_t first = firsts_[attacker] = recruits_.size();
  bool any_shielded = false;
  bool any_lifelink = false;
  bool any_early = false;
  bool any_always_useful = false;
  for (const int defender : by_power_) {
    if (foe.max_blockers < 2 || !model_->may_pair(attacker, defender, *goal_)) continue;
    const Recruit& added = recruits_.emplace_back(recruit(draft, attacker, defender));
    any_shielded |= is_shielded(model_->kinds().defender(defender), foe);
    any_lifelink |= added.life_gained > 0;
    any_early |= added.strikes_early;
    any_always_useful |= added.always_useful;
    if (added.forced) draft.forced_size += added.count;
  }
  draft.surely_feeds = foe.has(has_lifelink) && foe.flanking == 0 && !any_shielded;
  draft.punishes_company = foe.has(has_wither) || foe.rampage > 0 || foe.flanking > 0 || (any_lifelink && any_early) ||
                           (foe.has(has_lifelink) && (any_shielded || foe.has(strikes_first)));

  // If a kill is all that a second blocker can add, those that add nothing to it, or kill alone, are in no gang.
  if (!goal_->every_block && draft.quorum == 1 && !draft.trample_matters && !any_always_useful && !any_early &&
      !foe.has(strikes_first) && foe.rampage == 0) {
    const auto unfit = [&](const Recruit& recruit) { return !can_join_for_the_kill(recruit, draft); };
    recruits_.erase(std::remove_if(recruits_.begin() + static_cast<std::ptrdiff_t>(first), recruits_.end(), unfit),
                    recruits_.end());
  }
  const std::span recruits = std::span(recruits_).subspan(first);
  const auto rank = [](const Recruit& r) { return std::tuple(!r.forced, !r.always_useful, !r.strikes_early, -r.harm); };
  if (!std::ranges::is_sorted(recruits, {}, rank)) {
    std::ranges::sort(recruits, {}, [&](const Recruit& r) { return std::pair(rank(r), r.kind); });
  }
  sum_from_the_end(recruits);
  draft.doom_or_nothing = draft.quorum == 1 && !draft.trample_matters && !goal_->every_block &&
                          (recruits.empty() || recruits[0].counters_left == 0);
  draft.recruits = recruits;
  draft.first_ordinary = static_cast<int>(recruits.size());
  if (goal_->every_block || !draft.kill_matters || foe.rampage > 0) return;
  for (; draft.first_ordinary > 0; --draft.first_ordinary) {
    const Recruit& recruit = recruits[draft.first_ordinary - 1];
    if (recruit.always_useful || recruit.strikes_early || recruit.counters > 0) break;
  }
}

}  // namespace maximin::combat
