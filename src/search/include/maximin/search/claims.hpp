#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "maximin/limits.hpp"
#include "maximin/search/grundy.hpp"
#include "maximin/search/solver.hpp"

/// Tables of solved positions, and tests of what they suggest. `positions` is any range, best listed smallest first.
/// Each call is one search within the solver's limits, and throws what the solver and the claim throw.
namespace maximin::search {

/// What the solver's `evaluate` finds: an `Evaluation`, a `PrunedEvaluation`, or a Grundy value.
template <class AnySolver>
using AnswerOf = std::remove_cvref_t<decltype(*std::declval<AnySolver&>().evaluate(
    std::declval<const typename AnySolver::Position&>()))>;

template <class Position, class Answer>
struct Row {
  Position position;
  Answer answer;
};

template <class AnySolver>
using RowOf = Row<typename AnySolver::Position, AnswerOf<AnySolver>>;

template <class AnyRow>
struct Table {
  std::vector<AnyRow> rows;
  /// The limit that cut the table short. The rows before it are exact.
  Stop stop = Stop::none;
};

template <class Counterexample>
struct Verdict {
  /// How many positions bore the claim out.
  std::uint64_t checked = 0;
  /// The first position that does not.
  std::optional<Counterexample> counterexample;
  /// The limit that left positions unchecked.
  Stop stop = Stop::none;

  /// Whether the claim is true of every position.
  [[nodiscard]] bool holds() const { return !counterexample && stop == Stop::none; }
};

/// A position in which a strategy goes wrong.
template <Game G>
struct Mistake {
  PositionOf<G> position;
  /// The strategy's move; none if it gave up.
  std::optional<MoveOf<G>> move;
  /// What that move is worth; nothing if it is illegal, or there is none.
  std::optional<Value> value;
  Solution<MoveOf<G>> best;
};

/// Every `Position{x, y}` with both from `low` to `high`, by rising x + y and then rising x. O(result).
template <class Position, class Integer>
[[nodiscard]] std::vector<Position> grid(Integer low, Integer high) {
  std::vector<Position> positions;
  for (Integer sum = 2 * low; sum <= 2 * high; ++sum) {
    for (Integer x = std::max<Integer>(low, sum - high); x <= std::min<Integer>(high, sum - low); ++x) {
      positions.push_back(Position{x, static_cast<Integer>(sum - x)});
    }
  }
  return positions;
}

/// Solves each of `positions`, with any of the solvers.
template <class AnySolver>
[[nodiscard]] Table<RowOf<AnySolver>> tabulate(AnySolver& solver, auto&& positions) {
  Table<RowOf<AnySolver>> table;
  Budget budget(solver.limits());
  for (const typename AnySolver::Position& position : positions) {
    const auto answer = solver.evaluate(position, budget);
    table.stop = answer.stop();
    if (!answer.proven()) break;
    table.rows.push_back({position, *answer});
  }
  return table;
}

/// Tests `claim(position, answer)` on each of `positions`, with any of the solvers.
template <class AnySolver>
[[nodiscard]] Verdict<RowOf<AnySolver>> check_claim(AnySolver& solver, auto&& positions, auto&& claim) {
  Verdict<RowOf<AnySolver>> verdict;
  Budget budget(solver.limits());
  for (const typename AnySolver::Position& position : positions) {
    const auto answer = solver.evaluate(position, budget);
    verdict.stop = answer.stop();
    if (!answer.proven()) break;
    if (!claim(position, *answer)) {
      verdict.counterexample = {position, *answer};
      break;
    }
    ++verdict.checked;
  }
  return verdict;
}

namespace detail {

/// The play that a strategy allows: a position, and whether the strategy moves there.
template <Game G, class Strategy>
struct Following {
  using Position = std::pair<PositionOf<G>, bool>;
  using Move = MoveOf<G>;

  const G* game;
  Strategy* strategy;

  void moves(const Position& at, Sink<Move> add) const {
    const std::vector<Move> legal = legal_moves(*game, at.first);
    if (!at.second) {
      for (const Move& move : legal) add(move);
    } else if (const std::optional<Move> move = legal.empty() ? std::optional<Move>() : (*strategy)(at.first)) {
      add(*move);
    }
  }
  [[nodiscard]] Position play(const Position& at, const Move& move) const {
    PositionOf<G> next = game->play(at.first, move);
    const bool own_turn = at.second == moves_again(*game, at.first, next);
    return {std::move(next), own_turn};
  }
  [[nodiscard]] std::size_t hash(const Position& at) const { return hash_position(*game, at.first); }
  [[nodiscard]] std::size_t heap_bytes(const Position& at) const { return owned_bytes(*game, at.first); }
};

/// Visits, breadth first, the positions that a strategy can meet. Symmetric ones stay apart, as it may treat them so.
template <Game G, class AnySolver, class Strategy>
class StrategyCheck {
 public:
  StrategyCheck(AnySolver& solver, Strategy& strategy)
      : solver_(solver), strategy_(strategy), budget_(solver.limits()) {}

