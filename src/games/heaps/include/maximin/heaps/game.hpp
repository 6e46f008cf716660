#pragma once

#include <optional>

#include "maximin/game.hpp"
#include "maximin/heaps/rules.hpp"

namespace maximin::heaps {

/// The rules alone, as a `Game` for the general solvers.
struct Rules {
  using Position = heaps::Position;
  using Move = heaps::Move;

  Rule rule = Rule::nim();

  void moves(const Position& position, Sink<Move> add) const;
  /// What is left of the heap takes its place. The move must be legal.
  [[nodiscard]] static Position play(Position position, const Move& move);
  /// Sorted, and without empty heaps.
  [[nodiscard]] static Position canonical(Position position);
  static void split(const Position& position, Sink<Position> add);
};

/// The same where whoever makes the last move loses.
struct MisereRules : Rules {
  [[nodiscard]] std::optional<Value> result(const Position& position) const;
};

}  // namespace maximin::heaps
