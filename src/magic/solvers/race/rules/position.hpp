#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace maximin::combat::race {

/// In place of a unit: the creature has left the battlefield.
inline constexpr int gone = -1;

/// A life total that never changes and never runs out.
inline constexpr std::int64_t unlimited_life = std::int64_t{1} << 58;

/// All the creatures of one `Unit` that a player has.
struct Squad {
  int unit = 0;
  int count = 0;
  /// Of those.
  int tapped = 0;

  [[nodiscard]] int untapped() const { return count - tapped; }
};

struct Player {
  /// Ascending by unit, and none is empty.
  std::vector<Squad> squads;
  std::int64_t life = unlimited_life;
  std::int64_t poison = 0;

  void gain_life(std::int64_t amount) { life += life == unlimited_life ? 0 : amount; }

  /// Adds `count` creatures of `unit`, of which `tapped` are tapped; both may be negative. O(squads).
  void add(int unit, int count, int tapped) {
    if (unit == gone) return;
    const auto squad = std::ranges::find_if(squads, [unit](const Squad& other) { return other.unit >= unit; });
    if (squad == squads.end() || squad->unit != unit) {
      squads.insert(squad, {unit, count, tapped});
    } else if (squad->count + count == 0) {
      squads.erase(squad);
    } else {
      squad->count += count;
      squad->tapped += tapped;
    }
  }
};

/// The game when attackers are to be declared.
struct Position {
  Player mover;
  Player waiter;
  /// The mover's: 0 for the owner of `AttackBoard::attackers`, 1 for the other.
  int side = 0;
  /// In the first turn, `AttackBoard::life_floor`. 0 narrows nothing.
  int life_floor = 0;
};

/// An attack: how many of each of the mover's squads go.
using Counts = std::vector<int>;

}  // namespace maximin::combat::race
