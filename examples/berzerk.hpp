#pragma once

#include <array>
#include <vector>

#include "maximin/game.hpp"

namespace examples {

/// Codeforces 787C. A token stands on a circle of places, and each player has a set of steps by which to move it on.
/// Whoever brings it to place 0 wins. It can go round for ever.
struct Berzerk {
  struct Position {
    int place = 0;
    int player = 0;

    friend bool operator==(Position, Position) = default;
  };
  /// The step, from 1 to `places` - 1.
  using Move = int;

  int places = 0;
  std::array<std::vector<int>, 2> steps;

  void moves(Position position, maximin::Sink<Move> add) const {
    if (position.place == 0) return;
    for (const int step : steps[position.player]) add(step);
  }

  [[nodiscard]] Position play(Position position, Move step) const {
    return {(position.place + step) % places, 1 - position.player};
  }

  /// Optional. With it the solver stores no moves.
  void predecessors(Position position, maximin::Sink<Position> add) const {
    const int mover = 1 - position.player;
    for (const int step : steps[mover]) add({(position.place + places - step) % places, mover});
  }
};

}  // namespace examples
