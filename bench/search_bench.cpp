#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <random>
#include <vector>

#include "berzerk.hpp"
#include "connect_four.hpp"
#include "domineering.hpp"
#include "grundys_game.hpp"
#include "kalah.hpp"
#include "maximin/search/grundy.hpp"
#include "maximin/search/pruned.hpp"
#include "maximin/search/retrograde.hpp"
#include "maximin/search/solver.hpp"

namespace {

/// Solves a game from nothing. `table_bytes` is what the solver counts against its memory limit.
template <class Game>
void solve_whole_game(benchmark::State& state, const typename Game::Position& start) {
  while (state.KeepRunning()) {
    maximin::search::Solver<Game> solver({}, {.time = std::chrono::minutes(1)});
    state.counters["value"] = static_cast<double>(solver.evaluate(start)->value);
    state.counters["positions"] = static_cast<double>(solver.positions());
    state.counters["table_bytes"] = static_cast<double>(solver.bytes());
  }
}

template <class Game>
void search_connect_four(benchmark::State& state) {
  solve_whole_game<Game>(state, Game::start);
}

void search_kalah(benchmark::State& state) {
  solve_whole_game<examples::Kalah<4>>(state, examples::Kalah<4>::start(3));
}

const maximin::Limits search_patience{.time = std::chrono::minutes(1)};

template <class Game>
void search_pruned(benchmark::State& state) {
  while (state.KeepRunning()) {
    maximin::Budget budget(search_patience);
    maximin::search::PrunedSolver solver(Game{}, budget);
    state.counters["value"] = static_cast<double>(solver.evaluate(Game::start)->value);
    state.counters["nodes"] = static_cast<double>(budget.nodes());
    state.counters["table_bytes"] = static_cast<double>(solver.bytes());
  }
}

/// The largest Berzerk, with 98 million moves. Without one step, nearly all of them are also followed backwards.
void search_berzerk(benchmark::State& state) {
  examples::Berzerk game{.places = 7000};
  for (int step = 1; step < game.places; ++step) {
    if (step != state.range(0)) game.steps[0].push_back(step);
  }
  std::shuffle(game.steps[0].begin(), game.steps[0].end(), std::mt19937(1));
  game.steps[1] = game.steps[0];
  while (state.KeepRunning()) {
    maximin::search::RetrogradeSolver solver(game, search_patience);
    state.counters["value"] = static_cast<double>(solver.evaluate({1, 0})->value);
    state.counters["positions"] = static_cast<double>(solver.positions());
  }
}

constexpr int largest_grundy_heap = 10'000;

/// Asks for every heap from the given one up.
void search_split(benchmark::State& state) {
  while (state.KeepRunning()) {
    maximin::search::GrundySolver<examples::GrundysGame> solver({}, search_patience);
    for (auto heap = static_cast<int>(state.range(0)); heap <= largest_grundy_heap; ++heap) {
      benchmark::DoNotOptimize(*solver.evaluate({heap, 0}));
    }
  }
}

/// The same values as one would compute them without a library.
void search_split_by_hand(benchmark::State& state) {
  while (state.KeepRunning()) {
    std::vector<int> values(largest_grundy_heap + 1);
    std::vector<int> reached_from(largest_grundy_heap);
    for (int heap = 3; heap <= largest_grundy_heap; ++heap) {
      for (int part = 1; 2 * part < heap; ++part) reached_from[values[part] ^ values[heap - part]] = heap;
      while (reached_from[values[heap]] == heap) ++values[heap];
    }
    benchmark::DoNotOptimize(values.back());
  }
}

BENCHMARK(search_pruned<examples::Domineering<6, 6>>)
    ->Name("search/pruned_domineering_6x6")
    ->Unit(benchmark::kMillisecond);
BENCHMARK(search_pruned<examples::GuidedConnectFour<5, 5>>)
    ->Name("search/pruned_four_5x5")
    ->Unit(benchmark::kMillisecond);
BENCHMARK(search_pruned<examples::GuidedConnectFour<6, 4>>)
    ->Name("search/pruned_four_6x4")
    ->Unit(benchmark::kMillisecond);
BENCHMARK(search_pruned<examples::GuidedConnectFour<6, 5>>)
    ->Name("search/pruned_four_6x5")
    ->Unit(benchmark::kMillisecond);
BENCHMARK(search_berzerk)->Name("search/berzerk_without_step")->Arg(0)->Arg(3500)->Unit(benchmark::kMillisecond);
BENCHMARK(search_split)->Name("search/split_from")->Arg(1)->Arg(largest_grundy_heap)->Unit(benchmark::kMillisecond);
BENCHMARK(search_split_by_hand)->Name("search/split_by_hand")->Unit(benchmark::kMillisecond);
BENCHMARK(search_connect_four<examples::ConnectFour<5, 4>>)
    ->Name("search/connect_four_5x4")
    ->Unit(benchmark::kMillisecond);
BENCHMARK(search_connect_four<examples::MirroredConnectFour<5, 4>>)
    ->Name("search/mirrored_5x4")
    ->Unit(benchmark::kMillisecond);
BENCHMARK(search_kalah)->Name("search/kalah_4x3")->Unit(benchmark::kMillisecond);

}  // namespace
