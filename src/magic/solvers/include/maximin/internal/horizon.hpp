#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "maximin/combat/attack.hpp"

/// How a position is judged where a search for the goal `win` ends. All of it is an estimate; docs/race.md has the
/// terms and their fit.
namespace maximin::combat {

/// Thousandths of the logarithm of the odds of winning: 0 is an even game, and the opponent's are the negative.
using Odds = std::int64_t;

/// What an `AttackBoard` does not say of one player.
struct Background {
  /// By index of their creatures. Those past its end are not known, and count as 0.
  std::vector<int> mana_values{};
  /// Cards in hand; an ordinary hand if not known.
  std::optional<int> cards{};
  /// Whether they may be able to cast something that the search does not see.
  bool may_have_trick = true;
};

struct Backgrounds {
  Background attacker{};
  Background defender{};
};

/// Turns a caller's own `Creature::value`s into `Odds`. Take it once, where the search starts.
struct ValueScale {
  double odds_per_point = 0;
};

/// The scale at which the creatures that have a `value` are together worth what they would be without. O(board).
[[nodiscard]] ValueScale value_scale(const AttackBoard& board, const Backgrounds& backgrounds);

/// The odds of the player who owns `board.attackers`, and is about to untap and attack. Tapped defenders stay tapped.
/// A `value` replaces the creature's own worth, so leave it empty unless the user gave it. Less than 2^50 in size.
/// O(creatures x log).
[[nodiscard]] Odds odds_at_horizon(const AttackBoard& board, const Backgrounds& backgrounds, ValueScale scale);

/// The chance of winning, from 0 to 1, for a move that the search values at `odds`. `outcome` and `ends_in` are what is
/// proven of it: as cards are drawn in a real game, an end that lies turns ahead is likely but not sure.
[[nodiscard]] double chance_of(Odds odds, Outcome outcome = Outcome::open, int ends_in = 0);

}  // namespace maximin::combat
