#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "race/rules/fights.hpp"

namespace maximin::combat::race {

/// A block: the fight of each attacker, in the order of a `DeclaredAttack`.
using Defence = std::vector<Engagement*>;

/// The damage splits of a block: for each fight, a place among its results.
using Choices = std::vector<int>;

/// Every legal attack lies between these, and all between them are legal but for a creature that can't attack alone.
struct AttackRange {
  Counts least;
  Counts most;

  /// O(squads).
  void reset(const Units& units, const Position& position);
  [[nodiscard]] static bool allows(const Units& units, const Position& position, const Counts& attack);
  /// The legal attack with the fewest creatures.
  [[nodiscard]] Counts smallest(const Units& units, const Position& position) const;
  /// Steps `attack` to the next in the range; false after the last. It starts from `least`.
  bool advance(Counts& attack) const;
  /// How many attacks there are, up to `cap`.
  [[nodiscard]] std::int64_t size(std::int64_t cap) const;
};

/// A position once attackers are declared. It keeps its memory from one attack to the next.
class DeclaredAttack {
 public:
  /// `position` must outlive the calls below. O(attackers + squads).
  void reset(const Units& units, Fights& fights, const Position& position, const Counts& attack);

  [[nodiscard]] const Position& position() const { return *position_; }
  [[nodiscard]] const Counts& counts() const { return counts_; }
  /// No block. Equal attackers are side by side.
  [[nodiscard]] const Defence& unblocked() const { return unblocked_; }
  /// The untapped defenders that may block some attacker, ascending by unit.
  [[nodiscard]] std::span<const Member> guards() const { return guards_; }
  /// Whether a block's legality depends on more than each of its fights alone.
  [[nodiscard]] bool is_constrained() const { return is_constrained_; }
  /// How many ways there are to give each guard an attacker or none, up to `cap`.
  [[nodiscard]] std::int64_t count_blocks(std::int64_t cap) const;

  /// The next turn, if nothing came of the combat but tapped attackers.
  [[nodiscard]] const Position& untouched() const;
  /// Changes `next`, which began as `untouched`, by the result of one attacker's fight.
  void apply(const Engagement& fight, const Result& result, Position& next) const;

 private:
  const Units* units_ = nullptr;
  const Position* position_ = nullptr;
  Counts counts_;
  Defence unblocked_;
  std::vector<Member> guards_;
  bool is_constrained_ = false;
  mutable Position untouched_;
  mutable bool knows_untouched_ = false;
};

/// What all the fights of `block` can do to the defending player. It resolves them.
[[nodiscard]] Harm harm_of(Fights& fights, const Defence& block);

/// Steps `choices`, which start as zeros, to the next damage splits of the resolved `block`; false after the last.
bool advance(Choices& choices, const Defence& block);

}  // namespace maximin::combat::race
