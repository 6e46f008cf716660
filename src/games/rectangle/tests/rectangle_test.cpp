#include <gmock/gmock.h>

#include "game_kit.hpp"
#include "maximin/rectangle/game.hpp"
#include "maximin/rectangle/notation.hpp"
#include "maximin/rectangle/solve.hpp"
#include "maximin/rectangle/verify.hpp"
#include "text_kit.hpp"

namespace maximin::rectangle {
namespace {

using maximin::kit::refusal;
using testing::StartsWith;

Length random_length(search::Random& random) { return random.between(1, max_length >> random.between(0, 58)); }

TEST(Rectangle, TheExampleOfIoi2005) {
  const Answer answer = solve({{4, 3}});
  EXPECT_TRUE(answer.wins);
  EXPECT_EQ(answer.grundy, 2);
  EXPECT_EQ(answer.plies, 5);
  EXPECT_EQ(answer.move, (Cut{vertical, 1}));
  EXPECT_EQ(solve({{100'000'000, 99'999'998}}).plies, 100'000'001);
}

TEST(Rectangle, NothingToCutIsLostAtOnce) {
  for (const Position& position : {Position{}, Position{{1, 1}}, Position{{1, 1, 1}}}) {
    const Answer answer = solve(position);
    EXPECT_FALSE(answer.wins);
    EXPECT_EQ(answer.plies, 0);
    EXPECT_EQ(answer.move, std::nullopt);
  }
}

TEST(Rectangle, PliesAreGivenForAtMostTwoSidesAboveOne) {
  EXPECT_EQ(solve({{1, 4, 1, 3}}).plies, 5);
  EXPECT_EQ(solve({{2, 4, 3}}).plies, std::nullopt);
  EXPECT_EQ(solve({{max_length, max_length}}).plies, max_length + 2);
}

TEST(Rectangle, RulesAreSound) {
  const auto reread = [](const Position& position) { return parse_position(to_string(position)); };
  search::kit::expect_sound_rules(Rules(), {{12, 7, 3}}, reread);
}

TEST(Rectangle, AgreesWithTheGeneralSolver) { search::kit::expect_verified(verify({.random = 100})); }

TEST(Rectangle, OnHugeSidesEachMoveTakesOnePlyOffAndNoDefenceLastsLonger) {
  search::Random random(1);
  for (int round = 0; round < 2000; ++round) {
    Position position{{random_length(random), random_length(random)}};
    std::int64_t plies = *solve(position).plies;
    for (const Cut cut : line_of_play(position, 6)) {
      const bool wins = solve(position).wins;
      if (const Length side = position.sides[round % 2]; !wins && side > 1) {
        ASSERT_LT(solve(Rules::play(position, {round % 2, random.between(1, side - 1)})).plies, plies);
      }
      play(position, cut);
      ASSERT_EQ(solve(position).wins, !wins);
      ASSERT_EQ(solve(position).plies, --plies) << to_string(position);
    }
  }
}

TEST(Rectangle, WinningCutsOfHugeBoxesLeaveZero) {
  search::Random random(2);
  for (int round = 0; round < 2000; ++round) {
    Position position{std::vector<Length>(random.between(3, 6))};
    for (Length& side : position.sides) side = random_length(random);
    const Answer answer = solve(position);
    ASSERT_EQ(answer.winning_cuts.empty(), !answer.wins);
    for (const Cut cut : answer.winning_cuts) ASSERT_EQ(solve(Rules::play(position, cut)).grundy, 0);
  }
}

TEST(Rectangle, BadSidesAreRefused) {
  EXPECT_EQ(refusal([] { return solve({{4, 0}}); }), "sides[1] must be from 1 to 10^18, not 0");
  EXPECT_THAT(refusal([] { return grundy(max_length + 1); }), StartsWith("a side must be"));
}

TEST(RectangleNotation, TheSameRectangleHoweverItIsWritten) {
  for (const char* text : {"4x3", "4 X 3", "4×3", "4 3", "4\t3", "4*3", "4 by 3", "4by3", "(4, 3)", "4,3", "4;3",
                           "\uFEFF4\r\n3\r\n", "4.0\u00A0x\u00A03", "width 4, height 3", "h=3 w=4",
                           "My rectangle\n\n4 x 3 # won", "height,width\n\"3\",\"4\"", "x,y\n4,3", "x=4 y=3"}) {
    EXPECT_EQ(refusal([&] { EXPECT_EQ(to_string(parse_position(text)), "4 x 3") << text; }), "nothing was refused");
  }
  EXPECT_EQ(parse_position("10^18 x 1e3 x 1,500").sides, (std::vector<Length>{max_length, 1000, 1500}));
  EXPECT_EQ(parse_position("\"4,000\",3").sides, (std::vector<Length>{4000, 3}));
  EXPECT_EQ(parse_position("100,200").sides, (std::vector<Length>{100, 200}));
}

TEST(RectangleNotation, SaysWhereAndWhyAndNeverGuesses) {
  const std::pair<const char*, const char*> cases[] = {
      {"", "line 1, column 1: expected the sides of a rectangle"},
      {"4×0", "line 1, column 3: a side must be from 1 to 10^18, not \"0\""},
      {"4 -3", "line 1, column 3: a side must be from 1"},
      {"4\n1000000000000000001", "line 2, column 1: a side must be from 1"},
      {"4x99999999999999999999", "line 1, column 3: a side must be from 1"},
      {"4x2.5", "line 1, column 3: expected a whole number, found the fraction"},
      {"4x2,5", "line 1, column 3: expected a whole number, found the fraction"},
      {"4 x three", "line 1, column 5: expected a whole number"},
      {"4,#N/A", "line 1, column 3: expected a whole number"},
      {"width,height\n4,", "line 2, column 3: the width or the height is missing"},
      {"4x", "line 1, column 2: expected a side after"},
      {"4xx3", "line 1, column 3: expected a side before"},
      {"1 500 x 3", "line 1, column 3: \"500\" may be a side or a group of thousands"},
  };
  for (const auto& [text, message] : cases) {
    EXPECT_THAT(refusal([&text = text] { return parse_position(text); }), StartsWith(message)) << text;
  }
}

TEST(RectangleNotation, Cuts) {
  const Position flat{{4, 3}};
  for (const char* text : {"h 2", "H2", "horizontal at 2", "cut(horizontal, 2)", "2 2"}) {
    EXPECT_EQ(parse_cut(text, flat), (Cut{horizontal, 2})) << text;
  }
  for (const Position& position : {flat, Position{{5, 4, 3}}}) {
    Rules::moves(position, [&](Cut cut) { EXPECT_EQ(parse_cut(to_string(cut, position), position), cut); });
  }
  EXPECT_EQ(refusal([&] { return parse_cut("v 4", flat); }), "a side of 4 can be cut at 1 to 3");
  EXPECT_EQ(refusal([&] { return parse_cut("4294967297 1", flat); }), "there is no such side");
  EXPECT_THAT(refusal([&] { return parse_cut("v", flat); }), StartsWith("expected a cut"));
}

}  // namespace
}  // namespace maximin::rectangle
