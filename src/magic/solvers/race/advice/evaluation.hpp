#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "maximin/internal/horizon.hpp"

/// The evaluation is a weighted sum of the terms below, the mover's less the other player's. Each term is good for its
/// owner, and no weight is negative.
namespace maximin::combat::race {

/// What a creature is worth.
enum CreatureTerm : std::uint8_t {
  body,            ///< 1: any creature can block once, or carry an aura.
  attack_damage,   ///< What it deals unblocked; 0 if it cannot attack.
  block_damage,    ///< Its power, if it can block.
  toughness,       ///< Up to 8, as more seldom matters.
  evasive_damage,  ///< With flying or the like; half with menace or trample.
  first_damage,    ///< Its power, with first or double strike.
  life_linked,     ///< Its damage, with lifelink.
  deadly,          ///< 1 with deathtouch.
  watchful,        ///< 1 each for vigilance and reach.
  lasting,         ///< 1 if damage cannot destroy it.
  unseen_text,     ///< The mana by which it costs more than all this explains.
};
inline constexpr int creature_terms = 11;

/// How a player stands. A share is of the opponent's life, and so the inverse of a clock.
enum PlayerTerm : std::uint8_t {
  life_root,      ///< The square root of their life: a point is dearer when there are few.
  life_margin,    ///< life / (life + 3): the last few are dearer still.
  cards_held,     ///< Cards in hand.
  steady_share,   ///< What those deal that no blocker can kill, or block at all.
  all_in_share,   ///< What gets through if all attack and the largest are blocked.
  all_in_lethal,  ///< 1 if that is all of it.
  army_share,     ///< Half of what all would deal unblocked.
  steady_damage,  ///< The damage of `steady_share` itself, up to 8.
  numbers,        ///< The square root of the number of creatures: the first few matter most.
};
inline constexpr int player_terms = 9;

/// In `Odds` for each unit of a term.
struct EvaluationWeights {
  std::array<Odds, creature_terms> creature{};
  std::array<Odds, player_terms> mover{};
  std::array<Odds, player_terms> waiter{};
  /// For being the one to move. It alone may be negative.
  Odds tempo = 0;
  /// For each creature that deals damage in the attack asked for, unless its controller is known to have no card. The
  /// search knows of no trick, and takes the defender to block without fear of one.
  Odds initiative = 0;
  /// Against each chump block in the block asked for. The search sees the same life saved now or later, and not that
  /// more is known later. It is set by hand, above the margin within which moves count as equal.
  Odds patience = 0;
  /// From a move's value to its chance: the value's weight in thousandths, what is added for a proven win in the next
  /// combat, and the same for a loss; these two are shared out over the combats until the end. The last is always
  /// added, and may be negative.
  std::array<Odds, 4> chance{};
};

/// Those of fitted_weights.cpp.
[[nodiscard]] const EvaluationWeights& fitted_weights();

/// Terms are in thousandths.
inline constexpr std::int64_t whole_term = 1000;

/// A creature as the evaluation sees it.
struct Figure {
  /// Which blockers can stop it; or which attackers it can stop.
  enum Level : std::uint8_t { nothing, ground, air, out_of_reach };

  Odds worth = 0;
  /// Dealt unblocked; 0 if it cannot attack.
  std::int64_t damage = 0;
  /// The toughness that it kills as a blocker, and the least such number that kills it.
  std::int64_t kills = 0;
  std::int64_t dies_to = 0;
  std::int64_t toughness = 0;
  Level attacks_at = ground;
  Level blocks_up_to = ground;
  int blockers_needed = 1;
  bool tramples = false;
};

/// So many equal creatures.
struct Troop {
  const Figure* figure = nullptr;
  int count = 0;
  int tapped = 0;
};

/// One player as the evaluation sees them.
struct Camp {
  /// Descending by `damage`.
  std::span<const Troop> troops;
  /// From `life_left`.
  std::int64_t life = 0;
  std::optional<int> cards;
};

/// Life and poison as one number, at least 1. Unlimited life counts as very much.
[[nodiscard]] std::int64_t life_left(std::optional<std::int64_t> life, std::int64_t poison);

[[nodiscard]] std::array<std::int64_t, creature_terms> terms_of(const Creature& creature, int mana_value);
/// O(creatures). The mover attacks past tapped creatures; the waiter's attack meets them all.
[[nodiscard]] std::array<std::int64_t, player_terms> terms_of(const Camp& own, const Camp& other, bool is_mover);

[[nodiscard]] int mana_value_at(const Background& background, int index);
[[nodiscard]] ValueScale value_scale(const AttackBoard& board, const Backgrounds& backgrounds,
                                     const EvaluationWeights& weights);
[[nodiscard]] Figure figure_of(const Creature& creature, int mana_value, ValueScale scale,
                               const EvaluationWeights& weights);
/// All but its worth.
[[nodiscard]] Figure shape_of(const Creature& creature);
/// The scale of the challenge's own values, at which a 2/2 is 4 points.
[[nodiscard]] ValueScale plain_scale(const EvaluationWeights& weights);
[[nodiscard]] Odds odds_of(std::int64_t thousandths, ValueScale scale);
/// What one point is worth to a player who has `life`, roughly.
[[nodiscard]] Odds price_of_life(std::int64_t life, const EvaluationWeights& weights);

/// A whole side, ready for a `Camp`.
struct Army {
  std::vector<Figure> figures;
  /// They point into `figures`.
  std::vector<Troop> troops;

  Army(const std::vector<Creature>& side, const Background& background, ValueScale scale,
       const EvaluationWeights& weights);
  Army(const Army&) = delete;
  Army& operator=(const Army&) = delete;
  ~Army() = default;
};

/// The mover's odds. O(creatures).
[[nodiscard]] Odds evaluate(const Camp& mover, const Camp& waiter, const EvaluationWeights& weights);

/// What `EvaluationWeights::chance` weighs, for a game that does not end in this combat.
[[nodiscard]] std::array<double, 4> chance_terms(Odds odds, Outcome outcome, int ends_in);
[[nodiscard]] double chance_of(Odds odds, Outcome outcome, int ends_in, const EvaluationWeights& weights);

}  // namespace maximin::combat::race
