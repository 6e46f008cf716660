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
    "2/2",       "-1/3",        "+1/+1",   "vs",    "and",     "with",      "flying", "defender", "pro",
    "red",       "x",           "3",       "two",   "a",       "one",       "of",     "Ilsa",     "Moss Bears",
    "walls",     "swamps",      "cannot",  "life",  "at",      "I'm",       "my",     "attack",   "Attackers:",
    "Blockers:", "tapped",      "value",   "type",  "nothing", "\"",        "“",      "\\",       "\\x41",
    "[[",        "]]",          "(",       ")",     ",",       ";",         "#",      "/",        "-",
    "*",         "\n",          "\r",      "\t",    " ",       "\x1b",      "\xff",   "熊",       "\u202e",
    "\u2028",    "the",         "now",     "base",  "{",       "}",         "card",   "counters", "in hand",
    "may have",  "Fury Mantle", "Forest",  "morph", "loyalty", "attacking", "block",  "they",     "have",
    ".",         "Zap",         "at home",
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
  for (int trial = 0; trial < 1500; ++trial) {
    const ParsedBoard board = random_board(dice);
    const std::string text = to_string(board.board, board.attacker_life);
    ASSERT_EQ(text.find_first_of("\n\r\t\x1b\xff"), std::string::npos) << text;
    ParsedBoard again;
    ASSERT_NO_THROW(again = parse_board(text, &cards, dice.rarely() ? Side::attackers : Side::defenders)) << text;
    ASSERT_TRUE(again == board) << text << "\n" << to_string(again.board, again.attacker_life);
  }
  EXPECT_EQ(cards.look_ups, 0);
}

std::shared_ptr<const Card> random_card(Dice& dice, CardSource& cards) {
  constexpr auto names = std::to_array<const char*>({"Dawn Angel", "Ilsa, Warden of Tolls", "Gravemaw", "Reed Duelist",
                                                     "Fury Mantle", "Hero's Axe", "Bright Banner", "Zap",
                                                     "Restless Mire", "Vael, Tide Sage", "Sky Barge", "Lone Page"});
  constexpr auto stock = std::to_array<const char*>({"Forest", "Food", "green mana", "land", "Monster Role"});
  if (dice.rarely()) return parse_piece(stock.at(dice.below(stock.size()))).card;
  if (!dice.rarely()) return cards.find(names.at(dice.below(names.size())));
  return own_card({.name = dice.text(2), .power = "2", .toughness = "3", .colors = Colors::red, .text = dice.text(4)});
}

Counters random_counters(Dice& dice) {
  constexpr auto names = std::to_array<const char*>({"+1/+1", "+1/+0", "loyalty", "shield", "flying", "energy"});
  return {dice.rarely() ? dice.text(2) : names.at(dice.below(names.size())), dice.below(4)};
}

/// Any piece that is not dead where it stands.
Piece random_piece(Dice& dice, CardSource& cards, int depth = 0) {
  Piece piece = dice.rarely() ? Piece{.body = random_creature(dice)} : piece_of(random_card(dice, cards));
  if (dice.below(3) == 0) return piece;
  if (dice.rarely()) piece.body = random_creature(dice);
  if (dice.rarely()) piece.body.abilities.push_back(random_ability(dice));
  piece.body.damage = 0;
  for (bool* flag : {&piece.power_shown, &piece.toughness_shown, &piece.token, &piece.face_down, &piece.animated,
                     &piece.opponents, &piece.colors_known, &piece.body.tapped}) {
    *flag = *flag != dice.rarely();
  }
  if (piece.card && dice.rarely()) piece.variable_power = piece.variable_toughness = false;
  // A number that is still to be worked out is the card's.
  if (piece.variable_power && !piece.power_shown) piece.body.power = piece.card->creature.power;
  if (piece.variable_toughness && !piece.toughness_shown) piece.body.toughness = piece.card->creature.toughness;
  if (dice.rarely()) piece.counters = dice.some(3, [&] { return random_counters(dice); });
  if (depth < 2 && dice.rarely()) piece.attached = dice.some(2, [&] { return random_piece(dice, cards, depth + 1); });
  if (dice.rarely()) piece.attacks = dice.below(3);
  if (dice.rarely()) piece.band = dice.below(3);
  if (dice.rarely())
    piece.fading = {dice.below(5) - 2, dice.below(3), dice.some(2, [&] { return random_ability(dice); })};
  return piece;
}

