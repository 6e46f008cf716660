#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "attack/gain.hpp"
#include "attack/roster.hpp"
#include "block/damage/appraiser.hpp"
#include "block/model/kinds.hpp"

namespace maximin::combat::planning {

/// The fighters of one attack, as the block solver sees them. They serve every attack of which it is the
/// `Roster::widest_alike`.
class Arena {
 public:
  /// Linear in the board.
  Arena(const Roster& roster, Counts widest);
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena() = default;

  [[nodiscard]] const Counts& widest() const { return widest_; }
  [[nodiscard]] const Kinds& kinds() const { return kinds_; }
  /// The kind of a group of the mover's that is in the attack.
  [[nodiscard]] int kind_of(int group) const { return kind_of_[group]; }

  /// Whether the counting rules let so many block one attacker of that kind.
  [[nodiscard]] bool allows(int kind, int blockers) const {
    const Fighter& attacker = kinds_.attacker(kind);
    return blockers == 0 || (blockers >= attacker.min_blockers && blockers <= attacker.max_blockers);
  }

  /// The worst that one attacker of that kind can do against `gang`.
  [[nodiscard]] FightTotals fight(int kind, std::span<const Member> gang, Budget& budget);

 private:
  Counts widest_;
  Board combat_;
  Kinds kinds_;
  Appraiser appraiser_;
  std::vector<int> kind_of_;
};

/// How much of each load the defending player can take.
class Endurance {
 public:
  /// With `above_floor` life must also stay above the board's floor, if it has one.
  Endurance(const AttackBoard& board, bool above_floor);

  /// The most life that may be gone at any check.
  [[nodiscard]] std::int64_t life() const { return life_; }

  /// By how much `tally` is too much in all; 0 if it can be borne.
  [[nodiscard]] std::int64_t excess(const FightTotals& tally) const {
    std::int64_t excess = tally.load[commander_wins] + std::max<std::int64_t>(tally.load[poison_taken] - poison_, 0);
    for (int check = 0; check < life_checks; ++check) excess += std::max<std::int64_t>(tally.load[check] - life_, 0);
    return excess;
  }

 private:
  std::int64_t life_ = won;
  std::int64_t poison_;
};

}  // namespace maximin::combat::planning
