// The appraisal of one fight against all of its endings, on fights too large for the referee.

#include <gtest/gtest.h>

#include "block/model/model.hpp"
#include "block/tests/boards.hpp"

namespace maximin::combat::testing {
namespace {

Appraisal worst_of_all_endings(const Fighter& attacker, const std::vector<const Fighter*>& blockers,
                               const Weights& weights, Budget& budget) {
  Appraisal worst{{no_cap, {-no_cap, -no_cap, -no_cap}}, true};
  for (const Ending& ending : all_endings(attacker, blockers, budget)) {
    const PlayerDamage& to_players = ending.state.player_damage();
    auto& load = worst.tally.load;
    worst.tally.score = std::min(worst.tally.score, ending.state.score(weights));
    for (int check = 0; check < life_checks; ++check) load[check] = std::max(load[check], to_players.life_lost[check]);
    load[poison_taken] = std::max(load[poison_taken], to_players.poison);
    load[commander_wins] |= to_players.commander_wins(attacker) ? 1 : 0;
  }
  return worst;
}

/// A first striker that often has wither, and about the toughness that its five blockers can deal.
Board close_fight(search::Random& random) {
  Board board = tangled_fight(random, 5);
  Creature& attacker = board.attackers[0];
  attacker.power = between(random, 2, 4);
  attacker.toughness = between(random, 3, 12);
  for (const Keyword keyword : {Keyword::double_strike, Keyword::wither}) {
    if (!random.one_in(4)) attacker.abilities.push_back({keyword});
  }
  std::erase_if(attacker.abilities, [](const Ability& ability) { return ability.keyword == Keyword::rampage; });
  for (Creature& defender : board.defenders) defender.toughness = between(random, 1, 2);
  return board;
}

TEST(Appraiser, FindsTheWorstOfAllEndings) {
  search::Random random(1);
  const Limits limits{.time = std::chrono::hours(1)};
  for (int trial = 0; trial < trials(1500); ++trial) {
    // All the endings of a larger gang are few enough only against a smaller attacker.
    const bool is_close = trial % 4 == 1;
    const std::size_t most_blockers = trial % 4 < 2 ? 6 : 4;
    const Board board =
        is_close ? close_fight(random) : grown_board(random, 1, trial % 4 == 0 ? 10 : 5, trial % 4 == 0 ? 2 : 6);
    Budget budget(limits);
    Model model;
    model.reset(board, board.weights, Kinds::Merge::alike);
    std::vector<Member> gang;
    std::vector<const Fighter*> blockers;
    for (int kind = 0; kind < std::ssize(model.kinds().defenders()); ++kind) {
      const int count =
          std::min<int>(between(random, kind == 0 || is_close ? 1 : 0, model.kinds().defenders()[kind].count),
                        most_blockers - blockers.size());
      if (count > 0) gang.push_back({kind, count});
      blockers.insert(blockers.end(), count, &model.kinds().defender(kind));
    }
    FightTotals found = model.appraise(0, gang, budget).value().tally;
    found.add(model.unblocked(0), 1);
    found.load[requirements_missed] = found.load[company_missed] = 0;
    const FightTotals expected = worst_of_all_endings(model.kinds().attacker(0), blockers, board.weights, budget).tally;
    ASSERT_EQ(found.score, expected.score) << to_string(board) << ", trial " << trial;
    ASSERT_EQ(found.load, expected.load) << to_string(board) << ", trial " << trial;
  }
}

}  // namespace
}  // namespace maximin::combat::testing
