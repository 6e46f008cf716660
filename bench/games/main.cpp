// Whole games of made-up cards, to measure the goal `win` and to fit its evaluation:
//
//   maximin_games match thumb|one|two|self GAMES     plays it against that opponent
//   maximin_games fit FILE [GAMES]                   writes fitted_weights.cpp anew
//   maximin_games tune FILE [GAMES]                  does the second half of that alone, from the present weights
//
// Each draws on seeds of its own.

#include <fmt/core.h>
#include <fmt/os.h>

#include <cstdio>
#include <exception>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "fit.hpp"
#include "match.hpp"
#include "strategies.hpp"
#include "tune.hpp"

namespace maximin::bench::games {
namespace {

constexpr std::uint64_t first_seed_to_measure = 1;
constexpr std::uint64_t first_seed_to_fit = std::uint64_t{1} << 32;
constexpr std::uint64_t first_seed_to_tune = std::uint64_t{1} << 33;

void tune_and_write(combat::race::EvaluationWeights weights, const std::string& path, int games, std::uint64_t seed) {
  // A game says less of which weights win than of which predict.
  constexpr int noisier = 16;
  const int some = games / 2;
  weights = tune(weights, games * noisier, seed);
  seed += games * noisier;
  weights = fit_chance(fit_tempo(weights, some, seed), some, seed + some);
  fmt::output_file(path).print("{}", source_of(weights));
}

/// Each round plays with the weights of the one before.
void fit(const std::string& path, int games) {
  constexpr int rounds = 2;
  combat::race::EvaluationWeights weights = combat::race::fitted_weights();
  std::uint64_t seed = first_seed_to_fit;
  for (int round = 0; round < rounds; ++round, seed += games) weights = fit_evaluation(weights, games, seed);
  tune_and_write(weights, path, games, seed);
}

void run(const std::vector<std::string>& words) {
  constexpr int games_to_fit = 8000;
  const std::map<std::string, Strategy> opponents{
      {"thumb", by_rule_of_thumb}, {"one", by_score(1)}, {"two", by_score(2)}, {"self", to_win()}};
  const int games = words.size() == 3 ? std::stoi(words[2]) : games_to_fit;
  if (words.size() == 3 && words[0] == "match" && opponents.contains(words[1]) && games > 0) {
    print(play_match(to_win(), opponents.at(words[1]), games, first_seed_to_measure));
  } else if ((words.size() == 2 || words.size() == 3) && words[0] == "fit" && games > 0) {
    fit(words[1], games);
  } else if ((words.size() == 2 || words.size() == 3) && words[0] == "tune" && games > 0) {
    tune_and_write(combat::race::fitted_weights(), words[1], games, first_seed_to_tune);
  } else {
    throw std::invalid_argument(
        "usage: maximin_games match thumb|one|two|self GAMES, or maximin_games fit|tune FILE [GAMES]");
  }
}

}  // namespace
}  // namespace maximin::bench::games

int main(int argc, char** argv) {
  try {
    maximin::bench::games::run({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& error) {
    (void)std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
