#include "maximin/combat/block.hpp"

#include <fmt/core.h>

#include "block/block_solver.hpp"
#include "block/model/condense.hpp"
#include "block/reports.hpp"
#include "maximin/error.hpp"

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
  return trace_tradeoff(*solver, board, budget);
}

Ranking best_blocks(const Board& board, int count, const Limits& limits) {
  validate(board);
  if (count < 1 || count > max_ranked_blocks) {
    throw InputError(fmt::format("top: must be from 1 to {}, not {}", max_ranked_blocks, count));
  }
  Budget budget(limits);
  SolverLease solver(budget);
  return rank_blocks(*solver, board, count, budget);
}

}  // namespace maximin::combat
