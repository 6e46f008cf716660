#include <benchmark/benchmark.h>

#include "attack_boards.hpp"
#include "maximin/internal/race.hpp"

namespace {

using namespace maximin;

/// The arguments are the creatures a side and the turns.
void race_exact(benchmark::State& state) {
  bench::time_boards(state, [&](int seed) {
    return solve_attack(bench::even_board(seed, static_cast<int>(state.range(0)), static_cast<int>(state.range(1))));
  });
}

void race_to_win(benchmark::State& state) {
  bench::time_boards(state, [&](int seed) {
    const combat::Race race{bench::even_board(seed, static_cast<int>(state.range(0)), combat::farthest_foresight),
                            combat::Goal::win};
    return best_attack_of(rank_moves(race, 1, {}));
  });
}

BENCHMARK(race_exact)->Args({4, 6})->Args({3, 1000})->Iterations(bench::timed_boards)->Unit(benchmark::kMillisecond);
BENCHMARK(race_to_win)->Arg(4)->Arg(8)->Arg(16)->Iterations(bench::timed_boards)->Unit(benchmark::kMillisecond);

}  // namespace
