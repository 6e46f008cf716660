#include "tune.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "fit.hpp"
#include "maximin/search/verify.hpp"
#include "strategies.hpp"

namespace maximin::bench::games {
namespace {

using combat::Odds;
using combat::race::EvaluationWeights;

/// How far each weight is varied: by about a tenth in the odds of a usual position. The games say nothing of those
/// with 0, which are set by hand or are the same after every move.
constexpr EvaluationWeights spreads{.creature = {0, 25, 25, 25, 40, 40, 50, 80, 40, 100, 0},
                                    .mover = {130, 600, 0, 300, 300, 300, 500, 35, 120},
                                    .waiter = {130, 600, 0, 300, 300, 300, 500, 35, 120},
                                    .initiative = 30};

std::vector<Odds*> tunable(EvaluationWeights& weights) {
  std::vector<Odds*> row = in_a_row(weights);
  row.pop_back();  // The tempo changes no choice.
  row.insert(row.begin(), &weights.initiative);
  return row;
}

/// `weights`, each moved by so many of its spreads. None is below 0.
EvaluationWeights moved(EvaluationWeights weights, const std::vector<double>& shifts) {
  EvaluationWeights units = spreads;
  const std::vector<Odds*> unit = tunable(units);
  for (std::size_t at = 0; Odds * weight : tunable(weights)) {
    *weight = std::max<Odds>(*weight + std::llround(shifts[at] * static_cast<double>(*unit[at])), 0);
    ++at;
  }
  return weights;
}

}  // namespace

EvaluationWeights tune(const EvaluationWeights& weights, int games, std::uint64_t first_seed) {
  // In spreads, for a pair of games that one side wins twice.
  constexpr double stride = 0.015;
  constexpr int turns = 3;
  search::Random random(first_seed);
  EvaluationWeights any = weights;
  std::vector<double> shifts(tunable(any).size());
  // The walk is noisy, so its later half is averaged.
  std::vector<double> mean(shifts.size());
  const int pairs = games / 2;
  const int averaged = pairs - pairs / 2;
  for (int pair = 0; pair < pairs; ++pair) {
    std::vector<double> up = shifts;
    std::vector<double> down = shifts;
    for (std::size_t at = 0; at < shifts.size(); ++at) {
      const int sign = random.one_in(2) ? 1 : -1;
      up[at] += sign;
      down[at] -= sign;
    }
    const std::array<EvaluationWeights, 2> sides{moved(weights, up), moved(weights, down)};
    const Strategy upper = to_win(&sides.front(), turns);
    const Strategy lower = to_win(&sides.back(), turns);
    const int lead = play_game(first_seed + pair, {lower, upper}) - play_game(first_seed + pair, {upper, lower});
    for (std::size_t at = 0; at < shifts.size(); ++at) {
      shifts[at] += stride * lead * (up[at] - shifts[at]);
      if (pair >= pairs - averaged) mean[at] += shifts[at] / averaged;
    }
  }
  return moved(weights, mean);
}

}  // namespace maximin::bench::games