  Verdict<Mistake<G>> run(auto&& starts) {
    try {
      // The starts come before all that follows from them, so that the first mistake among them is the one found.
      for (const Position& start : starts) {
        if (!try_strategy(start)) return verdict_;
      }
      for (; !waiting_.empty(); waiting_.pop_front()) {
        const auto& [position, own_turn] = waiting_.front();
        if (!own_turn) {
          try_replies(position);
        } else if (!try_strategy(position)) {
          return verdict_;
        }
      }
      if constexpr (requires { AnySolver::allows_loops; }) find_endless_win();
    } catch (const Interrupt& interrupt) {
      verdict_.stop = interrupt.stop;
    }
    return verdict_;
  }

 private:
  using Position = PositionOf<G>;
  using Move = MoveOf<G>;

  /// Notes `position` in `seen`, and tells whether it is new there.
  bool is_new(const Position& position, PositionSet<Position>& seen) {
    const std::uint32_t hash = hash_position(solver_.game(), position);
    if (seen.find(position, hash) != seen.none) return false;
    heap_bytes_ += owned_bytes(solver_.game(), position);
    const std::size_t tables = solver_.bytes() + own_turns_.bytes_after_add() + other_turns_.bytes_after_add();
    const std::size_t waiting = waiting_.size() * (sizeof(Position) + owned_bytes(solver_.game(), position));
    require(budget_.allows_memory(tables + heap_bytes_ + waiting), budget_);
    if (seen.size() == seen.max_size) throw Interrupt{Stop::memory};
    seen.add(position, hash);
    return true;
  }

  void follow(const Position& position, const Move& move, bool own_turn) {
    require(budget_.spend_node(), budget_);
    Position next = solver_.game().play(position, move);
    const bool own_turn_next = own_turn == moves_again(solver_.game(), position, next);
    waiting_.emplace_back(std::move(next), own_turn_next);
  }

  void try_replies(const Position& position) {
    if (!is_new(position, other_turns_)) return;
    for (const Move& move : legal_moves(solver_.game(), position)) follow(position, move, false);
  }

  /// False on a mistake.
  bool try_strategy(const Position& position) {
    if (!is_new(position, own_turns_)) return true;
    const Result<Solution<Move>> best = solver_.solve(position, budget_);
    if (!best.proven()) throw Interrupt{best.stop()};
    if (best->move) {
      const std::optional<Move> move = strategy_(position);
      std::optional<Value> value;
      for (const RatedMove<Move>& rated : best->moves) {
        if (move && rated.move == *move) value = rated.evaluation.value;
      }
      const bool hopeless = best->value < 0 && best->best_moves.size() == best->moves.size();
      if (move ? value != best->value : !hopeless) {
        verdict_.counterexample = {position, move, value, *best};
        return false;
      }
      if (move) follow(position, *move, true);
    }
    ++verdict_.checked;
    return true;
  }

  /// Every move keeps its value, so a loop that follows from a win consists of wins, and never ends in one.
  void find_endless_win() {
    Solver<Following<G, Strategy>> follower({&solver_.game(), &strategy_});
    try {
      for (std::uint32_t id = 0; id < own_turns_.size(); ++id) {
        const Position& position = own_turns_[id].position;
        if (proven(solver_.evaluate(position, budget_)).value > 0) proven(follower.evaluate({position, true}, budget_));
      }
    } catch (const CycleError<std::pair<Position, bool>>& loop) {
      // The winner's distance to the end cannot fall all the way round, so one of the moves is not the fastest.
      for (const auto& [position, own_turn] : loop.cycle()) {
        if (!own_turn) continue;
        const Solution<Move> best = proven(solver_.solve(position, budget_));
        const std::optional<Move> move = strategy_(position);
        for (const RatedMove<Move>& rated : best.moves) {
          if (move && rated.move == *move && rated.evaluation.plies > best.plies) {
            verdict_.counterexample = {position, move, 0, best};
          }
        }
      }
      if (!verdict_.counterexample) throw InputError("the strategy answers differently in the same position");
      --verdict_.checked;
    }
  }

  template <class T>
  static T proven(Result<T> result) {
    if (!result.proven()) throw Interrupt{result.stop()};
    return *std::move(result);
  }

  AnySolver& solver_;
  Strategy& strategy_;
  Budget budget_;
  Verdict<Mistake<G>> verdict_;
  PositionSet<Position> own_turns_;
  PositionSet<Position> other_turns_;
  std::deque<std::pair<Position, bool>> waiting_;
  std::size_t heap_bytes_ = 0;
};

}  // namespace detail

/// Tests that `strategy(position)` gives a legal move of the best value: first in each of `starts`, then in every
/// position that it meets from there against any replies, nearest first. It is not asked where the game is over, and
/// may return `std::nullopt` where all moves lose alike.
///
/// The solver is a `Solver` or a `RetrogradeSolver`. With the latter, a strategy that keeps a win for ever without
/// ending the game is wrong too: the mistake is a move on the loop, with the value 0.
template <Game G, class Strategy, template <Game> class AnySolver>
requires std::equality_comparable<MoveOf<G>>
[[nodiscard]] Verdict<Mistake<G>> check_strategy(AnySolver<G>& solver, auto&& starts, Strategy strategy) {
  return detail::StrategyCheck<G, AnySolver<G>, Strategy>(solver, strategy).run(starts);
}

}  // namespace maximin::search
