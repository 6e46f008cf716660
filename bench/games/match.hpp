#pragma once

#include <cstdint>
#include <vector>

#include "game.hpp"

namespace maximin::bench::games {

/// A chance of winning that a player gave, and what came of it.
struct Guess {
  combat::Prospect prospect;
  bool is_block = false;
  bool won = false;
};

/// All is the first player's.
struct MatchResult {
  int games = 0;
  int wins = 0;
  std::vector<Guess> guesses;
  /// The processor time of each decision.
  std::vector<double> milliseconds;
};

/// Plays each seed from `first_seed` on twice, with the seats swapped.
[[nodiscard]] MatchResult play_match(const Strategy& player, const Strategy& opponent, int games,
                                     std::uint64_t first_seed);

/// Prints the share of wins with its 95% interval, the times, and the guesses by tenths beside what happened.
void print(const MatchResult& result);

}  // namespace maximin::bench::games
