#include "race/advice/evaluation.hpp"

namespace maximin::combat::race {

const EvaluationWeights& fitted_weights() {
  static constexpr EvaluationWeights weights{.creature = {200, 60, 30, 60, 70, 40, 50, 200, 50, 300, 100},
                                             .mover = {600, 1500, 200, 800, 600, 1500, 600},
                                             .waiter = {600, 1500, 200, 600, 400, 300, 500},
                                             .tempo = 200,
                                             .chance = {1000, 1500, 1500}};
  return weights;
}

}  // namespace maximin::combat::race
