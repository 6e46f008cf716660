#include <gmock/gmock.h>

#include "maximin/internal/trials.hpp"
#include "race/tests/races.hpp"

namespace maximin::combat {
namespace {

TEST(Race, AgreesWithTheTwin) {
  search::Random random(18);
  for (int drawn = 0; drawn < 300; ++drawn) {
    const Race race = referee::random_race(random);
    ASSERT_EQ(referee::compare(race), std::nullopt) << referee::describe(race.board);
  }
}

TEST(Race, AgreesWithTheTwinAtFourASide) {
  for (const std::string_view board :
       {"2/2 flying, 2/1 first strike, 1/2 lifelink, 1/1 deathtouch vs 2/2 trample, 1/3 reach, 2/1 menace, 1/1 "
        "vigilance",
        "2x 1/1, 2/3 vigilance, 1/1 double strike vs 2x 2/1, 1/2 wither, 1/1 flying attacks each combat"}) {
    Race race = race_of(board, 3, 5, 4);
    EXPECT_EQ(referee::compare(race), std::nullopt) << board;
    race.declared = Attack{0, 1, 3};
    EXPECT_EQ(referee::compare(race), std::nullopt) << board;
  }
}

TEST(Race, ShowsThatOnlyOneAttackWins) {
  const RaceRanking ranking = rank_moves(race_of("2/2 flying, 1/4 vs 3/3", 3, 4, 3), 2, {});
  EXPECT_EQ(ranking.moves.at(0).move.attack, Attack{0});
  EXPECT_EQ(ranking.moves.at(0).prospect.value().ends_in, 3);
  EXPECT_EQ(ranking.moves.at(1).prospect.value().value.outcome, Outcome::open);
  EXPECT_EQ(ranking.unique, true);
}

TEST(Race, WinsFastestAndLosesSlowest) {
  const Prospect win = best_of(race_of("3/3 flying vs 2x 2/2", 9, 4, 20));
  EXPECT_EQ(win.value.outcome, Outcome::win);
  EXPECT_EQ(win.ends_in, 3);
  const Prospect loss = best_of(race_of("0/1 vs 5/5", 9, 20, 5));
  EXPECT_EQ(loss.value.outcome, Outcome::loss);
  EXPECT_EQ(loss.ends_in, 4);
}

TEST(Race, SeesALongRaceThrough) { EXPECT_EQ(best_of(race_of("1/1 flying vs 0/4", 1'000'000, 200, 1)).ends_in, 399); }

TEST(Race, SeesAStallWithoutSearchingIt) {
  for (const int turns : {999'999, 1'000'000}) {
    const Prospect stall = best_of(race_of("2/3, 1/4, 3/3 vs 2/4, 2/3, 0/5", turns, 20, 20), {.nodes = 20'000});
    EXPECT_EQ(stall.turns, turns);
    EXPECT_EQ(stall.value, best_of(race_of("2/3, 1/4, 3/3 vs 2/4, 2/3, 0/5", 8 + turns % 2, 20, 20)).value);
  }
}

TEST(Race, StopsAtALimit) {
  const RaceRanking ranking = rank_moves(race_of("1/1 flying vs 0/4", 1'000'000, {}, {}), 1, {.nodes = 100});
  EXPECT_EQ(ranking.stop, Stop::nodes);
  EXPECT_EQ(ranking.moves.at(0).move.attack, Attack{0});
  EXPECT_FALSE(ranking.moves.at(0).prospect);
}

TEST(Race, BonusesEndWithTheFirstTurn) {
  Race race = race_of("5/5 flying vs nothing", 9, 9, 20);
  race.later_attackers = parse_board("2/2 flying vs nothing").board.attackers;
  EXPECT_EQ(best_of(race).ends_in, 5);
}

}  // namespace
}  // namespace maximin::combat
