#pragma once

#include "race/question.hpp"

/// The goal `score`.
namespace maximin::combat::race {

struct ValuedMove {
  Move move;
  Value value = 0;
};

/// What was found by searching ever more combats, up to the race's or to where more change nothing.
struct Deepening {
  /// Best first. They are from the last search that ended, whose values hold for the race if `is_settled`.
  std::vector<ValuedMove> moves;
  /// The combats of that search; 0 if none ended.
  int horizon = 0;
  bool is_settled = false;
};

/// The best `count` moves. There are none if no block survives, or if a limit came at once.
[[nodiscard]] Deepening deepen(Question& question, int count);
/// The same for one move.
[[nodiscard]] Deepening deepen(Question& question, const Move& move);

/// What a settled `value` means to the player who asks.
[[nodiscard]] Prospect exact_prospect(Question& question, Value value, int horizon);

}  // namespace maximin::combat::race
