#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "maximin/cards/face.hpp"

namespace maximin::cards {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

combat::Card read_rules(const std::string& text, const std::string& name = "Moss Warden") {
  return read_card({name, "Legendary Creature — Elf Scout", "2", "3", text});
}

std::string abilities_of(const combat::Card& card) {
  std::string listed;
  for (const combat::Ability& ability : card.creature.abilities)
    listed += (listed.empty() ? "" : "; ") + to_string(ability);
  return listed;
}

TEST(RulesText, ReadsThePrintedFacts) {
  const combat::Card card = read_card({"Tin Ox", "Token Artifact Creature — Ox", "-1", "004", "", combat::Colors::red});
  EXPECT_EQ(
      card.creature,
      (combat::Creature{
          .power = -1, .toughness = 4, .colors = combat::Colors::red, .types = {"artifact", "ox"}, .name = "Tin Ox"}));
  EXPECT_FALSE(card.variable_power || card.variable_toughness);
}

TEST(RulesText, AsksForWhatIsNoWholeNumber) {
  for (const char* number : {"*", "1+*", "7-*", "?", "1.5", "+1", "", "99999999999"}) {
    const combat::Card card = read_card({"Fog Bulk", "Creature", number, "2"});
    EXPECT_TRUE(card.variable_power && !card.variable_toughness) << number;
  }
  const auto defined_by = [](const std::string& count) {
    const std::string text = "Fog Bulk's power is equal to the number of " + count + " you control.";
    return read_card({"Fog Bulk", "Creature", "*", "2", text}).unmodelled.size();
  };
  EXPECT_EQ(defined_by("lands"), 0);
  EXPECT_EQ(defined_by("Goblins"), 1) << "a death after first strike changes it";
}

TEST(RulesText, ACreatureIsKnownByItsTypeLine) {
  EXPECT_TRUE(is_creature({"Hill", "Land Creature — Forest Dryad"}));
  EXPECT_FALSE(is_creature({"Cart", "Artifact — Vehicle", "3", "3"}));
}

TEST(RulesText, GivesTheAbilitiesOfLinesThatItUnderstands) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"Flying, first strike; trample (It has reach.)\r\nBushido 2", "flying; first strike; trample; bushido 2"},
      {"Flash\nWard—Pay 2 life, haste.\nLifelink, ward {2}", "lifelink"},
      {"Hexproof from artifacts, creatures, and enchantments\nReach", "reach"},
      {"Partner with Yarrow, Shadow\nSwampwalk", "swampwalk"},
      {"Protection from black and from red", "protection from black; protection from red"},
      {"Protection from Elves, from Rats, and from artifacts",
       "protection from elves; protection from rats; protection from artifacts"},
      {"Moss Warden can't block and can’t be blocked.", "can't block; can't be blocked"},
      {"This creature can't be blocked by creatures with power 2 or less.", "can't be blocked by power 2 or less"},
      {"Moss can't be blocked by Walls.", "can't be blocked by walls"},
      {"Moss Warden can't be blocked except by black and/or artifact creatures.",
       "can't be blocked except by black or artifacts"},
      {"Moss Warden can't be blocked except by creatures with flying.", "can't be blocked except by fliers"},
      {"Fear Mist — Moss can't be blocked.", "can't be blocked"},
      {"Whenever this creature blocks, it gets +0/+2 until end of turn.", "+0/+2 when blocking"},
      {"Whenever Moss Warden attacks, she gets +2/+0 until end of turn.", "+2/+0 when attacking"},
      {"Whenever Moss becomes blocked, it gets +2/+2 until end of turn for each creature blocking it.",
       "+2/+2 when blocked; rampage 2"},
      {"Prevent all combat damage that would be dealt to this creature.", "takes no damage"},
      {"All creatures able to block Moss Warden do so.", "lure"},
  };
  for (const auto& [text, abilities] : cases) {
    const combat::Card card = read_rules(text);
    EXPECT_EQ(abilities_of(card), abilities) << text;
    EXPECT_EQ(card.unmodelled.size(), 0) << text;
  }
}

TEST(RulesText, ShowsWhatMayMatterAndGivesNothingForIt) {
  for (const std::string text : {
           "Other creatures you control have flying, trample, and haste.",
           "Moss Warden has flying as long as you control an Island.",
           "During your turn, this creature has first strike.",
           "Max speed — This creature can't be blocked.",
           "This creature can't be blocked as long as it's attacking alone.",
           "This creature can't be blocked except by creatures with flying or reach.",
           "This creature can't be blocked by non-Wall creatures.",
           "This creature can't be blocked by enchanted creatures.",
           "This creature can't block. It loses 1 toughness at dawn.",
           "Mossy Wardens can't block.",
           "Whenever this creature blocks, it gets +2/-2 until end of turn.",
           "Whenever this creature blocks a creature with flying, it gets +2/+0 until end of turn.",
           "Whenever Moss becomes blocked, it gets +1/+0 until end of turn for each creature blocking it.",
           "Whenever this creature deals damage, you gain that much life.",
           "Whenever a Rat, Bat, or Cat you control dies, draw a card.",
           "Whenever this creature attacks, tap target creature, and draw a card, then discard a card.",
           "When this creature enters, exile target creature until this creature leaves the battlefield.",
           "When this creature enters, mill a card. When this creature dies, draw a card.",
           "At the beginning of the end step, sacrifice this creature.",
           "At the beginning of combat on your turn, target creature gets +2/+0 until end of turn.",
           "This creature enters with two +1/+1 counters on it.",
           "{R}: This creature gets +1/+0 until end of turn.",
           "Sacrifice this creature: Draw a card.",
           "Mobilize X, where X is the number of cards in your graveyard.",
           "Protection from mana value 3 or greater",
           "Snow swampwalk",
           "Banding",
           "Undying",
           "Quillstorm 2",
           "The tide turns sideways.",
       }) {
    const combat::Card card = read_rules(text);
    EXPECT_EQ(abilities_of(card), "") << text;
    ASSERT_EQ(card.unmodelled.size(), 1) << text;
    EXPECT_EQ(card.unmodelled[0].text, text);
    EXPECT_FALSE(card.unmodelled[0].hint.empty() || card.unmodelled[0].before_attack) << text;
  }
}

