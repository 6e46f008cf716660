#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <utility>

#include "maximin/error.hpp"
#include "maximin/game.hpp"
#include "maximin/limits.hpp"
#include "maximin/search/detail/alpha_beta.hpp"
#include "maximin/search/result.hpp"
#include "maximin/search/rules.hpp"

namespace maximin::search {

/// The exact value for the player to move. A search that prunes does not learn the distance to the end.
struct PrunedEvaluation {
  Value value = 0;

  friend bool operator==(const PrunedEvaluation&, const PrunedEvaluation&) = default;
};

template <class Move>
struct PrunedSolution {
  Value value = 0;
  /// The first move, in the order of search, that has `value`; none if the game is over.
  std::optional<Move> move;
};

struct PrunedOptions {
  /// The most that the table may take, where other searches need a part of the memory limit.
  std::size_t table_bytes = std::numeric_limits<std::size_t>::max();
  /// How much of the thread's stack the search may take, and one move's worth more. Deeper play goes on the heap.
  std::size_t stack_bytes = std::size_t{96} << 10;
};

/// Solves one position of a `Game` by alpha-beta search, which skips the moves that cannot change the answer.
///
/// Moves are tried as the rules list them, so list good ones first; a long list can end once `add.done()`. Only in a
/// game without `result`, `reward`, `turn` and `bounds` are short lists put in order by default, fewest replies first.
/// Beside the optional members of any `Game`, the solver uses these:
///
///     integer priority(position, move)    Higher is tried first. All moves are then listed before any is tried.
///     Bounds bounds(position)             Proven bounds on the value; any pair will do. Equal ones end the search.
///     Bounds bounds(position, alpha, beta)  The same, asked at each visit. It may rest once lower >= beta or
///                                         upper <= alpha.
///     bool worth_storing(position)        False keeps the position out of the table.
///     auto key(position)                  Is stored in place of the position, and compared whole. Positions with
///                                         equal keys must have equal values.
///
/// With the best move always first, a call visits about the square root of the game's tree, and at worst all of it.
/// Proven bounds are kept between calls, also after a limit or an exception. The table stays within the memory limit
/// by forgetting, which costs time and never changes an answer; only a line of play too long for it ends the search.
/// Values and rewards must be less than `unbounded` in size, or `InputError` is thrown. A loop that the proof runs into
/// throws `CycleError<Position>`. For one thread at a time, and the rules must not call their own solver.
template <Game G>
class PrunedSolver {
 public:
  using Position = PositionOf<G>;
  using Move = MoveOf<G>;

  /// Time and nodes are limited for each call.
  explicit PrunedSolver(G game = {}, Limits limits = {}, PrunedOptions options = {})
      : game_(std::move(game)), limits_(std::move(limits)), options_(options) {}

  /// All calls draw on `budget`, which must outlive the solver. The rules may draw on it too: whatever they answer
  /// once it is exhausted is ignored.
  PrunedSolver(G game, Budget& budget, PrunedOptions options = {})
      : game_(std::move(game)), shared_(&budget), options_(options) {}

  [[nodiscard]] const G& game() const { return game_; }
  [[nodiscard]] const Limits& limits() const { return shared_ != nullptr ? shared_->limits() : limits_; }
  /// From now on each call has these limits to itself.
  void set_limits(Limits limits) {
    limits_ = std::move(limits);
    shared_ = nullptr;
  }

  /// How many positions the table holds.
  [[nodiscard]] std::size_t positions() const { return table_.size(); }
  /// The memory that they take, as the limit counts it.
  [[nodiscard]] std::size_t bytes() const { return table_.bytes(); }

  /// The exact value.
  Result<PrunedEvaluation> evaluate(const Position& position) {
    return run(shared_, [&](Search& search, Budget&) { return PrunedEvaluation{value_of(position, search)}; });
  }

  /// The same, within a budget that several calls share.
  Result<PrunedEvaluation> evaluate(const Position& position, Budget& budget) {
    return run(&budget, [&](Search& search, Budget&) { return PrunedEvaluation{value_of(position, search)}; });
  }

  /// The exact value and a best move.
  Result<PrunedSolution<Move>> solve(const Position& position) { return solve_within(shared_, position); }
  Result<PrunedSolution<Move>> solve(const Position& position, Budget& budget) {
    return solve_within(&budget, position);
  }

  /// Asks only where the value lies, which is cheaper the narrower the window. An answer v with alpha < v < beta is
  /// exact; with v <= alpha the value is at most v; with v >= beta it is at least v. Throws `InputError` unless
  /// alpha < beta.
  Result<Value> search(const Position& position, Value alpha, Value beta) {
    if (alpha >= beta) throw InputError("a search needs alpha < beta");
    return run(shared_,
               [&](Search& search, Budget&) { return search.search(position, Window::within_range(alpha, beta)); });
  }

  /// The first move, in the order of search, that is worth at least `value`; none if there is none.
  Result<std::optional<Move>> move_worth(const Position& position, Value value) {
    return run(shared_, [&](Search& search, Budget& budget) { return find_move(position, value, search, budget); });
  }

 private:
  using Search = detail::AlphaBeta<G>;
  using Window = detail::Window;

  auto run(Budget* shared, const auto& work) {
    std::optional<Budget> own;
    Budget& budget = shared != nullptr ? *shared : own.emplace(limits_);
    return detail::within_limits([&] {
      detail::require(budget.spend_steps(detail::steps_per_move), budget);
      Search search(game_, table_, budget, options_.table_bytes, options_.stack_bytes);
      return work(search, budget);
    });
  }

  /// Asks first who wins. That narrow question prunes most, and in many games it is the only one.
  static Value value_of(const Position& position, Search& search) {
    const Value bound = search.search(position, {-1, 1});
    if (bound == 0) return 0;
    return search.search(position, bound > 0 ? Window{bound, unbounded} : Window{-unbounded, bound});
  }

  Result<PrunedSolution<Move>> solve_within(Budget* shared, const Position& position) {
    return run(shared, [&](Search& search, Budget& budget) {
      const Value value = value_of(position, search);
      return PrunedSolution<Move>{value, find_move(position, value, search, budget)};
    });
  }

  std::optional<Move> find_move(const Position& position, Value value, Search& search, Budget& budget) const {
    if (detail::declared_result(game_, position)) return std::nullopt;
    const Window window = Window::within_range(value > -unbounded ? value - 1 : value, value);
    detail::MoveQueue<G> moves;
    while (const auto* item = moves.next(game_, position, budget)) {
      if (search.search_move(position, item->move, window) >= value) return item->move;
    }
    return std::nullopt;
  }

  G game_;
  Limits limits_;
  Budget* shared_ = nullptr;
  PrunedOptions options_;
  detail::BoundsTable<G> table_;
};

}  // namespace maximin::search
