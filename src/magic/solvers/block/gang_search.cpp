#include "block/gang_search.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace maximin::combat {
namespace {

/// A longer Pareto list is no longer kept up. It then holds only some of the members, and still bounds the loss.
constexpr std::uint32_t longest_kill_list = 256;

}  // namespace

void GangSearch::reset(const Model& model, const Goal& goal, GangCache& cache) {
  model_ = &model;
  goal_ = &goal;
  cache_ = &cache;
  drafts_.reset(model, goal);
  plain_ = model.is_plain() && goal.aim == Goal::Aim::score && !goal.every_block;
  kill_search_ready_ = false;
}

void GangSearch::set_tariff(const Tariff& tariff) {
  tariff_ = &tariff;
  if (!plain_) return;
  if (!kill_search_ready_) {
    kill_search_.clear(model_->damage_unit(), model_->granule());
    for (const int kind : drafts_.by_power()) {
      const auto& [fighter, count] = std::tie(model_->kinds().defender(kind), model_->kinds().defenders()[kind].count);
      if (fighter.power > 0)
        kill_search_.add({kind, count, fighter.power, {fighter.toughness - fighter.damage, fighter.value}});
    }
    kill_search_ready_ = true;
  }
  kill_search_.quote(tariff.defenders, tariff.score);
}

