#pragma once

#include <string>
#include <string_view>

#include "maximin/combat/board.hpp"

/// The published format of Code Golf question 55197. Readers throw `InputError` with a line and a column; all four
/// functions are linear.
namespace maximin::combat {

/// Reads two lists of `[power, toughness]`, attackers first: `[[2,2],[3,3]]` and `[[1,4],[1,1],[0,1]]`.
[[nodiscard]] Board parse_contest_board(std::string_view text);

/// The two lists, a line each, with counts spelled out. The format has room for power and toughness only.
[[nodiscard]] std::string format_contest_board(const Board& board);

/// Reads `[blocker, attacker]` pairs in any order, a line each or in one list, with or without brackets. No text is no
/// block. Indices count from `first_index`, and must be within `board`; a blocker may occur twice.
[[nodiscard]] Block parse_contest_block(std::string_view text, const Board& board, int first_index = 0);

/// One `[blocker, attacker]` pair a line, counted from 0; empty for no block.
[[nodiscard]] std::string format_contest_block(const Block& block);

}  // namespace maximin::combat
