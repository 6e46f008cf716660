#include "block/pricing/game_search.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace maximin::combat {
namespace {

/// More plans make the bound tighter and each step dearer. Under wither every point of damage makes another plan.
std::size_t plans_to_keep(const Fighter& attacker) { return attacker.has(has_wither) ? 96 : 32; }

}  // namespace

GameSearch::Result GameSearch::run(const SplitGame::Rules& rules, int attacker, GangCache& cache,
                                   std::int64_t threshold, std::int64_t patience, Budget& budget,
                                   const VisitGang& visit) {
  rules_ = rules;
  attacker_ = attacker;
  cache_ = &cache;
  budget_ = &budget;
  visit_ = &visit;
  threshold_ = std::max(threshold, SplitGame::worthless);
  patience_ = patience;
  for (const auto ending : {SplitGame::Ending::in_first_step, SplitGame::Ending::in_last_step}) {
    if (!game_.set_up(rules, ending)) continue;
    if (!game_.fits()) return Result::unfit;
    const std::int64_t steps = game_.solve() + 32 * std::ssize(game_.blockers());
    if (!budget.spend_steps(steps)) return Result::gave_up;
    patience_ = std::max(patience_, steps);
    ends_early_ = ending == SplitGame::Ending::in_first_step;
    search();
    if (patience_ <= 0) return Result::gave_up;
  }
  return Result::complete;
}

void GameSearch::search() {
  const auto blockers = game_.blockers();
  plans_.assign(1, {game_.start(), game_.number(game_.start())});
  const Frame nobody{.end_plan = 1};
  if (bound(nobody, 0) < threshold_) return;
  harm_left_.assign(blockers.size() + 1, 0);
  for (std::size_t i = blockers.size(); i-- > 0;)
    harm_left_[i] = harm_left_[i + 1] + blockers[i].most * blockers[i].candidate->harm;
  least_harms_.assign(game_.start().first + 1, 0);
  if (std::ssize(places_) < game_.positions()) places_.resize(game_.positions());
  path_.clear();
  children_.clear();
  extend(0, nobody);
  pay();
}

void GameSearch::pay() {
  patience_ -= unpaid_;
  if (!budget_->spend_steps(std::exchange(unpaid_, 0))) patience_ = 0;
}

/// Visits the gangs that add blockers from `index` on to `frame`, whose members are in `path_`.
void GameSearch::extend(int index, const Frame& frame) {
  if (index == std::ssize(game_.blockers())) return offer(frame);
  if (unpaid_ > 2048) pay();
  const auto sizes = std::tuple(children_.size(), plans_.size(), least_harms_.size());
  const auto [first_child, plans, least_harms] = sizes;
  list_children(index, frame);
  std::sort(children_.data() + first_child, children_.data() + children_.size(), [](const Frame& a, const Frame& b) {
    return std::pair(-a.bound, a.copies) < std::pair(-b.bound, b.copies);
  });
  for (std::size_t place = first_child; place < children_.size() && patience_ > 0; ++place) {
    const Frame child = children_[place];
    if (child.bound < threshold_) break;
    if (child.copies > 0) path_.push_back({index, child.copies});
    extend(index + 1, child);
    if (child.copies > 0) path_.pop_back();
  }
  children_.resize(first_child);
  plans_.resize(plans);
  least_harms_.resize(least_harms);
}

/// Adds to `children_` the gang with each number of this blocker that may lead to one of interest.
void GameSearch::list_children(int index, const Frame& frame) {
  const SplitGame::Blocker& blocker = game_.blockers()[index];
  Frame child = frame;
  child.copies = 0;
  path_.push_back({index, 0});
  do {
    if (child.copies < blocker.least) continue;
    child.bound = bound(child, index + 1);
    if (child.bound >= threshold_) children_.push_back(child);
    if (child.copies == blocker.most) break;
    // The game from this blocker on covers any number of further copies, unless it insists on some.
    if (child.copies > 0 && blocker.least == 0 && bound(child, index) < threshold_) break;
  } while (add_member(index, child));
  path_.pop_back();
}

