#include "tests/tables.hpp"

namespace maximin::combat::kit {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const char* const lord = "Other creatures you control get +1/+1.";

TEST(Statics, ALordsBonusCountsAndEndsWhenItDies) {
  EXPECT_EQ(life_to_survive({{creature(2, 2, lord), creature(1, 1)}}, {{creature(0, 4)}}), 3);
  EXPECT_EQ(life_to_survive({{creature(2, 2, lord), times(2, creature(1, 1))}}, {{creature(2, 1, "First strike")}}), 3);
  // The second dies of damage that was not lethal when it was dealt.
  EXPECT_THAT(after({{creature(2, 2, lord), creature(2, 1)}}, {{creature(2, 5), creature(1, 5)}}, {{0, 0}, {1, 1}})
                  .dead_attackers,
              ElementsAre(0, 1));
}

TEST(Statics, ShownNumbersLoseTheShareOfASourceThatLeaves) {
  Piece shown{.body = {5, 5}, .power_shown = true, .toughness_shown = true};
  EXPECT_EQ(after({{creature(1, 1, lord), shown}}, {{creature(1, 1, "First strike")}}, {{0, 0}}).life, 16);
  EXPECT_EQ(present(block_table({{creature(1, 1, lord), shown}}, {}), Side::attackers).creatures[1].power, 5);
}

TEST(Statics, AFaceDownCardIsAPlainTwoTwoThatMayTurnUp) {
  Piece hidden = creature(4, 5, "Flying");
  hidden.face_down = true;
  EXPECT_EQ(life_to_survive({{hidden}}, {}), 3);
  EXPECT_EQ(life_to_survive({{hidden}}, {{creature(0, 1)}}), 1);
  EXPECT_THROW(static_cast<void>(solve_block(block_table({{hidden}, {lands(4, "Plains")}}, {}))), UnreadText);
}

TEST(Statics, AMarkIsNoCounter) {
  Piece marked = creature(1, 1, "~ gets +2/+0 as long as it has a counter on it.");
  marked.counters = {{"saddled", 1}};
  EXPECT_EQ(life_to_survive({{marked}}, {}), 2);
  marked.counters = {{"oil", 1}};
  EXPECT_EQ(life_to_survive({{marked}}, {}), 4);
}

TEST(Statics, ApplyByLayers) {
  const Piece frog =
      card("Enchantment — Aura",
           "Enchant creature\nEnchanted creature loses all abilities and has base power and toughness 1/1.");
  Piece host = with(creature(4, 4, "Flying"), frog);
  host.counters = {{"+1/+1", 2}};
  const Creature now =
      present(block_table({{host}, {card("Enchantment", "Creatures you control get +1/+0.")}}, {}), Side::attackers)
          .creatures[0];
  EXPECT_EQ(std::pair(now.power, now.toughness), std::pair(4, 3));
  EXPECT_FALSE(has(now, Keyword::flying));
}

TEST(Statics, ALifeTotalThatIsNotGivenIsAskedFor) {
  Table table = block_table({{creature(1, 1, "~ gets +2/+0 as long as you have 25 or more life.")}}, {});
  table.attacker.life.reset();
  EXPECT_THAT([&] { return solve_block(table); }, testing::ThrowsMessage<InputError>(HasSubstr("attacker_life")));
}

TEST(Statics, AColourThatIsNotKnownIsAskedForOnlyWhereItDecides) {
  Piece stranger = creature(3, 3);
  stranger.colors_known = false;
  EXPECT_THAT([&] { return solve_block(block_table({{creature(2, 2, "Fear")}}, {{stranger}})); },
              testing::ThrowsMessage<InputError>(HasSubstr("colours")));
  EXPECT_TRUE(solve_block(block_table({{creature(2, 2)}}, {{stranger}})).proven);
}

TEST(Triggers, OnAttackingCanKillBeforeBlocks) {
  const Seat attacker{{creature(4, 3, "Whenever a creature you control attacks, ~ deals 1 damage to each opponent."),
                       times(2, creature(1, 1))}};
  const BlockPlan plan = solve_block(block_table(attacker, {{times(3, creature(0, 5))}}, 3));
  EXPECT_EQ(plan.survives, false);
  EXPECT_EQ(plan.life_needed, 4);
  Table resolved = block_table(attacker, {{times(3, creature(0, 5))}}, 3);
  resolved.moment = Moment::after_attack_triggers;
  EXPECT_EQ(solve_block(resolved).survives, true);
}

TEST(Triggers, ADeathCanBeWhatKillsYou) {
  const Seat attacker{{creature(1, 1, "When ~ dies, it deals damage equal to its power to any target.")}};
  EXPECT_EQ(solve_block(block_table(attacker, {{creature(2, 2), creature(0, 4)}}, 1)).blocks, (Block{{1, 0}}));
}

TEST(Triggers, AHitThatEndsTheGameIsBlocked) {
  const Seat attacker{{creature(4, 4, "Whenever ~ deals combat damage to a player, that player loses the game.")}};
  EXPECT_EQ(solve_block(block_table(attacker, {{creature(1, 1)}})).blocks, (Block{{0, 0}}));
}

TEST(Triggers, TokensThatEnterAttackingAreNumberedAfterThoseListed) {
  const BlockPlan plan = solve_block(block_table({{creature(0, 3, "Mobilize 2")}}, {{creature(0, 4)}}, 2));
  EXPECT_EQ(plan.blocks, (Block{{0, 1}}));
  EXPECT_EQ(plan.prelude.more_attackers.size(), 2U);
  // They are gone at the end step, and so are worth nothing: 4 - 3 - 0.5.
  EXPECT_EQ(plan.score, Points::parse("0.5"));
}

TEST(Triggers, PersistReturnsOnce) {
  EXPECT_THAT(after({{creature(3, 3)}}, {{creature(2, 2, "Persist")}}, {{0, 0}}).dead_defenders, IsEmpty());
  EXPECT_THAT(after({{creature(3, 3, "Wither")}}, {{creature(2, 2, "Persist")}}, {{0, 0}}).dead_defenders,
              ElementsAre(0));
}

TEST(Triggers, TheAttackerMayLoseFirst) {
  Seat attacker{{creature(5, 5, "First strike"), creature(9, 9)}};
  attacker.life = 2;
  const BlockPlan plan =
      solve_block(block_table(attacker, {{creature(0, 1, "When ~ dies, each opponent loses 2 life.")}}, 3));
  EXPECT_EQ(plan.survives, true);
  EXPECT_EQ(plan.forecast.outcome, Outcome::win);
}

TEST(Triggers, ACardDrawnHasItsPrice) {
  Table table = block_table({{creature(1, 1, "Whenever ~ deals combat damage to a player, draw a card.")}}, {});
  EXPECT_EQ(solve_block(table).score, Points::parse("-5.5"));
  table.weights.card = Points::whole(10);
  EXPECT_EQ(solve_block(table).score, Points::parse("-12.5"));
}

TEST(Combat, MoreThanLethalIsAssignedWhereAToughnessWillRise) {
  const Seat defender{
      {creature(2, 2, "~ gets +2/+2 as long as you have 21 or more life."), creature(2, 1, "Lifelink")}};
  EXPECT_THAT(after({{creature(8, 20)}}, defender, {{0, 0}, {1, 0}}).dead_defenders, ElementsAre(0, 1));
}

TEST(Combat, ABanderDeniesTrample) {
  EXPECT_EQ(life_to_survive({{creature(9, 9, "Trample")}}, {{creature(0, 1, "Banding")}}), 1);
}

TEST(Combat, OneBlockerOfTwoTramplersSoaksUpOnlyItsToughness) {
  EXPECT_EQ(life_to_survive({{times(2, creature(3, 3, "Trample"))}},
                            {{creature(0, 4, "~ can block any number of creatures.")}}),
            3);
}

TEST(Combat, AShieldCounterTakesAllTheDamageOfOneStep) {
  Piece shielded = creature(2, 2);
  shielded.counters = {{"shield", 1}};
  EXPECT_THAT(after({{shielded}}, {{times(2, creature(3, 3))}}, {{0, 0}, {1, 0}}).dead_attackers, IsEmpty());
  EXPECT_THAT(after({{shielded}}, {{creature(3, 3, "Double strike")}}, {{0, 0}}).dead_attackers, ElementsAre(0));
}

TEST(Attacks, ChooseWhatEachCreatureAttacks) {
  const Piece walker = piece_of(own_card({.name = "Walker", .type_line = "Planeswalker", .loyalty = "2"}));
  const AttackPlan plan = solve_attack(attack_table({{creature(2, 2), creature(5, 5)}}, {{}, {walker}}));
  EXPECT_THAT(plan.targets, ElementsAre(0, std::nullopt));
}

TEST(Attacks, CountTheBeginningOfCombat) {
  const Seat attacker{
      {creature(1, 1, "At the beginning of combat on your turn, put a +1/+1 counter on target creature you control.")}};
  EXPECT_EQ(find_lethal(attack_table(attacker, {}, 2)).lethal, true);
  EXPECT_EQ(find_lethal(attack_table(attacker, {}, 3)).damage, 2);
}

TEST(LaterTurns, PlayUntappingPhasingAndUpkeep) {
  const auto outcome = [](const Piece& defender, int attacker_life) {
    Table table = attack_table({{creature(0, 1, "~ can't block.")}}, {{defender}});
    table.attacker.life = attacker_life;
    table.turns = 2;
    return solve_attack(table).forecast.outcome;
  };
  Piece colossus = creature(9, 9, "~ doesn't untap during your untap step.");
  EXPECT_EQ(outcome(colossus, 3), Outcome::loss);
  colossus.body.tapped = true;
  EXPECT_EQ(outcome(colossus, 3), Outcome::open);
  EXPECT_EQ(outcome(creature(4, 4, "Flying, phasing"), 3), Outcome::open);
  EXPECT_EQ(outcome(creature(0, 3, "At the beginning of your upkeep, each opponent loses 1 life."), 1), Outcome::loss);
}

TEST(UnreadText, RefusesOnlyWhereItCanApply) {
  const Piece strange = creature(2, 2, "Whenever ~ attacks, gyre and gimble.", "Tove");
  Table table = block_table({{strange}}, {{creature(1, 1)}});
  EXPECT_THAT([&] { return solve_block(table); }, testing::ThrowsMessage<UnreadText>(HasSubstr("gyre and gimble")));
  table.strict = false;
  EXPECT_TRUE(solve_block(table).proven);
  EXPECT_EQ(unread_lines(table).at(0).card, "Tove");
  EXPECT_TRUE(solve_block(block_table({{creature(1, 1)}}, {{strange}})).proven);

  const Piece costly = creature(2, 2, "{2}{U}: Gyre and gimble.");
  EXPECT_TRUE(solve_block(block_table({{costly}, {lands(3, "Forest")}}, {})).proven);
  EXPECT_THROW(static_cast<void>(solve_block(block_table({{costly}, {lands(3, "Island")}}, {}))), UnreadText);
}

TEST(GoalWin, KeepsABlockerHomeAgainstATriggerThatAddsUp) {
  Table table =
      attack_table({{creature(4, 4, "Flying")}}, {{creature(2, 2, "Whenever ~ attacks, each opponent loses 1 life.")}});
  table.attacker.life = 3;
  table.turns.reset();
  const AttackPlan plan = solve_attack(table);
  EXPECT_THAT(plan.attack, IsEmpty());
  EXPECT_GE(plan.forecast.turns, 2);
  EXPECT_EQ(grade_attack(table, {0}).forecast.outcome, Outcome::loss);
}

}  // namespace
}  // namespace maximin::combat::kit
