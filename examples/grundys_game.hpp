#pragma once

#include <utility>

#include "maximin/game.hpp"

namespace examples {

/// A move splits one heap into two unequal ones. With `split`, the solver needs only the moves of a single heap.
struct GrundysGame {
  /// A heap and 0, or the two heaps that a move has left.
  using Position = std::pair<int, int>;
  /// The smaller of the two heaps.
  using Move = int;

  static void moves(Position position, maximin::Sink<Move> add) {
    for (int smaller = 1; 2 * smaller < position.first; ++smaller) add(smaller);
  }

  static Position play(Position position, Move smaller) { return {position.first - smaller, smaller}; }

  static void split(Position position, maximin::Sink<Position> add) {
    if (position.second == 0) return;
    add({position.first, 0});
    add({position.second, 0});
  }
};

}  // namespace examples
