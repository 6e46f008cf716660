#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "maximin/combat/board.hpp"
#include "maximin/limits.hpp"
#include "maximin/points.hpp"

/// Questions about blocking. Every score is the defending player's, after the attacker's best damage split.
///
/// Each function throws `InputError` for a board that `validate` refuses, and may run on many threads at once.
/// Blocking is NP-hard: the cost is exponential at worst and bounded by `limits`; a table's board takes microseconds.
namespace maximin::combat {

struct BlockAnswer {
  /// The best block found. It is legal, and no blocker in it is idle; but while `survives` is open, all that is sure
  /// is that it breaks no restriction.
  Block blocks;
  /// Whether some block survives every damage split; empty while a limit leaves that open.
  std::optional<bool> survives;
  /// Empty unless `blocks` survives.
  std::optional<Points> score;
  /// Never below the best score, and equal to it when proven. Empty when no block survives.
  std::optional<Points> bound;
  /// With a `life_floor`: whether some surviving block holds it; empty while a limit leaves that open.
  std::optional<bool> holds_floor;
  /// When no block survives: the least life at which one would, and `blocks` is that one. Empty if no life helps.
  std::optional<std::int64_t> life_needed;
  /// Whether all of the above is exact. If not, `stop` names the limit.
  bool proven = false;
  Stop stop = Stop::none;
  std::uint64_t nodes = 0;
};

/// The best block: survival first, then the floor, then the score. The same board always gives the same block.
[[nodiscard]] BlockAnswer solve_block(const Board& board, const Limits& limits = {});

struct BlockGrade {
  /// False too if a limit left it open.
  bool legal = false;
  /// Why it is not legal.
  std::string reason;
  /// Whether no damage split makes the defender lose; empty if illegal, or if a limit left it open.
  std::optional<bool> survives;
  /// Empty unless it survives. The floor plays no part.
  std::optional<Points> score;
  Stop stop = Stop::none;
};

/// Judges `block`, in any order. An index out of range throws `InputError`; a defender used twice is illegal.
[[nodiscard]] BlockGrade grade_block(const Board& board, const Block& block, const Limits& limits = {});

struct RankedBlock {
  Block blocks;
  Points score;
};

struct Ranking {
  /// Best first. Shorter than asked if there are no more, or if a limit came.
  std::vector<RankedBlock> blocks;
  /// Whether no block that differs scores as well as the first; empty if none survives or a limit left it open.
  std::optional<bool> unique;
  Stop stop = Stop::none;
};

inline constexpr int max_ranked_blocks = 1000;

/// The best `count` (1 to `max_ranked_blocks`) surviving blocks that differ even with equal creatures merged and idle
/// blockers removed. If some block holds the floor, only such blocks count.
[[nodiscard]] Ranking best_blocks(const Board& board, int count, const Limits& limits = {});

struct TradeoffPoint {
  /// The most life that any damage split takes in all, net of gains.
  std::int64_t life_lost = 0;
  /// The block's score at a life weight of 0.
  Points material;
  Block blocks;
};

struct Tradeoff {
  /// Ascending in both life lost and material. If a limit came, those that lose the least life are missing.
  std::vector<TradeoffPoint> points;
  Stop stop = Stop::none;
};

/// For each amount of life lost, the surviving block that keeps the most material. The floor plays no part.
[[nodiscard]] Tradeoff life_tradeoff(const Board& board, const Limits& limits = {});

}  // namespace maximin::combat
