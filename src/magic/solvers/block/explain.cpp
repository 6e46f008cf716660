#include "maximin/combat/explain.hpp"

#include <algorithm>

#include "block/block_solver.hpp"
#include "block/damage/split_search.hpp"
#include "block/narration.hpp"
#include "maximin/error.hpp"

namespace maximin::combat {
namespace {

/// One attacker's blockers, with equal ones side by side, and the ending that it picks.
struct Scene {
  std::vector<int> indices;
  std::vector<const Fighter*> fighters;
  Ending ending;
};

/// The load by which the attacker can win, if any; the earliest check first.
std::optional<Load> winning_load(const Board& board, const FightTotals& tally) {
  for (int check = 0; check < life_checks; ++check) {
    if (board.life && tally.load[check] >= *board.life) return Load(check);
  }
  if (board.poison + tally.load[poison_taken] >= lethal_poison) return poison_taken;
  return tally.load[commander_wins] > 0 ? std::optional(commander_wins) : std::nullopt;
}

/// Picks the ending that is heaviest in `load`, and among those the one that scores least.
bool pick_ending(Scene& scene, const Fighter& attacker, std::optional<Load> load, const Weights& weights,
                 SplitSearch& splits, Budget& budget) {
  std::optional<std::pair<std::int64_t, std::int64_t>> best;
  return splits.run(attacker, scene.fighters, budget, [&](const Ending& ending) {
    const PlayerDamage& to_players = ending.state.player_damage();
    std::int64_t weight = 0;
    if (load)
      weight = *load < life_checks     ? to_players.life_lost[*load]
               : *load == poison_taken ? to_players.poison
                                       : to_players.to_player;
    const std::pair merit(weight, -ending.state.score(weights));
    if (best && merit <= *best) return;
    best = merit;
    scene.ending = ending;
  });
}

/// Fills in the checks from the fights, up to the first that loses.
void check_each_step(const Board& board, const std::vector<Scene>& scenes, Explanation& explanation) {
  Check check{.poison = board.poison};
  std::vector<PlayerDamage> tolls(scenes.size());
  for (const Step step : {Step::triggers, Step::first_strike, Step::regular, Step::end_of_turn}) {
    bool happens = false;
    bool commander = false;
    for (const Fight& fight : explanation.fights) {
      const auto told = std::ranges::find(fight.steps, step, &FightStep::step);
      if (told == fight.steps.end()) continue;
      happens = true;
      check.life_lost += told->life_lost;
      check.poison += told->poison;
      tolls[fight.attacker].to_player += told->to_player;
      commander |= tolls[fight.attacker].commander_wins(scenes[fight.attacker].ending.state.attacker());
    }
    if (!happens) continue;
    check.step = step;
    if (board.life) check.life = *board.life - check.life_lost;
    explanation.checks.push_back(check);
    if (commander) explanation.loss = Loss::commander_damage;
    if (check.poison >= lethal_poison) explanation.loss = Loss::poison;
    if (check.life && *check.life <= 0) explanation.loss = Loss::life;
    if (explanation.loss) return;
  }
}

}  // namespace

Explanation explain_block(const Board& board, const Block& block, Budget& budget) {
  SolverLease solver(budget);
  solver->reset(board);
  Model& model = solver->model();
  const Kinds& kinds = model.kinds();
  auto blockers = blockers_by_attacker(kinds, block);
  if (const auto reason = broken_restriction(board, kinds, blockers)) throw InputError("blocks: " + *reason);

  FightTotals tally = model.no_block();
  std::vector<Scene> scenes(blockers.size());
  for (int attacker = 0; attacker < std::ssize(scenes); ++attacker) {
    const auto fight = model.appraise(kinds.attacker_kind(attacker), members_of(kinds, blockers[attacker]), budget);
    if (!fight) return {.stop = budget.stop()};
    tally.add(fight->tally, 1);
    Scene& scene = scenes[attacker];
    scene.indices = std::move(blockers[attacker]);
    std::ranges::sort(scene.indices, {}, [&](int index) { return std::pair(kinds.defender_kind(index), index); });
    for (const int index : scene.indices) scene.fighters.push_back(&kinds.defender(kinds.defender_kind(index)));
  }

  Explanation explanation;
  SplitSearch splits;
  for (int attacker = 0; attacker < std::ssize(scenes); ++attacker) {
    const Fighter& fighter = kinds.attacker(kinds.attacker_kind(attacker));
    if (!pick_ending(scenes[attacker], fighter, winning_load(board, tally), board.weights, splits, budget)) {
      return {.stop = budget.stop()};
    }
    explanation.fights.push_back(narrate(scenes[attacker].ending, attacker, scenes[attacker].indices));
  }
  check_each_step(board, scenes, explanation);
  if (!explanation.loss) explanation.score = Points::from_thousandths(tally.score);
  for (int attacker = 0; explanation.loss && attacker < std::ssize(scenes); ++attacker) {
    explanation.fights[attacker] =
        narrate(scenes[attacker].ending, attacker, scenes[attacker].indices, explanation.checks.back().step);
  }
  return explanation;
}

Explanation explain_block(const Board& board, const Block& block, const Limits& limits) {
  validate(board);
  Budget budget(limits);
  return explain_block(board, block, budget);
}

}  // namespace maximin::combat
