#include "maximin/internal/race.hpp"

#include <gmock/gmock.h>

#include "maximin/combat/notation.hpp"
#include "maximin/internal/trials.hpp"

namespace maximin::combat {
namespace {

Race race_of(std::string_view text, int turns, std::optional<int> life, std::optional<int> attacker_life) {
  Race race{before_attack(parse_board(text).board, attacker_life)};
  race.board.turns = turns;
  race.board.life = life;
  return race;
}

Prospect best_of(const Race& race, const Limits& limits = {}) {
  return rank_moves(race, 1, limits).moves.at(0).prospect.value();
}

TEST(Race, AgreesWithTheTwin) {
  search::Random random(18);
  const int boards = getenv("N") ? atoi(getenv("N")) : 300;
  for (int drawn = 0; drawn < boards; ++drawn) {
    const Race race = referee::random_race(random);
    ASSERT_EQ(referee::compare(race), std::nullopt) << drawn << referee::describe(race.board);
  }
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
