#pragma once

#include <optional>
#include <string>

#include "maximin/combat/board.hpp"
#include "maximin/combat/table.hpp"
#include "maximin/game.hpp"
#include "maximin/search/verify.hpp"

/// The parts of which `verify_effects` is made.
namespace maximin::combat::referee {

/// A valid table of made-up cards, some with mana and spells, for the goal `score`.
[[nodiscard]] combat::Table random_table(search::Random& random);
void simpler_tables(const combat::Table& table, Sink<combat::Table> add);

/// What `table` is worth to the player who asks, by trying every choice that the rules engine offers with all its
/// shortcuts off: thousandths of a point, or plus or minus `won` less the turn. Empty if that takes too long.
[[nodiscard]] std::optional<Value> plain_value(const combat::Table& table);
inline constexpr Value won = Value{1} << 50;

/// Nothing if the answers of plan.hpp agree with `plain_value` and with each other; otherwise the first difference.
[[nodiscard]] std::optional<std::string> compare(const combat::Table& table);

/// Nothing if the engine allows the referee's blocks on `board` and no others, and values each as the referee does.
[[nodiscard]] std::optional<std::string> compare_engine(const Board& board);

}  // namespace maximin::combat::referee
