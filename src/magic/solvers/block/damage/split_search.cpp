#include "block/damage/split_search.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <tuple>

namespace maximin::combat {
namespace {

/// Adds to `split` what it leaves of the attacker's power. A blocker that dies anyway takes it best, and one that is
/// shielded worst, because prevented damage feeds no lifelink.
void assign_the_rest(const FightState& state, Split& split, Trait strike) {
  std::size_t sink = 0;
  int best_rank = 0;
  for (std::size_t i = 0; i < split.size(); ++i) {
    const Fighter& blocker = *state.blockers()[i];
    if (state.bodies()[i].dead) continue;
    int rank = is_shielded(blocker, state.attacker()) ? 1 : 2;
    if (split[i] >= killing_damage(state.bodies()[i], blocker, state.attacker())) rank = 3;
    if (rank > best_rank) std::tie(sink, best_rank) = std::pair(i, rank);
  }
  if (best_rank > 0) split[sink] += state.power_to_assign(strike) - std::reduce(split.begin(), split.end());
}

}  // namespace

bool SplitSearch::run(const Fighter& attacker, std::span<const Fighter* const> blockers, Budget& budget,
                      const Visit& visit) {
  start_.begin(attacker, blockers);
  living_blockers_ = blockers.size() - std::ranges::count_if(start_.bodies(), &Body::dead);
  first_power_ = start_.power_to_assign(strikes_first);
  // The blockers' first strike is dealt at the same time as the attacker's, so no split changes it.
  ending_.state = start_;
  ending_.first.assign(blockers.size(), 0);
  ending_.state.deal(ending_.first, strikes_first);
  attacker_after_first_ = ending_.state.attacker_body();
  deadly_harm_ = std::max<std::int64_t>(attacker_after_first_.toughness - attacker_after_first_.marked, 1);
  second_power_ = ending_.state.power_to_assign(strikes_second);

  survey_harm();

  const bool tramples = attacker.has(has_trample) && living_blockers_ > 0;
  std::int64_t lethal = 0;
  for (const Body& body : start_.bodies()) lethal += body.dead ? 0 : lethal_damage(body, attacker);
  for (const bool over_first : {false, true}) {
    for (const bool over_second : {false, true}) {
      if (over_first && (!tramples || first_power_ <= 0)) continue;
      if (over_second && (!tramples || second_power_ <= 0)) continue;
      over_first_ = over_first;
      over_second_ = over_second;
      // To trample over, it must have dealt every blocker lethal damage.
      if ((over_first && lethal > first_power_) || (over_second && lethal > first_power_ + second_power_)) continue;
      // Without deathtouch, damage adds up over the steps, and dealing it early is never worse.
      pooled_ = !over_first && !attacker.has(has_deathtouch);
      if (!search(budget, visit)) return false;
    }
  }
  if (attacker.has(has_lifelink) && first_power_ > 0 && second_power_ > 0) spare_one(visit);
  return true;
}

bool SplitSearch::search(Budget& budget, const Visit& visit) {
  const auto blockers = start_.blockers();
  options_.clear();
  layers_.clear();
  plans_.assign(1, Plan());
  settle_harm(plans_[0], 0);
  frontier_ = 0;
  for (std::size_t first = 0, end = 0; first < blockers.size(); first = end) {
    while (end < blockers.size() && blockers[end] == blockers[first]) ++end;
    if (!start_.bodies()[first].dead && !add_group({first, end - first}, budget)) return false;
  }
  for (std::size_t plan = frontier_; plan < plans_.size(); ++plan) {
    if (!budget.spend_steps(16 * blockers.size())) return false;
    if (is_outdone(plan)) continue;
    unfold(plan);
    play(visit);
  }
  return true;
}

bool SplitSearch::list_options(std::size_t blocker, Budget& budget) {
  const Fighter& attacker = start_.attacker();
  const Fighter& fighter = *start_.blockers()[blocker];
  const Body& body = start_.bodies()[blocker];
  const auto add = [&](std::int64_t damage) {
    Body wounded = body;
    deal_damage(wounded, fighter, attacker, damage);
    if (damage <= first_power_) list_second_steps(fighter, wounded, {.first = damage});
  };
  std::int64_t enough = killing_damage(body, fighter, attacker);
  // Marking an indestructible blocker in full spares a deathtouch trampler its one point in the second step.
  if (enough == unkillable && over_second_ && !pooled_ && !is_shielded(fighter, attacker)) {
    enough = std::max<std::int64_t>(body.toughness - body.marked, 0);
  }
  std::int64_t least = over_first_ ? lethal_damage(body, attacker) : 0;
  if (living_blockers_ == 1 && !over_first_) least = std::min(first_power_, enough);

  // Under wither each amount of second-step damage is an option of its own.
  const bool counts_counters = attacker.has(has_wither) && enough != unkillable && living_blockers_ > 1;
  if (counts_counters && !budget.allows_memory(2 * std::min(enough, second_power_) * sizeof(Plan))) return false;
  add(least);
  if (enough == unkillable || enough <= least) return true;
  // Short of `enough`, only counters achieve anything that the second step cannot do as well.
  for (std::int64_t damage = attacker.has(has_wither) ? least + 1 : enough; damage <= std::min(enough, first_power_);
       ++damage) {
    if (!budget.spend_steps(second_power_ + 8) || !budget.allows_memory(2 * options_.size() * sizeof(Plan)))
      return false;
    add(damage);
  }
  return true;
}

/// Notes in `plan` what a blocker with this body does in the second step.
void SplitSearch::note_last_blow(const Fighter& blocker, const Body& body, Plan& plan) const {
  if (attacker_after_first_.dead) return;
  const Fighter& attacker = start_.attacker();
  Body target = attacker_after_first_;
  const std::int64_t dealt = deal_damage(target, attacker, blocker, assigned_power(body, blocker, strikes_second));
  plan.harm = target.dead ? deadly_harm_ : attacker.has(is_indestructible) ? 0 : dealt;
  plan.counters = blocker.has(has_wither) ? dealt : 0;
  plan.life_gained = blocker.has(has_lifelink) ? dealt : 0;
}

/// For a large gang, fills `least_harms_`: a knapsack in which the first strike buys off the blockers' harm.
void SplitSearch::survey_harm() {
  constexpr std::size_t small_gang = 4;
  constexpr std::int64_t widest = 64;
  const Fighter& attacker = start_.attacker();
  const auto blockers = start_.blockers();
  least_harms_.clear();
  if (living_blockers_ <= small_gang || first_power_ == 0 || (attacker.has(has_wither) && first_power_ > 16 * widest))
    return;
  // Rounding damage down to a coarser unit favours the attacker, so the entries stay true as lower bounds.
  damage_unit_ = first_power_ / widest + 1;
  harm_width_ = first_power_ / damage_unit_ + 1;
  least_harms_.resize((blockers.size() + 1) * harm_width_);
  most_harms_.assign(blockers.size() + 1, 0);
  for (std::size_t i = blockers.size(); i-- > 0;) {
    std::int64_t* row = least_harms_.data() + i * harm_width_;
    const std::int64_t* later = row + harm_width_;
    const auto try_damage = [&](std::int64_t damage) {
      Body body = start_.bodies()[i];
      deal_damage(body, *blockers[i], attacker, damage);
      Plan plan;
      note_last_blow(*blockers[i], body, plan);
      for (std::int64_t cost = damage / damage_unit_, spent = cost; spent < harm_width_; ++spent)
        row[spent] = std::min(row[spent], later[spent - cost] + plan.harm);
      return plan.harm;
    };
    std::fill_n(row, harm_width_, std::numeric_limits<std::int64_t>::max());
    most_harms_[i] = most_harms_[i + 1] + try_damage(0);
    const std::int64_t killing = killing_damage(start_.bodies()[i], *blockers[i], attacker);
    if (most_harms_[i] == most_harms_[i + 1] || killing == unkillable) continue;
    for (std::int64_t damage = attacker.has(has_wither) ? 1 : killing; damage <= std::min(killing, first_power_);
         ++damage)
      try_damage(damage);
  }
}

/// Once the attacker dies, or lives, whatever it does to the blockers from `next` on, the harm so far no longer tells
/// plans apart.
void SplitSearch::settle_harm(Plan& plan, std::size_t next) const {
  if (least_harms_.empty()) return;
  if (plan.harm + most_harms_[next] < deadly_harm_) plan.harm = 0;
  const std::int64_t left = first_power_ - plan.first;
  if (plan.harm + least_harms_[next * harm_width_ + (damage_unit_ == 1 ? left : left / damage_unit_)] >= deadly_harm_)
    plan.harm = deadly_harm_;
}

void SplitSearch::list_second_steps(const Fighter& blocker, const Body& body, Plan plan) {
  const Fighter& attacker = start_.attacker();
  note_last_blow(blocker, body, plan);
  const auto add = [&](std::int64_t damage) {
    Body wounded = body;
    deal_damage(wounded, blocker, attacker, damage);
    plan.second = damage;
    plan.value_killed = value_lost(wounded, blocker);
    options_.push_back(plan);
  };
  if (body.dead || second_power_ == 0) return add(0);

  const std::int64_t enough = killing_damage(body, blocker, attacker);
  std::int64_t least = over_second_ ? lethal_damage(body, attacker) : 0;
  if (living_blockers_ == 1 && !over_second_) least = std::min(second_power_, enough);
  add(least);
  const std::int64_t most = std::min(enough, second_power_ + (pooled_ ? first_power_ - plan.first : 0));
  if (enough == unkillable || enough <= least) return;
  for (std::int64_t damage = attacker.has(has_wither) ? least + 1 : enough; damage <= most; ++damage) add(damage);
}

bool SplitSearch::add_group(Layer group, Budget& budget) {
  const std::size_t first_option = options_.size();
  if (!list_options(group.first_blocker, budget)) return false;
  const std::size_t options = options_.size() - first_option;
  const auto take = [&](std::size_t size, std::size_t allowed_options) {
    const Layer layer{group.first_blocker, std::min(size, group.size)};
    group = {group.first_blocker + layer.size, group.size - layer.size};
    return add_layer(layer, first_option, first_option + allowed_options, budget);
  };
  if (options <= 1) return take(group.size, options);
  // Every option but the first costs damage, so only so many of the group can get one.
  const auto reachable = static_cast<std::size_t>(first_power_ + second_power_);
  if (group.size > reachable && !take(group.size - reachable, 1)) return false;
  // With two options only their count matters, and bundles of 1, 2, 4... make every count.
  for (std::size_t size = 1; group.size > 0; size *= options == 2 ? 2 : 1) {
    if (!take(size, options)) return false;
  }
  return true;
}

/// Fills `candidates_` with each plan of the frontier followed by each of the options.
void SplitSearch::extend_plans(Layer layer, std::size_t first_option, std::size_t end_option) {
  const auto size = static_cast<std::int64_t>(layer.size);
  const std::int64_t deadly_counters = std::max<std::int64_t>(attacker_after_first_.toughness, 1);
  const bool only_harms = pooled_ && second_power_ > 0 && !least_harms_.empty() &&
                          !start_.blockers()[layer.first_blocker]->has(has_lifelink | has_wither);
  candidates_.clear();
  for (auto parent = static_cast<std::uint32_t>(frontier_); parent < plans_.size(); ++parent) {
    const Plan& before = plans_[parent];
    // If the attacker's fate is settled, this blocker's damage can wait for the second step. Such options come first.
    const bool can_wait =
        only_harms && (before.harm == deadly_harm_ || before.harm + most_harms_[layer.first_blocker] < deadly_harm_);
    const std::int64_t most_first = can_wait ? before.first : first_power_;
    for (auto index = static_cast<std::uint32_t>(first_option); index < end_option; ++index) {
      const Plan& option = options_[index];
      Plan plan{before.first + size * option.first,
                before.second + size * option.second,
                before.value_killed + size * option.value_killed,
                std::min(before.harm + size * option.harm, deadly_harm_),
                std::min(before.counters + size * option.counters, deadly_counters),
                before.life_gained + size * option.life_gained,
                parent,
                index};
      if (plan.first > most_first) break;
      if (plan.second > second_power_ + (pooled_ ? first_power_ - plan.first : 0)) continue;
      settle_harm(plan, layer.first_blocker + layer.size);
      candidates_.push_back(plan);
    }
  }
}

/// Whether `one` takes no more damage than `other`, given that it takes no more in the first step, and does as well.
inline bool SplitSearch::beats(const Plan& one, const Plan& other) const {
  // Pooled damage that the first step saves is there for the second.
  return one.value_killed >= other.value_killed && one.harm <= other.harm &&
         one.second + (pooled_ ? one.first - other.first : 0) <= other.second && one.counters <= other.counters &&
         one.life_gained <= other.life_gained;
}

/// A quick first sieve for many candidates: each meets the last one kept that takes the same damage, if a small hash
/// table still knows it, and the beaten one goes.
void SplitSearch::thin_candidates() {
  constexpr std::size_t slots = 2048;
  rivals_.assign(slots, std::numeric_limits<std::uint32_t>::max());
  std::uint32_t kept = 0;
  for (const Plan& plan : candidates_) {
    std::uint32_t& rival =
        rivals_[static_cast<std::uint64_t>((plan.harm * 37 + plan.first) * 47 + plan.second) % slots];
    if (rival < kept && candidates_[rival].first == plan.first && candidates_[rival].second == plan.second) {
      if (beats(candidates_[rival], plan)) continue;
      if (beats(plan, candidates_[rival])) {
        candidates_[rival] = plan;
        continue;
      }
    }
    candidates_[rival = kept++] = plan;
  }
  candidates_.resize(kept);
}

bool SplitSearch::add_layer(Layer layer, std::size_t first_option, std::size_t end_option, Budget& budget) {
  const std::size_t combinations = (plans_.size() - frontier_) * (end_option - first_option);
  if (!budget.allows_memory(2 * (plans_.size() + combinations) * sizeof(Plan))) return false;
  if (!budget.spend_steps(2 * combinations)) return false;
  extend_plans(layer, first_option, end_option);
  if (candidates_.size() > 48) thin_candidates();
  if (!budget.spend_steps(6 * candidates_.size())) return false;

  // In this order a plan can be beaten only by an earlier one. So a plan that leaves a lifelinker a blocker to damage
  // in the second step never gives way to one that kills them all, which takes more damage in the first.
  std::ranges::sort(candidates_, [](const Plan& a, const Plan& b) {
    return std::tie(a.first, a.second, b.value_killed, a.harm, a.counters, a.life_gained, a.option, a.parent) <
           std::tie(b.first, b.second, a.value_killed, b.harm, b.counters, b.life_gained, b.option, b.parent);
  });
  layers_.push_back(layer);
  frontier_ = plans_.size();
  std::int64_t most_killed = -1;
  for (const Plan& plan : candidates_) {
    if (plan.value_killed <= most_killed) {
      const auto end = plans_.rend() - static_cast<std::ptrdiff_t>(frontier_);
      const auto better = std::find_if(plans_.rbegin(), end, [&](const Plan& kept) { return beats(kept, plan); });
      if (!budget.spend_steps(better - plans_.rbegin())) return false;
      if (better != end) continue;
    }
    most_killed = std::max(most_killed, plan.value_killed);
    plans_.push_back(plan);
  }
  return true;
}

/// Whether another finished plan achieves more. Damage left over now counts only if some of it tramples over, or for a
/// double-striking lifelinker, whom `spare_one` serves.
bool SplitSearch::is_outdone(std::size_t index) const {
  constexpr std::size_t most_compared = 4096;
  if (over_first_ || over_second_ || plans_.size() - frontier_ > most_compared) return false;
  const Plan& plan = plans_[index];
  // An indestructible attacker outlives any harm; there the comparison of counters alone keeps this sound.
  const auto survives = [this](const Plan& some) { return some.harm < deadly_harm_; };
  return std::any_of(plans_.begin() + static_cast<std::ptrdiff_t>(frontier_), plans_.end(), [&](const Plan& other) {
    return other.value_killed > plan.value_killed && other.counters <= plan.counters &&
           other.life_gained <= plan.life_gained && (survives(other) || !survives(plan));
  });
}

void SplitSearch::unfold(std::size_t plan) {
  std::int64_t spare = pooled_ ? first_power_ - plans_[plan].first : 0;
  ending_.first.assign(start_.blockers().size(), 0);
  ending_.second.assign(start_.blockers().size(), 0);
  for (auto layer = layers_.rbegin(); layer != layers_.rend(); ++layer, plan = plans_[plan].parent) {
    const Plan& option = options_[plans_[plan].option];
    for (std::size_t i = layer->first_blocker; i < layer->first_blocker + layer->size; ++i) {
      const std::int64_t early =
          is_shielded(*start_.blockers()[i], start_.attacker()) ? 0 : std::min(spare, option.second);
      spare -= early;
      ending_.first[i] = option.first + early;
      ending_.second[i] = option.second - early;
    }
  }
  if (!over_first_) assign_the_rest(start_, ending_.first, strikes_first);
}

void SplitSearch::play(const Visit& visit) {
  FightState& state = ending_.state;
  state = start_;
  state.deal(ending_.first, strikes_first);
  for (std::size_t i = 0; i < ending_.second.size(); ++i) {
    if (state.bodies()[i].dead) ending_.second[i] = 0;
  }
  if (!over_second_) assign_the_rest(state, ending_.second, strikes_second);
  // Pooling cannot pay a shielded blocker's share ahead, so a plan to trample over may turn out to fall short.
  if (!state.allows(ending_.second, strikes_second)) return;
  state.deal(ending_.second, strikes_second);
  visit(ending_);
}

// A double-striking lifelinker that can kill all its blockers in the first step may do better to leave one, so as to
// gain life in the second too. Leaving just one, and that one as near death as can be, is then best in every other
// respect.
void SplitSearch::spare_one(const Visit& visit) {
  const auto blockers = start_.blockers();
  Split killing(blockers.size());
  std::int64_t total = 0;
  std::size_t prey = 0;
  std::size_t shielded = blockers.size();
  for (std::size_t i = 0; i < blockers.size(); ++i) {
    if (start_.bodies()[i].dead) continue;
    if (is_shielded(*blockers[i], start_.attacker())) {
      shielded = i;
      continue;
    }
    killing[i] = killing_damage(start_.bodies()[i], *blockers[i], start_.attacker());
    total += killing[i];
    ++prey;
    if (total > first_power_) return;
  }
  if (prey == 1 && shielded == blockers.size()) return;
  over_second_ = false;
  for (std::size_t spared = 0; spared < blockers.size(); ++spared) {
    if (killing[spared] == 0 || (spared > 0 && blockers[spared] == blockers[spared - 1])) continue;
    ending_.first = killing;
    --ending_.first[spared];
    if (prey == 1) ending_.first[shielded] = first_power_ - ending_.first[spared];
    assign_the_rest(start_, ending_.first, strikes_first);
    ending_.second.assign(blockers.size(), 0);
    play(visit);
  }
}

}  // namespace maximin::combat
