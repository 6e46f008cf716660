#pragma once

#include <cstdint>
#include <optional>

#include "attack/all_in.hpp"
#include "attack/opponent.hpp"
#include "attack/roster.hpp"
#include "attack/standing_block.hpp"
#include "attack/swing_back.hpp"

namespace maximin::combat::planning {

/// Branch and bound over how many of each group attack. `StandingBlock` bounds a range of attacks, and the block solver
/// values one that it cannot rule out. Over two turns a bound of the attack back is added.
///
/// Every search throws `OutOfBudget`, and what it has found by then stays true.
class AttackSearch {
 public:
  /// `board` must be valid. Both must outlive it.
  AttackSearch(const AttackBoard& board, Opponent& opponent);

  /// Says that on this board a gain is the life that the defending player loses, which rules out more attacks.
  void count_life_alone() { counts_life_alone_ = true; }

  /// Finds the best attack and its gain.
  void find_best();
  /// The same, but it looks only for gains above `alpha`, and stops at one of `beta` or more.
  void find_between(Gain alpha, Gain beta);
  /// Makes either of them start from the nearest attack to `attack` that may be legal.
  void suggest(const Attack& attack);
  /// The gain of that attack, as `value` gives it; `lost` if it is illegal.
  [[nodiscard]] Gain suggested_gain(Gain alpha);
  [[nodiscard]] bool has_tried_suggestion() const { return has_tried_suggestion_; }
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
  /// The most that the mover gains after the first combat; `won` if no bound is known.
  [[nodiscard]] Gain later_gain() const { return swing_back_ ? swing_back_->most_gain() : 0; }

  Roster roster_;
  Opponent& opponent_;
  StandingBlock standing_block_;
  std::optional<SwingBack> swing_back_;

  bool counts_life_alone_ = false;

  Block last_reply_;
  std::optional<Counts> suggested_;
  bool has_tried_suggestion_ = false;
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
