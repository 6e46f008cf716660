#pragma once

#include <optional>
#include <utility>

#include "maximin/questions/tricks.hpp"

/// Blocks and attacks alike.
namespace maximin::questions {

struct ValuedMove {
  Move move{};
  /// Empty if the move is illegal, or if `stop` is set.
  std::optional<Worth> worth{};
  Stop stop = Stop::none;
};

template <class Result>
[[nodiscard]] ValuedMove valued(Move move, const Result& result) {
  return {std::move(move), result.stop == Stop::none ? worth_of(result) : std::nullopt, result.stop};
}

[[nodiscard]] inline ValuedMove best_move(const combat::Table& table, const Limits& limits) {
  if (asks_attack(table.moment)) {
    const combat::AttackPlan plan = solve_attack(table, limits);
    return valued({.attack = plan.attack}, plan);
  }
  const combat::BlockPlan plan = solve_block(table, limits);
  return valued({.blocks = plan.blocks}, plan);
}

[[nodiscard]] inline ValuedMove grade_move(const combat::Table& table, const Move& move, const Limits& limits) {
  if (asks_attack(table.moment)) return valued(move, grade_attack(table, move.attack, limits));
  return valued(move, grade_block(table, move.blocks, limits));
}

/// Whether two moves have the same result, to the last digit.
[[nodiscard]] inline bool same_worth(const Worth& a, const Worth& b) {
  return a.score == b.score && a.forecast.outcome == b.forecast.outcome && a.forecast.ends_in == b.forecast.ends_in &&
         a.forecast.chance == b.forecast.chance;
}

}  // namespace maximin::questions
