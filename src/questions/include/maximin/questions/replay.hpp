#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "maximin/coins/solve.hpp"
#include "maximin/rectangle/solve.hpp"

/// Games of coins and of the rectangle as far as they have been played, with each move graded.
namespace maximin::questions {

/// Each move is graded by solving anew, so a whole game is quadratic.
inline constexpr std::size_t max_replayed_coins = 2000;
inline constexpr std::size_t max_replayed_cuts = 10'000;

struct GradedPly {
  coins::Ply ply;
  /// The stack that perfect play takes from.
  int best = 0;
  /// What the move gave away of the mover's lead.
  std::int64_t cost = 0;
};

struct CoinsGame {
  /// Throws `InputError` for more than `max_replayed_coins`.
  explicit CoinsGame(coins::Position start);

  /// Throws `InputError`, and changes nothing, if the stack has no coin. O(coins).
  void play(int stack);

  coins::Position position;
  std::vector<GradedPly> history{};
  coins::Totals taken{};
};

struct GradedCut {
  rectangle::Cut cut;
  /// A cut that would have won, if this one threw the win away.
  std::optional<rectangle::Cut> better{};
};

struct RectangleGame {
  /// Throws `InputError` unless there are two sides.
  explicit RectangleGame(rectangle::Position start);

  /// Throws `InputError`, and changes nothing, if it is illegal or past `max_replayed_cuts`. O(1).
  void play(rectangle::Cut cut);

  /// From the start to now, so one more than the cuts.
  std::vector<rectangle::Position> path;
  std::vector<GradedCut> history{};
};

/// Who wins at the sizes that a game passes through or comes near.
struct OutcomeMap {
  std::vector<rectangle::Length> widths{};
  std::vector<rectangle::Length> heights{};
  /// By height, then width: `W` if the player to move wins, else `L`.
  std::vector<std::string> rows{};
  /// The first position of the path that is on the map.
  std::size_t first_ply = 0;
};

/// O(path), and at most 40 x 40 sizes.
[[nodiscard]] OutcomeMap outcome_map(const RectangleGame& game);

}  // namespace maximin::questions
