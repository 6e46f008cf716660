#pragma once

#include <optional>
#include <string>

#include "maximin/combat/attack.hpp"
#include "maximin/game.hpp"
#include "maximin/internal/race.hpp"
#include "maximin/search/verify.hpp"

/// The parts of which `verify_block` and `verify_attack` are made.
namespace maximin::combat::referee {

/// A valid board that the referee solves quickly. Each draws on a few abilities that act on each other.
[[nodiscard]] Board random_board(search::Random& random);
[[nodiscard]] AttackBoard random_attack_board(search::Random& random);
[[nodiscard]] Race random_race(search::Random& random);

/// Lists the valid boards that are one step simpler.
void simpler_boards(const Board& board, Sink<Board> add);
void simpler_boards(const AttackBoard& board, Sink<AttackBoard> add);

/// Nothing if the solvers agree with the referee on every question about `board`; otherwise the first difference.
[[nodiscard]] std::optional<std::string> compare(const Board& board);
[[nodiscard]] std::optional<std::string> compare(const AttackBoard& board);
[[nodiscard]] std::optional<std::string> compare(const Race& race);

/// The board as a user would type it, with the options that board text cannot state.
[[nodiscard]] std::string describe(const AttackBoard& board);

}  // namespace maximin::combat::referee
