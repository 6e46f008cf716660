#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <utility>

#include "maximin/game.hpp"

namespace examples {

/// A game with millions of positions, each packed into one word.
///
/// A column is height + 1 bits, from the bottom up: a 1 for each disc of the player to move, a 0 for each of the other
/// player's, and then a 1 on top. From the top down, 00110 is the mover's disc on one of the other's.
template <int width, int height>
struct ConnectFour {
  using Position = std::uint64_t;
  /// The column, from 0.
  using Move = int;

  static constexpr int stride = height + 1;
  static_assert(width * stride <= 64 && 2 * (stride + 1) < 64);
  static constexpr Position column_bits = (Position{1} << stride) - 1;

  /// The empty board, which is also the bottom row.
  static constexpr Position start = [] {
    Position bottom = 0;
    for (int column = 0; column < width; ++column) bottom |= Position{1} << column * stride;
    return bottom;
  }();

  static std::optional<maximin::Value> result(Position position) {
    const Position others = discs(position) & ~position;
    for (const int step : {1, stride - 1, stride, stride + 1}) {
      const Position pairs = others & others >> step;
      if ((pairs & pairs >> 2 * step) != 0) return -1;
    }
    if (discs(position) == playable) return 0;
    return std::nullopt;
  }

  static void moves(Position position, maximin::Sink<Move> add) {
    for (int column = 0; column < width; ++column) {
      if ((position >> (column * stride + height) & 1) == 0) add(column);
    }
  }

  static Position play(Position position, Move column) {
    const Position filled = discs(position);
    const Position top = (filled + start) & column_bits << column * stride;
    // Flipping the discs hands the board over. Adding `top` moves that 1 up and leaves a 0: the disc just played.
    return (position ^ filled) + top;
  }

 protected:
  static constexpr Position playable = start * (column_bits >> 1);

  /// A 1 for each disc of either player.
  static Position discs(Position position) {
    Position filled = position >> 1 & playable;
    for (int row = 1; row < height; ++row) filled |= filled >> 1 & playable;
    return filled;
  }
};

/// The same game with the optional hook for symmetry, which halves the positions.
template <int width, int height>
struct MirroredConnectFour : ConnectFour<width, height> {
  using Plain = ConnectFour<width, height>;

  static std::uint64_t canonical(std::uint64_t position) {
    std::uint64_t mirrored = 0;
    for (int column = 0; column < width; ++column) {
      mirrored = mirrored << Plain::stride | (position >> column * Plain::stride & Plain::column_bits);
    }
    return std::min(position, mirrored);
  }
};

/// The same with the hooks for `PrunedSolver`: what threats prove at a glance, and which moves to try first.
template <int width, int height>
struct GuidedConnectFour : MirroredConnectFour<width, height> {
  using Plain = ConnectFour<width, height>;
  using Squares = std::uint64_t;
  static_assert(3 * (Plain::stride + 1) < 64);

  /// The mover wins with a four at hand, and otherwise loses if every move lets the other player make one.
  static std::pair<maximin::Value, maximin::Value> bounds(std::uint64_t position) {
    const Squares filled = Plain::discs(position);
    if ((threats(filled & position, filled) & free_squares(filled)) != 0) return {1, 1};
    return {-1, safe_squares(position, filled) == 0 ? -1 : 1};
  }

  /// Safe moves first; among those the ones that make most threats, and then the ones nearest the middle.
  static int priority(std::uint64_t position, int column) {
    const Squares filled = Plain::discs(position);
    const Squares square = free_squares(filled) & Plain::column_bits << column * Plain::stride;
    if ((square & safe_squares(position, filled)) == 0) return -2 * width;
    const int made = std::popcount(threats((filled & position) | square, filled | square));
    return 2 * width * made - std::abs(2 * column - (width - 1));
  }

  /// A position with a four at hand is quicker to see again than to look up.
  static bool worth_storing(std::uint64_t position) { return bounds(position).first < 1; }

 private:
  static Squares free_squares(Squares filled) { return (filled + Plain::start) & Plain::playable; }

  /// The empty squares that would make a four with `own`.
  static Squares threats(Squares own, Squares filled) {
    Squares found = 0;
    for (const int step : {1, Plain::stride - 1, Plain::stride, Plain::stride + 1}) {
      const Squares two_before = own << step & own << 2 * step;
      const Squares two_after = own >> step & own >> 2 * step;
      found |= (two_before & (own << 3 * step | own >> step)) | (two_after & (own >> 3 * step | own << step));
    }
    return found & Plain::playable & ~filled;
  }

  /// Where the mover can play without leaving the other player a four at hand.
  static Squares safe_squares(std::uint64_t position, Squares filled) {
    const Squares danger = threats(filled & ~position, filled);
    const Squares forced = danger & free_squares(filled);
    if ((forced & (forced - 1)) != 0) return 0;
    return (forced != 0 ? forced : free_squares(filled)) & ~(danger >> 1);
  }
};

}  // namespace examples
