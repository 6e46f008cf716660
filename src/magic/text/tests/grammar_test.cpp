#include "grammar/grammar.hpp"

#include <gtest/gtest.h>

#include "made_up.hpp"
#include "maximin/internal/ability_table.hpp"

namespace maximin::cards {
namespace {

constexpr std::string_view small_book = R"book(
animal:
  <:cat|dog>
  [mouse|mice] => mouse
story:
  <animal> chase(s) <animal> => chase($1 $2)
  <animal> is chased by <animal> ~> chase($2 $1)
  <animal> hunt(s) <animal> => chase($1 $2)
  <animal> sleep(s) <n> hours => sleep($1)
)book";

TEST(Grammar, ReadsAndPrintsByTheSameRules) {
  const Grammar grammar({small_book});
  const std::optional<Parse> read = parse(grammar, "story", words_of("Cat chases mice"));
  ASSERT_TRUE(read);
  EXPECT_EQ(to_string(read->term), "chase(cat mouse)");
  EXPECT_EQ(print(grammar, "story", read->term), "cat chase mouse");
  EXPECT_EQ(read->respelled, "cat chase mouse");
  EXPECT_EQ(parse(grammar, "story", words_of("mouse is chased by cat"))->term, read->term);
  EXPECT_FALSE(parse(grammar, "story", words_of("cat chases mice away")));
}

TEST(Grammar, PrintingShowsADroppedWordAndAnUnstatedSynonym) {
  const Grammar grammar({small_book});
  for (const char* text : {"dog sleeps two hours", "dog hunts cat"}) {
    const std::optional<Parse> read = parse(grammar, "story", words_of(text));
    ASSERT_TRUE(read) << text;
    EXPECT_NE(print(grammar, "story", read->term), read->respelled) << text;
  }
}

TEST(Grammar, EveryRuleOfRulesTextUsesEachOfItsSlots) {
  const Grammar& grammar = Grammar::of_rules_text();
  for (int kind = 0; kind < grammar.kinds(); ++kind) {
    for (const Production& rule : grammar.productions(kind)) {
      const Term term = parse_term(rule.term);
      int slots = 0;
      for (const Element& element : rule.elements) {
        // A head leaves words out, and says so.
        if (element.slot < Element::Slot::choice || term.holds("unread") || term.head == "idle") continue;
        EXPECT_TRUE(term.holds("$" + std::to_string(++slots))) << rule.term;
      }
    }
  }
}

TEST(Keywords, EachThatStandsForRulesTextIsSpelledOut) {
  for (const combat::AbilityEntry& entry : combat::ability_table()) {
    if (entry.support != combat::Support::by_rules_text) continue;
    std::string words(entry.pattern);
    if (words.ends_with('}')) words.replace(words.size() - 3, 3, words.ends_with("{N}") ? "2" : "{1}{g}");
    const std::vector<combat::Effect> effects = effects_of_keyword(combat::parse_ability(words));
    ASSERT_FALSE(effects.empty()) << words;
    EXPECT_EQ(effects[0].text, words);
    EXPECT_NE(describe(made_up(words))[0].understanding, Understanding::unread) << words;
  }
}

TEST(Keywords, OneThatIsTypedWithoutItsCostAppliesOnlyWhereItCould) {
  for (const combat::AbilityEntry& entry : combat::ability_table()) {
    if (entry.support != combat::Support::without_effect || entry.pattern.ends_with('}')) continue;
    EXPECT_NE(describe(made_up(std::string(entry.pattern)))[0].understanding, Understanding::unread) << entry.pattern;
  }
  EXPECT_EQ(meaning_of(made_up("ward 2")), meaning_of(made_up("Ward {2}")));
}

TEST(Understanding, HasFourDegrees) {
  std::vector<Understanding> degrees;
  const Face face = made_up("Flying\nWhen Moss dies, the tide turns.\nThe tide turns.\nMoss can be your commander.");
  for (const LineReading& line : describe(face)) degrees.push_back(line.understanding);
  using enum Understanding;
  EXPECT_EQ(degrees, (std::vector{read, head_only, unread, cannot_matter}));
}

}  // namespace
}  // namespace maximin::cards
