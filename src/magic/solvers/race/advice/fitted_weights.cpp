// Written by `maximin_games fit`; see docs/race.md.

#include "race/advice/evaluation.hpp"

namespace maximin::combat::race {

const EvaluationWeights& fitted_weights() {
  static constexpr EvaluationWeights weights{
      .creature = {123, 38, 0, 70, 158, 58, 96, 144, 65, 416, 123},
      .mover = {842, 1345, 227, 356, 1165, 1553, 1181, 39, 0},
      .waiter = {547, 1049, 203, 0, 713, 0, 787, 10, 0},
      .tempo = -206,
      .initiative = 67,
      .patience = 150,
      .chance = {202, 3395, 3393, 55},
  };
  return weights;
}

}  // namespace maximin::combat::race
