#include <gmock/gmock.h>

#include "race/tests/races.hpp"

namespace maximin::combat {
namespace {

Race attack_to_win(std::string_view text, int my_life, int their_life) {
  Race race = race_of(text, farthest_foresight, their_life, my_life);
  race.goal = Goal::win;
  return race;
}

Race block_to_win(std::string_view text, int my_life, int their_life) {
  Race race = attack_to_win(text, their_life, my_life);
  declare_first(race, static_cast<int>(by_index(race.board.attackers).size()));
  return race;
}

RaceMove advice_for(const Race& race) { return rank_moves(race, 1, {}).moves.at(0).move; }

TEST(Advice, StaysHomeFromADeadlySwingBack) {
  const Race race = attack_to_win("4/4 flying vs 3/3", 3, 20);
  EXPECT_EQ(advice_for(race).attack, Attack{});
  EXPECT_EQ(rate_move(race, {{0}}, {}).moves.at(0).prospect.value().ends_in, 2);
}

TEST(Advice, KeepsTheFlierThatWinsNextTurn) {
  const Race race = block_to_win("7/7, 2/2 vs 2/2 flying", 20, 2);
  EXPECT_EQ(advice_for(race).block, Block{});
  EXPECT_EQ(best_of(race).value.outcome, Outcome::win);
  EXPECT_EQ(best_of(race).ends_in, 2);
}

TEST(Advice, RacesWhenAhead) { EXPECT_EQ(advice_for(attack_to_win("3/3 flying vs 2x 2/2", 20, 4)).attack, Attack{0}); }

TEST(Advice, ChumpBlocksOnlyWhenLifeIsDear) {
  for (const std::string_view board : {"2/2 vs 0/1 flying", "3/3 vs 0/1 flying", "5/5 vs 0/1 flying, 2/2 tapped"}) {
    EXPECT_EQ(advice_for(block_to_win(board, 20, 20)).block, Block{}) << board;
    EXPECT_EQ(advice_for(block_to_win(board, 2, 20)).block, (Block{{0, 0}})) << board;
  }
}

TEST(Advice, TakesAnEnginesValuesOnAnyScale) {
  std::vector<double> chances;
  for (const std::int64_t scale : {1, 100, 10'000}) {
    for (const int cheap : {0, 1}) {
      Race race = block_to_win("3/3, 0/4 vs 2x 1/1 deathtouch", 12, 12);
      race.board.attackers[0].value = race.board.attackers[1].value = Points::whole(6 * scale);
      race.board.defenders.assign(2, {1, 1, {{Keyword::deathtouch}}, 1, 0, Points::whole(9 * scale)});
      race.board.defenders[cheap].value = Points::whole(scale);
      EXPECT_THAT(advice_for(race).block, testing::Contains(Pairing{cheap, 0}));
      chances.push_back(best_of(race).chance.value());
    }
  }
  EXPECT_THAT(chances, testing::Each(testing::DoubleNear(chances.front(), 0.002)));
}

TEST(Advice, PrefersTheBlockThatStandsATrick) {
  Race race = block_to_win("3/3 vs 1/4, 0/7", 20, 20);
  EXPECT_EQ(advice_for(race).block, (Block{{1, 0}}));
  race.backgrounds.attacker.may_have_trick = false;
  EXPECT_EQ(advice_for(race).block, (Block{{0, 0}}));
}

TEST(Advice, RanksMovesByTheirChances) {
  const RaceRanking ranking = rank_moves(attack_to_win("2/2 flying, 3/3, 1/1 vs 2/4, 4/4", 16, 16), 4, {});
  ASSERT_EQ(ranking.moves.size(), 4U);
  EXPECT_GT(ranking.moves.front().prospect.value().chance, ranking.moves.back().prospect.value().chance);
}

TEST(Advice, TakesAFixedAmountOfWorkOnALargeBoard) {
  const Race race = attack_to_win(
      "200x 1/1, 9x 3/3 flying, 5/5 trample, 4/2, 2/4 vs 150x 1/3 defender, 6/6, 1/5, 3/1, 2/3", 400, 400);
  const RaceRanking first = rank_moves(race, 1, {.time = std::chrono::minutes(1)});
  EXPECT_EQ(first.stop, Stop::none);
  EXPECT_LT(first.nodes, 20'000U);
  EXPECT_THAT(first.moves.at(0).move.attack, testing::Contains(200));
  EXPECT_EQ(rank_moves(race, 1, {.time = std::chrono::minutes(1)}).nodes, first.nodes);
}

}  // namespace
}  // namespace maximin::combat
