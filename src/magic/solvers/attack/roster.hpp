#pragma once

#include <vector>

#include "maximin/combat/attack.hpp"

namespace maximin::combat::planning {

/// Creatures of one side that can change places in both turns without changing the game.
struct Group {
  /// One of them.
  const Creature* creature = nullptr;
  /// Their indices, ascending.
  std::vector<int> members;
  /// Whether one that attacks changes the other attackers' fights, or which blocks of them are legal.
  bool leads = false;

  [[nodiscard]] int size() const { return static_cast<int>(members.size()); }
};

/// The groups of `side`: those that lead first, and then the most valuable. O(size of both), apart from sorting.
[[nodiscard]] std::vector<Group> groups_of(const std::vector<Creature>& side, const std::vector<Creature>& other_side);

/// An attack up to symmetry: how many of each of the mover's groups go.
using Counts = std::vector<int>;

[[nodiscard]] int size_of(const Counts& attack);

/// A valid board, which must outlive it, with equal creatures in groups.
struct Roster {
  /// O(size of the board), apart from sorting.
  explicit Roster(const AttackBoard& attack_board);

  [[nodiscard]] Counts counts_of(const Attack& attack) const;
  /// The first members of each group, ascending.
  [[nodiscard]] Attack attack_of(const Counts& counts) const;
  /// Whether `counts`, which lie between `least` and `most`, are a legal attack.
  [[nodiscard]] bool allows(const Counts& counts) const;
  /// Whether the attack is one creature that exalted makes larger.
  [[nodiscard]] bool is_exalted(const Counts& counts) const { return has_exalted && size_of(counts) == 1; }
  /// The largest attack in which every attacker of `counts` is the same fighter, under the same requirements.
  [[nodiscard]] Counts widest_alike(const Counts& counts) const;

  const AttackBoard& board;
  /// Those that lead come first, and then the most valuable.
  std::vector<Group> attackers;
  std::vector<Group> defenders;
  /// By index.
  std::vector<int> attacker_group;
  std::vector<int> defender_group;
  /// Every legal attack lies between these.
  Counts least;
  Counts most;
  bool has_exalted = false;
};

}  // namespace maximin::combat::planning
