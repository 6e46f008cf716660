#pragma once

#include <optional>

#include "general/inquiry.hpp"
#include "maximin/combat/plan.hpp"

/// The questions of plan.hpp, for any valid table, by search over the rules engine. Each throws `engine::ReachedUnread`
/// where play comes to text that is not understood.
namespace maximin::combat::general {

// For the goal `score`.

[[nodiscard]] BlockPlan solve_block(const Table& table, const Limits& limits);
[[nodiscard]] GradedBlock grade_block(const Table& table, const Block& block, const Limits& limits);
[[nodiscard]] RankedBlocks best_blocks(const Table& table, int count, const Limits& limits);
[[nodiscard]] Tradeoff life_tradeoff(const Table& table, const Limits& limits);
[[nodiscard]] std::optional<bool> can_end_as(const Table& table, const Block& block, const After& real,
                                             const Limits& limits, const std::vector<Event>& dealt);

[[nodiscard]] AttackPlan solve_attack(const Table& table, const Limits& limits);
[[nodiscard]] GradedAttack grade_attack(const Table& table, const Attack& attack, const Limits& limits);
[[nodiscard]] RankedAttacks best_attacks(const Table& table, int count, const Limits& limits);
[[nodiscard]] LethalPlan find_lethal(const Table& table, const Limits& limits, LethalDetail detail);
/// If no one does anything first.
[[nodiscard]] Attack extreme_attack(const Table& table, bool largest);

[[nodiscard]] Story tell(const Table& table, const Declaration& declaration, const Limits& limits);

// What those share with the goal `win`:

[[nodiscard]] constexpr Side asker_of(const Table& table) {
  return asks_attack(table.moment) ? Side::attackers : Side::defenders;
}
[[nodiscard]] Forecast forecast_of(Value value, int turns);
/// Empty for a win or a loss.
[[nodiscard]] std::optional<Points> score_of(Value value);
[[nodiscard]] AttackValue attack_value_of(Value value);
/// The limit to report for a search that ran to its end with `value`.
[[nodiscard]] Stop stop_of(const Inquiry& inquiry, Value value);
/// After a limit: the search might have come to text that is not understood, so that is the thing to report.
void refuse_if_unread(const engine::Match& match);
/// The story of `line`, which must be legal, with the opponent's other replies.
[[nodiscard]] Story tell(const Table& table, Inquiry& inquiry, const Line& line);

}  // namespace maximin::combat::general