TEST(RulesText, LeavesOutWhatCannotMatter) {
  for (const char* text : {
           "When Moss Warden enters the battlefield, draw a card.",
           "When this creature enters, choose one —\n• Destroy target artifact.\n• You gain 3 life.",
           "Landfall — Whenever a land you control enters, create a 1/1 token with \"This token can't block.\"",
           "At the beginning of your upkeep, you lose 1 life.",
           "{T}: Add {G}.",
           "{2}: Put a +1/+1 counter on this creature. Activate only as a sorcery.",
           "{B}: Return this card from your graveyard to your hand.",
           "This spell costs {1} less to cast for each attacking creature.",
           "This creature enters tapped.",
           "Bestow {3}{G}\nEnchanted creature gets +1/+1 and has reach.",
           "Forestcycling {2}",
           "(Flying is not among its gifts.)",
       }) {
    const combat::Card card = read_rules(text);
    EXPECT_EQ(abilities_of(card), "") << text;
    EXPECT_EQ(card.unmodelled.size(), 0) << text;
  }
}

TEST(RulesText, MarksWhatMattersOnlyInChoosingAttackers) {
  for (const char* text : {"This creature can't attack unless defending player controls an Island.",
                           "Whenever this creature attacks, scry 1.", "Other creatures you control have haste."}) {
    EXPECT_TRUE(read_rules(text).unmodelled.at(0).before_attack) << text;
  }
}

TEST(RulesText, MarksWhatMattersOnlyOnAnAttacker) {
  EXPECT_TRUE(read_rules("Whenever Moss deals combat damage to a player, scry 1.").unmodelled.at(0).only_attacking);
  EXPECT_FALSE(read_rules("Whenever Moss attacks or blocks, you gain 1 life.").unmodelled.at(0).only_attacking);
}

TEST(RulesText, StopsAtTheFirstLevel) {
  const combat::Card card = read_rules("Reach\nLevel up {W}\nLEVEL 2-6\n3/3\nFirst strike\nLEVEL 7+\n4/4\nFlying");
  EXPECT_EQ(abilities_of(card), "reach");
  ASSERT_EQ(card.unmodelled.size(), 1);
  EXPECT_THAT(card.unmodelled[0].text, HasSubstr("LEVEL 7+; 4/4; Flying"));
}

TEST(RulesText, AKeywordInTheNameIsStillAKeyword) {
  EXPECT_EQ(abilities_of(read_rules("Shadow\nShadow can't block.", "Shadow, the Quiet")), "shadow; can't block");
}

TEST(RulesText, HintsNameTheFieldToUse) {
  std::vector<std::string> hints;
  for (const auto& line : read_rules("When Moss dies, draw a card.\n"
                                     "Whenever Moss deals combat damage to a player, draw a card.\n"
                                     "Other Elves get +1/+1.")
                              .unmodelled) {
    hints.push_back(line.hint);
  }
  EXPECT_THAT(hints, ElementsAre(HasSubstr("value"), HasSubstr("hit"), HasSubstr("bonus")));
}

TEST(RulesText, AnyTextGivesOnlyAbilitiesThatCanBeTyped) {
  const std::vector<std::string> pieces = {"Flying",
                                           "Protection from ",
                                           "red",
                                           " and from ",
                                           " or ",
                                           "Moss Warden",
                                           " can't be blocked by ",
                                           "Walls",
                                           ", ",
                                           ".",
                                           "\n",
                                           "(",
                                           ")",
                                           " — ",
                                           "—",
                                           "Whenever ",
                                           "\xE2",
                                           ":",
                                           "•",
                                           "3+ | ",
                                           "\"",
                                           "walk",
                                           " ",
                                           "LEVEL",
                                           "+1/+1"};
  EXPECT_TRUE(rc::check([&] {
    std::string text;
    for (const std::uint8_t pick : *rc::gen::arbitrary<std::vector<std::uint8_t>>())
      text += pieces[pick % pieces.size()];
    const combat::Card card = read_rules(text);
    for (const combat::Ability& ability : card.creature.abilities) {
      RC_ASSERT(combat::parse_ability(to_string(ability)) == ability);
    }
  }));
}

}  // namespace
}  // namespace maximin::cards
