// Boards too large for any twin: what must not matter does not, and what an answer claims is so.

#include <gmock/gmock.h>

#include <thread>

#include "block/tests/boards.hpp"
#include "maximin/combat/block.hpp"
#include "maximin/combat/explain.hpp"
#include "maximin/error.hpp"

namespace maximin::combat::testing {
namespace {

const Limits patient{.time = std::chrono::hours(1), .nodes = 3000};

auto verdict(const BlockAnswer& answer) {
  return std::tuple(answer.survives, answer.score, answer.holds_floor, answer.life_needed);
}

/// Calls `check` with the large boards, and their answers, that are proven within a small limit. Most must be.
template <class Check>
void for_each_large_board(std::uint64_t seed, Check check) {
  search::Random random(seed);
  int proven = 0;
  for (int trial = 0; trial < trials(60) && !::testing::Test::HasFailure(); ++trial) {
    const Board board = grown_board(random, 10, 12, 2);
    SCOPED_TRACE(to_string(board));
    const BlockAnswer answer = solve_block(board, patient);
    proven += answer.proven ? 1 : 0;
    if (answer.proven) check(board, answer);
  }
  EXPECT_GT(proven, trials(60) * 8 / 10);
}

void expect_same_verdict(const Board& changed, const BlockAnswer& answer) {
  const BlockAnswer other = solve_block(changed, patient);
  if (other.proven) {
    EXPECT_EQ(verdict(other), verdict(answer));
  }
}

TEST(LargeBoards, TheOrderOfCreaturesDoesNotMatter) {
  for_each_large_board(7, [](Board board, const BlockAnswer& answer) {
    std::ranges::reverse(board.attackers);
    std::ranges::reverse(board.defenders);
    const auto mirror = [last = creatures(board.attackers) - 1](std::vector<int>& indices) {
      for (int& index : indices) index = last - index;
    };
    for (Creature& defender : board.defenders) {
      if (defender.can_block) mirror(*defender.can_block);
      mirror(defender.must_block);
    }
    expect_same_verdict(board, answer);
  });
}

TEST(LargeBoards, SplittingACountDoesNotMatter) {
  for_each_large_board(8, [](const Board& board, const BlockAnswer& answer) {
    Board split = board;
    for (auto side : {&Board::attackers, &Board::defenders}) {
      (split.*side).clear();
      for (const Creature* creature : by_index(board.*side)) (split.*side).emplace_back(*creature).count = 1;
    }
    expect_same_verdict(split, answer);
  });
}

TEST(LargeBoards, ADefenderThatCannotBlockAddsOnlyItsValue) {
  for_each_large_board(9, [](Board board, BlockAnswer answer) {
    board.defenders.push_back({9, 8, {{Keyword::cant_block}, {Keyword::lifelink}, {Keyword::blocks_each_combat}}});
    if (answer.score) answer.score = *answer.score + Points::whole(17);
    expect_same_verdict(board, answer);
  });
}

TEST(LargeBoards, TheBlockHasTheScoreClaimed) {
  for_each_large_board(10, [](const Board& board, const BlockAnswer& answer) {
    const BlockGrade grade = grade_block(board, answer.blocks);
    EXPECT_TRUE(grade.legal) << grade.reason;
    EXPECT_EQ(grade.score, answer.score);
    EXPECT_EQ(explain_block(board, answer.blocks).score, answer.score);
  });
}

TEST(LargeBoards, WhatIsClaimedAtALimitIsTrue) {
  int unproven = 0;
  for_each_large_board(11, [&](const Board& board, const BlockAnswer& exact) {
    for (const std::uint64_t nodes : {std::uint64_t{0}, exact.nodes / 4, exact.nodes / 2, exact.nodes * 9 / 10}) {
      const BlockAnswer answer = solve_block(board, {.nodes = nodes});
      EXPECT_EQ(answer.stop, answer.proven ? Stop::none : Stop::nodes);
      if (answer.proven) {
        EXPECT_EQ(verdict(answer), verdict(exact));
      }
      unproven += answer.proven ? 0 : 1;
      const BlockGrade grade = grade_block(board, answer.blocks);
      EXPECT_TRUE(grade.legal) << grade.reason;
      EXPECT_EQ(grade.score, answer.score);
      EXPECT_GE(answer.bound, exact.score);
      if (answer.survives) {
        EXPECT_EQ(answer.survives, exact.survives);
      }
      if (answer.holds_floor) {
        EXPECT_EQ(answer.holds_floor, exact.holds_floor);
      }
      EXPECT_EQ(answer.blocks, solve_block(board, {.nodes = nodes}).blocks);
    }
  });
  EXPECT_GT(unproven, 0);
}

TEST(LargeBoards, ScalingAPlainBoardScalesTheScoreAndNotTheWork) {
  search::Random random(12);
  for (int trial = 0; trial < trials(40); ++trial) {
    Board board{plain_side(random, 20, 0, 8), plain_side(random, 24, 0, 6)};
    const BlockAnswer small = solve_block(board, patient);
    for (auto* side : {&board.attackers, &board.defenders}) {
      for (Creature& creature : *side) creature = {creature.power * 10'000, creature.toughness * 10'000};
    }
    const BlockAnswer large = solve_block(board, patient);
    ASSERT_TRUE(small.proven && large.proven);
    EXPECT_EQ(large.score, *small.score * 10'000);
    EXPECT_LE(large.nodes, 10 * small.nodes + 50);
  }
}

TEST(LargeBoards, TokensSentOneByOneAreTheSameAsACount) {
  const Board counted = board_of("100x 2/2, 3/3 trample, 80x 4/4 vs 90x 1/1, 1/1 deathtouch, 120x 3/3, 3/3 tapped");
  Board listed;
  for (auto side : {&Board::attackers, &Board::defenders}) {
    for (const Creature* creature : by_index(counted.*side)) (listed.*side).emplace_back(*creature).count = 1;
  }
  EXPECT_EQ(solve_block(listed).blocks, solve_block(counted).blocks);
  EXPECT_EQ(solve_block(listed).score, solve_block(counted).score);
  listed.defenders[150].toughness = 0;
  EXPECT_THAT([&] { (void)solve_block(listed); },
              ::testing::ThrowsMessage<InputError>(::testing::HasSubstr("defenders[150]")));
}

TEST(LargeBoards, ThreadsGiveTheSameBlock) {
  search::Random random(13);
  const Board board{plain_side(random, 30, 0, 9), plain_side(random, 30, 0, 7)};
  std::array<Block, 3> blocks;
  {
    std::vector<std::jthread> threads;
    threads.reserve(blocks.size());
    for (Block& block : blocks) threads.emplace_back([&] { block = solve_block(board).blocks; });
  }
  EXPECT_THAT(blocks, ::testing::Each(solve_block(board).blocks));
}

}  // namespace
}  // namespace maximin::combat::testing
