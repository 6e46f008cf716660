#pragma once

#include <cstdint>
#include <vector>

#include "attack/roster.hpp"

namespace maximin::combat::planning {

/// Which attackers may as well come, when nothing counts but the defending player's life.
///
/// All that one more attacker can do for the defender is to give a blocker with lifelink something to hit. That is no
/// gain if the attack has an outlet for that blocker: an attacker which it could block in place of the new one, for the
/// same life and with no more damage let through.
class AllIn {
 public:
  /// O(groups of attackers x groups of defenders), and linear in the board.
  explicit AllIn(const Roster& roster);

  /// Whether each attack from `least` to `most` does at least as well with a creature that all of them leave at home.
  /// It says nothing of no attack at all, or of a lone attacker under exalted.
  /// O(groups x blockers with lifelink).
  [[nodiscard]] bool beats(const Counts& least, const Counts& most) const;

  /// For how many groups of blockers with lifelink this group is an outlet. To decide those first prunes most.
  [[nodiscard]] int outlets_of(int group) const;

 private:
  /// What a blocker with lifelink can gain from an attacker. With double strike it hits twice what outlasts one hit.
  enum class Prey : std::uint8_t { none, as_any, better_than_any };

  struct Lifelinker {
    /// By group of attackers.
    std::vector<Prey> prey;
    std::vector<int> outlets;
  };

  const Roster& roster_;
  /// No block is required, and no blocker needs company, so one more attacker makes no other block legal.
  bool applies_;
  std::vector<Lifelinker> lifelinkers_;
  /// How many of them strike first.
  int early_lifelinkers_ = 0;
};

}  // namespace maximin::combat::planning
