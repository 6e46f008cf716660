#pragma once

#include <cstdint>
#include <optional>

#include "attack/opponent.hpp"
#include "attack/roster.hpp"
#include "attack/standing_block.hpp"
#include "attack/swing_back.hpp"

namespace maximin::combat::planning {

/// Branch and bound over how many of each group attack. `StandingBlock` bounds a range of attacks, and the block solver
/// values one that it cannot rule out. Over two turns the same bound holds, since the attack back can only cost the
/// mover.
///
/// Every search throws `OutOfBudget`, and what it has found by then stays true.
class AttackSearch {
 public:
  /// `board` must be valid. Both must outlive it.
  AttackSearch(const AttackBoard& board, Opponent& opponent);

  /// Finds the best attack and its gain.
  void find_best();
  /// Values the smallest attack, and finds a `ceiling`. Of use before a `find_best` that may be cut short.
  void prepare_for_limit();
  /// Whether some attack wins; it is then the best. With a limit on `branches`, false proves nothing.
  bool find_win(std::uint64_t branches = UINT64_MAX);

  /// The gain of one legal attack if that is above `alpha`; otherwise `alpha` or less.
  [[nodiscard]] Gain value(const Counts& attack, Gain alpha = lost - 1);

  [[nodiscard]] const Roster& roster() const { return roster_; }
  /// Null in a game of one turn.
  [[nodiscard]] const SwingBack* swing_back() const { return swing_back_ ? &*swing_back_ : nullptr; }
  [[nodiscard]] Attack best_attack() const { return roster_.attack_of(best_); }
  /// Exact; empty until an attack has been valued.
  [[nodiscard]] std::optional<Gain> best_gain() const { return best_gain_; }
  /// The best block of the best attack for one turn, with attackers by their places in it.
  [[nodiscard]] const Block& best_reply() const { return best_reply_; }
  /// No attack gains more.
  [[nodiscard]] Gain ceiling() const { return ceiling_; }

 private:
  bool consider(const Counts& attack);
  void consider_exalted_attacks();
  void climb();
  void branch(Counts guide, std::uint64_t branches);
  [[nodiscard]] bool is_ruled_out(const Counts& least, const Counts& most);
  [[nodiscard]] bool first_combat_bounds() const { return !swing_back_ || swing_back_->never_gains(); }

  Roster roster_;
  Opponent& opponent_;
  StandingBlock standing_block_;
  std::optional<SwingBack> swing_back_;

  Block last_reply_;
  Counts best_;
  Block best_reply_;
  std::optional<Gain> best_gain_;
  /// Only an attack that gains more than this is of interest.
  Gain alpha_ = lost - 1;
  Gain ceiling_ = won;
};

/// An attack that wins in this combat against every block. With a limit on `branches`, none proves nothing.
[[nodiscard]] std::optional<Attack> winning_attack(const AttackBoard& board, Opponent& opponent,
                                                   std::uint64_t branches = UINT64_MAX);

}  // namespace maximin::combat::planning
