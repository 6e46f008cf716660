#include "match.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <numeric>
#include <span>

namespace maximin::bench::games {

MatchResult play_match(const Strategy& player, const Strategy& opponent, int games, std::uint64_t first_seed) {
  MatchResult result{games};
  const Strategy watched = [&](const combat::Race& race) {
    const std::clock_t start = std::clock();
    Decision decision = player(race);
    result.milliseconds.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    if (decision.prospect && decision.prospect->chance) {
      result.guesses.push_back({*decision.prospect, race.declared.has_value()});
    }
    return decision;
  };
  for (int game = 0; game < games; ++game) {
    const int seat = game % 2;
    const std::size_t earlier = result.guesses.size();
    const bool won =
        play_game(first_seed + game / 2, {seat == 0 ? watched : opponent, seat == 0 ? opponent : watched}) == seat;
    result.wins += won ? 1 : 0;
    for (Guess& guess : std::span(result.guesses).subspan(earlier)) guess.won = won;
  }
  return result;
}

void print(const MatchResult& result) {
  constexpr int tenths = 10;
  constexpr double sigmas = 1.96;
  const double share = static_cast<double>(result.wins) / result.games;
  std::vector<double> times = result.milliseconds;
  std::ranges::sort(times);
  fmt::print("won {:.1f}% +- {:.1f} of {} games; {} decisions, ms each: median {:.2f}, mean {:.2f}, 99 in 100 {:.1f}\n",
             100 * share, 100 * sigmas * std::sqrt(share * (1 - share) / result.games), result.games, times.size(),
             times[times.size() / 2], std::reduce(times.begin(), times.end()) / static_cast<double>(times.size()),
             times[times.size() * 99 / 100]);
  struct Tenth {
    double count = 0;
    double guessed = 0;
    double won = 0;
  };
  std::array<Tenth, tenths> by_tenth{};
  for (const Guess& guess : result.guesses) {
    Tenth& tenth = by_tenth.at(std::min(static_cast<int>(*guess.prospect.chance * tenths), tenths - 1));
    tenth = {tenth.count + 1, tenth.guessed + *guess.prospect.chance, tenth.won + (guess.won ? 1 : 0)};
  }
  if (result.guesses.empty()) return;
  fmt::print("  estimated/won:");
  for (const Tenth& tenth : by_tenth) {
    if (tenth.count > 0) fmt::print(" {:.0f}/{:.0f}", 100 * tenth.guessed / tenth.count, 100 * tenth.won / tenth.count);
  }
  fmt::print("\n");
}

}  // namespace maximin::bench::games
