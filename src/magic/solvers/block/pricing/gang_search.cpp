#include "block/pricing/gang_search.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace maximin::combat {
namespace {

/// A longer Pareto list is no longer kept up. It then holds only some of the members, and still bounds the loss.
constexpr std::uint32_t longest_kill_list = 256;

}  // namespace

void GangSearch::reset(const Model& model, const Objective& goal, Matchups& matchups, GangCache& cache) {
  model_ = &model;
  goal_ = &goal;
  cache_ = &cache;
  matchups_ = &matchups;
  plain_ = model.is_plain_for(goal);
  kill_search_ready_ = false;
}

void GangSearch::set_prices(const DualPrices& duals) {
  duals_ = &duals;
  if (!plain_) return;
  if (!kill_search_ready_) {
    kill_search_.clear(model_->damage_unit(), model_->score_unit());
    for (const int kind : matchups_->by_power()) {
      const auto& [fighter, count] = std::tie(model_->kinds().defender(kind), model_->kinds().defenders()[kind].count);
      if (fighter.power > 0)
        kill_search_.add({kind, count, fighter.power, {fighter.toughness - fighter.damage, fighter.value}});
    }
    kill_search_ready_ = true;
  }
  kill_search_.set_prices(duals.defenders, duals.score);
}

bool GangSearch::run(int attacker, std::int64_t threshold, std::int64_t patience, Budget& budget,
                     const VisitGang& visit) {
  attacker_ = attacker;
  threshold_ = threshold;
  budget_ = &budget;
  visit_ = &visit;
  steps_ = steps_when_paid_ = patience;
  members_.clear();
  const Fighter& attacking = model_->kinds().attacker(attacker);
  if (plain_ && kill_search_.can_handle(attacking.power, attacking.toughness - attacking.damage)) {
    run_plain();
  } else {
    run_general();
  }
  return pay();
}

/// Charges the budget for the steps taken. False if the run must end.
bool GangSearch::pay() {
  if (!budget_->spend_steps(2 * (std::exchange(steps_when_paid_, steps_) - steps_))) steps_ = steps_when_paid_ = 0;
  return steps_ > 0;
}

// In the plain game a gang of two or more is of use only as a minimal set that kills.
void GangSearch::run_plain() {
  constexpr Kill nothing;
  const Fighter& attacking = model_->kinds().attacker(attacker_);
  const std::int64_t deadly = attacking.toughness - attacking.damage;
  const std::int64_t worth = duals_->score * attacking.value - duals_->worth(model_->unblocked(attacker_));
  complete(
      {kill_search_.first_below(deadly), 0, deadly, std::max(attacking.power, 0), {&nothing, 1}, worth - threshold_});
}

/// Offers every way to complete `members_` to a kill.
void GangSearch::complete(KillSearch::Start start) {
  kill_search_.run(
      start, steps_, [this] { return pay(); },
      [this](std::span<const Member> added) {
        completed_ = members_;
        for (const Member& member : added) add_member(completed_, member);
        const std::int64_t before = threshold_;
        offer(completed_);
        return threshold_ - before;
      });
}

void GangSearch::run_general() {
  matchup_ = matchups_->of(attacker_);
  const Fighter& attacking = *matchup_.attacker;
  if (matchup_.candidates.empty() || matchup_.candidates[0].count_left < std::max(2, attacking.min_blockers)) return;
  steps_ -= 2 * std::ssize(matchup_.candidates);
  price_candidates();
  if (!plain_) kill_search_ready_ = false;

  // Each candidate's harm is net of rampage, but the first blocker causes none.
  path_.assign(1, {.credit = duals_->worth(matchup_.least_change),
                   .harm = attacking.rampage,
                   .first_harm = attacking.rampage,
                   .list_size = 1,
                   .kill_or_nothing = matchup_.kill_or_nothing});
  if (kills_.empty()) kills_.resize(1);

  while (step()) {
    steps_ -= 4;
    if (steps_when_paid_ - steps_ >= 1024 && !pay()) return;
  }
}

/// Tries one more extension of the deepest gang, or leaves that gang. False when the search is through.
bool GangSearch::step() {
  Frame& frame = path_.back();
  const int index = frame.next++;
  const bool skips_forced = frame.size < matchup_.forced_size && index > first_open(frame);
  if (index >= std::ssize(priced_) || skips_forced || extension_bound(frame, index) < threshold_ ||
      finish_with_kills(frame, index)) {
    // A gang is considered after its extensions: where each blocker pays, the best then comes first.
    consider(frame);
    path_.pop_back();
    if (path_.empty()) return false;
    remove_member();
    return true;
  }

  const Candidate& candidate = matchup_.candidates[index];
  const bool helps = may_help(frame, candidate);
  if (!helps && !(goal_->every_block && may_hinder(frame, candidate))) return true;
  Frame child = extended(frame, index);
  if (!helps) child.needless_toughness += std::min<std::int64_t>(candidate.kill.damage, max_number);
  add_member(members_, {candidate.kind, 1});
  child.next = first_open(child);
  if (child.size < matchup_.attacker->max_blockers && child.next < std::ssize(priced_) &&
      extension_bound(child, child.next) >= threshold_) {
    descend(child);
  } else {
    consider(child);
    remove_member();
  }
  return true;
}

