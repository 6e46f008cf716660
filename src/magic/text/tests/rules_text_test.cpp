#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "maximin/cards/face.hpp"

namespace maximin::cards {
namespace {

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
}

TEST(RulesText, ACreatureIsKnownByItsTypeLine) {
  EXPECT_TRUE(is_creature({"Hill", "Land Creature — Forest Dryad"}));
  EXPECT_FALSE(is_creature({"Cart", "Artifact — Vehicle", "3", "3"}));
}

TEST(RulesText, GivesTheAbilitiesOfLinesThatItUnderstands) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"Flying, first strike; trample (It has reach.)\r\nBushido 2", "flying; first strike; trample; bushido 2"},
      {"Flash\nWard—Pay 2 life.\nLifelink, ward {2}", "lifelink"},
      {"Hexproof from artifacts, creatures, and enchantments\nReach", "reach"},
      {"Partner with Yarrow, Shadow\nSwampwalk", "swampwalk"},
      {"Protection from black and from red", "protection from black; protection from red"},
      {"Protection from Elves, from Rats, and from artifacts",
       "protection from elves; protection from rats; protection from artifacts"},
      {"Moss Warden can't block and can’t be blocked.", "can't block; can't be blocked"},
      {"This creature can't be blocked by creatures with power 2 or less.", "can't be blocked by power 2 or less"},
      {"Moss can't be blocked by Walls.", "can't be blocked by walls"},
      {"Moss Warden can't be blocked except by black creatures and/or artifact creatures.",
       "can't be blocked except by black or artifacts"},
      {"Moss Warden can't be blocked except by creatures with flying.", "can't be blocked except by fliers"},
      {"Fear Mist — Moss can't be blocked.", "can't be blocked"},
      {"Whenever this creature blocks, it gets +0/+2 until end of turn.", "+0/+2 when blocking"},
      {"Whenever Moss Warden attacks, she gets +2/+0 until end of turn.", "+2/+0 when attacking"},
      {"Prevent all combat damage that would be dealt to this creature.", "takes no damage"},
      {"All creatures able to block Moss Warden do so.", "lure"},
  };
  for (const auto& [text, abilities] : cases) {
    const combat::Card card = read_rules(text);
    EXPECT_EQ(abilities_of(card), abilities) << text;
  }
}

TEST(RulesText, AKeywordInTheNameIsStillAKeyword) {
  EXPECT_EQ(abilities_of(read_rules("Shadow\nShadow can't block.", "Shadow, the Quiet")), "shadow; can't block");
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
