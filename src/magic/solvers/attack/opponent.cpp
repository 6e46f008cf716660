#include "attack/opponent.hpp"

#include <utility>

#include "attack/declaration.hpp"

namespace maximin::combat::planning {

Reply Opponent::reply(const Board& combat, Gain enough) {
  if (combat.attackers.empty()) return {.gain = 0};
  require(budget_.spend_node() && budget_.spend_steps(combat.attackers.size() + combat.defenders.size()));
  // The block solver scores the defending player's whole position, and a gain is the attacker's change in it.
  const std::int64_t lead = material_lead(combat.defenders, combat.attackers).thousandths();
  solver_->reset(combat);
  const Incumbent& finding = solver_->best_surviving(budget_, enough <= lost ? no_cap : lead - enough);
  require(finding.proven || !budget_.exhausted());
  if (!finding.found) return {};

  const Objective& goal = solver_->settled_goal();
  Reply reply{.gain = lead - finding.best.tally.score};
  reply.holds_floor = combat.life && goal.caps[life_in_all] < *combat.life - 1;
  // A block that only refutes an attack is never shown, so its idle blockers may stay.
  reply.block = reply.gain <= enough ? declarer_.declare(solver_->model().kinds(), finding.best.gangs)
                                     : solver_->declare(finding.best, goal, budget_);
  return reply;
}

Block Opponent::best_block(const Board& combat) {
  solver_->reset(combat);
  BlockAnswer answer = solver_->solve(budget_);
  require(answer.proven);
  return std::move(answer.blocks);
}

}  // namespace maximin::combat::planning
