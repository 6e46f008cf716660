#include "block/pricing/matchup.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace maximin::combat {
namespace {

/// Past this many candidates in all, matchups are built anew and not kept.
constexpr std::size_t most_kept_candidates = 100'000;

/// Whether a gang that has no use for more than a kill could take this one along with others.
bool can_join_for_the_kill(const Candidate& candidate, const Matchup& matchup) {
  return matchup.kill_matters && (candidate.harm > 0 || candidate.counters > 0) && candidate.harm < matchup.deadly;
}

void sum_from_the_end(std::span<Candidate> candidates) {
  Candidate later;
  for (auto candidate = candidates.rbegin(); candidate != candidates.rend(); ++candidate) {
    candidate->harm_left = later.harm_left += candidate->count * candidate->harm;
    candidate->first_harm_left = later.first_harm_left += candidate->count * candidate->first_harm;
    candidate->counters_left = later.counters_left += candidate->count * candidate->counters;
    candidate->count_left = later.count_left += candidate->count;
    candidate->shrinks_early_left = later.shrinks_early_left |= candidate->strikes_early && candidate->counters > 0;
  }
}

}  // namespace

void Matchups::reset(const Model& model, const Objective& goal) {
  model_ = &model;
  goal_ = &goal;
  const Kinds& kinds = model.kinds();
  matchups_.clear();
  candidates_.clear();
  by_power_.resize(kinds.defenders().size());
  std::iota(by_power_.begin(), by_power_.end(), 0);
  std::ranges::sort(by_power_, {}, [&](int kind) { return (std::int64_t{-kinds.defender(kind).power} << 32) + kind; });
}

const Matchup& Matchups::of(int attacker) {
  matchups_.resize(model_->kinds().attackers().size());
  firsts_.resize(matchups_.size());
  Matchup& matchup = matchups_[attacker];
  if (matchup.attacker == nullptr) build(attacker);
  matchup.candidates = std::span(candidates_).subspan(firsts_[attacker], matchup.candidates.size());
  return matchup;
}

Candidate Matchups::candidate(const Matchup& matchup, int attacker, int defender) const {
  const Kinds& kinds = model_->kinds();
  const Fighter& attacking = *matchup.attacker;
  const Fighter& fighter = kinds.defender(defender);
  Candidate candidate{defender, kinds.defenders()[defender].count};
  if (goal_->aim == Objective::Aim::requirements || goal_->caps[requirements_missed] < 0) {
    candidate.requirements = kinds.requirements(attacker, defender);
  }
  candidate.always_useful = candidate.requirements > 0;
  candidate.forced = candidate.always_useful && is_forced(attacker, defender);
  candidate.kill.damage = unkillable;
  const Body body = blocking_body(fighter, attacking);
  candidate.flanked_value = value_lost(body, fighter);
  if (body.dead || goal_->aim == Objective::Aim::requirements) return candidate;

  // Indestructible counts as unkillable even under wither: its death may cost trample damage that the bounds count on.
  const bool lasts = fighter.has(is_indestructible) || is_shielded(fighter, attacking);
  if (!lasts) candidate.kill = {killing_damage(body, fighter, attacking), fighter.value - candidate.flanked_value};
  candidate.least_soak = lethal_damage(body, attacking);
  candidate.most_soak = candidate.least_soak * (lasts && matchup.first_power > 0 && matchup.second_power > 0 ? 2 : 1);

  const std::int64_t dealt = is_shielded(attacking, fighter) ? 0 : total_power(body, fighter);
  const std::int64_t early = is_shielded(attacking, fighter) ? 0 : assigned_power(body, fighter, strikes_first);
  candidate.harm = matchup.harm_of(fighter, dealt);
  candidate.first_harm = matchup.harm_of(fighter, early);
  if (attacking.rampage == 0) candidate.late_harm = candidate.harm - candidate.first_harm;
  candidate.strikes_early = early > 0;
  if (fighter.has(has_wither)) candidate.counters = dealt;
  if (fighter.has(has_lifelink) && dealt > 0) {
    std::tie(candidate.life_gained, candidate.first_life_gained) = std::pair(dealt, early);
    candidate.always_useful = true;
  }
  return candidate;
}

/// Whether the defender has to meet requirements that only this one attacker offers it.
bool Matchups::is_forced(int attacker, int defender) const {
  const auto attackers = model_->kinds().attackers();
  if (!model_->takes_every_requirement(*goal_) || attackers[attacker].count > 1) return false;
  for (int other = 0; other < std::ssize(attackers); ++other) {
    if (other != attacker && model_->may_pair(other, defender, *goal_)) return false;
  }
  return true;
}

