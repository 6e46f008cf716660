#include "block/block_solver.hpp"

#include <algorithm>
#include <utility>

#include "block/heuristics/greedy.hpp"
#include "block/heuristics/obedience.hpp"
#include "block/master/rough_bound.hpp"

namespace maximin::combat {
namespace {

constexpr std::int64_t any_value = std::numeric_limits<std::int64_t>::min();

/// Runs `work` on `budget`, and if that is or gets exhausted, on a small one of its own. Even an unproven answer must
/// be legal and free of idle blockers; only the largest boards use that up.
template <class Work>
void with_grace(Budget& budget, Work work) {
  if (!budget.exhausted()) work(budget);
  if (!budget.exhausted()) return;
  const Limits limits{.time = std::chrono::milliseconds(150), .nodes = 10'000};
  Budget grace(limits);
  work(grace);
}

thread_local std::unique_ptr<BlockSolver> spare_solver;

}  // namespace

void BlockSolver::reset(const Board& board, const Weights& weights, Kinds::Merge merge) {
  board_ = &board;
  model_.reset(board, weights, merge);
  legal_.best.gangs.clear();
  legal_.best.tally = model_.no_block();
  legal_.found = true;
  legal_.proven = legal_appraised_ = !model_.has_requirements();
  legal_tried_ = safest_.found = safest_.proven = false;
}

void BlockSolver::offer(const Defence& defence, const Objective& goal, Incumbent& incumbent) {
  if (!goal.admits(defence.tally) || model_.leaves_loner(defence)) return;
  if (incumbent.found && goal.value(defence.tally) <= goal.value(incumbent.best.tally)) return;
  incumbent.best = defence;
  incumbent.found = true;
}

void BlockSolver::offer_greedy(const Objective& goal, Incumbent& incumbent) {
  scratch_ = incumbent.found ? incumbent.best : legal_.best;
  block_greedily(model_, goal, scratch_);
  offer(scratch_, goal, incumbent);
}

/// Improves on `incumbent`, which may hold a block already.
void BlockSolver::optimise(const Objective& goal, Incumbent& incumbent, Effort effort, Budget& budget) {
  if (optimiser_.strategy().tabulates && SubsetTable::suits(model_, goal) && !budget.exhausted()) {
    subsets_.solve(model_, scratch_);
    // The table does not know of life, so it settles the matter only if its block happens to keep enough.
    if (goal.admits(scratch_.tally)) {
      offer(scratch_, goal, incumbent);
      incumbent.bound = scratch_.tally.score;
      incumbent.proven = true;
      return;
    }
  }
  const auto target = [&] {
    if (!incumbent.found) return any_value;
    return goal.value(incumbent.best.tally) >= goal.enough ? no_cap : goal.value(incumbent.best.tally) + 1;
  };
  const auto keep = [&](const Defence& defence) {
    offer(defence, goal, incumbent);
    return target();
  };
  incumbent.bound = any_value;
  bool open = false;
  // "Can't block alone" holds if none of those block, or if two creatures do.
  for (int branch = 0; branch < (model_.has_loners() ? 2 : 1); ++branch) {
    Objective narrowed = goal;
    narrowed.bench_loners = branch == 0 && model_.has_loners();
    if (branch == 1) narrowed.caps[company_missed] = -2;
    optimiser_.start(model_, narrowed, target(), budget, std::cref(keep));
    if (incumbent.found || effort == Effort::until_proven) optimiser_.finish(target(), budget, std::cref(keep));
    incumbent.bound = std::max(incumbent.bound, optimiser_.bound());
    open |= !optimiser_.done();
  }
  if (open && budget.exhausted()) offer_greedy(goal, incumbent);
  if (incumbent.found) incumbent.bound = std::max(incumbent.bound, goal.value(incumbent.best.tally));
  incumbent.proven = incumbent.found ? incumbent.bound == goal.value(incumbent.best.tally) : !open;
}

std::optional<std::int64_t> BlockSolver::most_requirements(Budget& budget) {
  const auto met = [this] { return -legal_.best.tally.load[requirements_missed]; };
  if (legal_.proven) return met();
  const Objective goal{.aim = Objective::Aim::requirements, .enough = model_.survey_requirements()};
  offer(obey_greedily(model_), goal, legal_);
  with_grace(budget, [&](Budget& some) {
    if (met() < goal.enough && !legal_.proven) optimise(goal, legal_, Effort::until_proven, some);
  });
  legal_.proven |= met() == goal.enough;
  return legal_.proven ? std::optional(met()) : std::nullopt;
}

/// Completes `legal_`: the search for requirements does not play its fights.
bool BlockSolver::appraise_legal_block(Budget& budget) {
  if (legal_appraised_ || std::exchange(legal_tried_, true) || !most_requirements(budget)) return legal_appraised_;
  with_grace(budget, [&](Budget& some) {
    FightTotals tally = model_.no_block();
    for (int index = 0; index < legal_.best.gangs.size(); ++index) {
      Gang& gang = legal_.best.gangs[index];
      const auto appraisal = model_.appraise(gang.attacker, legal_.best.gangs.members(gang), some);
      if (!appraisal) return;
      gang.change = appraisal->tally;
      tally.add(gang.change, gang.times);
    }
    legal_.best.tally = tally;
    legal_appraised_ = true;
  });
  return legal_appraised_;
}

/// The requirements, and the ways to lose that no life total prevents.
Objective BlockSolver::legality() const {
  Objective goal;
  goal.caps[requirements_missed] = legal_.best.tally.load[requirements_missed];
  goal.caps[poison_taken] = max_poison - board_->poison;
  goal.caps[commander_wins] = 0;
  return goal;
}

Objective BlockSolver::survival() const {
  Objective goal = legality();
  if (board_->life) goal.cap_life(*board_->life - 1);
  return goal;
}

const Incumbent& BlockSolver::safest(Budget& budget, std::int64_t tolerable) {
  if (safest_.proven || !appraise_legal_block(budget)) return safest_;
  Objective goal = legality();
  goal.aim = Objective::Aim::life;
  goal.enough = -tolerable;
  offer(legal_.best, goal, safest_);
  optimise(goal, safest_, Effort::until_proven, budget);
  return safest_;
}

const Incumbent& BlockSolver::best_for(const Objective& goal, Budget& budget) {
  best_.found = false;
  offer(legal_.best, goal, best_);
  if (safest_.found) offer(safest_.best, goal, best_);
  optimise(goal, best_, Effort::unless_none_turns_up, budget);
  if (best_.proven || budget.exhausted() || (best_.found && best_.best.tally.score >= goal.enough)) return best_;

  // Whether any block fits is far easier to settle without the score, for then few gangs are of use. Only lifelink
  // can meet a cap below 0, which that search does not see.
  const std::int64_t most_lost = goal.caps[life_in_all];
  if (!best_.found && goal.caps[life_after_triggers] == most_lost) {
    if (safest(budget, most_lost).found) offer(safest_.best, goal, best_);
    best_.proven = !best_.found && safest_.proven;
    if (!best_.found) return best_;
  }
  optimise(goal, best_, Effort::until_proven, budget);
  return best_;
}

const Incumbent& BlockSolver::best_surviving(Budget& budget, std::int64_t enough) {
  holds_floor_.reset();
  if (!appraise_legal_block(budget)) {
    best_.found = best_.proven = false;
    best_.bound = rough_bound(model_, {});
    return best_;
  }
  Objective surviving = survival();
  surviving.enough = enough;
  const bool has_floor = board_->life_floor.has_value();
  const std::int64_t room = has_floor && board_->life ? *board_->life - *board_->life_floor - 1 : no_cap;
  if (has_floor && room >= 0) {
    goal_ = surviving;
    goal_.cap_life(room);
    if (best_for(goal_, budget).found || best_.proven) holds_floor_ = best_.found;
    if (best_.found) return best_;
  } else if (has_floor) {
    holds_floor_ = false;
  }
  goal_ = surviving;
  best_for(goal_, budget);
  // While the floor is open, a block that holds it would count instead, whatever this one scores.
  if (has_floor && !holds_floor_) {
    if (best_.found) best_.proven = false;
    if (best_.proven) holds_floor_ = false;
  }
  return best_;
}

Block BlockSolver::declare(const Defence& defence, const Objective& goal, Budget& budget) {
  scratch_ = defence;
  with_grace(budget, [&](Budget& some) { idle_.remove(model_, goal, scratch_, some); });
  return declarer_.declare(model_.kinds(), scratch_.gangs);
}

/// For a search that was cut short before any block was known to survive: a legal one that at least tries.
Block BlockSolver::last_hope() {
  scratch_ = legal_.best;
  if (legal_appraised_) block_greedily(model_, survival(), scratch_);
  return declarer_.declare(model_.kinds(), (model_.leaves_loner(scratch_) ? legal_.best : scratch_).gangs);
}

BlockAnswer BlockSolver::solve(Budget& budget) {
  BlockAnswer answer;
  best_surviving(budget);
  answer.holds_floor = holds_floor_;
  answer.proven = best_.proven;
  if (best_.found || !best_.proven) answer.bound = Points::from_thousandths(best_.bound);
  if (best_.found || best_.proven) answer.survives = best_.found;
  if (best_.found) {
    answer.blocks = declare(best_.best, goal_, budget);
    // In an unproven block, losing a blocker may even raise the score.
    answer.score = Points::from_thousandths(scratch_.tally.score);
  } else if (safest(budget).found) {
    Objective goal = legality();
    goal.aim = Objective::Aim::life;
    answer.blocks = declare(safest_.best, goal, budget);
    answer.proven &= safest_.proven;
    if (answer.proven) answer.life_needed = safest_.best.tally.deepest_loss() + 1;
    if (!best_.proven && survival().admits(scratch_.tally)) {
      answer.survives = true;
      answer.score = Points::from_thousandths(scratch_.tally.score);
    }
  } else {
    answer.blocks = best_.proven ? declare(legal_.best, {.aim = Objective::Aim::requirements}, budget) : last_hope();
    answer.proven &= safest_.proven;
  }
  answer.stop = answer.proven ? Stop::none : budget.stop();
  answer.nodes = budget.nodes();
  return answer;
}

SolverLease::SolverLease(const Budget& budget)
    : budget_(budget), solver_(spare_solver ? std::move(spare_solver) : std::make_unique<BlockSolver>()) {}

SolverLease::~SolverLease() {
  constexpr std::uint64_t small_search = 2000;
  if (budget_.nodes() <= small_search && !budget_.exhausted()) spare_solver = std::move(solver_);
}

}  // namespace maximin::combat