/// The first candidate that can extend the gang, whose members must be the current ones.
int GangSearch::first_open(const Frame& frame) const {
  if (frame.last < 0) return 0;
  return members_.back().count < matchup_.candidates[frame.last].count ? frame.last : frame.last + 1;
}

/// Leaves the gang's remaining extensions to the quicker search, if they are of its sort.
bool GangSearch::finish_with_kills(const Frame& frame, int index) {
  if (plain_ || !needs_only_a_kill(frame, index) || matchup_.first_power > 0 || frame.shrinks_early) return false;
  const std::int64_t missing = matchup_.deadly - frame.harm;
  if (missing <= 0) return true;
  if (matchup_.attacker->max_blockers != no_limit) return false;
  if (!kill_search_ready_) {
    kill_search_.clear(model_->damage_unit(), model_->score_unit());
    for (const Candidate& candidate : matchup_.candidates.subspan(matchup_.first_ordinary)) {
      if (candidate.harm > 0) kill_search_.add({candidate.kind, candidate.count, candidate.harm, candidate.kill});
    }
    kill_search_.set_prices(duals_->defenders, duals_->score);
    kill_search_ready_ = true;
  }
  if (!kill_search_.can_handle(matchup_.second_power, missing)) return false;
  complete({index - matchup_.first_ordinary, index == frame.last ? members_.back().count : 0, missing,
            matchup_.second_power, std::span(kills_).subspan(frame.list, frame.list_size),
            frame.credit + kill_worth_ - lifelink_cost(matchup_.second_power) - threshold_});
  return true;
}

void GangSearch::remove_member() {
  if (--members_.back().count == 0) members_.pop_back();
}

GangSearch::Frame GangSearch::extended(const Frame& frame, int index) const {
  const Candidate& candidate = matchup_.candidates[index];
  const Fighter& attacking = *matchup_.attacker;
  Frame child = frame;
  child.last = index;
  ++child.size;
  child.credit += priced_[index].credit;
  child.harm += candidate.harm;
  child.first_harm += candidate.first_harm;
  child.counters += candidate.counters;
  child.least_soak += candidate.least_soak;
  child.most_soak += candidate.most_soak;
  child.shrinks_early |= candidate.strikes_early && candidate.counters > 0;
  child.strikes_early |= candidate.strikes_early;
  child.gains_life |= candidate.life_gained > 0;
  child.kill_or_nothing &= !candidate.always_useful;
  if (candidate.kill.damage <= matchup_.first_power + matchup_.second_power - frame.all_kills.damage) {
    child.all_kills = frame.all_kills + candidate.kill;
    if (candidate.kill.damage <= matchup_.first_power - frame.early_kills.damage) {
      child.early_kills = frame.early_kills + candidate.kill;
      child.averted += candidate.late_harm;
    }
  }
  child.improved = child.size <= matchup_.quorum || child.useful_harm() >= matchup_.deadly || candidate.always_useful ||
                   candidate.counters > 0 || may_spill(frame) || rampage_can_help(child) || goal_->every_block;

  const std::span list(kills_.data() + frame.list, frame.list_size);
  const auto raise = [&](std::int64_t& killed, std::int64_t power) {
    if (candidate.kill.damage > power) return;
    killed = std::max(killed, candidate.kill.value + best_kill(list, power - candidate.kill.damage));
  };
  if (attacking.rampage == 0) {
    raise(child.killed_first, matchup_.first_power);
    raise(child.killed, matchup_.first_power + matchup_.second_power);
  } else {
    const Body body = attacking_body(attacking, child.size);
    raise(child.killed_first, assigned_power(body, attacking, strikes_first));
    raise(child.killed, total_power(body, attacking));
  }
  return child;
}

void GangSearch::descend(const Frame& child) {
  Frame& frame = path_.emplace_back(child);
  const Kill kill = matchup_.candidates[frame.last].kill;
  const std::int64_t power =
      matchup_.attacker->rampage > 0 ? unkillable / 2 : matchup_.first_power + matchup_.second_power;
  if (kill.damage > power || frame.list_size > longest_kill_list) return;
  const std::uint32_t end = frame.list + frame.list_size;
  if (kills_.size() < end + 2 * frame.list_size) kills_.resize(2 * (end + frame.list_size));
  steps_ -= frame.list_size;
  frame.list_size = add_victim({kills_.data() + frame.list, frame.list_size}, kill, power, kills_.data() + end);
  frame.list = end;
}

void GangSearch::consider(const Frame& frame) {
  if (!frame.improved || frame.size < std::max({2, matchup_.attacker->min_blockers, matchup_.forced_size})) return;
  if (own_bound(frame) >= threshold_) offer(members_);
}

void GangSearch::offer(std::span<const Member> members) {
  const std::uint64_t nodes = budget_->nodes();
  const int index = cache_->find(attacker_, members, *budget_);
  if (index < 0) return;
  steps_ -= 4 * std::ssize(members);
  // A long appraisal has paid the budget itself, but it tries the patience too.
  const auto paid = static_cast<std::int64_t>((budget_->nodes() - nodes) * Budget::steps_per_node / 2);
  steps_ -= paid;
  steps_when_paid_ -= paid;
  const std::int64_t worth = duals_->worth(cache_->gangs()[index].change, members);
  if (worth >= threshold_ && !model_->loses_alone(attacker_, cache_->gangs()[index].change, *goal_))
    threshold_ = (*visit_)(index, worth);
}

}  // namespace maximin::combat
