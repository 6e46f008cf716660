#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <unordered_set>
#include <utility>
#include <vector>

#include "maximin/game.hpp"
#include "maximin/limits.hpp"
#include "maximin/search/detail/retrograde_analysis.hpp"
#include "maximin/search/result.hpp"
#include "maximin/search/rules.hpp"
#include "maximin/search/solution.hpp"

namespace maximin::search {

/// Solves a `Game` in which positions may come back. Endless play is a draw.
///
/// A value is 1, 0 or -1: only the sign of a `result` counts, and there is no `reward`. The `plies` of a draw are 0.
/// Winning moves can go round in a circle, so to win, play a solution's `move`, which is the fastest.
///
/// A call costs O(positions and moves that follow from the position and are not yet solved). Each move takes 8 bytes
/// meanwhile, and none if the rules have this member:
///
///     void predecessors(position, Sink<Position>)   Every position with a move to this one, in any order.
///
/// It may repeat itself, and name positions that play never reaches. If it disagrees with `moves` where that matters,
/// `InputError` is thrown. What earlier calls solved is kept; a call that a limit or an exception ends adds nothing.
/// For one thread at a time, and the rules must not call their own solver.
template <Game G>
class RetrogradeSolver {
  static_assert(!detail::HasReward<G>, "RetrogradeSolver knows only wins, draws and losses, so takes no `reward`");

 public:
  using Position = PositionOf<G>;
  using Move = MoveOf<G>;

  /// Tells `check_strategy` that keeping a win is not yet winning.
  static constexpr bool allows_loops = true;

  explicit RetrogradeSolver(G game = {}, Limits limits = {}) : game_(std::move(game)), limits_(std::move(limits)) {}

  [[nodiscard]] const G& game() const { return game_; }
  [[nodiscard]] const Limits& limits() const { return limits_; }
  void set_limits(Limits limits) { limits_ = std::move(limits); }

  /// How many positions are solved, final ones included, and symmetric ones counted once.
  [[nodiscard]] std::size_t positions() const { return table_.size(); }
  /// The memory that they take, as the limit counts it.
  [[nodiscard]] std::size_t bytes() const { return table_.bytes() + heap_bytes_; }

  /// The value, and for a win or a loss the distance to the end.
  Result<Evaluation> evaluate(const Position& position) {
    Budget budget(limits_);
    return evaluate(position, budget);
  }

  /// The same, within a budget that several calls share.
  Result<Evaluation> evaluate(const Position& position, Budget& budget) {
    return detail::within_limits([&] { return evaluation(entry_of(position, budget)); });
  }

  /// The same, and what each move is worth.
  Result<Solution<Move>> solve(const Position& position) {
    Budget budget(limits_);
    return solve(position, budget);
  }

  Result<Solution<Move>> solve(const Position& position, Budget& budget) {
    return detail::within_limits([&] { return solution(position, budget); });
  }

  /// The moves of both players, each the `move` of its position's solution, until the game ends or, in a draw, until a
  /// position comes back up to symmetry.
  Result<std::vector<Move>> line(Position position) {
    Budget budget(limits_);
    return detail::within_limits([&] {
      std::vector<Move> moves;
      for (std::unordered_set<Id> met; met.insert(entry_of(position, budget)).second;) {
        std::optional<Move> move = solution(position, budget).move;
        if (!move) break;
        position = game_.play(position, *move);
        moves.push_back(std::move(*move));
      }
      return moves;
    });
  }

 private:
  using Id = typename detail::PositionSet<Position>::Id;

  Id entry_of(Position position, Budget& budget) {
    detail::require(budget.spend_steps(detail::steps_per_move), budget);
    if constexpr (detail::HasCanonical<G>) position = game_.canonical(position);
    const Id id = table_.find(position, detail::hash_position(game_, position));
    return id != table_.none ? id : detail::RetrogradeAnalysis<G>(game_, table_, heap_bytes_, budget).run(position);
  }

  [[nodiscard]] Evaluation evaluation(Id id) const { return {table_[id].value, table_[id].plies}; }

  Solution<Move> solution(const Position& position, Budget& budget) {
    return detail::rate_moves(game_, position, evaluation(entry_of(position, budget)), [&](const Move& move) {
      const Position next = game_.play(position, move);
      const Evaluation after = evaluation(entry_of(next, budget));
      return Evaluation{detail::moves_again(game_, position, next) ? after.value : -after.value,
                        after.value == 0 ? 0 : after.plies + 1};
    });
  }

  G game_;
  Limits limits_;
  detail::PositionSet<Position> table_;
  std::size_t heap_bytes_ = 0;
};

}  // namespace maximin::search
