#include <gmock/gmock.h>

#include <fstream>
#include <iterator>

#include "maximin/error.hpp"
#include "maximin/internal/ability_table.hpp"
#include "maximin/internal/quality.hpp"

namespace maximin::combat {
namespace {

std::string filled(std::string_view pattern, std::string_view number, std::string_view quality,
                   std::string_view bonus) {
  std::string text(pattern);
  const std::size_t slot = text.find('{');
  if (slot != std::string::npos)
    text.replace(slot, 3, text[slot + 1] == 'N' ? number : text[slot + 1] == 'Q' ? quality : bonus);
  return text;
}

std::string refusal(std::string_view text) {
  try {
    return to_string(parse_ability(text)).append(" was accepted");
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(Abilities, EveryRowIsReadBackOrRefusedByName) {
  for (const AbilityEntry& entry : ability_table()) {
    const std::string text = filled(entry.pattern, "2", "green", "+1/+2");
    if (entry.support == Support::refused) {
      EXPECT_THAT(refusal(text), ::testing::HasSubstr(text + "\" is not modelled"));
      continue;
    }
    const Ability ability = parse_ability(text);
    EXPECT_EQ(ability.keyword, entry.keyword) << text;
    EXPECT_EQ(parse_ability(to_string(ability)), ability) << text;
  }
}

TEST(Abilities, EveryRowIsInTheManual) {
  std::ifstream file(MAXIMIN_DOCS "/abilities.md");
  const std::string manual(std::istreambuf_iterator<char>(file), {});
  for (const AbilityEntry& entry : ability_table()) {
    std::string name = "`";
    name.append(filled(entry.pattern, "N", "Q", "+P/+T")).append("`");
    EXPECT_NE(manual.find(name), std::string::npos) << name;
  }
}

TEST(Abilities, WhatWouldSilentlyDoNothingIsRefused) {
  EXPECT_THAT(refusal("deathtuoch"), ::testing::HasSubstr("did you mean \"deathtouch\""));
  EXPECT_THAT(refusal("bushido"), ::testing::HasSubstr("did you mean \"bushido 1\""));
  EXPECT_THAT(refusal("annihilator"), ::testing::HasSubstr("did you mean \"annihilator 1\""));
  EXPECT_THAT(refusal("protection from blakc"), ::testing::HasSubstr("not modelled"));
  EXPECT_THAT(refusal("protection from mana value 3 or greater"), ::testing::HasSubstr("not modelled"));
}

TEST(Abilities, QualitiesKnowColoursTypesAndPlurals) {
  const Creature elf{.colors = Colors::green | Colors::white, .types = {"artifact", "elf"}};
  for (const char* quality :
       {"green", "elves", "elf", "artifact creatures", "multicolored", "red or white", "everything"}) {
    EXPECT_TRUE(has_quality(elf, quality)) << quality;
  }
  for (const char* quality : {"red", "zombies", "monocolored", "colorless", "fliers"})
    EXPECT_FALSE(has_quality(elf, quality)) << quality;
  const Creature shifter{.abilities = {{Keyword::changeling}, {Keyword::devoid}}, .colors = Colors::red};
  EXPECT_TRUE(has_quality(shifter, "zombies"));
  EXPECT_FALSE(has_quality(shifter, "artifacts or red"));
}

}  // namespace
}  // namespace maximin::combat
