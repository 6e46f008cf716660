#pragma once

#include <optional>
#include <string>
#include <utility>

#include "maximin/questions/tricks.hpp"

/// The questions of plan.hpp, with their costs and exceptions, for blocks and attacks alike.
namespace maximin::questions {

struct ValuedMove {
  Move move{};
  /// Empty if the move is illegal, or if `stop` is set.
  std::optional<Worth> worth{};
  Stop stop = Stop::none;
  /// Why it is illegal; empty unless it is known to be.
  std::string objection{};
};

template <class Result>
[[nodiscard]] ValuedMove valued(Move move, const Result& result) {
  ValuedMove value{std::move(move), result.stop == Stop::none ? worth_of(result) : std::nullopt, result.stop};
  if constexpr (requires { result.reason; }) value.objection = result.reason;
  return value;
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

[[nodiscard]] inline combat::Story tell_move(const combat::Table& table, const Move& move, const Limits& limits) {
  return asks_attack(table.moment) ? tell_attack(table, move.attack, limits) : tell_block(table, move.blocks, limits);
}

/// `table` with the creatures that `prelude` adds, so that a move can name them. O(size of the table).
[[nodiscard]] inline combat::Table with_newcomers(combat::Table table, const combat::Prelude& prelude) {
  for (const combat::Creature& more : prelude.more_attackers) table.attacker.creatures.push_back({.body = more});
  for (const combat::Creature& more : prelude.more_defenders) table.defender.creatures.push_back({.body = more});
  return table;
}

/// Whether two moves have the same result, to the last digit.
[[nodiscard]] inline bool same_worth(const Worth& a, const Worth& b) {
  return a.score == b.score && a.forecast.outcome == b.forecast.outcome && a.forecast.ends_in == b.forecast.ends_in &&
         a.forecast.chance == b.forecast.chance;
}

}  // namespace maximin::questions
