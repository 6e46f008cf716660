#include <gmock/gmock.h>

#include "maximin/combat/contest.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/error.hpp"

namespace maximin::combat {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

const Board& table() {
  static const Board board =
      parse_board(R"("Ilsa, Warden of Tolls" 4/4, 2x 2/2, 3/3 vs "Wall of Hymns" 0/4, 3x 1/1, 0/1, 0/1 reach)").board;
  return board;
}

TEST(Labels, AreNamesOrNumbersAndDiffer) {
  EXPECT_THAT(labels(table().defenders),
              ElementsAre("Wall of Hymns", "1/1 #1", "1/1 #2", "1/1 #3", "0/1", "0/1 reach"));
  EXPECT_THAT(labels({{.count = 2, .name = "a"}, {.name = "a #1"}, {.name = "\x1b[2J"}}),
              ElementsAre("a #2", "a #3", "a #1", "\\x1b[2J"));
}

TEST(TypedBlock, IsReadInEveryForm) {
  for (const char* text :
       {"Wall of Hymns blocks Ilsa, Warden of Tolls; 1/1 and 0/1 block 3/3", "wall blocks ilsa, 1/1 #1, 0/1 -> 3/3",
        "block Ilsa with the Wall and 3/3 with a 1/1 and 0/1", "0/4 on 4/4\n3/3 is blocked by 0/1 and 1/1",
        "0->0, 1->3, 4→3", "4:3 1:3 0:0", "[[0,0],[4,3],[1,3]]", "0 0\n1 3\n4 3\n"}) {
    EXPECT_EQ(parse_block(text, table()), (Block{{0, 0}, {1, 3}, {4, 3}})) << text;
  }
  EXPECT_EQ(parse_block("1->4", table(), 1), (Block{{0, 3}}));
  EXPECT_EQ(parse_block("0/1 reach blocks 2/2 #2", table()), (Block{{5, 2}}));
  for (const char* text : {"", "none", "No blocks.", "[]"}) EXPECT_EQ(parse_block(text, table()), Block()) << text;
}

TEST(TypedBlock, TakesEqualCreaturesInTurn) {
  EXPECT_EQ(parse_block("two 1/1s block 2/2; 1/1 #1 blocks 3/3", table()), (Block{{1, 3}, {2, 1}, {3, 1}}));
  EXPECT_EQ(parse_block("all 1/1s block 3/3", table()), (Block{{1, 3}, {2, 3}, {3, 3}}));
}

TEST(TypedBlock, LeavesLegalityToTheGrader) { EXPECT_EQ(parse_block("0->1, 0->0", table()), (Block{{0, 0}, {0, 1}})); }

TEST(TypedBlock, SaysWhatIsWrong) {
  for (const auto& [text, message] : std::initializer_list<std::pair<const char*, const char*>>{
           {"Ogre blocks 3/3", "column 1: expected the name or index of a blocker"},
           {"6->0", "the blocker must be a whole number from 0 to 5"},
           {"wall 3/3", "expected \"blocks\""},
           {"four 1/1s block 3/3", "not enough"},
           {"1/1 blocks 2/2, wall blocks 2/2", R"("2/2" could be "2/2 #1" or "2/2 #2")"}}) {
    EXPECT_THAT([typed = text] { (void)parse_block(typed, table()); }, ThrowsMessage<InputError>(HasSubstr(message)));
  }
}

TEST(TypedAttack, IsReadByNamesAndIndices) {
  const std::vector<Creature>& side = table().attackers;
  EXPECT_THAT(parse_attack("attack with Ilsa and both 2/2s", side), ElementsAre(0, 1, 2));
  EXPECT_THAT(parse_attack("3 0", side), ElementsAre(0, 3));
  EXPECT_THAT(parse_attack("1, 4", side, 1), ElementsAre(0, 3));
  EXPECT_THAT(parse_attack("all", side), ElementsAre(0, 1, 2, 3));
  EXPECT_THAT(parse_attack("none", side), ElementsAre());
  EXPECT_THAT([&] { (void)parse_attack("3/3, 3", side); }, ThrowsMessage<InputError>(HasSubstr("named twice")));
}

TEST(ContestFormat, ReadsAndWritesBoards) {
  for (const char* text :
       {"[[2,2],[3,3]]\n[[1,4]]\n", "\uFEFF[[2, 2], [3, 3]]\r\n\r\n\t[ [1, 4] ]", "[(2,2),(3,3)], [(1,4)]"}) {
    EXPECT_EQ(format_contest_board(parse_contest_board(text)), "[[2,2],[3,3]]\n[[1,4]]\n") << text;
  }
  EXPECT_EQ(format_contest_board(parse_board("2x 1/2 vs nothing").board), "[[1,2],[1,2]]\n[]\n");
  EXPECT_EQ(parse_contest_board("[]\n[]"), Board());
}

TEST(ContestFormat, RefusesBadBoards) {
  for (const auto& [text, message] : std::initializer_list<std::pair<const char*, const char*>>{
           {"[[2,2]]\n", "expected the list of defenders"},
           {"[[2,2]]\n[[1,0]]", "line 2, column 5: toughness"},
           {"[[-2,2]]\n[]", "power must be"},
           {"[[2,2,2]]\n[]", "expected ]"},
           {"[[2,2]]\n[[1,1]", "found the end of the text"},
           {"[]\n[]\n[]", "line 3, column 1: expected nothing"}}) {
    EXPECT_THAT([typed = text] { (void)parse_contest_board(typed); }, ThrowsMessage<InputError>(HasSubstr(message)));
  }
}

TEST(ContestFormat, ReadsAndWritesBlocks) {
  const Block block{{4, 3}, {0, 0}};
  EXPECT_EQ(format_contest_block(block), "[4, 3]\n[0, 0]\n");
  EXPECT_EQ(parse_contest_block(format_contest_block(block), table()), block);
  EXPECT_EQ(parse_contest_block("(5,4) (1,1)", table(), 1), block);
  for (const char* text : {"[0]", "[0,0", "0 0]", "[0,4]", "[-1,0]", "[0.5,0]", "yes"}) {
    EXPECT_THROW((void)parse_contest_block(text, table()), InputError) << text;
  }
}

}  // namespace
}  // namespace maximin::combat