bool GangSearch::run(int attacker, std::int64_t threshold, std::int64_t patience, Budget& budget, const Visit& visit) {
  attacker_ = attacker;
  threshold_ = threshold;
  budget_ = &budget;
  visit_ = &visit;
  steps_ = steps_when_paid_ = patience;
  members_.clear();
  const Fighter& foe = model_->kinds().attacker(attacker);
  if (plain_ && kill_search_.can_handle(foe.power, foe.toughness - foe.damage)) {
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
  const Fighter& foe = model_->kinds().attacker(attacker_);
  const std::int64_t deadly = foe.toughness - foe.damage;
  const std::int64_t worth = tariff_->score * foe.value - tariff_->worth(model_->unblocked(attacker_));
  complete({kill_search_.first_below(deadly), 0, deadly, std::max(foe.power, 0), {&nothing, 1}, worth - threshold_});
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
  draft_ = drafts_.of(attacker_);
  const Fighter& foe = *draft_.attacker;
  if (draft_.recruits.empty() || draft_.recruits[0].count_left < std::max(2, foe.min_blockers)) return;
  steps_ -= 2 * std::ssize(draft_.recruits);
  quote();
  if (!plain_) kill_search_ready_ = false;

  // What holds for any gang at all.
  Tally blocked;
  std::fill_n(blocked.load.begin(), life_checks, foe.afflict);
  blocked.score = (foe.has(is_decayed) ? foe.value : 0) - model_->weights().life.thousandths() * foe.afflict;
  blocked.load[requirements_missed] = -foe.requirements;
  blocked.load[company_missed] = -2;
  blocked.add(model_->unblocked(attacker_), -1);
  // Each recruit's harm is net of rampage, but the first blocker causes none.
  path_.assign(1, {.credit = tariff_->worth(blocked),
                   .harm = foe.rampage,
                   .first_harm = foe.rampage,
                   .list_size = 1,
                   .doom_or_nothing = draft_.doom_or_nothing});
  if (kills_.empty()) kills_.resize(1);

  has_outlook_ = false;
  for (const std::int64_t at_start = steps_; step();) {
    steps_ -= 4;
    if (steps_when_paid_ - steps_ < 1024) continue;
    if (!pay()) return;
    if (!has_outlook_) look_ahead(at_start - steps_);
  }
}

/// Tries one more extension of the deepest gang, or leaves that gang. False when the search is through.
bool GangSearch::step() {
  Frame& frame = path_.back();
  const int index = frame.next++;
  const bool skips_forced = frame.size < draft_.forced_size && index > first_open(frame);
  if (index >= std::ssize(quotes_) || skips_forced || extension_bound(frame, index) < threshold_ ||
      finish_with_kills(frame, index)) {
    // A gang is considered after its extensions: where each blocker pays, the best then comes first.
    consider(frame);
    path_.pop_back();
    if (path_.empty()) return false;
    remove_member();
    return true;
  }

  const Recruit& recruit = draft_.recruits[index];
  const bool helps = may_help(frame, recruit);
  if (!helps && !(goal_->every_block && may_hinder(frame, recruit))) return true;
  Frame child = extended(frame, index);
  if (!helps) child.hangers_on += std::min<std::int64_t>(recruit.kill.damage, max_number);
  add_member(members_, {recruit.kind, 1});
  child.next = first_open(child);
  if (child.size < draft_.attacker->max_blockers && child.next < std::ssize(quotes_) &&
      extension_bound(child, child.next) >= threshold_) {
    descend(child);
  } else {
    consider(child);
    remove_member();
  }
  return true;
}

/// The first recruit that can extend the gang, whose members must be the current ones.
int GangSearch::first_open(const Frame& frame) const {
  if (frame.last < 0) return 0;
  return members_.back().count < draft_.recruits[frame.last].count ? frame.last : frame.last + 1;
}

/// Leaves the gang's remaining extensions to the quicker search, if they are of its sort.
bool GangSearch::finish_with_kills(const Frame& frame, int index) {
  if (plain_ || !needs_only_a_kill(frame, index) || draft_.first_power > 0 || frame.shrinks_early) return false;
  const std::int64_t missing = draft_.deadly - frame.harm;
  if (missing <= 0) return true;
  if (draft_.attacker->max_blockers != no_limit) return false;
  if (!kill_search_ready_) {
    kill_search_.clear(model_->damage_unit(), model_->granule());
    for (const Recruit& recruit : draft_.recruits.subspan(draft_.first_ordinary)) {
      if (recruit.harm > 0) kill_search_.add({recruit.kind, recruit.count, recruit.harm, recruit.kill});
    }
    kill_search_.quote(tariff_->defenders, tariff_->score);
    kill_search_ready_ = true;
  }
  if (!kill_search_.can_handle(draft_.second_power, missing)) return false;
  complete({index - draft_.first_ordinary, index == frame.last ? members_.back().count : 0, missing,
            draft_.second_power, std::span(kills_).subspan(frame.list, frame.list_size),
            frame.credit + kill_worth_ - feeding_cost(draft_.second_power) - threshold_});
  return true;
}

void GangSearch::remove_member() {
  if (--members_.back().count == 0) members_.pop_back();
}

GangSearch::Frame GangSearch::extended(const Frame& frame, int index) const {
  const Recruit& recruit = draft_.recruits[index];
  const Fighter& foe = *draft_.attacker;
  Frame child = frame;
  child.last = index;
  ++child.size;
  child.credit += quotes_[index].credit;
  child.harm += recruit.harm;
  child.first_harm += recruit.first_harm;
  child.counters += recruit.counters;
  child.least_soak += recruit.least_soak;
  child.most_soak += recruit.most_soak;
  child.shrinks_early |= recruit.strikes_early && recruit.counters > 0;
  child.strikes_early |= recruit.strikes_early;
  child.gains_life |= recruit.life_gained > 0;
  child.doom_or_nothing &= !recruit.always_useful;
  if (recruit.kill.damage <= draft_.first_power + draft_.second_power - frame.all_kills.damage) {
    child.all_kills = frame.all_kills + recruit.kill;
    if (recruit.kill.damage <= draft_.first_power - frame.early_kills.damage) {
      child.early_kills = frame.early_kills + recruit.kill;
      child.averted += recruit.late_harm;
    }
  }
  child.improved = child.size <= draft_.quorum || child.telling_harm() >= draft_.deadly || recruit.always_useful ||
                   recruit.counters > 0 || may_spill(frame) || rampage_can_help(child) || goal_->every_block;

  const std::span list(kills_.data() + frame.list, frame.list_size);
  const auto raise = [&](std::int64_t& killed, std::int64_t power) {
    if (recruit.kill.damage > power) return;
    killed = std::max(killed, recruit.kill.value + best_kill(list, power - recruit.kill.damage));
  };
  if (foe.rampage == 0) {
    raise(child.killed_first, draft_.first_power);
    raise(child.killed, draft_.first_power + draft_.second_power);
  } else {
    const Body body = attacking_body(foe, child.size);
    raise(child.killed_first, assigned_power(body, foe, strikes_first));
    raise(child.killed, total_power(body, foe));
  }
  return child;
}

void GangSearch::descend(const Frame& child) {
  Frame& frame = path_.emplace_back(child);
  const Kill kill = draft_.recruits[frame.last].kill;
  const std::int64_t power = draft_.attacker->rampage > 0 ? unkillable / 2 : draft_.first_power + draft_.second_power;
  if (kill.damage > power || frame.list_size > longest_kill_list) return;
  const std::uint32_t end = frame.list + frame.list_size;
  if (kills_.size() < end + 2 * frame.list_size) kills_.resize(2 * (end + frame.list_size));
  steps_ -= frame.list_size;
  frame.list_size = add_victim({kills_.data() + frame.list, frame.list_size}, kill, power, kills_.data() + end);
  frame.list = end;
}

void GangSearch::consider(const Frame& frame) {
  if (!frame.improved || frame.size < std::max({2, draft_.attacker->min_blockers, draft_.forced_size})) return;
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
  std::int64_t worth = tariff_->worth(cache_->gangs()[index].change);
  for (const Member& member : members) worth -= member.count * tariff_->defenders[member.kind];
  if (worth >= threshold_) threshold_ = (*visit_)(index, worth);
}

}  // namespace maximin::combat
