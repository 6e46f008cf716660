#include <gtest/gtest.h>

#include <array>
#include <string>

#include "maximin/combat/notation.hpp"
#include "maximin/error.hpp"
#include "tests/made_up_cards.hpp"

namespace maximin::combat {
namespace {

constexpr auto valid_boards = std::to_array<std::string_view>({
    "2/2, 3/3 flying vs 1/4 reach, two 1/1s, I'm at 4",
    "They attack with a 5/5 trampler and Moss Bears (ABC) 12. I have three 1/1 soldier tokens, one with deathtouch.",
    "Attackers:\n- Bob (4/4, first strike)\n#2 Red Squire\n\nBlockers (5 life):\n1. two 0/4 walls",
    "They have a 5/5 and a 2/2. They attack with the 5/5. I have a 3/3. Should I block it with the 3/3?",
    "2/2 with Hero's Axe, Gravemaw now 4/5 attacking my Kess (3 loyalty) vs a morph with a +1/+1 counter",
    "2/2 vs 1/1, he may have +3/+3 or removal, with 2 Forests open; life weight 2. How should I block?",
    "Me:\nLife: 5\nCreatures: 1/1\nHand: Hold the Pass\nOpponent (12 life):\nAttacking: 3/3 pro-red\nHand: 3 cards",
    "my 2/2 and a tapped 3/3 vs his 7/7 commander, 14 commander damage, 3 poison, lands swamp/island",
});

/// Calls `check` with `board` and `word` at each place between its words, and in each way of setting it off.
template <class Check>
void for_each_insertion(std::string_view board, const std::string& word, Check check) {
  for (std::size_t at = 0; at <= board.size(); ++at) {
    const bool between = at == 0 || at == board.size() || board[at - 1] == '\n' ||
                         std::string_view(" ,.;:)?\n").find(board[at]) != std::string_view::npos;
    if (!between) continue;
    for (const std::string& set_off : {" " + word + " ", ", " + word + ", ", " (" + word + ") ", "\n" + word + "\n",
                                       " " + word + "\n\n", " with " + word + " "}) {
      check(std::string(board).insert(at, set_off));
    }
  }
}

/// Whether `text` is refused, or else `word` shows in the table as read.
testing::AssertionResult counts(const std::string& text, std::string word, CardSource& cards, int& tables) {
  std::string printed;
  try {
    printed = to_string(parse_table(text, &cards).table);
  } catch (const InputError&) {
    return testing::AssertionSuccess();
  }
  ++tables;
  for (std::string* cased : {&printed, &word}) {
    for (char& c : *cased) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  }
  if (printed.find(word) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << text << "\nis read as\n" << printed;
}

TEST(EveryWord, ACardsNameIsRefusedOrShowsAsThatCard) {
  MadeUpCards cards;
  int tables = 0;
  for (const std::string_view board : valid_boards) {
    ASSERT_NO_THROW((void)parse_table(board, &cards)) << board;
    for (const std::string name : {"Dawn Angel", "Fury Mantle", "Zap"}) {
      // One word may also be a label, or a part of one.
      const std::string shown = name == "Zap" ? name : "[[" + name + "]]";
      for_each_insertion(board, name,
                         [&](const std::string& text) { EXPECT_TRUE(counts(text, shown, cards, tables)); });
    }
  }
  EXPECT_GT(tables, 200);
}

TEST(EveryWord, AnUnknownWordIsRefusedOrShows) {
  MadeUpCards cards;
  int tables = 0;
  for (const std::string_view board : valid_boards) {
    for (const std::string word : {"zorked", "Zork"}) {
      for_each_insertion(board, word, [&](const std::string& text) {
        // A first line in lower case may be a title.
        const bool is_title = word != "Zork" && text.substr(0, word.size() + 2).find(word + "\n") != std::string::npos;
        if (is_title) return;
        EXPECT_TRUE(counts(text, word, cards, tables));
      });
    }
  }
  EXPECT_GT(tables, 0);
}

}  // namespace
}  // namespace maximin::combat
