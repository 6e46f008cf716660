#include "maximin/coins/notation.hpp"

#include <gmock/gmock.h>

#include "maximin/search/verify.hpp"

namespace maximin::coins {
namespace {

std::string reading(std::string_view text) {
  try {
    return to_string(parse_position(text));
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(CoinsNotation, TheSameStacksHoweverTheyAreWritten) {
  for (const char* text : {
           "1 3 2 | 5 -4 6 | 8 7",
           "1,3,2|5,-4,6|8,7",
           "1, 3, 2 | 5, −4, 6 | 8, 7",
           "1\t3\t2\t|\t5\t-4\t6\t|\t8\t7",
           "1 3 2; 5 -4 6; 8 7",
           "[[1, 3, 2], [5, -4, 6], [8, 7]]",
           "\uFEFFMy coins, top first\r\n\r\n 1  3\u00A02\r\n# 5\" coins | a remark\r\n5 -4 6\r\n8 7",
           "Stack 1: 1 3 2\nStack 2: 5 -4 6\nStack 3: 8 7\n",
           "A: 1, 3, 2\nB: 5, -4, 6\nC: 8, 7\n",
           "1,3,2\n5,-4,6\n8,7,\n,,\n",
           "sep=;\n1;3,00;2\n5;-4;6\n8;7;\n",
           "coin 1\tcoin 2\tcoin 3\n1\t3\t2\n5\t-4\t6\n8\t7\t\n",
           "Coins; March,,\n,,\n\"1st\",\"2nd\",\"3rd\"\n\"1\",\"3.0\",\"2\"\n5,-4,6\n8,7\n",
           "Report 2024\ntop,middle,bottom\n1,3,2\n5,-4,6\n8,7\n",
           "a,b,c\n,(cents),(cents)\n1,3,2\n5,-4,6\n8,7\n",
           "```csv\n1,3,2\n5,-4,6\n8,7\n```\n",
           ",1,3,2\n,5,-4,6\n,8,7,\n",
           "A,1,3,2\n\"B, the\ntall one\",5,-4,6\nC,8,7\n",
           "stack,1,2,3\n1,1,3,2\n2,5,-4,6\n3,8,7,\n",
           ",a,b,c\n0,1,3,2\n1,5,-4,6\n2,8,7,\n",
           "Stack A;Stack B;Stack C\n1;5;8\n3;-4;7\n2;6;\n",
           "Nr,a,b,c\n1,1,3,2\n2,5,-4,6\n3,8,7,\n",
           "Nr.;a;b;c\n;-;-;-\n1;1;3;2\n2;5;-4;6\n3;8;7;\n",
           "a,b,c,Notes\n1,3,2,see: 5\n5,-4,6,2024\n,,,and so on\n8,7,,\"short, too\"\n",
           "Comment,a,b,c\nsame,1,3,2\nsame,5,-4,6\n,8,7\n",
           "stack,owner,a,b,c\nA,me,1,3,2\nB,you,5,-4,6\nC,,8,7\n",
           "Stack A,Stack B,Stack C,note\n1,5,8,top\n3,-4,7,\n2,6,,bottom\n",
           "number 1,number 2,number 3\n1,3,2\n5,-4,6\n8,7\n",
           "id,a,b,c\n-,-,-,-\n1,1,3,2\n2,5,-4,6\n3,8,7,\n",
           "depth,pile 1,pile 2,pile 3\n1,1,5,8\n2,3,-4,7\n3,2,6\n",
       }) {
    EXPECT_EQ(reading(text), "1 3 2 | 5 -4 6 | 8 7") << text;
  }
  EXPECT_EQ(reading("\"1,000\",1E+09\n"), "1000 1000000000");
}

TEST(CoinsNotation, EmptyStacksKeepTheirPlace) {
  EXPECT_EQ(reading("1 | | 2"), "1 | - | 2");
  EXPECT_EQ(reading("-\n1\n-"), "- | 1 | -");
  EXPECT_EQ(reading("[[],[1]]"), "- | 1");
  EXPECT_EQ(reading("A,1,2\nB,-,\nC,2"), "1 2 | - | 2");
  EXPECT_EQ(reading("top,next\n1,5\n2,6"), "1 5 | 2 6");
  EXPECT_EQ(reading("A,1\nB,\nC,2"), "1 | - | 2");
}

TEST(CoinsNotation, SaysWhereAndWhyAndNeverGuesses) {
  const std::pair<const char*, const char*> cases[] = {
      {"", "line 1, column 1: expected stacks of coins"},
      {"coins", "line 1, column 1: expected stacks of coins"},
      {"1 2\n3 4.5", "line 2, column 3: expected a whole number, found the fraction \"4.5\""},
      {"l 2\n3 4", "line 1, column 1: expected a whole number, found \"l\""},
      {"x,2\n3,4", "line 1, column 1: expected a whole number, found \"x\""},
      {"1 | 1000000001", "line 1, column 5: a coin must be from -10^9 to 10^9"},
      {"#N/A,2\n3,4", "line 1, column 1: expected a whole number, found \"#N/A\""},
      {"stack,coin\nA,1\nA,2", "line 3, column 1: \"A\" names two rows"},
      {"coin,stack,coin\n5,1,7", "line 1, column 6: the names of the stacks must come first"},
      {"Lfd,a\n1,5\n2,6", "line 1, column 1: the column \"Lfd\" may number the rows or hold coins"},
      {"id,a,b\nA,1,2\n,-,-\nB,3,4", "line 3, column 1: this row may be a divider or an empty stack"},
      {"a,b\n-,-\n3,4", "line 2, column 1: this row may be a divider or an empty stack"},
      {"1,3,see: 5", "line 1, column 5: expected a whole number"},
      {"coin 1,coin 2\n5,ten\n7,two", "line 2, column 3: expected a whole number"},
      {"a,b,Nr\n5,6,1\n7,8,2", "line 1, column 5: the names of the stacks must come first"},
      {"coin 2,coin 1\n5,6", "line 1, column 8: the columns are out of order"},
      {"1,,2", "line 1, column 3: a coin is missing here"},
      {"- 2", "line 1, column 1: a coin is missing here"},
      {"stack 1,stack 2\n1,2\n,3\n4,5", "line 4, column 1: a coin is missing above"},
      {"1;2,5", "line 1, column 3: expected a whole number, found the fraction"},
      {"1;2.000", "line 1, column 3: \"2.000\" may be thousands or a fraction"},
      {"1,000", "line 1, column 3: \"000\" may be a coin or a group of thousands"},
      {"1 500;2 500", "line 1, column 1: \"1 500\" may be one coin or several"},
      {"1|2\n3|4", "line 1, column 1: | may part stacks or coins"},
      {"2\n1 100\n2 1 10", "line 1, column 1: this looks like the contest format"},
      {"a,b,total\n1,2,3", "line 1, column 5: the column \"total\" does not seem to hold coins"},
      {"A,1\nTotal,1", "line 2, column 1: the row \"Total\" does not seem to hold coins"},
      {"1,\"2\n3,4", "line 1, column 3: this quote is not closed"},
      {"[[1,2],[3", "line 1, column 8: this bracket is not closed"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(reading(text), testing::StartsWith(message)) << text;
}

TEST(CoinsNotation, AnyTextIsReadOrRefusedAndWhatIsReadPrintsBack) {
  constexpr std::string_view pieces[] = {"1", "0",  "-", " ", ",", ";", "\t",    "\n",     "|",
                                         ":", "\"", "#", "a", "[", "]", "stack", "\u00A0", "."};
  search::Random random(1);
  for (int round = 0; round < 30'000; ++round) {
    std::string text;
    for (auto length = random.between(1, 9); length > 0; --length)
      text += pieces[random.between(0, std::size(pieces) - 1)];
    const std::string read = reading(text);
    if (!read.starts_with("line ")) {
      ASSERT_EQ(reading(read), read) << text;
    }
  }
}

}  // namespace
}  // namespace maximin::coins
