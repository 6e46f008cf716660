#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "maximin/game.hpp"
#include "maximin/internal/engine/play.hpp"

/// Which declarations of attackers (508.1) and of blockers (509.1) are legal in a state.
namespace maximin::combat::engine {

class AttackRules {
 public:
  /// O(creatures x objects).
  explicit AttackRules(const Reader& reader);

  /// The creatures that break no restriction of their own, ascending.
  [[nodiscard]] const std::vector<Id>& candidates() const { return candidates_; }
  /// What `attacker` may attack; the player first.
  [[nodiscard]] std::vector<Id> targets_of(Id attacker) const;
  /// Empty if `attack` is legal.
  [[nodiscard]] std::string fault_of(const std::vector<Pair>& attack) const;
  /// The legal declarations that differ with twins merged, the largest first.
  void list(Sink<Move> add, const Stopped& stopped) const;
  /// The largest legal declaration, and the smallest.
  [[nodiscard]] std::vector<Pair> largest() const;
  [[nodiscard]] std::vector<Pair> smallest() const;

 private:
  [[nodiscard]] std::string restriction_on(Id id) const;
  [[nodiscard]] std::string restriction_on(const std::vector<Pair>& attack) const;
  [[nodiscard]] int requirements_met(const std::vector<Pair>& attack) const;
  [[nodiscard]] std::vector<Pair> most_required(bool largest) const;
  void extend(std::vector<Pair>& attack, std::size_t next, std::vector<int>& chosen, Sink<Move> add,
              const Stopped& stopped) const;

  Reader reader_;
  std::vector<Id> candidates_;
  /// For each candidate, the last twin before it, or -1.
  std::vector<int> twin_;
  std::vector<Id> targets_;
  int most_attackers_ = max_objects;
  int most_requirements_ = 0;
};

/// What the active player's creatures may attack: the player, and their planeswalkers and battles.
[[nodiscard]] std::vector<Id> attackable(const State& state);

/// Whether no restriction on this one pair forbids the block. It does not ask whether the blocker is untapped.
[[nodiscard]] bool may_block(const Reader& reader, Id blocker, Id attacker);

class BlockRules {
 public:
  struct Attacker {
    Id id = nothing;
    /// If it is blocked, then by at least and at most so many.
    int least = 1;
    int most = max_objects;
    /// Requirements that it be blocked.
    int demands = 0;
    /// The last twin before it, or -1.
    int twin = -1;
  };
  struct Blocker {
    Id id = nothing;
    /// How many it may block.
    int capacity = 1;
    /// Requirements that it block.
    int demands = 0;
    int twin = -1;
    /// Indices into `attackers()`, and the requirements that each of these blocks meets.
    std::vector<int> may_block{};
    std::vector<int> meets{};
  };

  /// O(attackers x blockers).
  explicit BlockRules(const Reader& reader);

  [[nodiscard]] const std::vector<Attacker>& attackers() const { return attackers_; }
  /// Those that may block something.
  [[nodiscard]] const std::vector<Blocker>& blockers() const { return blockers_; }
  [[nodiscard]] bool has_requirements() const { return has_requirements_; }
  /// Whether each attacker's gang is legal or not by itself, and no creature is in two.
  [[nodiscard]] bool gangs_stand_alone() const;

  /// Empty if `block` breaks no restriction. O(size of the rules).
  [[nodiscard]] std::string restriction_on(const std::vector<Pair>& block) const;
  /// Empty if `block` is legal. Exponential where there are requirements; not to be trusted once `stopped`.
  [[nodiscard]] std::string fault_of(const std::vector<Pair>& block, const Stopped& stopped) const;
  /// The legal declarations that differ with twins merged, each ascending.
  void list(Sink<Move> add, const Stopped& stopped) const;

 private:
  class Lister;

  [[nodiscard]] int requirements_met(const std::vector<Pair>& block) const;
  void add_attacker(Id id);
  void add_blocker(Id id);

  Reader reader_;
  std::vector<Attacker> attackers_;
  std::vector<Blocker> blockers_;
  int most_blockers_ = max_objects;
  bool has_requirements_ = false;
};

}  // namespace maximin::combat::engine
