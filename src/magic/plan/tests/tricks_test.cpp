#include "tests/tables.hpp"

namespace maximin::combat::kit {
namespace {

Piece growth() { return instant("{G}", "Target creature gets +3/+3 until end of turn."); }
Piece burn() { return instant("{R}", "~ deals 3 damage to any target."); }

TEST(Tricks, NeedManaOfTheRightColour) {
  EXPECT_EQ(life_to_survive({{creature(2, 2)}, {lands(1, "Forest")}, {growth()}}, {}), 6);
  EXPECT_EQ(life_to_survive({{creature(2, 2)}, {lands(3, "Island")}, {growth()}}, {}), 3);
}

TEST(Tricks, ArePaidForSoThatTheNextCanBe) {
  const Piece any_mana = instant("{1}", "Target creature gets +1/+0 until end of turn.");
  EXPECT_EQ(life_to_survive({{creature(2, 2)}, {lands(1, "Forest"), lands(1, "Island")}, {any_mana, growth()}}, {}), 7);
}

TEST(Tricks, AreCastOnlyWhenTheyPay) {
  const Seat attacker{{creature(2, 2)}, {lands(1, "Forest")}, {growth()}};
  EXPECT_EQ(after(attacker, {}, {}).life, 18);
  EXPECT_THAT(after(attacker, {{creature(3, 3)}}, {{0, 0}}).dead_defenders, testing::ElementsAre(0));
}

TEST(Tricks, AnswerEachOtherOnTheStack) {
  const Seat attacker{{creature(2, 2)}, {lands(1, "Forest")}, {growth()}};
  // Whoever acts first is answered. So the attacker waits, and 2 damage is not worth a card to stop.
  EXPECT_EQ(life_to_survive(attacker, {{}, {lands(1, "Mountain")}, {burn()}}), 3);
}

TEST(Tricks, WardMustBePaid) {
  const Seat warded{{creature(3, 3, "Ward {2}")}};
  EXPECT_EQ(life_to_survive(warded, {{}, {lands(2, "Mountain")}, {burn()}}), 4);
  EXPECT_EQ(life_to_survive(warded, {{}, {lands(3, "Mountain")}, {burn()}}), 1);
  EXPECT_EQ(life_to_survive({{creature(3, 3, "Hexproof")}}, {{}, {lands(3, "Mountain")}, {burn()}}), 4);
}

TEST(Tricks, WardCountersTheAbilityThatTargets) {
  const Piece raider = creature(
      2, 2, "Whenever ~ attacks, target creature can't block this turn.\nWhenever ~ attacks, you gain 1 life.");
  // No order of the triggers stops the block.
  EXPECT_EQ(life_to_survive({{raider}}, {{creature(1, 1, "Ward {1}")}}), 1);
}

TEST(Tricks, SpareManaIsSpentOnCardsBeforeItIsLost) {
  const Seat attacker{
      {creature(2, 2, "Whenever you tap a land for mana, add an additional {G}.")},
      {lands(1, "Forest")},
      {instant("{1}", "Draw two cards."), instant("{1}", "Target creature gets +1/+1 until end of turn.")}};
  Seat with_two_lands = attacker;
  with_two_lands.creatures = {creature(2, 2)};
  with_two_lands.permanents = {lands(2, "Forest")};
  const auto score = [](const Seat& seat) {
    return grade_block(block_table(seat, {{creature(2, 3)}}), {{0, 0}}).score;
  };
  EXPECT_EQ(score(attacker), score(with_two_lands));
}

TEST(Tricks, APumpDrawsOutACounterspellBeforeTheBlock) {
  const Piece leech = creature(3, 2,
                               "Whenever another creature dies, each opponent loses 1 life and you gain 1 life.\nWhen "
                               "~ dies, you may pay {1}. When you do, target creature gets -1/-1 until end of turn.");
  const Seat attacker{{creature(2, 1), leech}, {lands(1, "Forest")}, {instant("{1}", "Counter target spell.")}};
  const Seat defender{
      {creature(1, 1, "Whenever ~ blocks, you gain 2 life."), creature(3, 3, "Other creatures you control get +1/+1.")},
      {lands(1, "Forest")},
      {instant("{1}", "Target creature you control gains indestructible until end of turn.")}};
  EXPECT_EQ(solve_block(block_table(attacker, defender, 2)).score, Points::whole(4));
}

TEST(Tricks, APumpAfterDamageSavesWhatWouldDieAsCombatEnds) {
  const Seat attacker{{creature(2, 1, "~ gets +0/+2 as long as it's attacking.")},
                      {lands(1, "Forest")},
                      {instant("{1}", "Target creature you control gets +1/+1 until end of turn.")}};
  Table table = block_table(attacker, {{creature(1, 3, "When ~ dies, each opponent loses 2 life.")}});
  table.attacker.life = 1;
  // Before damage it would kill the blocker, and lose the game.
  EXPECT_EQ(grade_block(table, {{0, 0}}).score, Points::whole(2));
}

TEST(Tricks, OnlyOneOfThoseThatTheyMayHaveIsCast) {
  Seat attacker{{creature(2, 2)}, {lands(2, "Forest"), lands(2, "Mountain")}};
  attacker.may_have = {growth(), burn()};
  EXPECT_EQ(life_to_survive(attacker, {}), 6);
}

TEST(Tricks, APlaneswalkerWithFlashMayActAtOnce) {
  const Piece walker = piece_of(own_card({.name = "Walker",
                                          .type_line = "Planeswalker",
                                          .mana_cost = "{W}",
                                          .loyalty = "3",
                                          .text = "Flash\nAs long as ~ entered this turn, you may activate her loyalty "
                                                  "abilities any time you could cast an instant.\n"
                                                  "−2: Exile target tapped creature."}));
  EXPECT_EQ(life_to_survive({{creature(6, 4)}}, {{}, {lands(1, "Plains")}, {walker}}), 1);
}

TEST(Tricks, OneThatTheyMayHaveComesBeforeBlocksUnlessTheseAreDue) {
  Table table = block_table({{creature(5, 5)}, {lands(1, "Forest")}}, {{creature(1, 1)}}, 5);
  table.attacker.may_have = {instant("{G}", "Destroy target creature.")};
  EXPECT_EQ(solve_block(table).survives, false);
  table.moment = Moment::after_attack_triggers;
  EXPECT_EQ(solve_block(table).survives, true);
}

TEST(Tricks, EitherHalfOfACardMayBeCast) {
  Card giant = *own_card({.power = "4", .toughness = "3", .mana_cost = "{2}{R}"});
  giant.other_face = own_card({.name = "Stamp",
                               .type_line = "Instant — Adventure",
                               .mana_cost = "{R}",
                               .text = "~ deals 2 damage to any target."});
  EXPECT_EQ(
      life_to_survive({{creature(2, 2)}, {lands(2, "Mountain")}, {piece_of(std::make_shared<const Card>(giant))}}, {}),
      5);
}

TEST(Mana, IsFloatedBeforeItsLandIsUntapped) {
  const Piece titanic = instant("{1}{G}", "Target creature gets +4/+4 until end of turn.");
  EXPECT_EQ(life_to_survive(
                {{creature(2, 2)}, {lands(1, "Forest"), creature(1, 1, "{T}: Untap target Forest.")}, {titanic}}, {}),
            7);
}

TEST(Mana, IsMadeForItsSideEffect) {
  Seat attacker{{creature(1, 1, "~ gets +4/+0 as long as you have 4 or less life.")},
                {card("Land", "{T}: Add {B}. ~ deals 1 damage to you.", "")}};
  attacker.life = 5;
  EXPECT_EQ(life_to_survive(attacker, {}), 6);
}

TEST(Abilities, ATappedBlockerStillBlocks) {
  const Seat defender{{creature(4, 4, "{T}: Draw a card.\nWhenever you draw a card, ~ deals 1 damage to any target.")}};
  EXPECT_EQ(life_to_survive({{creature(1, 1), creature(2, 2)}}, defender), 1);
}

TEST(Abilities, ARegeneratedBlockerLeavesCombat) {
  const After end = after({{creature(2, 2, "First strike")}},
                          {{creature(2, 1, "{B}: Regenerate ~.")}, {lands(1, "Swamp")}}, {{0, 0}});
  EXPECT_EQ(end, (After{{}, {}, 20, 20}));
}

TEST(Abilities, AFreeLoopEndsInAnAnswerThatIsNotCalledProven) {
  const BlockPlan endless = solve_block(block_table({{creature(2, 2)}}, {{creature(0, 1, "{0}: You gain 1 life.")}}));
  EXPECT_EQ(endless.survives, true);
  EXPECT_FALSE(endless.proven);
  EXPECT_TRUE(
      solve_block(block_table({{creature(2, 2)}}, {{creature(2, 2, "{0}: ~ gains first strike until end of turn.")}}))
          .proven);
}

TEST(Abilities, OneOfTwoEqualCreaturesPaysToEquipTheOther) {
  const Piece blade = card("Artifact — Equipment", "Equipped creature gets +2/+0.\nEquip {1}");
  const Table table = attack_table({{times(2, creature(0, 1, "{T}: Add {G}."))}, {blade}}, {}, 2);
  EXPECT_EQ(solve_attack(table).forecast.outcome, Outcome::win);
}

TEST(Tricks, APumpComesBeforeTheBlockThatWouldOpenItToRemoval) {
  const auto seat = [](const Piece& fighter, const std::string& text) {
    return Seat{.creatures = {fighter}, .permanents = {lands(1, "Forest")}, .hand = {instant("{1}", text)}};
  };
  const Table table = block_table(seat(creature(9, 2), "Destroy target blocking creature."),
                                  seat(creature(8, 2), "Target creature gains indestructible until end of turn."), 1);
  EXPECT_THAT(tell_block(table, solve_block(table).blocks).after.dead_defenders, testing::IsEmpty());
}

TEST(Abilities, AFreeRegenerationIsProven) {
  const BlockPlan plan = solve_block(block_table({{creature(2, 2)}}, {{creature(2, 2, "{0}: Regenerate ~.")}}));
  EXPECT_TRUE(plan.proven);
  EXPECT_EQ(plan.blocks, (Block{{0, 0}}));
}

TEST(Lethal, UsesWhatCanBeDoneBeforeTheAttack) {
  Piece hasty = piece_of(own_card({.power = "2", .toughness = "1", .mana_cost = "{R}", .text = "Haste"}));
  const Seat attacker{
      {}, {lands(2, "Mountain"), card("Artifact — Equipment", "Equipped creature gets +2/+0.\nEquip {1}")}, {hasty}};
  const LethalPlan plan = find_lethal(attack_table(attacker, {}, 4));
  EXPECT_EQ(plan.lethal, true);
  EXPECT_EQ(plan.prelude.more_attackers.size(), 1U);
  EXPECT_EQ(find_lethal(attack_table(attacker, {}, 5)).lethal, false);
}

TEST(Limits, LeaveALegalBlockThatIsNotProven) {
  const Seat seat{
      {creature(2, 2), creature(3, 3), creature(1, 4)}, {lands(1, "Forest"), lands(1, "Mountain")}, {growth(), burn()}};
  const BlockPlan plan = solve_block(block_table(seat, seat), {.nodes = 20});
  EXPECT_FALSE(plan.proven);
  EXPECT_EQ(plan.stop, Stop::nodes);
}

}  // namespace
}  // namespace maximin::combat::kit
