#include "maximin/coins/contest.hpp"

#include <gmock/gmock.h>

#include <array>

#include "maximin/search/verify.hpp"
#include "scan.hpp"
#include "text_kit.hpp"

namespace maximin::coins {
namespace {

TEST(Contest, LinesMayBreakAnywhereAndBytesArriveAnyhow) {
  const Position position{{{100}, {}, {-1, max_coin}}};
  for (const std::string& text :
       {format_contest_position(position), std::string("3 1 100 0 2 -1 1000000000"),
        std::string("\uFEFF3\r\n\r\n1\r\n+100\r\n0\r\n2\r\n\t-00000000000000000001\u00A01000000000 \r\n")}) {
    for (std::size_t step = 1; step <= text.size(); ++step) {
      kit::Trickle source(text, step);
      ASSERT_EQ(read_contest(source), position) << text << " in steps of " << step;
    }
  }
  EXPECT_EQ(format_contest_totals({101, -10}), "101 -10\n");
}

TEST(Contest, StreamingAgreesWithSolvingOverManyPieces) {
  search::Random random(1);
  Position position{std::vector<Stack>(40)};
  for (Stack& stack : position.stacks) {
    stack.resize(random.between(0, 3000));
    for (Coin& coin : stack) coin = static_cast<Coin>(random.between(-max_coin, max_coin) >> random.between(0, 30));
  }
  const std::string text = format_contest_position(position);
  MemorySource whole(text);
  EXPECT_EQ(solve_contest(whole), solve(position));
  kit::Trickle slow(text, 1001);
  EXPECT_EQ(read_contest(slow), position);
}

TEST(Contest, SaysWhereAndWhy) {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"", "line 1, column 1: the input ends before the number of stacks"},
      {"2\n1 5\n", "line 3, column 1: the input ends before the size of stack 2 of 2"},
      {"1 99999999 5", "line 1, column 13: the input ends before coin 2 of 99999999 in stack 1"},
      {"1\n3 1 2\n", "line 2, column 1: the stack's size is given as 3, but the line has 2 coins"},
      {"1\n1 1 2\n", "line 2, column 1: the stack's size is given as 1, but the line has 2 coins"},
      {"2\n3 1 2\n2 1 10", "line 2, column 1: the stack's size is given as 3, but the line has 2 coins"},
      {"1\n1 1\n 1 2", "line 3, column 2: the input goes on after its 1 stack"},
      {"-1", "line 1, column 1: the number of stacks must be from 0 to 100000000, not -1"},
      {"1\n 100000001", "line 2, column 2: the size of stack 1 of 1 must be from 0 to 100000000, not 100000001"},
      {"2 1 7 100000000", "line 1, column 7: the sizes add up to more than 100000000 coins"},
      {"1\n2 7 1.5\n", "line 2, column 5: coin 2 of 2 in stack 1 must be a whole number, not \"1.5\""},
      {"1\n1 1000000001", "line 2, column 3: coin 1 of 1 in stack 1 must be from -10^9 to 10^9, not \"1000000001\""},
  };
  for (const auto& [text, message] : cases) {
    for (const std::size_t step : {1, 3, 100}) {
      kit::Trickle source(text, step);
      EXPECT_EQ(kit::refusal([&] { return solve_contest(source); }), message) << "in steps of " << step;
    }
  }
}

TEST(Contest, AnEndlessWordIsRefused) {
  kit::Endless source('0');
  EXPECT_THAT(kit::refusal([&] { return solve_contest(source); }), testing::StartsWith("line 1, column 1: "));
}

TEST(Scan, VectorsAgreeWithThePortableTwinOrDecline) {
  const std::string margin(scan_margin, ' ');
  const auto inside = [](const std::string& text) {
    return std::string_view(text).substr(scan_margin, text.size() - 2 * scan_margin);
  };
  Scan fast;
  if (!scan_with_vectors(inside(margin + "1" + margin), fast)) GTEST_SKIP() << "this processor has no AVX2";

  constexpr std::array odd_words{"-",
                                 "--1",
                                 "1-",
                                 "1-1",
                                 "+1",
                                 "1:",
                                 "/",
                                 "é",
                                 "1000000001",
                                 "-4294967297",
                                 "10000000000000000",
                                 "-0000000000000001"};
  search::Random random(1);
  for (int round = 0; round < 5000; ++round) {
    std::string text = margin;
    bool plain = true;
    for (auto words = random.between(0, 40); words > 0; --words) {
      const bool odd = random.one_in(60);
      plain &= !odd;
      text += odd ? odd_words[random.between(0, odd_words.size() - 1)]
                  : std::to_string(random.between(-max_coin, max_coin) >> random.between(0, 30));
      if (words > 1) text += std::array{" ", " ", "\n", "\t", " \n\n"}[random.between(0, 4)];
    }
    text += margin;
    ASSERT_EQ(scan_with_vectors(inside(text), fast), plain) << text;
    if (!plain) continue;
    Scan slow;
    scan_portably(inside(text), slow);
    fast.numbers.resize(fast.count);
    slow.numbers.resize(slow.count);
    ASSERT_EQ(fast.numbers, slow.numbers) << text;
    ASSERT_EQ(fast.line_ends, slow.line_ends) << text;
  }
}

}  // namespace
}  // namespace maximin::coins