void Matchups::build(int attacker) {
  if (candidates_.size() > most_kept_candidates) {
    candidates_.clear();
    std::ranges::fill(matchups_, Matchup());
  }
  const Fighter& attacking = model_->kinds().attacker(attacker);
  const Body body = attacking_body(attacking, 1);
  Matchup& matchup = matchups_[attacker];
  matchup.attacker = &attacking;
  matchup.deadly = body.toughness - (attacking.has(is_indestructible) ? 0 : body.marked);
  matchup.first_power = assigned_power(body, attacking, strikes_first);
  matchup.second_power = assigned_power(body, attacking, strikes_second);
  const bool wants_company = goal_->caps[company_missed] < 0 || (goal_->every_block && model_->has_loners());
  matchup.quorum = std::max(attacking.min_blockers, wants_company ? 2 : 1);
  matchup.kill_matters = goal_->aim == Objective::Aim::score && attacking.value > 0 && !attacking.has(is_decayed);
  matchup.trample_matters = goal_->aim != Objective::Aim::requirements && attacking.has(has_trample);

  FightTotals& change = matchup.least_change = {};
  std::fill_n(change.load.begin(), life_checks, attacking.afflict);
  change.score =
      (attacking.has(is_decayed) ? attacking.value : 0) - model_->weights().life.thousandths() * attacking.afflict;
  change.load[requirements_missed] = -attacking.requirements;
  change.load[company_missed] = -2;
  change.add(model_->unblocked(attacker), -1);

  const std::size_t first = firsts_[attacker] = candidates_.size();
  bool any_shielded = false;
  bool any_lifelink = false;
  bool any_early = false;
  bool any_always_useful = false;
  for (const int defender : by_power_) {
    if (attacking.max_blockers < 2 || !model_->may_pair(attacker, defender, *goal_)) continue;
    const Candidate& added = candidates_.emplace_back(candidate(matchup, attacker, defender));
    any_shielded |= is_shielded(model_->kinds().defender(defender), attacking);
    any_lifelink |= added.life_gained > 0;
    any_early |= added.strikes_early;
    any_always_useful |= added.always_useful;
    if (added.forced) matchup.forced_size += added.count;
  }
  matchup.lifelink_is_sure = attacking.has(has_lifelink) && attacking.flanking == 0 && !any_shielded;
  matchup.living_blockers_can_hurt = attacking.has(has_wither) || attacking.rampage > 0 || attacking.flanking > 0 ||
                                     (any_lifelink && any_early) ||
                                     (attacking.has(has_lifelink) && (any_shielded || attacking.has(strikes_first)));

  // If a kill is all that a second blocker can add, those that add nothing to it, or kill alone, are in no gang.
  if (!goal_->every_block && matchup.quorum == 1 && !matchup.trample_matters && !any_always_useful && !any_early &&
      !attacking.has(strikes_first) && attacking.rampage == 0) {
    const auto unfit = [&](const Candidate& candidate) { return !can_join_for_the_kill(candidate, matchup); };
    candidates_.erase(
        std::remove_if(candidates_.begin() + static_cast<std::ptrdiff_t>(first), candidates_.end(), unfit),
        candidates_.end());
  }
  const std::span candidates = std::span(candidates_).subspan(first);
  const auto rank = [](const Candidate& r) {
    return std::tuple(!r.forced, !r.always_useful, !r.strikes_early, -r.harm);
  };
  if (!std::ranges::is_sorted(candidates, {}, rank)) {
    std::ranges::sort(candidates, {}, [&](const Candidate& r) { return std::pair(rank(r), r.kind); });
  }
  sum_from_the_end(candidates);
  matchup.kill_or_nothing = matchup.quorum == 1 && !matchup.trample_matters && !goal_->every_block &&
                            (candidates.empty() || candidates[0].counters_left == 0);
  matchup.candidates = candidates;
  matchup.first_ordinary = static_cast<int>(candidates.size());
  if (goal_->every_block || !matchup.kill_matters || attacking.rampage > 0) return;
  for (; matchup.first_ordinary > 0; --matchup.first_ordinary) {
    const Candidate& candidate = candidates[matchup.first_ordinary - 1];
    if (candidate.always_useful || candidate.strikes_early || candidate.counters > 0) break;
  }
}

}  // namespace maximin::combat
