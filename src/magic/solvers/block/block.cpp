#include "maximin/combat/block.hpp"

#include <fmt/core.h>

#include "block/block_solver.hpp"
#include "block/model/condense.hpp"

namespace maximin::combat {

BlockAnswer solve_block(const Board& board, const Limits& limits) {
  Budget budget(limits);
  SolverLease solver(budget);
  Board spare;
  solver->reset(validated_and_condensed(board, spare));
  return solver->solve(budget);
}

BlockGrade grade_block(const Board& board, const Block& block, const Limits& limits) {
  validate(board);
  Budget budget(limits);
  SolverLease solver(budget);
  solver->reset(board);
  Model& model = solver->model();
  const auto blockers = blockers_by_attacker(model.kinds(), block);
  if (auto reason = broken_restriction(board, model.kinds(), blockers)) return {.reason = std::move(*reason)};

  const std::optional<std::int64_t> most = solver->most_requirements(budget);
  FightTotals tally = model.no_block();
  for (int attacker = 0; attacker < std::ssize(blockers); ++attacker) {
    const auto fight =
        model.appraise(model.kinds().attacker_kind(attacker), members_of(model.kinds(), blockers[attacker]), budget);
    if (!most || !fight) return {.reason = "a limit came before it could be judged", .stop = budget.stop()};
    tally.add(fight->tally, 1);
  }
  if (const std::int64_t met = -tally.load[requirements_missed]; met < most.value_or(0)) {
    return {.reason = fmt::format("it meets {} of the requirements to block, but another block meets {}", met, *most)};
  }
  BlockGrade grade{.legal = true, .survives = solver->survival().admits(tally)};
  if (*grade.survives) grade.score = Points::from_thousandths(tally.score);
  return grade;
}

Tradeoff life_tradeoff(const Board& board, const Limits& limits) {
  validate(board);
  Budget budget(limits);
  SolverLease solver(budget);
  Board unpriced = board;
  unpriced.weights.life = Points();
  unpriced.life_floor.reset();
  solver->reset(unpriced);

  // Each round asks for the most material at less life lost than the last block's.
  Tradeoff tradeoff;
  const Incumbent* incumbent = &solver->best_surviving(budget);
  for (Objective goal = solver->settled_goal(); incumbent->found && incumbent->proven;
       incumbent = &solver->best_for(goal, budget)) {
    const FightTotals tally = incumbent->best.tally;
    const Points material = Points::from_thousandths(tally.score);
    if (!tradeoff.points.empty() && tradeoff.points.back().material == material) tradeoff.points.pop_back();
    const auto cap_loss = [&](std::int64_t most) {
      // Without lifelink no check is deeper than the last, and capping all alike lets survival be settled quickly.
      if (solver->model().most_life_gained() == 0) goal.cap_life(most);
      goal.caps[life_in_all] = most;
    };
    cap_loss(tally.load[life_in_all]);
    tradeoff.points.push_back({tally.load[life_in_all], material, solver->declare(incumbent->best, goal, budget)});
    if (tally.load[life_in_all] == -solver->model().most_life_gained()) break;
    cap_loss(tally.load[life_in_all] - 1);
  }
  if (!incumbent->proven) tradeoff.stop = budget.stop();
  std::ranges::reverse(tradeoff.points);
  return tradeoff;
}

}  // namespace maximin::combat
