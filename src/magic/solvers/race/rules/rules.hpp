#pragma once

#include <optional>
#include <span>

#include "attack/opponent.hpp"
#include "race/rules/block_cursor.hpp"

namespace maximin::combat::race {

/// The rules of one race, and the budget of whichever search is using them.
struct Rules {
  /// Both must outlive it.
  Rules(const Race& race, const EvaluationWeights& weights) : units(race, weights), fights(units) {}

  /// `solver` must outlive the calls that follow.
  void spend_from(planning::Opponent& solver) {
    opponent = &solver;
    fights.spend_from(solver.budget());
  }
  [[nodiscard]] Budget& budget() const { return opponent->budget(); }
  /// Throws `OutOfBudget`.
  void spend(std::uint64_t steps) const { planning::require(budget().spend_steps(steps)); }

  Units units;
  Fights fights;
  planning::Opponent* opponent = nullptr;
};

/// `position` as a game of one turn. Each side is listed squad by squad, the untapped first. O(size of the board).
[[nodiscard]] AttackBoard board_of(const Units& units, const Position& position);

/// The indices of `attack` on that board, and the other way.
[[nodiscard]] Attack indices_of(const Position& position, const Counts& attack);
[[nodiscard]] Counts counts_of(const Position& position, const Attack& attack);

/// What the block solver says of an attack.
struct SolverBlock {
  /// Legal, and it survives.
  Defence block;
  BlockDemands demands;
  /// The attacker's in this combat, for the goal `score`.
  planning::Gain gain = 0;
};

/// A gain that every surviving block holds the attacker to.
inline constexpr planning::Gain any_gain = planning::Gain{1} << 58;

/// The best block for this combat's score, or any that holds the gain to `enough`. Empty if none survives.
[[nodiscard]] std::optional<SolverBlock> ask_block_solver(Rules& rules, const DeclaredAttack& attack,
                                                          planning::Gain enough);

}  // namespace maximin::combat::race
