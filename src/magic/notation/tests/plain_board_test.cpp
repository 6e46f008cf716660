#include "board/plain_board.hpp"

#include <gtest/gtest.h>

#include <array>
#include <random>
#include <string>

#include "maximin/combat/notation.hpp"

namespace maximin::combat {
namespace {

constexpr auto common_keywords =
    std::to_array<std::string_view>({"flying", "trample", "vigilance", "haste", "reach", "menace", "deathtouch",
                                     "lifelink", "first strike", "double strike", "indestructible"});

std::string draw_plain_side(std::mt19937& random) {
  const auto number = [&] { return std::to_string(random() % (random() % 4 == 0 ? 110 : 30)); };
  std::string side;
  for (auto left = 1 + random() % 4; left > 0; --left) {
    if (random() % 4 == 0) side.append(number()).append("x ");
    side.append(number()).append("/").append(number());
    while (random() % 3 == 0) side.append(" ").append(common_keywords.at(random() % common_keywords.size()));
    if (left > 1) side += ", ";
  }
  return side;
}

TEST(PlainBoard, IsWhatTheGeneralReaderReads) {
  constexpr std::string_view slips = "0123456789x/, svr";
  std::mt19937 random(55197);
  int taken = 0;
  for (int round = 0; round < 10'000; ++round) {
    std::string text = draw_plain_side(random) + " vs ";
    text += draw_plain_side(random);
    if (round % 2 == 0) text.replace(random() % text.size(), random() % 2, 1, slips[random() % slips.size()]);
    const std::optional<Board> board = notation::read_plain_board(text);
    if (!board) continue;
    ++taken;
    const Side asker = random() % 2 == 0 ? Side::attackers : Side::defenders;
    // The line end sends it to the general reader.
    ASSERT_TRUE(parse_board(text + "\n", nullptr, asker) == ParsedBoard{*board}) << text;
  }
  EXPECT_GT(taken, 3000);
}

TEST(PlainBoard, LeavesTooManyCreaturesToTheGeneralReader) {
  std::string text = "1/1 vs 99x 1/1";
  for (int entries = 1; entries < 101; ++entries) text += ", 99x 1/1";
  EXPECT_TRUE(notation::read_plain_board(text + ", 1/1"));
  EXPECT_FALSE(notation::read_plain_board(text + ", 2x 1/1"));
}

}  // namespace
}  // namespace maximin::combat
