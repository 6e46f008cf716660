#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "maximin/game.hpp"
#include "maximin/limits.hpp"
#include "maximin/search/detail/grundy_graph.hpp"
#include "maximin/search/result.hpp"
#include "maximin/search/rules.hpp"

namespace maximin::search {

/// The size of the Nim heap that an impartial position is worth. The player to move loses exactly when it is 0.
using Grundy = std::int64_t;

template <class Move>
struct GrundySolution {
  Grundy grundy = 0;
  /// Every move to a Grundy value of 0, in the rules' order.
  std::vector<Move> winning_moves;
};

/// A move in one of several positions that are played side by side.
template <class Move>
struct PartMove {
  std::size_t part = 0;
  Move move;

  friend bool operator==(const PartMove&, const PartMove&) = default;
};

/// Finds the Grundy values of an impartial game: one in which both players have the same moves in every position.
///
/// Nothing can check that for you. If the position says whose turn it is and the moves depend on it, as in Toads and
/// Frogs or Domineering, then `split`, `solve_sum` and `Sum` solve another game than you mean, in which each part keeps
/// its own turn. Give the whole of such a game to `Solver` or `PrunedSolver`.
///
/// Costs, limits, cycles and exceptions are as for `Solver`. With `split`, only the parts of a sum are stored, and
/// its moves are never listed.
template <ImpartialGame G>
class GrundySolver {
 public:
  using Position = PositionOf<G>;
  using Move = MoveOf<G>;

  explicit GrundySolver(G game = {}, Limits limits = {}) : graph_(std::move(game)), limits_(std::move(limits)) {}

  [[nodiscard]] const G& game() const { return graph_.game(); }
  [[nodiscard]] const Limits& limits() const { return limits_; }
  void set_limits(Limits limits) { limits_ = std::move(limits); }

  /// How many positions are solved, symmetric ones counted once, and sums not at all.
  [[nodiscard]] std::size_t positions() const { return graph_.solved(); }

  /// The Grundy value.
  Result<Grundy> evaluate(const Position& position) {
    Budget budget(limits_);
    return evaluate(position, budget);
  }

  /// The same, within a budget that several calls share.
  Result<Grundy> evaluate(const Position& position, Budget& budget) {
    return detail::within_limits([&] { return graph_.solve(position, budget); });
  }

  /// The Grundy value and every winning move.
  Result<GrundySolution<Move>> solve(const Position& position) {
    Budget budget(limits_);
    return detail::within_limits([&] {
      GrundySolution<Move> answer{.grundy = graph_.solve(position, budget)};
      moves_to(position, 0, budget, [&](Move move) { answer.winning_moves.push_back(std::move(move)); });
      return answer;
    });
  }

  /// The same for the sum of `parts`, in which a player moves in any one. For parts of different games, see `Sum`.
  Result<GrundySolution<PartMove<Move>>> solve_sum(const std::vector<Position>& parts) {
    Budget budget(limits_);
    return detail::within_limits([&] {
      GrundySolution<PartMove<Move>> answer;
      for (const Position& part : parts) answer.grundy ^= graph_.solve(part, budget);
      for (std::size_t part = 0; part < parts.size() && answer.grundy != 0; ++part) {
        const Grundy of_the_others = answer.grundy ^ graph_.solve(parts[part], budget);
        moves_to(parts[part], of_the_others, budget, [&](Move move) {
          answer.winning_moves.push_back({part, std::move(move)});
        });
      }
      return answer;
    });
  }

 private:
  void moves_to(const Position& position, Grundy target, Budget& budget, Sink<Move> add) {
    const auto keep_if_on_target = [&](Move move) {
      if (graph_.solve(game().play(position, move), budget) == target) add(std::move(move));
    };
    game().moves(position, Sink<Move>(keep_if_on_target));
  }

  detail::GrundyGraph<G> graph_;
  Limits limits_;
};

}  // namespace maximin::search
