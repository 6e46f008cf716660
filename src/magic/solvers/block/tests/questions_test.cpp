// What a player asks, on boards whose answers can be worked out by hand.

#include <gmock/gmock.h>

#include "block/tests/boards.hpp"
#include "maximin/combat/block.hpp"
#include "maximin/error.hpp"

namespace maximin::combat::testing {
namespace {

TEST(Questions, TheChallengesExample) {
  const BlockAnswer answer = solve_block(board_of("2/2, 3/3 vs 1/4, 1/1, 0/1"));
  EXPECT_EQ(answer.blocks, (Block{{0, 0}, {1, 0}, {2, 1}}));
  EXPECT_EQ(answer.score, Points::whole(-1));
  EXPECT_EQ(answer.bound, answer.score);
}

TEST(Questions, AnUnblockedAttackerCostsItsPowerAndNotItsToughness) {
  EXPECT_EQ(solve_block(board_of("1/2 vs 0/1")).score, Points::parse("-2.5"));
}

TEST(Questions, EitherSideMayBeEmpty) {
  EXPECT_EQ(solve_block({}).score, Points());
  EXPECT_EQ(solve_block({.attackers = {{2, 2}}}).score, Points::whole(-5));
  EXPECT_EQ(solve_block({.defenders = {{2, 2}}}).score, Points::whole(4));
}

TEST(Questions, SurvivalComesBeforeTheScore) {
  Board board = board_of("11/11 menace trample vs 2x 4/4");
  board.life = 4;
  EXPECT_EQ(solve_block(board).blocks, (Block{{0, 0}, {1, 0}}));
  board.life = 3;
  const BlockAnswer answer = solve_block(board);
  EXPECT_EQ(answer.survives, false);
  EXPECT_EQ(answer.life_needed, 4);
}

TEST(Questions, ARefusedBlockSaysWhy) {
  const auto reason = [](std::string_view text, const Block& block) {
    return grade_block(board_of(text), block).reason;
  };
  EXPECT_EQ(reason("2/2 trample flying vs 1/4", {{0, 0}}), "1/4 cannot block 2/2: the attacker has \"flying\"");
  EXPECT_THAT(reason("2/2 vs 1/4 shadow", {{0, 0}}), ::testing::EndsWith("only one of them has \"shadow\""));
  EXPECT_THAT(reason("2/2 vs 1/4 tapped", {{0, 0}}), ::testing::EndsWith("it is tapped"));
  EXPECT_THAT(reason("2/2 menace vs 2x 1/4", {{1, 0}}), ::testing::EndsWith("except by 2 or more"));
  EXPECT_THAT(reason("2x 2/2 vs 1/4", {{0, 0}, {0, 1}}), ::testing::EndsWith("can block only once"));
  EXPECT_THAT(reason("2/2 lure vs 2x 1/4", {{0, 0}}), ::testing::HasSubstr("meets 1 of the requirements"));
  EXPECT_THROW((void)reason("2/2 vs 1/4", {{0, 1}}), InputError);
}

TEST(Questions, SwappingEqualCreaturesIsNoDifference) {
  const Ranking ranking = best_blocks(board_of("2x 2/2 vs 3/3"), 5);
  ASSERT_EQ(ranking.blocks.size(), 2);
  EXPECT_EQ(ranking.unique, true);
  EXPECT_EQ(ranking.blocks[1].blocks, Block());
}

TEST(Questions, AnEntryOfNoCreaturesTellsNoAttackersApart) {
  Board board = board_of("2x 2/2 vs 3/3");
  board.defenders.push_back({.count = 0, .must_block = {0}});
  EXPECT_EQ(best_blocks(board, 5).unique, true);
}

// Each value is its toughness, and few sums of them are equal, so the attacker's knapsack doubles with each blocker.
TEST(Questions, OneFightKeepsToTheMemoryLimit) {
  search::Random random(17);
  Board board{{{max_number, max_number}}, plain_side(random, 22, 1, 100'000)};
  Block everyone;
  for (Creature& defender : board.defenders) {
    defender.value = Points::whole(defender.toughness += 10'000);
    everyone.push_back({static_cast<int>(everyone.size()), 0});
  }
  EXPECT_EQ(grade_block(board, everyone, {.memory = 100'000}).stop, Stop::memory);
}

TEST(Questions, AnInterruptionGivesABlockAndABound) {
  search::Random random(14);
  const Board board{plain_side(random, 20, 6, 15), plain_side(random, 60, 0, 5)};
  const BlockAnswer answer = solve_block(board, {.cancelled = [] { return true; }});
  EXPECT_EQ(answer.stop, Stop::cancelled);
  EXPECT_GT(answer.score, grade_block(board, {}).score);
  EXPECT_GT(answer.bound, answer.score);
}

TEST(Questions, ASearchThatIsCutShortHasABlockNearItsBound) {
  const Board board = board_of(
      "1/9, 6/3, 2/11, 2/8, 3/14, 0/2, 11/1 vs "
      "2/2, 2/9, 8/7, 7/1, 1/2, 6/8, 1/3, 2/1, 1/7, 2/1, 2/5, 4/5, 1/2, 3/11, 1/4, 4/3, 4/1, 1/9");
  const BlockAnswer answer = solve_block(board, {.nodes = 2000});
  // The best score is 119, and blocking by rules of thumb scores 80.
  EXPECT_GE(answer.score, Points::whole(110));
  EXPECT_GE(answer.bound, Points::whole(119));
}

TEST(Questions, TooLittleMemoryIsItsOwnResult) {
  search::Random random(15);
  const Board board{plain_side(random, 40, 1, 1000), plain_side(random, 40, 1, 1000)};
  const BlockAnswer answer = solve_block(board, {.memory = 10'000});
  EXPECT_EQ(answer.stop, Stop::memory);
  EXPECT_GE(answer.bound, solve_block(board).score);
}

TEST(Questions, ALureIsObeyedEvenWhereNoSearchFits) {
  search::Random random(16);
  Board board{plain_side(random, 30, 1, 9), plain_side(random, 200, 1, 30)};
  board.attackers[7].abilities = {{Keyword::lure}};
  const BlockAnswer answer = solve_block(board, {.nodes = 0, .memory = 10'000});
  ASSERT_EQ(answer.blocks.size(), 200);
  EXPECT_THAT(answer.blocks, ::testing::Each(::testing::Field(&Pairing::attacker, 7)));
}

TEST(Questions, ACancellationHookMaySolveABoardItself) {
  const Board inner = board_of("5/5 vs 2x 3/3");
  const Limits limits{.cancelled = [&] { return !solve_block(inner).proven; }};
  EXPECT_EQ(solve_block(board_of("2/2, 3/3 vs 1/4, 1/1, 0/1"), limits).score, Points::whole(-1));
}

TEST(Questions, TheLargestSidesAndNumbersStayExact) {
  const Board board{{{max_number, max_number, {}, max_creatures}}, {{500'000, 600'000, {}, max_creatures}}};
  // A pair kills an attacker, worth 2,000,000, and loses one of its own, worth 1,100,000.
  EXPECT_EQ(solve_block(board).score, Points::whole(5000LL * (1'100'000 - 2'000'000 - 500'000)));
}

}  // namespace
}  // namespace maximin::combat::testing
