#include "block/heuristics/idle.hpp"

namespace maximin::combat {

bool IdleRemover::remove(Model& model, const Objective& goal, Defence& defence, Budget& budget) {
  model_ = &model;
  goal_ = &goal;
  defence_ = &defence;
  bool any = false;
  // One blocker's leaving can free another, such as its company.
  for (bool again = true; again; any |= again) {
    again = false;
    for (int index = 0; index < defence.gangs.size(); ++index) {
      for (std::size_t member = 0; defence.gangs[index].times > 0; ++member) {
        const auto members = defence.gangs.members(defence.gangs[index]);
        if (member == members.size()) break;
        again |= remove_from(index, members[member].kind, budget);
      }
    }
  }
  return any;
}

/// Takes one of `kind` out of as many copies of the gang as can spare it.
bool IdleRemover::remove_from(int index, int kind, Budget& budget) {
  const Gang gang = defence_->gangs[index];
  leave_out(defence_->gangs.members(gang), kind, rest_);
  FightTotals smaller;
  if (!rest_.empty()) {
    if (head_count(rest_) < model_->kinds().attacker(gang.attacker).min_blockers) return false;
    const auto appraisal =
        budget.spend_steps(rest_.size()) ? model_->appraise(gang.attacker, rest_, budget) : std::nullopt;
    if (!appraisal) return false;
    smaller = appraisal->tally;
  }
  int times = 0;
  while (times < gang.times && can_shrink(index, smaller, times + 1)) ++times;
  if (times == 0) return false;
  defence_->gangs[index].times -= times;
  defence_->tally.add(gang.change, -times);
  if (!rest_.empty()) defence_->add(gang.attacker, rest_, smaller, times);
  return true;
}

/// Whether so many copies of the gang can become `rest_`, whose tally is `smaller`.
bool IdleRemover::can_shrink(int index, const FightTotals& smaller, int times) {
  Gang& gang = defence_->gangs[index];
  if (goal_->aim == Objective::Aim::score && smaller.score < gang.change.score) return false;
  FightTotals after = defence_->tally;
  after.add(gang.change, -times);
  after.add(smaller, times);
  if (!goal_->admits(after) || goal_->value(after) < goal_->value(defence_->tally)) return false;
  // Ranking keeps a block whose blocker does harm: it differs from the block without it.
  if (goal_->every_block && after.score != defence_->tally.score) return false;
  if (after.load[company_missed] != -1) return true;
  if (!rest_.empty()) return !model_->kinds().defender(rest_[0].kind).has(needs_company);
  gang.times -= times;
  const bool lonely = model_->any_loner(defence_->gangs);
  gang.times += times;
  return !lonely;
}

}  // namespace maximin::combat
