#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <vector>

#include "maximin/combat/attack.hpp"
#include "rules_boards.hpp"

namespace maximin::bench {

inline constexpr int timed_boards = 100;

/// So many creatures a side, with the life totals of class rules-12.
inline combat::AttackBoard even_board(int seed, int creatures, int turns) {
  constexpr int least_life = 8;
  constexpr int most_life = 20;
  search::Random random(seed);
  combat::AttackBoard board{rules_side(random, creatures), rules_side(random, creatures), turns};
  board.life = random.between(least_life, most_life);
  board.attacker_life = random.between(least_life, most_life);
  return board;
}

/// Asks `ask` about a new seed in each iteration, and reports the spread of the processor times.
void time_boards(benchmark::State& state, const auto& ask) {
  std::vector<double> milliseconds;
  double proven = 0;
  double nodes = 0;
  for (int seed = 1; state.KeepRunning(); ++seed) {
    const std::clock_t start = std::clock();
    const auto answer = ask(seed);
    milliseconds.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    proven += answer.proven ? 1 : 0;
    nodes += static_cast<double>(answer.nodes);
  }
  std::ranges::sort(milliseconds);
  state.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
  state.counters["nine_in_ten_ms"] = milliseconds[(9 * milliseconds.size() + 9) / 10 - 1];
  state.counters["worst_ms"] = milliseconds.back();
  state.counters["proven"] = proven;
  state.counters["nodes"] = benchmark::Counter(nodes, benchmark::Counter::kAvgIterations);
}

}  // namespace maximin::bench
