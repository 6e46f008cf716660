#include "maximin/internal/answers.hpp"

#include <gmock/gmock.h>

#include <string>

#include "batch/block_tests.hpp"
#include "batch/coins_tests.hpp"
#include "batch/smaller.hpp"
#include "maximin/combat/contest.hpp"
#include "suite.hpp"

namespace maximin::judge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const BlockKey& two_best_blocks() {
  static const BlockKey key(combat::parse_contest_board("[[3,3],[3,3]]\n[[2,3],[2,2],[2,2]]"));
  return key;
}

TEST(BlockKey, AcceptsAnyBestBlockInAnyOrder) {
  for (const char* output : {"[1,0]\n[2,0]\n", "[2, 1]\r\n[1, 1]", "[[1,0],[2,0]]", "2 0\n1 0\n\n"}) {
    EXPECT_EQ(two_best_blocks().mark(output).verdict, Verdict::accepted) << output;
  }
  for (const int first_index : {0, 1}) {
    EXPECT_EQ(two_best_blocks().mark(two_best_blocks().answer(first_index), first_index).verdict, Verdict::accepted);
  }
}

TEST(BlockKey, TellsWorseIllegalAndUnreadableApart) {
  const Mark worse = two_best_blocks().mark("");
  EXPECT_EQ(worse.verdict, Verdict::wrong_answer);
  EXPECT_EQ(worse.reason, "the block scores -2, but the best scores 1.5");
  for (const char* output : {"[1,0]\n[1,1]", "[1,0]\n[2,0]\n[2,0]", "[3,0]", "[0,2]"}) {
    EXPECT_EQ(two_best_blocks().mark(output).verdict, Verdict::illegal_move) << output;
  }
  for (const std::string& output : {std::string("[1,"), std::string("accepted"), std::string("\1\0\xff", 3)}) {
    const Mark mark = two_best_blocks().mark(output);
    EXPECT_EQ(mark.verdict, Verdict::wrong_answer) << output;
    EXPECT_FALSE(mark.readable) << output;
  }
}

TEST(BlockKey, NoticesTheOtherWayOfCounting) {
  EXPECT_THAT(two_best_blocks().mark("[2,1]\n[3,1]").reason, HasSubstr("--one-based"));
  EXPECT_THAT(two_best_blocks().mark("[1,0]\n[2,0]", 1).reason, HasSubstr("counted from 0"));
}

TEST(MarkCoins, WantsExactlyTheTwoTotals) {
  const coins::Totals totals{5'000'000'000, -3};
  for (const char* output : {"5000000000 -3", "\xef\xbb\xbf 5000000000\r\n-3\r\n\r\n"}) {
    EXPECT_EQ(mark_coins(totals, output).verdict, Verdict::accepted) << output;
  }
  EXPECT_EQ(mark_coins(totals, "-3 5000000000").reason, "the totals are 5000000000 and -3, not -3 and 5000000000");
  for (const char* output : {"", "5000000000", "5000000000 -3 0", "5e9 -3", "18446744078709551616 -3", "\x1b[2J"}) {
    const Mark mark = mark_coins(totals, output);
    EXPECT_EQ(mark.verdict, Verdict::wrong_answer) << output;
    EXPECT_FALSE(mark.readable) << output;
  }
}

TEST(ProtocolCut, IsALetterAndANumber) {
  EXPECT_EQ(parse_protocol_cut("V 3"), (rectangle::Cut{rectangle::vertical, 3}));
  EXPECT_EQ(parse_protocol_cut(" h\t-4294967297\r"), (rectangle::Cut{rectangle::horizontal, -4294967297}));
  for (const char* line : {"", "V", "3", "X 1", "V 1 1", "V 1.0", "V 99999999999999999999"}) {
    EXPECT_EQ(parse_protocol_cut(line), std::nullopt) << line;
  }
}

TEST(GeneratedTests, KeepTheirPromisedSizes) {
  for (const BlockTest& test : block_tests(7, true)) {
    double blocks = 1;
    for (std::size_t i = 0; i < test.board.defenders.size(); ++i) blocks *= test.board.attackers.size() + 1;
    EXPECT_GT(blocks, 1);
    EXPECT_LE(blocks, 1024);
  }
  for (const CoinsTest& test : coins_tests(7, true)) {
    EXPECT_LE(test.position.stacks.size(), 100);
    for (const coins::Stack& stack : test.position.stacks) {
      ASSERT_TRUE(!stack.empty() && stack.size() <= 100);
      EXPECT_GE(std::ranges::min(stack), 1);
      EXPECT_LE(std::ranges::max(stack), test.family == "overflow" ? coins::max_coin : 1000);
    }
  }
}

TEST(GeneratedTests, FollowTheSeed) {
  EXPECT_EQ(coins_tests(1, true).back().position, coins_tests(1, true).back().position);
  EXPECT_NE(coins_tests(1, true).back().position, coins_tests(2, true).back().position);
}

TEST(Shrinking, StepsAreSmallerAndWithinBounds) {
  EXPECT_THAT(smaller_numbers(1, 1), IsEmpty());
  EXPECT_THAT(smaller_numbers(7, 0), ElementsAre(0, 3, 6));
  EXPECT_THAT(smaller_numbers(734'567, 1), ElementsAre(1, 367'283, 700'000));
  EXPECT_THAT(shorter_lists(std::vector{1}), IsEmpty());
}

TEST(Shrinking, FindsASmallInputWithTheSameVerdict) {
  const coins::Position start{std::vector(60, coins::Stack(30, 900))};
  const auto run = [](const CoinsTest& test) {
    const auto& stacks = test.position.stacks;
    if (stacks.size() < 3) return Outcome{.verdict = Verdict::run_time_error};
    return Outcome{.verdict = stacks[0][0] >= 5 ? Verdict::wrong_answer : Verdict::accepted,
                   .input = testing::PrintToString(stacks)};
  };
  const auto smaller = [](const CoinsTest& test, const Outcome&) { return smaller_tests(test); };
  const Report report = run_suite<CoinsTest>({{{"", start}}, run, smaller}, {});
  EXPECT_TRUE(report.shrunk);
  EXPECT_EQ(report.outcome.input, "{ { 5 }, { 1 }, { 1 } }");
}

}  // namespace
}  // namespace maximin::judge
