#include <gtest/gtest.h>

#include <array>
#include <random>
#include <set>

#include "maximin/combat/notation.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/ability_table.hpp"
#include "tests/made_up_cards.hpp"

namespace maximin::combat {
namespace {

/// Pieces of the grammar itself, and bytes that are hard to print.
constexpr auto fragments = std::to_array<std::string_view>({
    "2/2",    "-1/3",    "+1/+1", "vs",     "and",    "with",   "flying",     "defender",   "pro",    "red",
    "x",      "3",       "two",   "a",      "one",    "of",     "Ilsa",       "Moss Bears", "walls",  "swamps",
    "cannot", "life",    "at",    "I'm",    "my",     "attack", "Attackers:", "Blockers:",  "tapped", "value",
    "type",   "nothing", "\"",    "“",      "\\",     "\\x41",  "[[",         "]]",         "(",      ")",
    ",",      ";",       "#",     "/",      "-",      "*",      "\n",         "\r",         "\t",     " ",
    "\x1b",   "\xff",    "熊",    "\u202e", "\u2028",
});

class Dice {
 public:
  int below(int bound) { return static_cast<int>(engine_() % static_cast<unsigned>(bound)); }
  bool rarely() { return below(5) == 0; }
  int number() { return rarely() ? below(max_number / 2) : below(6); }
  Points points() { return Points::from_thousandths(below(100'000)); }

  std::string text(int most_fragments) {
    std::string text;
    for (int i = below(most_fragments) + 1; i > 0; --i) {
      text.append(fragments.at(below(fragments.size()))).append(i > 1 && !rarely() ? " " : "");
    }
    return text;
  }

  template <class Make>
  auto some(int most, Make make) {
    std::vector<decltype(make())> items;
    for (int i = below(most + 1); i > 0; --i) items.push_back(make());
    return items;
  }

 private:
  std::mt19937 engine_{55197};
};

Ability random_ability(Dice& dice) {
  constexpr auto qualities = std::to_array<const char*>({"red", "artifacts", "everything", "fliers", "all colors",
                                                         "walls or fliers", "swamp", "snow swamp", "2", "a, b"});
  for (;;) {
    std::string words(ability_table()[dice.below(ability_table().size())].pattern);
    if (const std::size_t brace = words.find('{'); brace != std::string::npos) {
      const std::string number = std::to_string(dice.number());
      const char slot = words[brace + 1];
      words.replace(brace, 3,
                    slot == 'N'   ? number
                    : slot == 'B' ? "+0/+" + number
                                  : qualities.at(dice.below(qualities.size())));
    }
    const std::optional<AbilityMatch> match = match_ability(words);
    if (match && match->entry->support != Support::refused) return match->ability;
  }
}

Creature random_creature(Dice& dice) {
  const auto indices = [&] { return dice.some(3, [&] { return dice.below(max_creatures); }); };
  Creature creature{dice.number() - 2, dice.number() + 1, dice.some(3, [&] { return random_ability(dice); })};
  if (dice.rarely()) creature.count = dice.below(4);
  if (dice.rarely()) creature.damage = dice.below(creature.toughness);
  if (dice.rarely() || has(creature, Keyword::persist) || has(creature, Keyword::undying))
    creature.value = dice.points();
  creature.tapped = dice.rarely();
  creature.summoning_sick = dice.rarely();
  if (dice.rarely()) creature.colors = static_cast<Colors>(dice.below(32));
  if (dice.rarely()) creature.types = dice.some(3, [&] { return dice.text(2); });
  if (dice.below(2) == 0) creature.name = dice.text(4);
  if (dice.rarely()) creature.target = Target::planeswalker;
  if (dice.rarely()) creature.commander_damage = dice.below(21);
  if (dice.rarely()) creature.min_blockers = dice.number();
  if (dice.rarely()) creature.max_blockers = dice.number();
  if (dice.rarely()) creature.hit_value = dice.points();
  if (dice.rarely()) creature.can_block = indices();
  if (dice.rarely()) creature.must_block = indices();
  if (dice.rarely()) creature.block_bonus = {dice.number(), dice.number()};
  return creature;
}

ParsedBoard random_board(Dice& dice) {
  const auto side = [&] { return dice.some(3, [&] { return random_creature(dice); }); };
  ParsedBoard parsed{{side(), side()}};
  Board& board = parsed.board;
  if (dice.rarely()) board.life = dice.number() + 1;
  if (dice.rarely()) parsed.attacker_life = dice.number() + 1;
  if (dice.rarely()) board.poison = dice.below(10);
  if (dice.rarely()) board.lands = dice.some(3, [&] { return dice.text(2); });
  if (dice.rarely()) board.exalted = dice.number();
  if (dice.rarely()) board.weights = {dice.points(), dice.points(), dice.points()};
  if (dice.rarely()) board.life_floor = dice.number();
  return parsed;
}

TEST(RoundTrip, PrintedBoardsParseBackToThemselves) {
  Dice dice;
  MadeUpCards cards;
  for (int trial = 0; trial < 5000; ++trial) {
    const ParsedBoard board = random_board(dice);
    const std::string text = to_string(board.board, board.attacker_life);
    ASSERT_EQ(text.find_first_of("\n\r\t\x1b\xff"), std::string::npos) << text;
    ParsedBoard again;
    ASSERT_NO_THROW(again = parse_board(text, &cards, dice.rarely() ? Side::attackers : Side::defenders)) << text;
    ASSERT_TRUE(again == board) << text << "\n" << to_string(again.board, again.attacker_life);
  }
  EXPECT_EQ(cards.look_ups, 0);
}

TEST(RoundTrip, LabelsDifferWhateverTheNames) {
  Dice dice;
  for (int trial = 0; trial < 500; ++trial) {
    const std::vector<Creature> side = dice.some(8, [&] { return random_creature(dice); });
    const std::vector<std::string> names = labels(side);
    ASSERT_EQ(std::set(names.begin(), names.end()).size(), by_index(side).size()) << to_string(side);
  }
}

TEST(RoundTrip, AnyTextIsABoardThatPrintsOrAnErrorWithAPlace) {
  Dice dice;
  MadeUpCards cards;
  int boards = 0;
  for (int trial = 0; trial < 20000; ++trial) {
    const std::string text = dice.text(3) + " 2/2 " + dice.text(3) + " vs " + dice.text(4);
    ParsedBoard parsed;
    try {
      parsed = parse_board(text, &cards);
    } catch (const InputError& error) {
      ASSERT_GT(error.location().line, 0) << text;
      continue;
    }
    ++boards;
    ASSERT_TRUE(parse_board(to_string(parsed.board)).board == parsed.board) << text;
  }
  EXPECT_GT(boards, 100);
}

}  // namespace
}  // namespace maximin::combat
