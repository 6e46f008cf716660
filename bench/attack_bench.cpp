#include <benchmark/benchmark.h>

#include "attack_boards.hpp"

namespace {

using namespace maximin;
using combat::Keyword;

/// The argument is the number of creatures a side.
void time_attack_boards(benchmark::State& state, int turns, const auto& ask) {
  bench::time_boards(state,
                     [&](int seed) { return ask(bench::even_board(seed, static_cast<int>(state.range(0)), turns)); });
}

void attack_lethal(benchmark::State& state) {
  time_attack_boards(state, 1,
                     [](const auto& board) { return find_lethal(board, {}, combat::LethalDetail::yes_or_no); });
}

void attack_most_damage(benchmark::State& state) {
  time_attack_boards(state, 1, [](const auto& board) { return find_lethal(board); });
}

void attack_one_turn(benchmark::State& state) {
  time_attack_boards(state, 1, [](const auto& board) { return solve_attack(board); });
}

void attack_two_turns(benchmark::State& state) {
  time_attack_boards(state, 2, [](const auto& board) { return solve_attack(board); });
}

combat::AttackAnswer solve_in_a_second(const combat::AttackBoard& board) {
  return solve_attack(board, {.time = std::chrono::seconds(1)});
}

void attack_one_must_block(benchmark::State& state) {
  time_attack_boards(state, 1, [](combat::AttackBoard board) {
    board.defenders.front().abilities.push_back({Keyword::blocks_each_combat});
    return solve_in_a_second(board);
  });
}

void attack_one_must_attack_back(benchmark::State& state) {
  time_attack_boards(state, 2, [](combat::AttackBoard board) {
    board.defenders.front().abilities.push_back({Keyword::attacks_each_combat});
    return solve_in_a_second(board);
  });
}

void attack_five_with_a_giant(benchmark::State& state) {
  time_attack_boards(state, 2, [](combat::AttackBoard board) {
    constexpr int giant = 12;
    board.attackers.resize(5);
    board.attackers.front() = {giant, giant, {{Keyword::double_strike}, {Keyword::trample}}};
    return solve_in_a_second(board);
  });
}

void over_many_boards(benchmark::internal::Benchmark* benchmark) {
  benchmark->Iterations(bench::timed_boards)->Unit(benchmark::kMillisecond);
}

BENCHMARK(attack_lethal)->Arg(14)->Arg(100)->Apply(over_many_boards);
BENCHMARK(attack_most_damage)->Arg(14)->Arg(40)->Apply(over_many_boards);
BENCHMARK(attack_one_turn)->Arg(6)->Arg(14)->Arg(18)->Apply(over_many_boards);
BENCHMARK(attack_two_turns)->Arg(6)->Arg(7)->Arg(8)->Apply(over_many_boards);
BENCHMARK(attack_one_must_block)->Arg(15)->Apply(over_many_boards);
BENCHMARK(attack_one_must_attack_back)->Arg(10)->Apply(over_many_boards);
BENCHMARK(attack_five_with_a_giant)->Arg(9)->Apply(over_many_boards);

}  // namespace
