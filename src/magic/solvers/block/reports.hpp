#pragma once

#include "block/block_solver.hpp"
#include "maximin/combat/block.hpp"

/// The questions that take several searches of one board. Each resets `solver`; `board` must be valid.
namespace maximin::combat {

/// As `best_blocks`.
[[nodiscard]] Ranking rank_blocks(BlockSolver& solver, const Board& board, int count, Budget& budget);

/// As `life_tradeoff`.
[[nodiscard]] Tradeoff trace_tradeoff(BlockSolver& solver, const Board& board, Budget& budget);

}  // namespace maximin::combat
