// Written by `maximin_games fit`; see docs/race.md.

#include "race/advice/evaluation.hpp"

namespace maximin::combat::race {

const EvaluationWeights& fitted_weights() {
  static constexpr EvaluationWeights weights{
      .creature = {123, 0, 69, 84, 167, 0, 124, 128, 131, 571, 123},
      .mover = {926, 2270, 227, 316, 1335, 1927, 1931, 77, 136},
      .waiter = {675, 503, 203, 0, 291, 0, 1396, 0, 48},
      .tempo = -3215,
      .initiative = 86,
      .patience = 150,
      .chance = {336, 1385, 1007, -48},
  };
  return weights;
}

}  // namespace maximin::combat::race
