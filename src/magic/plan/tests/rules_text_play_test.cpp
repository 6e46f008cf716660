#include <gtest/gtest.h>

#include <memory>

#include "maximin/cards/face.hpp"
#include "maximin/combat/plan.hpp"

// Rules text from its words to a verdict. Each board is won or lost by the one line that it is about.
namespace maximin::combat {
namespace {

Piece with_text(const std::string& type_line, const std::string& text, int power = 0, int toughness = 1) {
  return piece_of(std::make_shared<const Card>(cards::read_card({.name = "Moss Warden",
                                                                 .type_line = type_line,
                                                                 .power = std::to_string(power),
                                                                 .toughness = std::to_string(toughness),
                                                                 .text = text,
                                                                 .colors = Colors::green,
                                                                 .mana_cost = "{G}"})));
}

Piece scout(int power, int toughness, const std::string& text = "") {
  return with_text("Creature — Elf Scout", text, power, toughness);
}

/// The most damage that `attacker` can deal to a player who has no blocker.
int damage_from(const Seat& attacker) {
  constexpr int life = 50;
  const Table table{.attacker = attacker, .defender = {.life = life}, .weights = {.card = {}}};
  return life - static_cast<int>(*tell_block(table, {}).after.life);
}

TEST(RulesTextInPlay, WaterbendingTapsArtifactsAndCreatures) {
  const Piece bender = scout(1, 1, "Waterbend {2}: This creature gets +3/+0 until end of turn.");
  EXPECT_EQ(damage_from({.creatures = {bender}, .permanents = {with_text("Artifact", ""), scout(0, 1)}}), 4);
  EXPECT_EQ(damage_from({.creatures = {bender}, .permanents = {with_text("Enchantment", ""), scout(0, 1)}}), 1);
}

TEST(RulesTextInPlay, LimitedManaPaysOnlyForWhatItNames) {
  const auto damage_with = [](const std::string& limit) {
    return damage_from({.creatures = {scout(1, 1, "{G}: This creature gets +1/+0 until end of turn.")},
                        .permanents = {with_text("Artifact", "{T}: Add {G}. " + limit)},
                        .hand = {with_text("Instant", "Target creature gets +5/+0 until end of turn.")}});
  };
  EXPECT_EQ(damage_with("Spend this mana only to cast an instant or sorcery spell."), 6);
  EXPECT_EQ(damage_with("Spend this mana only to cast creature spells."), 1);
  EXPECT_EQ(damage_with("Spend this mana only to cast Elf spells or activate abilities of Elf sources."), 2);
  EXPECT_EQ(damage_with("This mana can't be spent to cast a nonartifact spell."), 2);
}

TEST(RulesTextInPlay, ASpellCanCostLessAndBeCastAgain) {
  const Piece forest = with_text("Land — Forest", "");
  const Piece dear =
      with_text("Instant", "Kicker {1}\nIf this spell was kicked, target creature gets +5/+0 until end of turn.");
  const auto damage_beside = [&](const std::string& text) {
    return damage_from({.creatures = {scout(1, 1, text)}, .permanents = {forest}, .hand = {dear}});
  };
  EXPECT_EQ(damage_beside("Instant spells you cast cost {1} less to cast."), 6);
  EXPECT_EQ(damage_beside("Creature spells you cast cost {1} less to cast."), 1);
  const Piece twice = with_text("Instant", "Target creature gets +9/+0 until end of turn.\nFlashback {G}");
  EXPECT_EQ(damage_from({.creatures = {scout(1, 1)}, .permanents = {forest, forest, forest}, .hand = {twice}}), 19);
}

TEST(RulesTextInPlay, ARoleIsAttachedAsItIsCreated) {
  const Piece knighted = scout(1, 1, "Whenever this creature attacks, create a Monster Role token attached to it.");
  EXPECT_EQ(damage_from({.creatures = {knighted}}), 2);
}

TEST(RulesTextInPlay, CountersMoveAndProliferate) {
  Piece giver = scout(0, 1, "Sacrifice this creature: Put its counters on target creature.");
  giver.counters = {{"+1/+1", 3}};
  EXPECT_EQ(damage_from({.creatures = {scout(1, 1)}, .permanents = {giver}}), 4);
  Piece grower = scout(1, 1, "Whenever this creature attacks, proliferate.");
  grower.counters = {{"+1/+1", 3}};
  EXPECT_EQ(damage_from({.creatures = {grower}}), 5);
}

TEST(RulesTextInPlay, ATriggerCanTriggerAgain) {
  const Piece echo = with_text(
      "Enchantment", "If a triggered ability of an Elf you control triggers, it triggers an additional time.");
  EXPECT_EQ(damage_from({.creatures = {scout(1, 1, "Exalted")}, .permanents = {echo}}), 3);
}

TEST(RulesTextInPlay, AnAbilityKeepsToItsStep) {
  const auto damage_if_only = [](const std::string& when) {
    const std::string text = "Sacrifice this artifact: It deals 2 damage to any target. Activate only " + when + ".";
    return damage_from({.creatures = {scout(1, 1)}, .permanents = {with_text("Artifact", text)}});
  };
  EXPECT_EQ(damage_if_only("during the end of combat step"), 3);
  EXPECT_EQ(damage_if_only("before attackers are declared"), 1);
}

TEST(RulesTextInPlay, ObjectsAreToldApartByTheirNumbersAndCompany) {
  EXPECT_EQ(damage_from({.creatures = {scout(3, 1, "Whenever this creature attacks, bolster 2."),
                                       scout(0, 2, "Double strike")}}),
            5);
  const Piece wall_lover =
      with_text("Enchantment", "Each creature you control with toughness greater than its power gets +2/+0.");
  EXPECT_EQ(damage_from({.creatures = {scout(1, 4), scout(2, 2)}, .permanents = {wall_lover}}), 5);
  const Piece cheer =
      with_text("Artifact", "{T}: Target creature that's attacking alone gets +5/+0 until end of turn.");
  EXPECT_EQ(damage_from({.creatures = {scout(1, 1)}, .permanents = {cheer}}), 6);
  EXPECT_EQ(damage_from({.creatures = {scout(1, 1), scout(1, 1)}, .permanents = {cheer}}), 2);
}

TEST(RulesTextInPlay, AnUnreadLineRefusesOnlyWhereItCanApply) {
  const Piece mystic = scout(1, 1, "{G}: The tide turns.\nWhen this creature enters, the tide turns.");
  EXPECT_EQ(damage_from({.creatures = {mystic}}), 1);
  EXPECT_THROW(damage_from({.creatures = {mystic}, .permanents = {with_text("Land — Forest", "")}}), UnreadText);
  EXPECT_THROW(damage_from({.creatures = {scout(1, 1, "The tide turns.")}}), UnreadText);
}

TEST(RulesTextInPlay, ALineWithAnUnreadBranchStillSetsOffOthers) {
  const Piece healer =
      scout(1, 1, "Whenever this creature attacks, you gain 1 life. Each opponent discards a card at random.");
  const Piece drain = with_text("Enchantment", "Whenever you gain life, each opponent loses 2 life.");
  EXPECT_EQ(damage_from({.creatures = {healer}, .permanents = {drain}}), 3);
}

TEST(RulesTextInPlay, SpeedRisesOnceATurn) {
  const Piece racer = scout(1, 1, "Start your engines!\nDouble strike\nMax speed — This creature gets +5/+0.");
  const auto damage_at = [&](int speed) {
    return damage_from({.creatures = {racer, racer}, .counters = {{"speed", speed}}});
  };
  EXPECT_EQ(damage_at(2), 4);
  EXPECT_EQ(damage_at(3), 14);
}

TEST(RulesTextInPlay, ADesignationIsGainedAtOnceAndKept) {
  const Piece bard = scout(1, 1, "Storied\nAs long as you have an enduring story, this creature gets +2/+0.");
  const Piece relic = with_text("Artifact", "Sacrifice this artifact: Target creature gets +1/+0 until end of turn.");
  EXPECT_EQ(damage_from({.creatures = {bard}, .permanents = {relic, relic}}), 3);
  EXPECT_EQ(damage_from({.creatures = {bard}, .permanents = {relic, relic, relic}}), 6);
}

TEST(RulesTextInPlay, ItMattersWhoPutsACounter) {
  const auto damage_if = [](const std::string& who) {
    return damage_from(
        {.creatures = {scout(1, 2, "Whenever this creature attacks, " + who + " 1.")},
         .permanents = {
             with_text("Enchantment",
                       "Whenever you put one or more -1/-1 counters on a creature, each opponent loses 5 life.")}});
  };
  EXPECT_EQ(damage_if("blight"), 5);
  EXPECT_EQ(damage_if("each opponent blights"), 1);
}

TEST(RulesTextInPlay, DamageAtOneTimeIsOneLossOfLife) {
  const Piece leech = with_text(
      "Enchantment", "Whenever an opponent loses life for the first time each turn, that player loses 5 life.");
  EXPECT_EQ(damage_from({.creatures = {scout(1, 1), scout(1, 1)}, .permanents = {leech}}), 7);
}

TEST(RulesTextInPlay, AnUnseenCardIsPricedOnlyAfterTheLastDamage) {
  const std::string hit = "Whenever this creature deals combat damage to a player, it connives.";
  EXPECT_EQ(damage_from({.creatures = {scout(1, 1, hit)}}), 1);
  EXPECT_THROW(damage_from({.creatures = {scout(1, 1, "Double strike\n" + hit)}}), UnreadText);
  EXPECT_THROW(damage_from({.creatures = {scout(1, 1, "Whenever this creature attacks, it connives.")}}), UnreadText);
  const Piece drain =
      with_text("Enchantment", "Whenever you put one or more counters on a creature, each opponent loses 1 life.");
  EXPECT_THROW(damage_from({.creatures = {scout(1, 1, hit)}, .permanents = {drain}}), UnreadText);
}

TEST(RulesTextInPlay, AKickerMayChangeTheTarget) {
  const Piece forest = with_text("Land — Forest", "");
  const Piece spell = with_text("Instant",
                                "Kicker {1}\nTarget Goblin gets +1/+0 until end of turn. If this spell was kicked, "
                                "instead target creature gets +3/+0 until end of turn.");
  EXPECT_EQ(damage_from({.creatures = {scout(1, 1)}, .permanents = {forest}, .hand = {spell}}), 1);
  EXPECT_EQ(damage_from({.creatures = {scout(1, 1)}, .permanents = {forest, forest}, .hand = {spell}}), 4);
}

TEST(RulesTextInPlay, UnknownCardsInAGraveyardRefuseOnlyIfTheyCanTell) {
  const auto damage_after_milling = [](const std::string& count) {
    return damage_from({.creatures = {scout(1, 1,
                                            "Whenever this creature attacks, mill " + count +
                                                " cards.\nThis creature gets +2/+0 as long as there are three or more "
                                                "Elf cards in your graveyard.")}});
  };
  EXPECT_EQ(damage_after_milling("two"), 1);
  EXPECT_THROW(damage_after_milling("three"), UnreadText);
}

TEST(RulesTextInPlay, SeveralCreaturesEachDealTheirOwnDamage) {
  const Piece volley = with_text(
      "Artifact",
      "{T}: Up to two target creatures you control each deal damage equal to their power to target opponent.");
  EXPECT_EQ(damage_from({.creatures = {scout(1, 1), scout(3, 1)}, .permanents = {volley}}), 8);
}

TEST(RulesTextInPlay, AirbendingRefusesIfTheCardCanComeBackInTime) {
  const auto damage_beside = [](const std::string& text) {
    return damage_from({.creatures = {scout(1, 1, "Whenever this creature attacks, airbend another target creature."),
                                      scout(3, 1, text)}});
  };
  EXPECT_EQ(damage_beside(""), 1);
  EXPECT_THROW(damage_beside("Flash"), UnreadText);
}

}  // namespace
}  // namespace maximin::combat
