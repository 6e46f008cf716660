#include "strategies.hpp"

#include "maximin/combat/block.hpp"

namespace maximin::bench::games {
namespace {

using namespace combat;

/// The block that is best for this combat's score, or the last hope if none survives.
RaceMove block_for_this_combat(const Race& race) {
  RaceMove move{*race.declared, solve_block(declared_combat(race)).blocks};
  for (Pairing& pairing : move.block) pairing.attacker = move.attack[pairing.attacker];
  return move;
}

Decision best_move(const Race& race, const Limits& limits) {
  const RaceRanking ranking = rank_moves(race, 1, limits);
  if (ranking.moves.empty()) return {block_for_this_combat(race)};
  return {ranking.moves.front().move, ranking.moves.front().prospect};
}

}  // namespace

Strategy to_win(const race::EvaluationWeights* weights, int most_turns) {
  return [weights, most_turns](Race race) {
    race.goal = Goal::win;
    race.board.turns = most_turns;
    race.weights = weights;
    return best_move(race, {});
  };
}

Strategy by_score(int turns) {
  return [turns](Race race) -> Decision {
    const Limits limits{.nodes = 5000};
    race.board.turns = turns;
    if (!race.declared) return {{solve_attack(race.board, limits).attack}};
    return turns == 1 ? Decision{block_for_this_combat(race)} : best_move(race, limits);
  };
}

}  // namespace maximin::bench::games
