#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "maximin/internal/combat_arena.hpp"

/// A position of a combat game as its players see it.
namespace maximin::combat {

/// Some of one player's creatures, as they now stand.
struct Lineup {
  /// With their present power, toughness and damage, and a count of 1.
  std::vector<Creature> creatures;
  /// The index of each on the table.
  std::vector<int> indices;

  /// The place in this lineup of the creature at `index` on the table.
  [[nodiscard]] int place_of(int index) const;
};

struct View {
  /// Until attackers are declared, all the attacking player's living creatures; then those that attack.
  Lineup attackers;
  Lineup at_home;
  Lineup defenders;
};

[[nodiscard]] View view_of(const Arena::Position& position);

/// An amount that the attacking player chooses in a damage step. Indices are the table's.
struct Share {
  int attacker = 0;
  /// `referee::nobody` for the damage that tramples over.
  int blocker = referee::nobody;
  /// What the attacker deals in all.
  std::int64_t total = 0;

  [[nodiscard]] std::int64_t in(const referee::Assignment& assignment) const {
    return blocker == referee::nobody ? assignment.to_target[attacker] : assignment.to_blocker[blocker];
  }
};

/// The amounts that are not the same in every legal split, by attacker. The split must not be automatic.
[[nodiscard]] std::vector<Share> open_shares(const Arena::Position& position);

/// The split that gives `amounts` to `open_shares`, one each. It need not be legal.
[[nodiscard]] referee::Assignment split_of(const Arena::Position& position, std::span<const std::int64_t> amounts);

/// What one move did to one player.
struct Harm {
  /// Indices on the table.
  std::vector<int> dead;
  /// Net of gains.
  std::int64_t life_lost = 0;
  std::int64_t poison = 0;
};

/// What the move from `before` to `after` did to the player who was attacking, or else to the one defending.
[[nodiscard]] Harm harm_done(const Arena::Position& before, const Arena::Position& after, bool to_attacker);

}  // namespace maximin::combat
