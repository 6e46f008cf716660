#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "maximin/combat/block.hpp"
#include "maximin/internal/referee.hpp"

/// The questions of block.hpp, answered by playing out every legal block under every damage split.
namespace maximin::combat::referee {

/// What one block comes to. Each field is taken under the split that is worst for it.
struct Verdict {
  /// Empty if some split makes the defender lose.
  std::optional<Points> score;
  /// It survives, and keeps life above the floor if there is one.
  bool holds_floor = false;
  /// The least life at which it would survive; empty if poison or a commander kills.
  std::optional<std::int64_t> life_needed;
  /// In all, net of gains.
  std::int64_t life_lost = 0;
  /// The score at a life weight of 0.
  Points material;
};

using Verdicts = std::map<Block, Verdict>;

/// Plays `block` out on a table whose attackers are declared.
[[nodiscard]] Verdict judge(const Table& table, const Block& block, std::optional<int> life_floor);

/// A verdict for each legal block, and for no other.
[[nodiscard]] Verdicts judge_all(const Board& board);

/// The blocks that count: those that hold the floor if there are any, or else those that survive.
[[nodiscard]] std::vector<Block> counted_blocks(const Verdicts& verdicts);

/// Whether a blocker could leave with legality, score, survival and the floor all unchanged.
[[nodiscard]] bool has_idle_blocker(const Verdicts& verdicts, const Block& block);

/// As `solve_block`, but among tied blocks it takes one with the fewest blockers.
[[nodiscard]] BlockAnswer best_block(const Board& board, const Verdicts& verdicts);

/// As `life_tradeoff`.
[[nodiscard]] std::vector<TradeoffPoint> tradeoff(const Verdicts& verdicts);

}  // namespace maximin::combat::referee
