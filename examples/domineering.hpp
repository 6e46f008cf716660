#pragma once

#include <cstdint>

#include "maximin/game.hpp"

namespace examples {

/// One player lays dominoes upright and the other flat, and whoever cannot loses. These are the rules alone.
template <int width, int height>
struct Domineering {
  /// A 1 for each covered square, row by row, and in the top bit whether the flat player is to move.
  using Position = std::uint64_t;
  /// The two squares that the domino covers.
  using Move = std::uint64_t;

  static_assert(width * height < 64);
  static constexpr Position flat_to_move = Position{1} << 63;
  static constexpr Position start = 0;

  static void moves(Position position, maximin::Sink<Move> add) {
    const bool flat = (position & flat_to_move) != 0;
    const Move corner = flat ? 3 : (Move{1} << width) + 1;
    for (int row = 0; row < (flat ? height : height - 1); ++row) {
      for (int column = 0; column < (flat ? width - 1 : width); ++column) {
        if (const Move domino = corner << (row * width + column); (position & domino) == 0) add(domino);
      }
    }
  }

  static Position play(Position position, Move domino) { return (position | domino) ^ flat_to_move; }
};

}  // namespace examples