std::int64_t GameSearch::bound(const Frame& frame, int index) {
  const std::int64_t* values = game_.values(index);
  std::int64_t least = no_cap;
  for (std::uint32_t plan = frame.first_plan; plan < frame.end_plan; ++plan)
    least = std::min(least, plans_[plan].worth + values[plans_[plan].number]);
  unpaid_ += 8 + (frame.end_plan - frame.first_plan) / 2;
  return least;
}

/// Adds one more of the blocker at `index`. False if no gang of interest holds so many.
bool GameSearch::add_member(int index, Frame& frame) {
  const Matchup& matchup = *rules_.matchup;
  const SplitGame::Blocker& blocker = game_.blockers()[index];
  const Candidate& candidate = *blocker.candidate;
  path_.back().count = ++frame.copies;
  ++frame.size;
  frame.harm += candidate.harm;
  frame.first_harm += candidate.first_harm;
  frame.soak += candidate.least_soak;
  if (frame.size > matchup.attacker->max_blockers || (!ends_early_ && frame.first_harm >= matchup.deadly)) return false;
  add_sure_harm(blocker, frame);
  unpaid_ += 4 + 2 * std::ssize(path_);
  if (is_dominated(frame, harm_left_[index] - frame.copies * candidate.harm)) return false;
  add_to_plans(index, frame);
  return true;
}

void GameSearch::add_sure_harm(const SplitGame::Blocker& blocker, Frame& frame) {
  const int power = game_.start().first;
  if (power == 0 || ends_early_) {
    frame.sure_harm = frame.harm;
    return;
  }
  const std::uint32_t before = std::exchange(frame.least_harms, static_cast<std::uint32_t>(least_harms_.size()));
  least_harms_.resize(least_harms_.size() + power + 1, no_cap);
  std::int64_t* least = least_harms_.data() + frame.least_harms;
  for (const SplitGame::Reply& reply : game_.replies(blocker)) {
    for (int spent = reply.first; spent <= power; ++spent)
      least[spent] = std::min(least[spent], least_harms_[before + spent - reply.first] + reply.harm);
  }
  frame.sure_harm = least[power];
  unpaid_ += power;
}

/// Follows each plan with each reply. Of those that reach one position, the attacker keeps the best.
void GameSearch::add_to_plans(int index, Frame& frame) {
  const SplitGame::Blocker& blocker = game_.blockers()[index];
  const auto replies = game_.replies(blocker);
  const auto first = static_cast<std::uint32_t>(plans_.size());
  for (std::uint32_t old = frame.first_plan; old < frame.end_plan; ++old) {
    for (const SplitGame::Reply& reply : replies) {
      Plan plan = plans_[old];
      if (!SplitGame::play(plan.position, reply)) continue;
      plan.number = game_.number(plan.position);
      plan.worth += reply.worth;
      std::uint32_t& place = places_[plan.number];
      if (place >= first && place < plans_.size() && plans_[place].number == plan.number) {
        plans_[place].worth = std::min(plans_[place].worth, plan.worth);
      } else {
        place = static_cast<std::uint32_t>(plans_.size());
        plans_.push_back(plan);
      }
    }
  }
  unpaid_ += 2 * (frame.end_plan - frame.first_plan) * std::ssize(replies);
  if (const std::size_t most_plans = plans_to_keep(*rules_.matchup->attacker); plans_.size() - first > most_plans) {
    const std::int64_t* values = game_.values(frame.copies < blocker.most ? index : index + 1);
    // Of plans that promise the same, those with more damage left have more to gain from later blockers.
    const auto promise = [&](const Plan& plan) { return std::pair(plan.worth + values[plan.number], -plan.number); };
    unpaid_ += 4 * (std::ssize(plans_) - first);
    std::ranges::nth_element(plans_.data() + first, plans_.data() + first + most_plans, plans_.data() + plans_.size(),
                             {}, promise);
    plans_.resize(first + most_plans);
  }
  frame.first_plan = first;
  frame.end_plan = static_cast<std::uint32_t>(plans_.size());
}

