#include "race/rules/fights.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "attack/gain.hpp"
#include "fight/deadliest_endings.hpp"

namespace maximin::combat::race {

using planning::require;

void Fights::claim(std::size_t bytes) { planning::require_memory(*budget_, bytes_ += bytes); }

Engagement* Fights::unblocked(int unit, Bonus boost) {
  if (unit >= std::ssize(assailants_of_)) assailants_of_.resize(units_.size());
  for (const Assailant* known : assailants_of_[unit]) {
    if (known->boost == boost) return known->unblocked;
  }
  claim(sizeof(Assailant) + sizeof(Engagement));
  Assailant& assailant = assailants_.emplace_back(Assailant{unit, boost, units_.attacker(unit, boost)});
  assailants_of_[unit].push_back(&assailant);
  assailant.unblocked = &engagements_.emplace_back(Engagement{&assailant, static_cast<int>(engagements_.size())});
  return assailant.unblocked;
}

bool Fights::learn_block(Assailant& assailant, int unit) {
  const Unit& blocker = units_[unit];
  const std::optional<std::vector<int>>& listed = blocker.creature.can_block;
  const bool may = listed ? std::ranges::find(*listed, units_[assailant.unit].index) != listed->end()
                          : evasion_allows(assailant.fighter, blocker.blocker);
  claim(units_.size() - assailant.blockable.size());
  assailant.blockable.resize(units_.size());
  assailant.blockable[unit] = may ? 1 : -1;
  return may;
}

// A fight is made from the one without its last blocker, so that every order of joining leads to one object.
Engagement* Fights::extend(Engagement& fight, int unit) {
  constexpr std::uint64_t steps_per_fight = 64;
  constexpr std::int64_t deadly = std::int64_t{1} << 40;
  require(budget_->spend_steps(steps_per_fight + fight.size));
  Engagement* larger = fight.assailant->unblocked;
  if (fight.blockers.empty() || unit >= fight.blockers.back().kind) {
    claim(sizeof(Engagement) + (fight.blockers.size() + 1) * sizeof(Member));
    larger = &engagements_.emplace_back(
        Engagement{fight.assailant, static_cast<int>(engagements_.size()), fight.blockers, fight.size + 1});
    add_member(larger->blockers, {unit, 1});
    const Fighter& attacker = fight.assailant->fighter;
    const Unit& blocker = units_[unit];
    larger->requirements = fight.requirements + (fight.size == 0 ? attacker.requirements : 0) + attacker.lures +
                           blocker.blocker.requirements +
                           std::ranges::count(blocker.creature.must_block, units_[fight.assailant->unit].index);
    const std::int64_t power = total_power(blocking_body(blocker.blocker, attacker), blocker.blocker);
    larger->blockers_power = fight.blockers_power + (power > 0 && blocker.blocker.has(has_deathtouch) ? deadly : power);
  } else {
    bool has_joined = false;
    for (const auto [other, count] : fight.blockers) {
      if (other > unit && !std::exchange(has_joined, true)) larger = with(larger, unit);
      for (int copy = 0; copy < count; ++copy) larger = with(larger, other);
    }
  }
  claim((units_.size() - fight.with.size()) * sizeof(void*));
  fight.with.resize(units_.size());
  return fight.with[unit] = larger;
}

Engagement* Fights::without(const Engagement* fight, int unit) {
  Engagement* smaller = fight->assailant->unblocked;
  for (const auto [other, count] : fight->blockers) {
    for (int copy = other == unit ? 1 : 0; copy < count; ++copy) smaller = with(smaller, other);
  }
  return smaller;
}

std::span<const Ending> Fights::endings(const Engagement& fight) {
  fighters_.clear();
  bool all_can_idle = units_[fight.assailant->unit].can_idle;
  for (const auto [unit, count] : fight.blockers) {
    fighters_.insert(fighters_.end(), count, &units_[unit].blocker);
    all_can_idle &= units_[unit].can_idle;
  }
  if (play_simply(fight, only_ending_)) return {&only_ending_, 1};
  const auto list = all_can_idle ? deadliest_endings : all_endings;
  endings_ = list(fight.assailant->fighter, fighters_, *budget_);
  require(!budget_->exhausted());
  return endings_;
}

int Fights::fate_of_blocker(const FightState& end, std::size_t place, int unit) {
  const Body& body = end.bodies()[place];
  return is_gone_after_turn(body, *end.blockers()[place]) ? gone : units_.after(unit, body.counters, 0);
}

Result Fights::result_of(const Engagement& fight, const FightState& end, int ending) {
  const int attacker = fight.assailant->unit;
  Result result{.attacker = {units_[attacker].rested}, .damage = end.player_damage(), .ending = ending};
  if (!is_gone_after_turn(end.attacker_body(), end.attacker())) {
    result.attacker.to = units_.after(attacker, end.attacker_body().counters, result.damage.to_player);
  }
  result.material = units_.value(result.attacker.to) - units_.value(result.attacker.from);
  std::size_t place = 0;
  for (const auto [unit, count] : fight.blockers) {
    for (int copy = 0; copy < count; ++copy) {
      const Change change{units_[unit].rested, fate_of_blocker(end, place++, unit)};
      if (change.from != change.to) result.casualties.push_back(change);
      result.material += units_.value(change.from) - units_.value(change.to);
    }
  }
  std::ranges::sort(result.casualties);
  const std::int64_t for_hits = end.attacker().hit_value * result.damage.hits;
  const std::int64_t for_loyalty = units_.race().board.weights.loyalty.thousandths() * result.damage.to_planeswalker;
  result.paid = units_.race().goal == Goal::score
                    ? for_hits + for_loyalty
                    : odds_of(for_hits, units_.scale()) + odds_of(for_loyalty, plain_scale(units_.weights()));
  return result;
}

/// Whether the attacker is sure to do as well with `better`, in a race of any length.
bool Fights::covers(const Result& better, const Result& worse) const {
  const PlayerDamage& more = better.damage;
  const PlayerDamage& less = worse.damage;
  if (better.material < worse.material || better.paid < worse.paid || more.poison < less.poison ||
      more.attacker_life_gained < less.attacker_life_gained ||
      !std::ranges::equal(more.life_lost, less.life_lost, std::greater_equal())) {
    return false;
  }
  const int attacker = better.attacker.from;
  if (attacker == gone || units_[attacker].creature.commander_damage) {
    if (more.to_player < less.to_player) return false;
  }
  if (better.attacker != worse.attacker && (worse.attacker.to != gone || !units_[attacker].can_idle)) return false;
  auto shared = worse.casualties.begin();
  for (const Change& change : better.casualties) {
    if (shared != worse.casualties.end() && *shared == change) {
      ++shared;
    } else if (change.to != gone || !units_[change.from].can_idle) {
      return false;
    }
  }
  return shared == worse.casualties.end();
}

void Fights::keep(std::vector<Result>& results, Result result) {
  // Where there are many, they are different sets of kills, and the search for one that covers another does not pay.
  constexpr std::size_t most_compared = 64;
  if (results.size() > most_compared) return results.push_back(std::move(result));
  require(budget_->spend_steps(4 * results.size()));
  if (std::ranges::any_of(results, [&](const Result& kept) { return covers(kept, result); })) return;
  std::erase_if(results, [&](const Result& kept) { return covers(result, kept); });
  results.push_back(std::move(result));
}

/// Plays a fight in which the attacker has no choice worth making into `ending`; false if it is not such a fight.
bool Fights::play_simply(const Engagement& fight, Ending& ending) {
  const Fighter& attacker = fight.assailant->fighter;
  // A trampler that has wither or strikes early may do better to give its blocker more than is lethal.
  if (fight.size > 1 || (fight.size == 1 && attacker.has(has_trample) && attacker.has(has_wither | strikes_first))) {
    return false;
  }
  ending.state.begin(attacker, fighters_);
  for (const Trait strike : {strikes_first, strikes_second}) {
    Split& split = strike == strikes_first ? ending.first : ending.second;
    split.assign(fight.size, ending.state.power_to_assign(strike));
    if (fight.size == 1 && attacker.has(has_trample)) {
      const Body& body = ending.state.bodies().front();
      split.front() = body.dead ? 0 : std::min(split.front(), lethal_damage(body, attacker));
    }
    ending.state.deal(split, strike);
  }
  return true;
}

void Fights::play(Engagement& fight) {
  constexpr std::uint64_t steps_per_result = 192;
  std::vector<Result> results;
  int index = 0;
  for (const Ending& ending : endings(fight)) {
    require(budget_->spend_steps(steps_per_result + 32 * fight.size));
    keep(results, result_of(fight, ending.state, index++));
  }
  claim(results.size() * (sizeof(Result) + fight.size * sizeof(Change)));
  if (results.size() > 1) std::ranges::stable_sort(results, std::greater(), &Result::material);
  fight.harm.life = results.front().damage.life_lost;
  fight.material = results.front().material;
  fight.kills_attacker = true;
  for (const Result& result : results) {
    for (int check = 0; check < life_checks; ++check) {
      fight.harm.life[check] = std::max(fight.harm.life[check], result.damage.life_lost[check]);
    }
    fight.harm.poison = std::max(fight.harm.poison, result.damage.poison);
    if (result.damage.commander_wins(fight.assailant->fighter)) fight.harm.commander_wins = 1;
    fight.material = std::max(fight.material, result.material + result.paid);
    fight.life_gained = std::max(fight.life_gained, result.damage.attacker_life_gained);
    fight.kills_attacker &= result.attacker.to == gone;
  }
  fight.results = std::move(results);
}

/// Whether the attacker can match each result of `worse` in `better`.
bool Fights::covers(Engagement* better, Engagement* worse) {
  const std::vector<Result>& choices = resolve(better).results;
  return std::ranges::all_of(resolve(worse).results, [&](const Result& result) {
    require(budget_->spend_steps(4 * choices.size()));
    return std::ranges::any_of(choices, [&](const Result& choice) { return covers(choice, result); });
  });
}

bool Fights::is_dominated(Engagement* fight) {
  if (!fight->is_dominated) {
    fight->is_dominated = std::ranges::any_of(fight->blockers, [&](const Member& member) {
      Engagement* rest = without(fight, member.kind);
      return rest->has_legal_size() && rest->requirements == fight->requirements && covers(fight, rest);
    });
  }
  return *fight->is_dominated;
}

bool Fights::has_idle_blocker(Engagement* fight) {
  return std::ranges::any_of(fight->blockers, [&](const Member& member) {
    Engagement* rest = without(fight, member.kind);
    return rest->has_legal_size() && rest->requirements == fight->requirements && covers(fight, rest) &&
           covers(rest, fight);
  });
}

}  // namespace maximin::combat::race
