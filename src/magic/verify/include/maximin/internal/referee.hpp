#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/combat/attack.hpp"
#include "maximin/combat/board.hpp"
#include "maximin/combat/explain.hpp"

/// Magic's combat, one rule at a time, with the numbers of the Comprehensive Rules. It is the standard that the solvers
/// are tested against, so it shares no rule and no shortcut with them. Listing choices is exponential: small boards
/// only.
namespace maximin::combat::referee {

inline constexpr int nobody = -1;

/// One creature on the table.
struct Permanent {
  const Creature* card = nullptr;
  /// Until the end of the turn.
  std::int64_t power_bonus = 0;
  std::int64_t toughness_bonus = 0;
  std::int64_t marked = 0;
  /// The -1/-1 counters got since the start.
  std::int64_t counters = 0;
  std::int64_t commander_damage = 0;
  /// The attacker that it blocks.
  int blocking = nobody;
  bool tapped = false;
  bool summoning_sick = false;
  bool attacking = false;
  bool blocked = false;
  /// Dealt damage by deathtouch since the last check.
  bool deathtouched = false;
  bool dead = false;

  [[nodiscard]] std::int64_t power() const { return card->power + power_bonus - counters; }
  [[nodiscard]] std::int64_t toughness() const { return card->toughness + toughness_bonus - counters; }
  [[nodiscard]] bool has(Keyword keyword) const { return combat::has(*card, keyword); }

  friend bool operator==(const Permanent&, const Permanent&) = default;
};

struct Player {
  std::vector<Permanent> creatures;
  const std::vector<std::string>* lands = nullptr;
  /// Instances of exalted on their other permanents.
  int exalted = 0;
  std::optional<int> starting_life;
  /// Since the start and net of gains: now, and at its greatest at any check.
  std::int64_t life_lost = 0;
  std::int64_t most_life_lost = 0;
  std::int64_t poison = 0;
  /// The prices of the poison, hits and loyalty that they have suffered.
  Points paid;
  std::optional<Loss> loss;

  friend bool operator==(const Player&, const Player&) = default;
};

/// The whole game at one moment. It points into the board that it was set up from.
struct Table {
  Player attacking;
  Player defending;
  Weights weights;

  friend bool operator==(const Table&, const Table&) = default;
};

/// The table before attackers are declared.
[[nodiscard]] Table set_up(const AttackBoard& board);
/// The table once all the board's attackers are declared and their triggers have resolved.
[[nodiscard]] Table set_up(const Board& board);

/// Whether the creature is what "protection from `quality`" or "blocked by `quality`" speaks of.
[[nodiscard]] bool is(const Creature& creature, std::string_view quality);
[[nodiscard]] bool is_protected(const Permanent& creature, const Permanent& source);

/// Every legal declaration of attackers (508.1).
[[nodiscard]] std::vector<Attack> legal_attacks(const Table& table);
/// Taps the attackers and resolves the attack triggers.
void declare_attackers(Table& table, const Attack& attack);

/// Every legal declaration of blockers (509.1), each ascending.
[[nodiscard]] std::vector<Block> legal_blocks(const Table& table);
/// Places the blockers and resolves the block triggers.
void declare_blockers(Table& table, const Block& block);

/// The attacking player's choice in one damage step. A blocker has none.
struct Assignment {
  /// By defender: what the attacker that it blocks assigns to it.
  std::vector<std::int64_t> to_blocker;
  /// By attacker: what it assigns to the player or planeswalker that it attacks.
  std::vector<std::int64_t> to_target;

  friend bool operator==(const Assignment&, const Assignment&) = default;
};

/// Every legal assignment (510.1) in `step`, which is `first_strike` or `regular`. There is always one.
[[nodiscard]] std::vector<Assignment> legal_assignments(const Table& table, Step step);
/// The assignment that a solver's `fights` report for `step`. It need not be legal.
[[nodiscard]] Assignment reported_assignment(const Table& table, const std::vector<Fight>& fights, Step step);
/// Deals the step's damage, the blockers' too, all at once (510.2), and checks for deaths and losses.
void deal_damage(Table& table, Step step, const Assignment& assignment);

/// The state-based actions (704.5).
void check_state(Table& table);
/// Sacrifices decayed attackers, and ends marked damage and bonuses (514.2).
void end_turn(Table& table);
/// The players change roles, and the new attacking player untaps (502.3).
void begin_next_turn(Table& table);

/// The defending player's, once the turn has ended.
[[nodiscard]] Points score(const Table& table);

}  // namespace maximin::combat::referee
