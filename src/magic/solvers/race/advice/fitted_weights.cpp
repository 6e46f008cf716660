// Written by `maximin_games fit`; see docs/race.md.

#include "race/advice/evaluation.hpp"

namespace maximin::combat::race {

const EvaluationWeights& fitted_weights() {
  static constexpr EvaluationWeights weights{
      .creature = {93, 15, 0, 78, 109, 76, 111, 193, 78, 529, 93},
      .mover = {478, 78, 342, 153, 835, 1495, 1067, 77, 0},
      .waiter = {415, 257, 364, 0, 715, 306, 943, 85, 41},
      .tempo = -31,
      .chance = {595, 652, 700, 7},
  };
  return weights;
}

}  // namespace maximin::combat::race
