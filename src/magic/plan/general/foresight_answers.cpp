#include <algorithm>

#include "general/foresight.hpp"
#include "general/general.hpp"

namespace maximin::combat::general {

BlockPlan Foresight::best_block() {
  const Candidate& best = candidates_.front();
  if (best.proof == -win_in(1)) {
    Table lost = one_combat_;
    lost.goal = Goal::score;
    BlockPlan plan = general::solve_block(lost, budget_.limits());
    plan.forecast = forecast_of(best);
    return plan;
  }
  BlockPlan plan{{.blocks = best.declaration.block, .proven = stop_ == Stop::none, .stop = stop_},
                 forecast_of(best),
                 best.prelude};
  if (best.turns > 0) {
    plan.survives = true;
    plan.score = score_of(best);
  }
  if (plan.proven) plan.bound = plan.score;
  plan.nodes = budget_.nodes();
  return plan;
}

GradedBlock Foresight::given_block() {
  const Candidate* block = given();
  if (block == nullptr || block->turns == 0)
    return {{.legal = block != nullptr, .reason = given_fault_, .stop = stop_}};
  const bool survives = block->proof != -win_in(1);
  return {{true, "", survives, survives ? score_of(*block) : std::nullopt, stop_}, forecast_of(*block)};
}

RankedBlocks Foresight::best_blocks(int count) {
  RankedBlocks ranking{{.stop = stop_}};
  for (const Candidate& block : candidates_) {
    if (block.is_given || block.turns == 0 || block.proof == -win_in(1) || std::ssize(ranking.blocks) == count)
      continue;
    ranking.blocks.push_back({block.declaration.block, score_of(block).value_or(Points{})});
    ranking.forecasts.push_back(forecast_of(block));
  }
  return ranking;
}

AttackPlan Foresight::best_attack() {
  const Candidate& best = candidates_.front();
  AttackPlan plan{
      {.attack = best.declaration.attack, .bound = {Outcome::win}, .proven = stop_ == Stop::none, .stop = stop_},
      best.declaration.targets,
      forecast_of(best),
      best.prelude};
  if (best.turns > 0) plan.value = AttackValue{outcome_of(best.proof), score_of(best)};
  if (plan.proven) plan.bound = *plan.value;
  plan.nodes = budget_.nodes();
  return plan;
}

GradedAttack Foresight::given_attack() {
  const Candidate* attack = given();
  if (attack == nullptr || attack->turns == 0)
    return {{.legal = given_fault_.empty(), .reason = given_fault_, .stop = stop_}};
  return {{true, "", AttackValue{outcome_of(attack->proof), score_of(*attack)}, stop_}, forecast_of(*attack)};
}

RankedAttacks Foresight::best_attacks(int count) {
  RankedAttacks ranking{.stop = stop_};
  for (const Candidate& attack : candidates_) {
    if (attack.is_given || attack.turns == 0 || std::ssize(ranking.attacks) == count) continue;
    ranking.attacks.push_back(
        {attack.declaration.attack, {outcome_of(attack.proof), score_of(attack)}, forecast_of(attack)});
  }
  return ranking;
}

/// A forced end is told up to that end; anything else, for this combat.
Story Foresight::given_story() {
  const Candidate* move = given();
  try {
    if (move != nullptr && move->proof == 0 && !estimator_->solver().stakes().passive) {
      return tell(table_, *estimator_, estimator_->line_with(*given_));
    }
    const int turns = move != nullptr ? end_of(move->proof).value_or(1) : 1;
    Inquiry inquiry(table_, {turns}, {Aim::score, asker_of(table_)}, budget_);
    return tell(table_, inquiry, inquiry.line_with(*given_));
  } catch (const search::LimitReached& limit) {
    return {.stop = limit.stop()};
  }
}

}  // namespace maximin::combat::general
