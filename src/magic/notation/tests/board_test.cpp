#include <gmock/gmock.h>

#include <initializer_list>
#include <string>
#include <utility>

#include "maximin/combat/notation.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/ability_table.hpp"
#include "maximin/internal/land_types.hpp"
#include "tests/made_up_cards.hpp"

namespace maximin::combat {
namespace {

using testing::HasSubstr;
using Cases = std::initializer_list<std::pair<const char*, const char*>>;

/// The board as it was read, or else the message.
std::string reading(std::string_view text, CardSource* cards, Side asker = Side::defenders) {
  try {
    const ParsedBoard parsed = parse_board(text, cards, asker);
    return to_string(parsed.board, parsed.attacker_life);
  } catch (const InputError& error) {
    return error.what();
  }
}

void expect_boards(Cases cases, Side asker = Side::defenders) {
  MadeUpCards cards;
  for (const auto& [text, board] : cases) EXPECT_EQ(reading(text, &cards, asker), board) << text;
}

/// Each text is one side of a board.
void expect_sides(Cases cases) {
  MadeUpCards cards;
  for (const auto& [text, side] : cases) {
    EXPECT_EQ(reading(std::string(text) + " vs 1/1", &cards), std::string(side) + " vs 1/1") << text;
    EXPECT_EQ(reading(std::string("1/1 vs ") + text, &cards), std::string("1/1 vs ") + side) << text;
  }
}

void expect_errors(Cases cases) {
  MadeUpCards cards;
  for (const auto& [text, message] : cases) {
    EXPECT_THROW((void)parse_board(text, &cards), InputError) << text;
    EXPECT_THAT(reading(text, &cards), HasSubstr(message)) << text;
  }
}

TEST(BoardText, Counts) {
  for (const char* text : {"3x 2/2", "3 x 2/2", "3×2/2", "3X2/2", "2/2 x3", "2/2 × 3", "2/2 (x3)", "2/2 3x", "3*2/2",
                           "three 2/2s", "3 2/2's", "3 copies of 2 / 2", "2/2, x3"}) {
    expect_sides({{text, "3x 2/2"}});
  }
  expect_sides({
      {"a 5/5, an 8/8 and another 4 / 4", "5/5, 8/8, 4/4"},
      {"a pair of 1/1s; twenty-one 0/1s & a dozen 1/2", "2x 1/1, 21x 0/1, 12x 1/2"},
      {"2/2 3/3 2x 4/4 + -1/3", "2/2, 3/3, 2x 4/4, -1/3"},
      {"three 2/2s, one with flying and one tapped", "2/2, 2/2 flying, 2/2 (tapped)"},
      {"two 2/2s, one with flying and one with reach", "2/2 flying, 2/2 reach"},
      {"3x 1/1 (two of them have reach)", "1/1, 2x 1/1 reach"},
      {"a 5/5 and a 2/2, both with flying", "5/5 flying, 2/2 flying"},
      {"1/1, 2/2, 3/3 (all tapped)", "1/1 (tapped), 2/2 (tapped), 3/3 (tapped)"},
      {"a 5/5 and two 2/2s that each have flying", "5/5, 2x 2/2 flying"},
  });
}

TEST(BoardText, Keywords) {
  expect_sides({
      {"4/4 Flying, TRAMPLE and first strike", "4/4 flying trample first strike"},
      {"2/2 with reach, 1/1 w/ deathtouch, 1/1 w/DT", "2/2 reach, 1/1 deathtouch, 1/1 deathtouch"},
      {"3/3 double-strike, 2/2 FS LL, 2/2 ds", "3/3 double strike, 2/2 first strike lifelink, 2/2 double strike"},
      {"two 2/2 flyers, a 4/4 trampler, 1/1 death touch", "2x 2/2 flying, 4/4 trample, 1/1 deathtouch"},
      {"2/2 pro-red and from black", "2/2 protection from red protection from black"},
      {"2/2 pro red and black 1/1", "2/2 protection from red, 1/1 (black)"},
      {"a flying, trampling 4/4 and a red and green 2/2", "4/4 flying trample, 2/2 (red/green)"},
      {"3/3, flying 1/2, non-flying 1/3", "3/3, 1/2 flying, 1/3"},
      {"2/2 flying/lifelink, 2/2 flying + reach", "2/2 flying lifelink, 2/2 flying reach"},
      {"2/2 Bushido 2, ward {2}, swampwalker", "2/2 bushido 2 ward {2} swampwalk"},
      {"2/2 can’t be blocked by creatures with power 2 or less", "2/2 can't be blocked by power 2 or less"},
      {"2/2 can't be blocked except by walls or fliers", "2/2 can't be blocked except by walls or fliers"},
      {"1/1, can block only fliers", "1/1 can block only fliers"},
      {"2/2, attacks each combat, 1/1, blocks each combat", "2/2 attacks each combat, 1/1 blocks each combat"},
      {"2/2 pro-B, 2/2 pro: red", "2/2 protection from black, 2/2 protection from red"},
      {"2/2 dbl strike, 2/2 indy", "2/2 double strike, 2/2 indestructible"},
      {"2/2 ward—pay 2 life, 1/1 (T)", "2/2 ward, 1/1 (tapped)"},
      {"0/4 defender (tapped)", "0/4 defender (tapped)"},
  });
}

TEST(BoardText, EveryRowOfTheAbilityTableIsReadOrRefusedByName) {
  for (const AbilityEntry& row : ability_table()) {
    std::string words(row.pattern);
    if (const std::size_t brace = words.find('{'); brace != std::string::npos) {
      const char slot = words[brace + 1];
      const char* quality = brace == 0 ? "swamp" : words.find(' ') + 1 == brace ? "2" : "red";
      words.replace(brace, 3, slot == 'N' ? "2" : slot == 'B' ? "+1/+2" : quality);
    }
    if (words.ends_with("morph") || words == "shield counter") continue;  // A creature and a counter, in board text.
    for (const std::string& text : {"2/2 value 1 " + words + " vs 1/1", "2/2 value 1, " + words + ", 3/3 vs 1/1"}) {
      if (row.support == Support::refused) {
        EXPECT_THAT(reading(text, nullptr), HasSubstr('"' + words + "\" is not modelled; " + std::string(row.note)));
      } else {
        EXPECT_EQ(parse_board(text).board.attackers[0].abilities, std::vector{parse_ability(words)}) << text;
      }
    }
  }
}

TEST(BoardText, LabelsAndNouns) {
  expect_sides({
      {"Æther Bär (4/4, first strike), 熊（２／２）", R"("Æther Bär" 4/4 first strike, "熊" 2/2)"},
      {"two 0/4 walls, 2 1/1 elves", R"(2x "wall" 0/4 (type wall), 2x "elf" 1/1 (type elf))"},
      {"1/1 white Soldier creature tokens", R"("Soldier" 1/1 (white, type soldier))"},
      {"a 2/2 bear, a 1/1 insect", R"("bear" 2/2 (type bear), "insect" 1/1 (type insect))"},
      {"Bob: 2/2; Al - 3/3; 2/2 \"Cy\"", R"("Bob" 2/2, "Al" 3/3, "Cy" 2/2)"},
      {"A (1/1), R2D2 (1/1), Bob 2 (2/2), Mr. X: 1/1", R"("A" 1/1, "R2D2" 1/1, "Bob 2" 2/2, "Mr. X" 1/1)"},
      {"A1 3/3, A2 2/2, Blocker 2 (1/1), Token #3: 1/1", R"("A1" 3/3, "A2" 2/2, "Blocker 2" 1/1, "Token #3" 1/1)"},
      {"Three Bears (2/2), Two Elf 1/1", R"(3x "Bear" 2/2 (type bear), 2x "Elf" 1/1 (type elf))"},
      {"“Flying, and 2/2” 1/1", R"("Flying, and 2/2" 1/1)"},
      {"Wall of Shadows (0/1), Flying Men (1/1, flying)", R"("Wall of Shadows" 0/1, "Flying Men" 1/1 flying)"},
      {"Two-Headed Goose (2/2), Defender of Oaths (2/1)", R"("Two-Headed Goose" 2/2, "Defender of Oaths" 2/1)"},
      {"Squad Commander (3/3), Old Protector (1/4)", R"("Squad Commander" 3/3, "Old Protector" 1/4)"},
      {"Old\u00A0Bob\t(2/2)", R"("Old Bob" 2/2)"},
      {"White Rider (2/2), Thing in the Well (0/4)", R"("White Rider" 2/2 (white), "Thing in the Well" 0/4)"},
  });
}

TEST(BoardText, StateAndFields) {
  expect_sides({
      {"tapped 2/2, 1/1 summoning sick", "2/2 (tapped), 1/1 (summoning sick)"},
      {"3/3 with 2 damage on it, 3/3 (1 damage marked)", "3/3 (damage 2), 3/3 (damage 1)"},
      {"1/1 worth 7, 1/1, value=2.5", "1/1 (value 7), 1/1 (value 2.5)"},
      {"2/2 with two +1/+1 counters, 3/3 and a -1/-1 counter, 2/2 +2/+0", "4/4, 2/2, 4/2"},
      {"2/2 +3/+3 until end of turn, 1/1 with a flying counter", "5/5 (value 4), 1/1 flying"},
      {"0/0 with three +1/+1 counters", "3/3"},
      {"5/5 (commander damage 12), hit_value 3", "5/5 (commander damage 12, hit value 3)"},
      {"1/1 can block [0, 1] must block [0]", "1/1 (can block [0 1], must block [0])"},
  });
}

TEST(BoardText, SidesAndLayout) {
  for (const char* text : {
           "2/2, 3/3 VS. 1/4",
           "2/2 and 3/3 versus 1/4.",
           "2/2;3/3vs1/4",
           "\uFEFF2/2\r\n\r\n3/3\r\nvs\r\n\t1/4",
           "Friday: Alice vs Bob, 12/25\n\nAttackers:\n\n- 2/2\n• 3/3\n\nBlockers:\n1. 1/4\n",
           "Blockers: 1/4\nAttackers: 2/2, 3/3",
           "A title\nAttackers 2/2, 3/3\nDefenders 1/4",
           "# \"A title\n## Attackers\n* 2/2 # big\n// none\n3/3\n**Defenders:**\n1/4",
           "ATTACKERS (2)\n2/2\n3/3\nvs\nBLOCKERS\n1/4",
           "Me: 1/4\nOpponent: 2/2, 3/3",
           "My hard puzzle\n\n2/2\n3/3\nvs\n1/4",
           "They attack me with a 2/2 and a 3/3. I have a 1/4. How should I block?",
           "a 2/2 and a 3/3 are attacking me, I have a 1/4",
           "2/2 and 3/3 attack my 1/4",
           "their 2/2 and 3/3 against my 1/4",
           "[[2,2],[3,3]]\n[[1,4]]",
           "Kitchen table\n\n2/2, 3/3 vs 1/4",
           "Alice vs Bob\n2/2, 3/3\nvs\n1/4",
           "\"2/2, 3/3 vs 1/4\",,\r\n",
           "Attacker(s):\na) 2/2 // big\n[x] 3/3\nBlocker(s): 1/4",
           "2/2 and 3/3 attacking, 1/4 blocking",
           "opp swings w/ a 2/2 and a 3/3, and I've got a 1/4 to block with",
           "What's the best block for 2/2, 3/3 vs 1/4?",
       }) {
    expect_boards({{text, "2/2, 3/3 vs 1/4"}});
  }
  expect_boards({{"no attackers vs 1/1", "nothing vs 1/1"}, {"Attackers: 2/2\nBlockers: none", "2/2 vs nothing"}});
}

TEST(BoardText, LifeAndPlayers) {
  for (const char* text :
       {"2/2 vs 1/1 at 5 life", "at 5 life: 2/2 vs 1/1", "2/2 vs 1/1 (5 life)", "2/2 vs 1/1; me: 5 life",
        "2/2 vs 1/1, I’m on five", "2/2 vs 1/1 and my life total is 5", "Life: 5\n2/2 vs 1/1",
        "Turn 7, I'm at 5\nAttacking creatures:\n2/2\nMy blockers:\n1/1", "2/2 vs 1/1 when I'm at 5",
        "2/2 vs 1/1, current life: 5", "I'm at 5 with a 1/1, they're swinging with a 2/2"}) {
    expect_boards({{text, "2/2 vs 1/1; defender at 5 life"}});
  }
  for (const char* text : {"2/2 at 9 life vs 1/1 at 5 life", "Blockers (5 life): 1/1\nAttackers (9 life): 2/2",
                           "I attack with a 2/2 into their 1/1, they're at 5 and I'm at 9"}) {
    expect_boards({{text, "2/2 vs 1/1; defender at 5 life; attacker at 9 life"}}, Side::attackers);
    expect_boards({{text, "2/2 vs 1/1; defender at 5 life; attacker at 9 life"}}, Side::defenders);
  }
  expect_boards({{"2/2 vs 1/1, I'm at 4", "2/2 vs 1/1; attacker at 4 life"}}, Side::attackers);
  expect_boards({{"2/2 vs 1/1; I have 5 life and 3 poison counters; I control a Swamp and two Islands",
                  "2/2 vs 1/1; defender at 5 life; poison 3; lands swamp/island"}});
}

TEST(BoardText, LandTypes) {
  EXPECT_EQ(parse_land_type("Islands"), "island");
  EXPECT_EQ(parse_land_type("Plains"), "plains");
  EXPECT_EQ(parse_land_type("Gate"), "gate");
  EXPECT_THROW((void)parse_land_type("forrest"), InputError);
}

TEST(BoardText, Cards) {
  expect_sides({
      {"dawn angel, [[MOSS BEARS]], 2x [[Ilsa|ABC]]",
       R"("Dawn Angel" 4/4 flying vigilance, "Moss Bears" 2/2, 2x "Ilsa" 1/1)"},
      {"Ilsa, Warden of Tolls, Ilsa and Orm and Tekla",
       R"("Ilsa, Warden of Tolls" 2/3, "Ilsa" 1/1, "Orm and Tekla" 3/3)"},
      {"3 Walls of Hymns, two Two-Tailed Foxes", R"(3x "Wall of Hymns" 0/4 defender, 2x "Two-Tailed Fox" 3/1)"},
      {"tapped Red Squire, Flying Monks", R"("Red Squire" 2/1 first strike (tapped), "Flying Monks" 1/1 flying)"},
      {"Mentor of Moths, The Drowned King, Swamp Heron",
       R"("Mentor of Moths" 1/2, "The Drowned King" 5/5, "Swamp Heron" 1/3)"},
      {"2 Moss Bears (ABC) 120\n1x Ilsa (2X2) 12a *F*\n1 Ilsa (PLST) ABC-7",
       R"(2x "Moss Bears" 2/2, "Ilsa" 1/1, "Ilsa" 1/1)"},
      {"Enemy of Rest, 2 Poison Quill Toad, Echo, Late Sibyl",
       R"("Enemy of Rest" 2/2, 2x "Poison Quill Toad" 1/1, "Echo, Late Sibyl" 1/2)"},
      {"Nobody", R"("Nobody" 3/2)"},
      {"nobody", "nothing"},
      {"Ilsa (DT), Ilsa (red)", R"("Ilsa" 1/1 deathtouch, "Ilsa" 1/1 (red))"},
      {"Moss Bears +1/+1 flying, Dawn Angel without flying", R"("Moss Bears" 3/3 flying, "Dawn Angel" 4/4 vigilance)"},
      {"Reed Duelist (bushido 1), Seedling +2/+2", R"("Reed Duelist" 1/1 bushido 1, "Seedling" 2/2)"},
      {"Gravemaw 4/5, a 2/3 Gravemaw", R"("Gravemaw" 4/5, "Gravemaw" 2/3)"},
      {"Giant Crab 3/5, Angel 3/3", R"("Giant Crab" 3/5 reach, "Angel" 3/3 (type angel))"},
  });
  expect_boards({{"Moss Bears\n\n2/2 vs 1/1", R"("Moss Bears" 2/2, 2/2 vs 1/1)"}});
}

TEST(BoardText, NotesEachCardOnce) {
  MadeUpCards cards;
  constexpr std::string_view text = "2/2 vs Idle Ogre, Wall of Hymns, wall of hymns";
  const std::vector<CardNote> notes = parse_board(text, &cards).notes;
  ASSERT_EQ(notes.size(), 2);
  EXPECT_EQ(notes[1].card, "Wall of Hymns");
  EXPECT_EQ(notes[1].text, "When it dies, draw.");
  EXPECT_EQ(parse_board("Idle Ogre vs Idle Ogre", &cards).notes.size(), 1);
}

TEST(BoardText, NeedsNoCardsWithoutNames) {
  MadeUpCards cards;
  (void)parse_board("Attackers: two 2/2 fliers, \"Bob\" 1/1\nBlockers: 0/4 walls, 1/1 soldier tokens, I'm at 4",
                    &cards);
  (void)parse_board("They attack with a 2/2, first strike. I have a 1/1 and I'm at 4 life", &cards);
  EXPECT_EQ(cards.look_ups, 0);
}

TEST(BoardText, WithoutCardsANameSaysWhy) {
  MadeUpCards cards;
  cards.clear();
  for (const char* name : {"Dawn Angel", "[[Ilsa]]", "Mentor of Moths", "2 Moss Bears (ABC) 120", "Flying Monks"}) {
    EXPECT_THAT(reading(std::string(name) + " vs 1/1", &cards), HasSubstr("no cards are imported"));
  }
  EXPECT_THAT(reading("Ilsa vs 1/1", nullptr), HasSubstr("give its power and toughness"));
}

TEST(BoardText, SlipsAreNeverLabels) {
  expect_errors({
      {"2/2 deathtuoch vs 1/1", R"(line 1, column 5: unknown word "deathtuoch"; did you mean "deathtouch"?)"},
      {"2/2, deathtuoch vs 1/1", R"(did you mean "deathtouch")"},
      {"Deathtuoch 2/2 vs 1/1", R"(did you mean "deathtouch")"},
      {"2/2 vs\nBär (2/2, flyng)", R"(line 2, column 11: unknown word "flyng")"},
      {"2/2 frist strike vs 1/1", R"(did you mean "first strike")"},
      {"2/2 tramp vs 1/1", R"(did you mean "trample")"},
      {"2/2 trmpl vs 1/1", R"(did you mean "trample")"},
      {"2/2 dtouch vs 1/1", R"(did you mean "deathtouch")"},
      {"2/2 prored vs 1/1", R"(did you mean "pro-red")"},
      {"Dawn Angle\n\n2/2 vs 1/1", R"(did you mean "Dawn Angel"?)"},
      {"2/2 taped vs 1/1", R"(did you mean "tapped")"},
      {"2/2 pro-blak vs 1/1", R"(did you mean "black")"},
      {"2/2 swmapwalk vs 1/1", R"(did you mean "swampwalk")"},
      {"Dawn Angel flyng vs 1/1", R"(did you mean "flying")"},
      {"Dawn Angle\nvs\n1/1", R"(did you mean "Dawn Angel"?)"},
      {"2/2 bushido vs 1/1", R"(write it like "bushido 1")"},
      {"2/2 annihilator vs 1/1", R"(write it like "annihilator 1")"},
      {"2/2 with rancor vs 1/1", R"(cannot read "rancor")"},
      {"2/2 grows when blocked vs 1/1", R"(cannot read "when blocked)"},
  });
}

TEST(BoardText, SaysWhatIsWrongOrAmbiguous) {
  expect_errors({
      {"", "there is no board here"},
      {"2/2, 3/3", "only one side"},
      {"2/2 vs 1/1 vs 3/3", "column 12: a board has two sides"},
      {"2/0 vs 1/1", "column 1: this creature has toughness 0"},
      {"2/-1 vs 1/1", "column 3: toughness must be"},
      {"1/1 vs 2/2 with 2 damage", "column 8: damage: 2 is lethal"},
      {"2/2 vs 1/1, I'm at 0", "column 13: a player with 0 life has lost already"},
      {"2/2 vs 1/1, 10 poison", "10 poison has lost already"},
      {"2/2 vs 1/1; lands swmap", R"(column 19: unknown land type "swmap"; did you mean "swamp"?)"},
      {"1,000x 1/1 vs 1/1", "without commas"},
      {"Three Tree Clerk (2/2) vs 1/1", R"(is "Three" a count or part of the name?)"},
      {"Flier 2 (2/2) vs 1/1", R"(is "2" a count or part of the name?)"},
      {"5/5 and two 2/2s, all flying vs 1/1", "unclear which creatures"},
      {"Attackers,Blockers\n2/2,1/4", "cannot stand in columns"},
      {"Kitchen table\n2/2\nvs\n1/1", "if this line is a title"},
      {"2.5/2 vs 1/1", "power must be a whole number"},
      {"99999999999999999999/2 vs 1/1", "power must be a whole number"},
      {"2/2/2 vs 1/1", "two numbers"},
      {"2/2 vs 1/", "found the end of the text"},
      {"2/2 (4/4) vs 1/1", "already"},
      {"9999x 2/2, two 1/1s vs 1/1", "at most 10000"},
      {"two fliers vs 1/1", "needs a power and toughness"},
      {"*/* vs 1/1", "give the power"},
      {"Gravemaw vs 1/1", R"("Gravemaw" has * for its power)"},
      {"Seedling vs 1/1", R"("Seedling" has toughness 0)"},
      {"\"Bob 2/2 vs 1/1", "never closed"},
      {"1/1 vs Bob (2/2, fly", "never closed"},
      {"flying 2/2 trample 3/3 vs 1/1", "put a comma"},
      {"Shadow Stalker (2/2) vs 1/1", "an ability or part of the name"},
      {"2/2 and one with flying vs 1/1", "too few"},
      {"I have a 2/2 vs a 3/3", "who attacks?"},
      {"2/2\nAttackers: 3/3\nBlockers: 1/1", "unclear which side"},
      {"Attackers:\n-2/2\n-3/3\nBlockers:\n-1/1", "a bullet or a minus"},
      {"2/2 vs 1/1, I'm at 4, life 5", "both 4 and 5"},
  });
}

}  // namespace
}  // namespace maximin::combat
