#pragma once

#include "attack/gain.hpp"
#include "block/block_solver.hpp"

namespace maximin::combat::planning {

/// The defending player's answer to one attack.
struct Reply {
  /// Empty if none survives.
  Block block;
  /// The attacker's in this combat; `won` if no block survives.
  Gain gain = won;
  /// Whether a floor narrowed the choice of block.
  bool holds_floor = false;
};

/// The block solver on the budget of a whole attack search.
class Opponent {
 public:
  /// `limits` must outlive it.
  explicit Opponent(const Limits& limits) : budget_(limits), solver_(budget_) {}

  /// The best block of the valid `combat`, or any that holds the gain to `enough`. Throws `OutOfBudget`.
  [[nodiscard]] Reply reply(const Board& combat, Gain enough);

  /// As `solve_block`, so with a block even if none survives. Throws `OutOfBudget`.
  [[nodiscard]] Block best_block(const Board& combat);

  [[nodiscard]] Budget& budget() { return budget_; }

 private:
  Budget budget_;
  SolverLease solver_;
  Declarer declarer_;
};

}  // namespace maximin::combat::planning
