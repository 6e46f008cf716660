#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "fight/fighter.hpp"

/// What combat damage does to one creature or player (rules 120, 510 and 704). All is O(1).
namespace maximin::combat {

/// A fighter's changing state in a fight. Power and toughness include its counters.
struct Body {
  std::int64_t power = 0;
  std::int64_t toughness = 0;
  std::int64_t marked = 0;
  std::int64_t counters = 0;
  bool dead = false;

  friend auto operator<=>(const Body&, const Body&) = default;
};

/// The attacker after the block triggers.
[[nodiscard]] inline Body attacking_body(const Fighter& attacker, std::int64_t blockers) {
  if (blockers == 0) return {attacker.power, attacker.toughness, attacker.damage};
  const std::int64_t rampage = attacker.rampage * (blockers - 1);
  return {attacker.power + attacker.block_bonus.power + rampage,
          attacker.toughness + attacker.block_bonus.toughness + rampage, attacker.damage};
}

[[nodiscard]] inline bool is_destroyed(const Body& body, const Fighter& fighter) {
  return body.toughness <= 0 || (body.marked >= body.toughness && !fighter.has(is_indestructible));
}

/// A blocker after the block triggers. Its own resolve first, so only their sum with flanking can kill it.
[[nodiscard]] inline Body blocking_body(const Fighter& blocker, const Fighter& attacker) {
  const int flanked = blocker.flanking > 0 ? 0 : attacker.flanking;
  Body body{blocker.power + blocker.block_bonus.power - flanked,
            blocker.toughness + blocker.block_bonus.toughness - flanked, blocker.damage};
  body.dead = is_destroyed(body, blocker);
  return body;
}

/// The damage that it assigns in the step `strike`, which is `strikes_first` or `strikes_second`.
[[nodiscard]] inline std::int64_t assigned_power(const Body& body, const Fighter& fighter, Trait strike) {
  return fighter.has(strike) && !body.dead ? std::max<std::int64_t>(body.power, 0) : 0;
}

/// What it assigns over both steps, if nothing stops it.
[[nodiscard]] inline std::int64_t total_power(const Body& body, const Fighter& fighter) {
  return assigned_power(body, fighter, strikes_first) + assigned_power(body, fighter, strikes_second);
}

[[nodiscard]] inline bool is_shielded(const Fighter& recipient, const Fighter& source) {
  return (recipient.shield & source.qualities) != 0;
}

/// The least that a trampler must assign to this blocker. Prevention and indestructible play no part (702.19b).
[[nodiscard]] inline std::int64_t lethal_damage(const Body& body, const Fighter& source) {
  const std::int64_t lethal = std::max<std::int64_t>(body.toughness - body.marked, 0);
  return source.has(has_deathtouch) ? std::min<std::int64_t>(lethal, 1) : lethal;
}

inline constexpr std::int64_t unkillable = std::int64_t{1} << 60;

/// The least damage from `source` that kills the living `body` at once, or `unkillable`.
[[nodiscard]] inline std::int64_t killing_damage(const Body& body, const Fighter& fighter, const Fighter& source) {
  if (is_shielded(fighter, source)) return unkillable;
  if (fighter.has(is_indestructible)) return source.has(has_wither) ? body.toughness : unkillable;
  return lethal_damage(body, source);
}

/// Deals `amount` from `source` and returns how much was not prevented. Damage within a step only adds up, so the
/// order of calls does not matter; but read every power of the step before the first.
inline std::int64_t deal_damage(Body& body, const Fighter& fighter, const Fighter& source, std::int64_t amount) {
  if (amount == 0 || is_shielded(fighter, source)) return 0;
  if (source.has(has_wither)) {
    body.counters += amount;
    body.power -= amount;
    body.toughness -= amount;
  } else {
    body.marked += amount;
  }
  body.dead |= is_destroyed(body, fighter) || (source.has(has_deathtouch) && !fighter.has(is_indestructible));
  return amount;
}

/// Whether it is gone once the turn has ended: killed, sacrificed, or left with too many counters.
[[nodiscard]] inline bool is_gone_after_turn(const Body& body, const Fighter& fighter) {
  return body.dead || fighter.has(is_decayed) || body.counters >= fighter.lasting_toughness;
}

/// The value that its owner has lost once the turn has ended, in thousandths of a point.
[[nodiscard]] inline std::int64_t value_lost(const Body& body, const Fighter& fighter) {
  return is_gone_after_turn(body, fighter) ? fighter.value
                                           : std::min(fighter.value, fighter.counter_price * body.counters);
}

/// The moments at which the defending player's life is checked.
enum LifeCheck : std::uint8_t { after_triggers, after_first_strike, after_regular_damage };
inline constexpr int life_checks = 3;

/// What one fight does to the players.
struct PlayerDamage {
  /// By the defending player, from the start of combat to each `LifeCheck`, net of gains.
  std::array<std::int64_t, life_checks> life_lost{};
  std::int64_t poison = 0;
  std::int64_t to_player = 0;
  std::int64_t to_planeswalker = 0;
  /// The steps in which the player is dealt damage.
  std::int64_t hits = 0;
  std::int64_t attacker_life_gained = 0;

  friend auto operator<=>(const PlayerDamage&, const PlayerDamage&) = default;

  /// The defending player loses `life`, or gains it if negative, in the step `strike`.
  void lose_life(std::int64_t life, Trait strike) {
    if (strike == strikes_first) life_lost[after_first_strike] += life;
    life_lost[after_regular_damage] += life;
  }

  /// `attacker` deals `amount` to what it attacks, in the step `strike`.
  void hit(const Fighter& attacker, std::int64_t amount, Trait strike) {
    if (amount == 0) return;
    if (attacker.has(has_lifelink)) attacker_life_gained += amount;
    if (attacker.has(attacks_planeswalker)) {
      to_planeswalker += amount;
      return;
    }
    ++hits;
    to_player += amount;
    poison += attacker.toxic + (attacker.has(has_infect) ? amount : 0);
    if (!attacker.has(has_infect)) lose_life(amount, strike);
  }

  [[nodiscard]] bool commander_wins(const Fighter& attacker) const {
    return attacker.commander_lethal > 0 && to_player >= attacker.commander_lethal;
  }

  /// What it takes from the defending player's score, in thousandths of a point.
  [[nodiscard]] std::int64_t price(const Fighter& attacker, const Weights& weights) const {
    return weights.life.thousandths() * (life_lost[after_regular_damage] + attacker_life_gained) +
           weights.poison.thousandths() * poison + weights.loyalty.thousandths() * to_planeswalker +
           attacker.hit_value * hits;
  }
};

}  // namespace maximin::combat
