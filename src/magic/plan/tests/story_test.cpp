#include "tests/tables.hpp"

namespace maximin::combat::kit {
namespace {

using testing::Contains;

std::vector<std::string> sentences(const Story& story) {
  std::vector<std::string> all;
  all.reserve(story.events.size());
  for (const Event& event : story.events) all.push_back(event.text + " | " + event.cause);
  return all;
}

TEST(Story, GivesEachEventItsCause) {
  const Table table =
      block_table({{creature(2, 2, "Other creatures you control get +1/+1.", "King"), creature(2, 1, "", "Page")}},
                  {{creature(2, 5, "", "Ox"), creature(1, 5, "", "Mule")}});
  const std::vector<std::string> told = sentences(tell_block(table, {{0, 0}, {1, 1}}));
  EXPECT_THAT(told, Contains("Mule deals 1 to Page | combat damage"));
  EXPECT_THAT(told, Contains("Page is a 2/1 with 1 damage | King is gone"));
  EXPECT_THAT(told, Contains("Page dies | it is a 2/1 with 1 damage"));
}

TEST(Story, IsToldOfAPlainBoardToo) {
  const Story story = tell_block(table_of({{{5, 5, {{Keyword::trample}}}}, {{1, 2}}, 10}), {{0, 0}});
  EXPECT_THAT(sentences(story), Contains("The 5/5 deals 3 to the defender | combat damage"));
  EXPECT_EQ(story.after, (After{{}, {0}, 7}));
}

TEST(Story, SaysWhatToDoAgainstEachReply) {
  const Seat attacker{
      {creature(2, 2)}, {lands(1, "Forest")}, {instant("{G}", "Target creature gets +3/+3 until end of turn.")}};
  const Seat defender{{}, {lands(1, "Mountain")}, {instant("{R}", "~ deals 3 damage to any target.")}};
  const Story story = tell_block(block_table(attacker, defender, 4), {});
  ASSERT_EQ(story.replies.size(), 1U);
  EXPECT_THAT(story.replies[0].response, testing::ElementsAre("The defender casts Card on the 2/2"));
  EXPECT_EQ(story.replies[0].after.life, 4);
}

TEST(Story, EndsWithTheNextTurn) {
  const Seat attacker{{creature(2, 2, "Whenever ~ deals combat damage to a player, put a +1/+1 counter on it.")}};
  const Seat defender{{creature(1, 1, "At the beginning of your upkeep, you gain 5 life.")}};
  const Table next = tell_block(block_table(attacker, defender), {}).next_turn.value();
  EXPECT_EQ(next.attacker.life, 23);
  EXPECT_TRUE(next.defender.creatures.at(0).body.tapped);
  EXPECT_EQ(present(next, Side::defenders).creatures.at(0).power, 3);
}

TEST(Story, ARealEndingIsPossibleUnderSomeSplitOrNot) {
  const Table table = block_table({{creature(3, 9)}}, {{creature(1, 2), creature(1, 2)}});
  EXPECT_EQ(can_end_as(table, {{0, 0}, {1, 0}}, {{}, {1}, 20, 20}), true);
  EXPECT_EQ(can_end_as(table, {{0, 0}, {1, 0}}, {{}, {0, 1}, 20, 20}), false);
}

}  // namespace
}  // namespace maximin::combat::kit