// A blocker gives the attacker only more ways to split its damage, so it must give something back: life, a
// requirement met, the number that makes the block legal, trample damage held back, or the attacker's death. If the
// rest of the gang sees to all of these, now and whoever joins later, then the gang without it does as well.
bool GameSearch::is_needless(const Candidate& member, const Frame& frame, std::int64_t harm_to_come) const {
  const Matchup& matchup = *rules_.matchup;
  if (member.always_useful) return false;
  const int power = game_.start().first + game_.start().second;
  if (matchup.trample_matters && member.least_soak > 0 && frame.soak - member.least_soak < power) return false;
  if (ends_early_) return member.first_harm == 0 || frame.first_harm - member.first_harm >= matchup.deadly;
  if (!matchup.kill_matters || frame.sure_harm - member.harm >= matchup.deadly) return true;
  return member.counters == 0 && (member.harm == 0 || frame.harm + harm_to_come < matchup.deadly);
}

/// Whether this gang can be left out, with all that add up to `harm_to_come` to it.
bool GameSearch::is_dominated(const Frame& frame, std::int64_t harm_to_come) const {
  const Matchup& matchup = *rules_.matchup;
  if (frame.size <= matchup.quorum) return false;
  const Fighter& attacker = *matchup.attacker;
  // Where every block counts, a needless member is idle only if it does no harm either. To do harm it must suffer in
  // each worst split, so the damage for all such members <= the attacker's power. The exception is a lifelinker that
  // may otherwise be left with no blocker to deal damage to.
  const bool may_lack_a_target =
      attacker.has(has_lifelink) &&
      (!matchup.lifelink_is_sure || (attacker.has(strikes_first) && attacker.has(strikes_second)));
  std::int64_t damage_left = game_.start().first + game_.start().second;
  for (const auto [index, count] : path_) {
    const Candidate& member = *game_.blockers()[index].candidate;
    if (!is_needless(member, frame, harm_to_come)) continue;
    if (!rules_.goal->every_block) return true;
    if (may_lack_a_target || member.flanked_value > 0) continue;
    damage_left -= count * (attacker.has(has_wither) ? 1 : std::min(member.kill.damage, damage_left + 1));
    if (damage_left < 0) return true;
  }
  return false;
}

void GameSearch::offer(const Frame& frame) {
  if (frame.size < std::max(2, rules_.matchup->attacker->min_blockers) || is_dominated(frame, 0)) return;
  // In the matchup's order, as `GangSearch` has them, so that the cache knows the gang again.
  members_ = path_;
  const auto candidate = [this](const Member& member) { return game_.blockers()[member.kind].candidate; };
  std::ranges::sort(members_, {}, candidate);
  for (Member& member : members_) member.kind = candidate(member)->kind;

  const std::uint64_t nodes = budget_->nodes();
  const int gang = cache_->find(attacker_, members_, *budget_);
  // A long appraisal has paid the budget itself, but it tries the patience too.
  patience_ -= static_cast<std::int64_t>((budget_->nodes() - nodes) * Budget::steps_per_node);
  unpaid_ += 8 * std::ssize(members_);
  if (gang < 0) return pay();
  if (!rules_.restriction->allows(members_, cache_->kills(gang))) return;
  if (rules_.model->loses_alone(attacker_, cache_->gangs()[gang].change, *rules_.goal)) return;
  const std::int64_t worth =
      rules_.duals->worth(cache_->gangs()[gang].change, members_) + (cache_->kills(gang) ? rules_.duals->kill : 0);
  if (worth >= threshold_) threshold_ = (*visit_)(gang, worth);
}

}  // namespace maximin::combat