Seat random_seat(Dice& dice, CardSource& cards) {
  const auto pieces = [&](int most) { return dice.some(most, [&] { return random_piece(dice, cards); }); };
  Seat seat{pieces(3), pieces(2)};
  for (std::vector<Piece>* zone : {&seat.hand, &seat.graveyard, &seat.may_have}) {
    if (dice.rarely()) *zone = pieces(2);
  }
  if (dice.rarely()) seat.may_have.push_back(parse_piece(dice.rarely() ? "+1/+0 and first strike" : "3 damage"));
  if (dice.rarely()) seat.unknown_cards = dice.below(4);
  if (dice.rarely()) seat.life = dice.number() + 1;
  if (dice.rarely()) seat.poison = dice.below(10);
  if (dice.rarely()) seat.counters = dice.some(2, [&] { return random_counters(dice); });
  if (dice.rarely()) seat.lands = dice.some(3, [&] { return dice.text(2); });
  if (dice.rarely()) seat.exalted = dice.number();
  if (dice.rarely()) seat.this_turn.at(dice.below(tally_kinds)) = dice.number();
  return seat;
}

TEST(RoundTrip, PrintedTablesParseBackToThemselves) {
  Dice dice;
  MadeUpCards cards;
  int failures = 0;
  for (int trial = 0; trial < 600 && failures < 8; ++trial) {
    Table table{random_seat(dice, cards), random_seat(dice, cards), static_cast<Moment>(dice.below(4))};
    if (dice.rarely())
      table.weights = {dice.points(), dice.points(), dice.points(), dice.points(), dice.points(), dice.points()};
    if (dice.rarely()) table.life_floor = dice.number();
    if (dice.rarely()) table.turns = dice.below(9) + 1;
    if (dice.rarely()) table.goal = static_cast<Goal>(dice.below(2));
    table.strict = !dice.rarely();
    const std::string text = to_string(table);
    ASSERT_EQ(text.find_first_of("\n\r\t\x1b\xff"), std::string::npos) << text;
    try {
      const ParsedTable again =
          parse_table(text, &cards, asks_attack(table.moment) ? Side::attackers : Side::defenders);
      EXPECT_TRUE(again.table == table && !again.block && !again.attack) << text << "\n" << to_string(again.table);
      failures += again.table != table;
    } catch (const InputError& error) {
      ADD_FAILURE() << text << "\n" << error.what();
      ++failures;
    }
  }
}

TEST(RoundTrip, PrintedPiecesParseBackToThemselves) {
  Dice dice;
  MadeUpCards cards;
  for (int trial = 0; trial < 2000; ++trial) {
    const Piece piece = random_piece(dice, cards);
    const std::string text = to_string(piece);
    Piece again;
    ASSERT_NO_THROW(again = parse_piece(text, &cards)) << text;
    ASSERT_TRUE(again == piece) << text << "\n" << to_string(again);
  }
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
  for (int trial = 0; trial < 5000; ++trial) {
    const std::string text = dice.text(3) + " 2/2 " + dice.text(3) + " vs " + dice.text(4);
    Table table;
    try {
      table = parse_table(text, &cards).table;
    } catch (const InputError& error) {
      ASSERT_GT(error.location().line, 0) << text;
      continue;
    }
    ++boards;
    ASSERT_TRUE(parse_table(to_string(table), &cards).table == table) << text;
  }
  EXPECT_GT(boards, 20);
}

}  // namespace
}  // namespace maximin::combat
