#pragma once

#include <concepts>
#include <optional>
#include <vector>

#include "maximin/game.hpp"

/// The rules of any `Game`. In `detail`, the defaults are filled in for the members that it leaves out.
namespace maximin::search {

template <class G>
using PositionOf = typename G::Position;
template <class G>
using MoveOf = typename G::Move;

/// Stands for no bound. Every value in a pruned search is smaller in size.
inline constexpr Value unbounded = Value{1} << 62;

/// What is proven of a value for the player to move: lower <= value <= upper.
struct Bounds {
  Value lower = -unbounded;
  Value upper = unbounded;

  friend bool operator==(const Bounds&, const Bounds&) = default;
};

namespace detail {

// These ask of a game that is not const, so that a member that forgot its `const` is an error and not passed over.
template <class G>
concept HasTurn = requires(G& game, PositionOf<G>& position) {
  game.turn(position);
};
template <class G>
concept HasReward = requires(G& game, PositionOf<G>& position, MoveOf<G>& move) {
  game.reward(position, move);
};
template <class G>
concept HasResult = requires(G& game, PositionOf<G>& position) {
  game.result(position);
};
template <class G>
concept HasCanonical = requires(G& game, PositionOf<G>& position) {
  game.canonical(position);
};
template <class G>
concept HasSplit = requires(G& game, PositionOf<G>& position, Sink<PositionOf<G>> add) {
  game.split(position, add);
};

/// What having no move is worth to the player whose turn it is, where `result` does not say.
template <Game G>
inline constexpr Value value_without_moves = HasReward<G> ? 0 : -1;

/// What the player to move gains if the rules declare the game over.
template <Game G>
[[nodiscard]] std::optional<Value> declared_result(const G& game, const PositionOf<G>& position) {
  if constexpr (HasResult<G>) {
    static_assert(
        requires { game.result(position).has_value(); },
        "`result` must return std::optional<Value>, empty while the game goes on");
    return game.result(position);
  } else {
    return std::nullopt;
  }
}

/// What `move` gains at once for the player who makes it.
template <Game G>
[[nodiscard]] Value reward_of(const G& game, const PositionOf<G>& position, const MoveOf<G>& move) {
  if constexpr (HasReward<G>) {
    static_assert(std::integral<std::remove_cvref_t<decltype(game.reward(position, move))>>, "rewards are integers");
    return game.reward(position, move);
  } else {
    return 0;
  }
}

/// Whether the player who moved from `before` to `after` is to move again.
template <Game G>
[[nodiscard]] bool moves_again(const G& game, const PositionOf<G>& before, const PositionOf<G>& after) {
  if constexpr (HasTurn<G>) {
    return game.turn(before) == game.turn(after);
  } else {
    return false;
  }
}

}  // namespace detail

/// A game in which the players alternate and whoever cannot move loses, so that Grundy values apply.
template <class G>
concept ImpartialGame = Game<G> && !detail::HasTurn<G> && !detail::HasReward<G> && !detail::HasResult<G>;

/// The legal moves in the rules' own order; none if the game is over.
template <Game G>
[[nodiscard]] std::vector<MoveOf<G>> legal_moves(const G& game, const PositionOf<G>& position) {
  std::vector<MoveOf<G>> moves;
  if (detail::declared_result(game, position)) return moves;
  const auto keep = [&](MoveOf<G> move) { moves.push_back(std::move(move)); };
  game.moves(position, Sink<MoveOf<G>>(keep));
  return moves;
}

}  // namespace maximin::search
