#include <algorithm>

#include "block/reports.hpp"

namespace maximin::combat {

Tradeoff trace_tradeoff(BlockSolver& solver, const Board& board, Budget& budget) {
  Board unpriced = board;
  unpriced.weights.life = Points();
  unpriced.life_floor.reset();
  solver.reset(unpriced);

  // Each round asks for the most material at less life lost than the last block's.
  Tradeoff tradeoff;
  const Incumbent* incumbent = &solver.best_surviving(budget);
  for (Objective goal = solver.settled_goal(); incumbent->found && incumbent->proven;
       incumbent = &solver.best_for(goal, budget)) {
    const FightTotals tally = incumbent->best.tally;
    const Points material = Points::from_thousandths(tally.score);
    if (!tradeoff.points.empty() && tradeoff.points.back().material == material) tradeoff.points.pop_back();
    const auto cap_loss = [&](std::int64_t most) {
      // Without lifelink no check is deeper than the last, and capping all alike lets survival be settled quickly.
      if (solver.model().most_life_gained() == 0) goal.cap_life(most);
      goal.caps[life_in_all] = most;
    };
    cap_loss(tally.load[life_in_all]);
    tradeoff.points.push_back({tally.load[life_in_all], material, solver.declare(incumbent->best, goal, budget)});
    if (tally.load[life_in_all] == -solver.model().most_life_gained()) break;
    cap_loss(tally.load[life_in_all] - 1);
  }
  if (!incumbent->proven) tradeoff.stop = budget.stop();
  std::ranges::reverse(tradeoff.points);
  return tradeoff;
}

}  // namespace maximin::combat
