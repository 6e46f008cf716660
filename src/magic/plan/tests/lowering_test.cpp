#include "maximin/internal/lowering.hpp"

#include "tests/tables.hpp"

namespace maximin::combat::kit {
namespace {

TEST(Lowering, TakesWhatNeverChanges) {
  const Table table = attack_table({{creature(2, 2, "When ~ enters, draw a card.\n{4}: Gyre and gimble.")},
                                    {card("Enchantment", "Creatures you control get +1/+1.")}},
                                   {{creature(1, 1)}});
  EXPECT_EQ(lower_race(table, 3).value().attackers.at(0).power, 3);
}

TEST(Lowering, LeavesAnEffectThatNoShortcutKnowsToTheEngine) {
  // No card reads like this: as long as the opponent has a blocker, its numbers are switched.
  Effect odd{.kind = Effect::Kind::static_ability, .text = "An effect of the test's own"};
  odd.condition = {.kind = Condition::Kind::exists, .objects = {.kind = Filter::Kind::blocking}};
  odd.modification.switches_power_and_toughness = true;
  const Piece piece = piece_of(std::make_shared<const Card>(Card{.creature = {1, 6}, .effects = {odd}}));

  EXPECT_FALSE(lower_race(attack_table({{piece}}, {}), 1));
  const Table table = block_table({{piece, creature(2, 2)}}, {{creature(0, 3)}}, 4);
  EXPECT_FALSE(lower_block(table));
  // As the creatures stand, to block the 2/2 is best. It would let 6 through.
  EXPECT_EQ(grade_block(table, {{0, 1}}).survives, false);
  EXPECT_THAT(solve_block(table).blocks, testing::IsEmpty());
}

TEST(Lowering, CountsEachCopyOfATriggerThatIsYetToCome) {
  for (const char* later : {"whenever a creature deals combat damage to a player this turn, you gain 5 life.",
                            "target creature gains \"When this creature dies, you gain 9 life\" until end of turn.",
                            "create a 1/1 white Soldier creature token with \"At end of combat, you gain 9 life.\""}) {
    const Piece waiter = creature(0, 1, std::string("Whenever ~ blocks, ") + later);
    const Table table = block_table({{times(3, creature(3, 1))}}, {{creature(1, 1), times(2, waiter)}});
    const BlockPlan plan = solve_block(table);
    EXPECT_GE(plan.score, grade_block(table, {{1, 0}, {2, 0}}).score) << later;
    EXPECT_GE(plan.score, grade_block(table, {{0, 0}, {1, 1}, {2, 2}}).score) << later;
  }
  const Piece basilisk = creature(0, 1, "Whenever ~ blocks a creature, destroy that creature at end of combat.");
  // Both attackers and both basilisks die, and the 1/1 is left.
  EXPECT_EQ(solve_block(block_table({{times(2, creature(3, 1))}}, {{creature(1, 1), times(2, basilisk)}})).score,
            Points::whole(2));
}

TEST(Lowering, DoesNotCountOnTheTriggerOfADeathAfterTheLastCombat) {
  const Piece brave = creature(0, 3, "~ gets +0/+2 as long as it's attacking.\nWhen ~ dies, you gain 2 life.");
  const Table table = block_table({{brave}}, {{creature(5, 4), times(2, creature(2, 2))}});
  EXPECT_EQ(solve_block(table).score, grade_block(table, {{1, 0}, {2, 0}}).score);
}

TEST(Lowering, LetsAWitheredAttackerLiveWhenItsDeathWouldCost) {
  const Piece martyr = creature(
      1, 3, "When ~ dies, put a -1/-1 counter on up to one target creature.\nWhen ~ dies, each opponent loses 2 life.");
  const Table table =
      block_table({{martyr}}, {{creature(0, 2), creature(3, 2), times(2, creature(2, 1, "Wither"))}}, 2);
  EXPECT_EQ(solve_block(table).score, Points::whole(10));
}

TEST(Lowering, KnowsThatABlockerWhichGoesEarlyDeniesLifelink) {
  const Piece fickle = creature(0, 3, "Whenever ~ attacks or blocks, sacrifice a creature unless you discard a card.");
  const Table table = block_table({{creature(3, 1, "Double strike\nLifelink")}}, {{fickle, creature(0, 2)}});
  EXPECT_EQ(solve_block(table).score, Points::whole(-2));
}

TEST(Lowering, PricesAShieldCounterThatIsLostAtHome) {
  Piece shielded = creature(2, 3);
  shielded.counters = {{"shield", 1}};
  const Table table =
      block_table({{creature(1, 5)}, {shielded}}, {{creature(0, 1, "When ~ dies, it deals 1 damage to any target.")}});
  ASSERT_GT(grade_block(table, {{0, 0}}).score, grade_block(table, {}).score);
  EXPECT_EQ(solve_block(table).score, grade_block(table, {{0, 0}}).score);
}

TEST(Lowering, ProvesALordWithManyTokensInLittleWork) {
  const Seat seat{{creature(2, 2, "Other creatures you control get +1/+1."), times(50, creature(1, 1))}};
  const Table table = block_table(seat, seat, 60);
  const BlockPlan plan = solve_block(table, {.nodes = 20'000});
  EXPECT_TRUE(plan.proven);
  EXPECT_EQ(grade_block(table, plan.blocks).score, plan.score);
}

TEST(Lowering, ProvesLordsThatStrikeFirstOrDieInLittleWork) {
  const auto army = [](int toughness, const std::string& bonus, int size) {
    return Seat{
        {creature(2, toughness, "Other creatures you control get " + bonus + "."), times(50, creature(size, size))}};
  };
  for (const Table& table : {block_table(army(3, "+1/+1 and have first strike", 1), {{times(50, creature(1, 1))}}, 60),
                             block_table(army(2, "+0/+1", 2), army(2, "+1/+1", 1), 4)}) {
    const BlockPlan plan = solve_block(table, {.nodes = 20'000});
    EXPECT_TRUE(plan.proven);
    EXPECT_EQ(grade_block(table, plan.blocks).score, plan.score);
  }
}

TEST(Lowering, BoundsATriggerInsideAnother) {
  const Piece spiteful =
      creature(1, 1, "When ~ dies, you may pay {1}. When you do, target creature gets -1/-1 until end of turn.");
  // It deals 1 to the 2/2, and finishes it as it dies.
  const Table table = block_table({{creature(2, 2)}}, {{spiteful}, {lands(1, "Swamp")}});
  EXPECT_EQ(solve_block(table).score, Points{});
}

}  // namespace
}  // namespace maximin::combat::kit
