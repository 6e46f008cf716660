#pragma once

#include <vector>

#include "maximin/combat/plan.hpp"
#include "maximin/internal/race.hpp"

namespace maximin::combat {

/// What the estimate of the goal `win` knows of a player beside their creatures. O(size of the seat).
[[nodiscard]] Background background_of(const Seat& seat);

/// The questions of plan.hpp, for any goal and turns, about a table of nothing but creatures and keywords.
class PlainRace {
 public:
  /// `board` is what `lower_race` gives for `table`; its `turns` plays no part. Throws `InputError` if it is invalid.
  PlainRace(const Table& table, AttackBoard board);

  /// Whether a block question needs more than the block solver.
  [[nodiscard]] static bool looks_ahead(const Table& table) {
    return goal_of(table) == Goal::win || table.turns.value_or(1) != 1;
  }

  [[nodiscard]] BlockPlan solve_block(const Limits& limits) const;
  [[nodiscard]] GradedBlock grade_block(const Block& block, const Limits& limits) const;
  [[nodiscard]] RankedBlocks best_blocks(int count, const Limits& limits) const;
  /// It has no `events`, `replies` or `next_turn`.
  [[nodiscard]] Story tell_block(const Block& block, const Limits& limits) const;

  [[nodiscard]] AttackPlan solve_attack(const Limits& limits) const;
  [[nodiscard]] GradedAttack grade_attack(const Attack& attack, const Limits& limits) const;
  [[nodiscard]] RankedAttacks best_attacks(int count, const Limits& limits) const;
  /// Likewise.
  [[nodiscard]] Story tell_attack(const Attack& attack, const Limits& limits) const;

 private:
  [[nodiscard]] Board first_combat() const;
  [[nodiscard]] std::optional<Points> score_of(const RatedMove& rated, const Limits& limits) const;
  [[nodiscard]] bool is_for_attack_solver() const;

  Race race_;
};

}  // namespace maximin::combat
