#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "maximin/game.hpp"
#include "maximin/limits.hpp"
#include "maximin/search/detail/graph.hpp"
#include "maximin/search/result.hpp"
#include "maximin/search/rules.hpp"
#include "maximin/search/solution.hpp"

namespace maximin::search {

namespace detail {

/// Whether the player to move would rather have `a` than `b`.
[[nodiscard]] constexpr bool prefers(Evaluation a, Evaluation b) {
  if (a.value != b.value) return a.value > b.value;
  return a.value < 0 ? a.plies > b.plies : a.plies < b.plies;
}

/// Negamax, for `Graph`.
struct Negamax {
  struct Label {
    Value reward = 0;
    bool again = false;
  };

  template <Game G>
  static Label label(const G& game, const PositionOf<G>& position, const MoveOf<G>& move, const PositionOf<G>& next) {
    return {reward_of(game, position, move), moves_again(game, position, next)};
  }

  /// What a move is worth to its maker, given the solved entry that it leads to.
  static Evaluation through(Label label, const auto& next) {
    Value value = 0;
    const bool overflows = label.again ? __builtin_add_overflow(label.reward, next.value, &value)
                                       : __builtin_sub_overflow(label.reward, next.value, &value);
    if (overflows) throw InputError("the game's rewards add up to more than 64 bits hold");
    return {value, std::int64_t{next.plies} + 1};
  }

  template <Game G>
  static std::optional<Value> expand(const G& game, const PositionOf<G>& position, const auto& add) {
    if (const std::optional<Value> result = declared_result(game, position)) return result;
    bool can_move = false;
    const auto follow = [&](const MoveOf<G>& move) {
      can_move = true;
      PositionOf<G> next = game.play(position, move);
      const Label edge = label(game, position, move, next);
      add(std::move(next), edge);
    };
    game.moves(position, Sink<MoveOf<G>>(follow));
    return can_move ? std::nullopt : std::optional(value_without_moves<G>);
  }

  static void settle(auto& entry, auto edges, const auto& table) {
    Evaluation best = through(edges.front().label, table[edges.front().target]);
    for (const auto& edge : edges.subspan(1)) {
      const Evaluation other = through(edge.label, table[edge.target]);
      if (prefers(other, best)) best = other;
    }
    entry.value = best.value;
    entry.plies = static_cast<std::uint32_t>(best.plies);
  }
};

}  // namespace detail

/// Solves a `Game` by visiting every position that can be reached, once. Nothing is pruned, so every answer is exact.
///
/// A call costs O(moves of all positions not yet solved). What is solved is kept, also after a limit or an exception,
/// so a later call goes on from there. Time and nodes are limited for each call, memory for the solver as a whole.
/// Every call throws `CycleError<Position>` if it finds that play can loop, and passes on what the rules throw.
/// For one thread at a time, and the rules must not call their own solver.
template <Game G>
class Solver {
 public:
  using Position = PositionOf<G>;
  using Move = MoveOf<G>;

  explicit Solver(G game = {}, Limits limits = {}) : graph_(std::move(game)), limits_(std::move(limits)) {}

  [[nodiscard]] const G& game() const { return graph_.game(); }
  [[nodiscard]] const Limits& limits() const { return limits_; }
  void set_limits(Limits limits) { limits_ = std::move(limits); }

  /// How many positions are solved, final ones included, and symmetric ones counted once.
  [[nodiscard]] std::size_t positions() const { return graph_.solved(); }
  /// The memory that they take, as the limit counts it.
  [[nodiscard]] std::size_t bytes() const { return graph_.bytes(); }

  /// The value and the distance to the end.
  Result<Evaluation> evaluate(const Position& position) {
    Budget budget(limits_);
    return evaluate(position, budget);
  }

  /// The same, within a budget that several calls share.
  Result<Evaluation> evaluate(const Position& position, Budget& budget) {
    return within_limits([&] { return evaluation(position, budget); });
  }

  /// The value, the distance to the end, and what each move is worth.
  Result<Solution<Move>> solve(const Position& position) {
    Budget budget(limits_);
    return solve(position, budget);
  }

  Result<Solution<Move>> solve(const Position& position, Budget& budget) {
    return within_limits([&] { return solution(position, budget); });
  }

  /// The moves of both players to the end of the game, each the `move` of its position's solution.
  Result<std::vector<Move>> line(Position position) {
    Budget budget(limits_);
    return within_limits([&] {
      std::vector<Move> moves;
      while (std::optional<Move> move = solution(position, budget).move) {
        position = game().play(position, *move);
        moves.push_back(std::move(*move));
      }
      return moves;
    });
  }

 private:
  static auto within_limits(const auto& work) { return detail::within_limits(work, detail::advice_to_prune); }

  Evaluation evaluation(const Position& position, Budget& budget) {
    const auto& entry = graph_.solve(position, budget);
    return {entry.value, entry.plies};
  }

  Solution<Move> solution(const Position& position, Budget& budget) {
    return detail::rate_moves(game(), position, evaluation(position, budget), [&](const Move& move) {
      const Position next = game().play(position, move);
      return detail::Negamax::through(detail::Negamax::label(game(), position, move, next), graph_.solve(next, budget));
    });
  }

  detail::Graph<G, detail::Negamax> graph_;
  Limits limits_;
};

}  // namespace maximin::search
