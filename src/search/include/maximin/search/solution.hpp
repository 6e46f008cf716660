#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "maximin/error.hpp"
#include "maximin/game.hpp"
#include "maximin/search/rules.hpp"

/// The answers of the solvers that visit every position.
namespace maximin::search {

/// What best play makes of a position, or of a move, for the player to move.
struct Evaluation {
  /// All rewards still to come and the result, less the other player's.
  Value value = 0;
  /// Moves to the end. Of moves of equal value, a player whose value is negative takes the slowest, others the fastest.
  std::int64_t plies = 0;

  friend bool operator==(const Evaluation&, const Evaluation&) = default;
};

template <class Move>
struct RatedMove {
  Move move;
  Evaluation evaluation;  ///< For the player who makes it, and counting it.
};

template <class Move>
struct Solution {
  Value value = 0;
  std::int64_t plies = 0;
  /// The first move that has both `value` and `plies`; none if the game is over.
  std::optional<Move> move;
  /// Every move that has `value`, in the rules' order.
  std::vector<Move> best_moves;
  /// Every legal move, in the rules' order.
  std::vector<RatedMove<Move>> moves;
};

namespace detail {

/// The solution of a position whose evaluation is `best`, where `rate(move)` gives a move's.
template <Game G>
[[nodiscard]] Solution<MoveOf<G>> rate_moves(const G& game, const PositionOf<G>& position, Evaluation best,
                                             const auto& rate) {
  Solution<MoveOf<G>> answer{.value = best.value, .plies = best.plies};
  for (MoveOf<G> move : legal_moves(game, position)) {
    const Evaluation rating = rate(move);
    if (rating == best && !answer.move) answer.move = move;
    if (rating.value == best.value) answer.best_moves.push_back(move);
    answer.moves.push_back({std::move(move), rating});
  }
  if (best.plies > 0 && !answer.move) {
    throw InputError("the rules contradict themselves: `canonical` is no symmetry, or the moves change between calls");
  }
  return answer;
}

}  // namespace detail
}  // namespace maximin::search
