#include "block/damage/appraiser.hpp"

#include <limits>

namespace maximin::combat {
namespace {

Appraisal no_ending_yet(const FightTotals& counted) {
  Appraisal appraisal{counted};
  appraisal.tally.score = std::numeric_limits<std::int64_t>::max();
  std::fill_n(appraisal.tally.load.begin(), life_checks, std::numeric_limits<std::int64_t>::min());
  return appraisal;
}

}  // namespace

void Appraiser::reset(const Kinds& kinds, const Weights& weights) {
  kinds_ = &kinds;
  weights_ = weights;
  remembered_.clear();
}

FightTotals Appraiser::unblocked(int attacker) const {
  const Fighter& fighter = kinds_->attacker(attacker);
  const Body body = attacking_body(fighter, 0);
  PlayerDamage to_players;
  for (const Trait strike : {strikes_first, strikes_second})
    to_players.hit(fighter, assigned_power(body, fighter, strike), strike);
  Appraisal appraisal = no_ending_yet({});
  fold(appraisal, fighter, value_lost(body, fighter), to_players);
  return appraisal.tally;
}

FightTotals Appraiser::count(int attacker, std::span<const Member> gang) const {
  FightTotals tally;
  tally.load[requirements_missed] = -kinds_->attacker(attacker).requirements;
  for (const Member& member : gang)
    tally.load[requirements_missed] -= member.count * kinds_->requirements(attacker, member.kind);
  tally.load[company_missed] = -std::min(head_count(gang), 2);
  return tally;
}

std::optional<Appraisal> Appraiser::appraise(int attacker, std::span<const Member> gang, Budget& budget) {
  if (gang.empty()) return Appraisal{unblocked(attacker)};
  const Fighter& fighter = kinds_->attacker(attacker);
  Appraisal appraisal = no_ending_yet(count(attacker, gang));
  if (!fighter.has(strikes_first | has_wither))
    return fold_last_strike(appraisal, fighter, gang, budget) ? std::optional(appraisal) : std::nullopt;

  // Each search of a board meets the same large fights again, and so does the hunt for idle blockers.
  constexpr std::size_t small_gang = 4;
  constexpr std::size_t most_remembered = 20'000;
  const bool is_large = gang.size() > small_gang;
  if (is_large) {
    fight_.first = attacker;
    fight_.second.assign(gang.begin(), gang.end());
    std::ranges::sort(fight_.second);
    if (const auto known = remembered_.find(fight_); known != remembered_.end()) return known->second;
  }
  if (!fold_any_strike(appraisal, fighter, gang, budget)) return std::nullopt;
  if (remembered_.size() == most_remembered) remembered_.clear();
  if (is_large) remembered_.emplace(fight_, appraisal);
  return appraisal;
}

/// Folds in one ending, in which the creatures lost are worth `score` to the defender.
void Appraiser::fold(Appraisal& appraisal, const Fighter& attacker, std::int64_t score,
                     const PlayerDamage& to_players) const {
  FightTotals& tally = appraisal.tally;
  tally.score = std::min(tally.score, score - to_players.price(attacker, weights_));
  for (int check = 0; check < life_checks; ++check)
    tally.load[check] = std::max(tally.load[check], to_players.life_lost[check]);
  tally.load[poison_taken] = std::max(tally.load[poison_taken], to_players.poison);
  if (to_players.commander_wins(attacker)) tally.load[commander_wins] = 1;
}

bool Appraiser::fold_any_strike(Appraisal& appraisal, const Fighter& attacker, std::span<const Member> gang,
                                Budget& budget) {
  blockers_.clear();
  for (const Member& member : gang) blockers_.insert(blockers_.end(), member.count, &kinds_->defender(member.kind));
  appraisal.doomed = true;
  return splits_.run(attacker, blockers_, budget, [&appraisal, this](const Ending& ending) {
    const FightState& state = ending.state;
    fold(appraisal, state.attacker(), state.material(), state.player_damage());
    appraisal.doomed &= state.attacker_body().dead;
  });
}

// An attacker that deals plain damage, and only in the last step, cannot change what its blockers do. So it either
// kills the most that it can, or tramples over, which kills all that can die.
bool Appraiser::fold_last_strike(Appraisal& appraisal, const Fighter& attacker, std::span<const Member> gang,
                                 Budget& budget) {
  Body body = attacking_body(attacker, head_count(gang));
  PlayerDamage to_players;
  to_players.life_lost.fill(attacker.afflict);
  const auto strike_back = [&](Trait strike) {
    for (const Member& member : gang) {
      const Fighter& blocker = kinds_->defender(member.kind);
      if (!blocker.has(strike)) continue;
      const std::int64_t power = member.count * assigned_power(blocking_body(blocker, attacker), blocker, strike);
      const std::int64_t dealt = deal_damage(body, attacker, blocker, power);
      if (blocker.has(has_lifelink)) to_players.lose_life(-dealt, strike);
    }
  };
  strike_back(strikes_first);
  const std::int64_t power = assigned_power(body, attacker, strikes_second);
  if (!body.dead) strike_back(strikes_second);
  appraisal.doomed = body.dead;

  std::int64_t score = value_lost(body, attacker);
  std::int64_t lethal = 0;
  std::int64_t prevented = 0;
  bool any_living = false;
  bool any_prey = false;
  victims_.clear();
  for (const auto [kind, count] : gang) {
    const Fighter& blocker = kinds_->defender(kind);
    const Body victim = blocking_body(blocker, attacker);
    score -= count * value_lost(victim, blocker);
    if (victim.dead) continue;
    any_living = true;
    any_prey |= !is_shielded(blocker, attacker);
    lethal += count * lethal_damage(victim, attacker);
    if (is_shielded(blocker, attacker)) prevented += count * lethal_damage(victim, attacker);
    const Kill kill{killing_damage(victim, blocker, attacker), blocker.value - value_lost(victim, blocker)};
    // Bundles of 1, 2, 4... make every count.
    for (std::int64_t left = count, bundle = 1; left > 0 && kill.damage <= power; left -= bundle, bundle *= 2) {
      victims_.push_back({std::min(bundle, left) * kill.damage, std::min(bundle, left) * kill.value});
    }
  }
  const std::optional<std::int64_t> killed = most_killed(power, budget);
  if (!killed) return false;

  const bool tramples_over = attacker.has(has_trample) && power > lethal;
  if (any_living || !tramples_over) {
    if (attacker.has(has_lifelink) && any_prey) to_players.attacker_life_gained = power;
    fold(appraisal, attacker, score - *killed, to_players);
  }
  if (tramples_over) {
    if (attacker.has(has_lifelink)) to_players.attacker_life_gained = lethal - prevented;
    to_players.hit(attacker, power - lethal, strikes_second);
    fold(appraisal, attacker, score - *killed, to_players);
  }
  return true;
}

std::optional<std::int64_t> Appraiser::most_killed(std::int64_t power, Budget& budget) {
  Kill all;
  for (const Kill& victim : victims_) all = all + victim;
  if (all.damage <= power) return all.value;

  constexpr Kill nothing;
  std::span<const Kill> list(&nothing, 1);
  const Kill last = victims_.back();
  for (std::size_t i = 0; i + 1 < victims_.size(); ++i) {
    // The list may double, and both buffers have room to spare.
    if (list.size() > 64 && !(budget.spend_steps(list.size()) && budget.allows_memory(8 * list.size_bytes())))
      return std::nullopt;
    std::vector<Kill>& next = lists_[i % 2];
    if (next.size() < 2 * list.size()) next.resize(2 * list.size());
    list = {next.data(), add_victim(list, victims_[i], power, next.data())};
  }
  return std::max(list.back().value, last.damage > power ? 0 : last.value + best_kill(list, power - last.damage));
}

}  // namespace maximin::combat
