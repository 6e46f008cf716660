#include <gmock/gmock.h>

#include <initializer_list>
#include <string>
#include <utility>

#include "maximin/combat/notation.hpp"
#include "maximin/error.hpp"
#include "tests/made_up_cards.hpp"

namespace maximin::combat {
namespace {

using Readings = std::initializer_list<std::pair<const char*, const char*>>;

/// The table as it prints, with the move and the sets that the text states; or else the message.
std::string table_reading(std::string_view text, CardSource* cards, Side asker) {
  try {
    const ParsedTable parsed = parse_table(text, cards, asker);
    std::string reading = to_string(parsed.table);
    if (parsed.block) reading += " | block";
    for (const auto [defender, attacker] : parsed.block.value_or(Block())) {
      reading += " " + std::to_string(defender) + ">" + std::to_string(attacker);
    }
    if (parsed.attack) reading += " | attack";
    for (const int index : parsed.attack.value_or(std::vector<int>())) reading += " " + std::to_string(index);
    for (const std::string& code : parsed.may_have_sets) reading += " | set " + code;
    return reading;
  } catch (const InputError& error) {
    return std::string("refused: ") + error.what();
  }
}

void expect_tables(Readings cases, Side asker = Side::defenders) {
  MadeUpCards cards;
  for (const auto& [text, table] : cases) EXPECT_EQ(table_reading(text, &cards, asker), table) << text;
}

/// Each text is the attackers of a board.
void expect_attackers(Readings cases) {
  for (const auto& [text, side] : cases) {
    expect_tables({{(text + std::string(" vs 1/1")).c_str(), (side + std::string(" vs 1/1")).c_str()}});
  }
}

void expect_refusals(Readings cases, Side asker = Side::defenders) {
  MadeUpCards cards;
  for (const auto& [text, message] : cases) {
    EXPECT_THAT(table_reading(text, &cards, asker),
                testing::AllOf(testing::StartsWith("refused: line "), testing::HasSubstr(message)))
        << text;
  }
}

TEST(TableText, Attachments) {
  for (const char* text : {"Moss Bears with Fury Mantle", "Moss Bears (Fury Mantle)", "Moss Bears wearing Fury Mantle",
                           "Moss Bears, enchanted by a Fury Mantle", "Moss Bears + fury mantle",
                           "Moss Bears w/ [[Fury Mantle]] on it", "Moss Bears, Fury Mantle on the Bears"}) {
    expect_attackers({{text, "[[Moss Bears]] 2/2 (with [[Fury Mantle]])"}});
  }
  expect_attackers({
      {"2/2 equipped with Hero's Axe and Fury Mantle", "2/2 (with [[Hero's Axe]], with [[Fury Mantle]])"},
      {"2/2 with flying and two Fury Mantles", "2/2 flying (attached {2x [[Fury Mantle]]})"},
      {"2/2 with Black Ward Sign", "2/2 (with [[Black Ward Sign]])"},
      {"3/3 (Monster Role)", "3/3 (with Monster Role)"},
      {"2/2 with my Stillness", "2/2 (attached {[[Stillness]] (controlled by the opponent)})"},
      {"2/2 with Hero's Axe (2 charge counters)", R"(2/2 (attached {[[Hero's Axe]] (2 "charge" counters)}))"},
      {"three 2/2s, one with Fury Mantle", "2x 2/2, 2/2 (with [[Fury Mantle]])"},
  });
  expect_refusals({
      {"2/2, Fury Mantle vs 1/1", "is an Aura"},
      {"2/2 Fury Mantle vs 1/1", "write \"with\" before it"},
      {"2/2 with Fury Mantle, Hero's Axe vs 1/1", "may be attached"},
      {"2/2 equipped with Moss Bears vs 1/1", "is no Aura or Equipment"},
      {"2/2 with Fury Mantle x2 vs 1/1", "what does this count?"},
      {"2/2 with Fury Mantel vs 1/1", "did you mean \"Fury Mantle\""},
      {"2/2 with Sudden Vigor vs 1/1", "is no permanent"},
  });
}

TEST(TableText, NumbersArePrintedUnlessShown) {
  expect_attackers({
      {"2/2 with two +1/+1 counters and a shield counter", "2/2 (2 +1/+1 counters, 1 shield counter)"},
      {"Seedling 2/2 with two +1/+1 counters", "[[Seedling]] 0/0 (2 +1/+1 counters)"},
      {"Moss Bears 5/5, Gravemaw", "[[Moss Bears]] base 5/5, [[Gravemaw]]"},
      {"2/2 +3/+3 until end of turn", "5/5 (value 4, including +3/+3 until end of turn)"},
  });
  for (const char* text : {"Gravemaw now 4/5", "Gravemaw (currently a 4/5)", "Gravemaw, now 4/5"}) {
    expect_tables({{("1/1 vs " + std::string(text)).c_str(), "1/1 vs [[Gravemaw]] now 4/5"}});
  }
  expect_tables({{"Hill Raider now 3/1 vs 1/1, after attack triggers",
                  "[[Hill Raider]] now 3/1 +2/+0 when attacking vs 1/1; after attack triggers"}});
  expect_refusals({
      {"Hill Raider 3/1 vs 1/1", "are the attack triggers in the numbers"},
      {"Lone Page 2/2 vs 1/1", "are the attack triggers in the numbers"},
      {"Moss Bears 4/2 with Fury Mantle vs 1/1", "Write \"now 4/2\""},
      {"Bright Banner, Moss Bears 3/3 vs 1/1", "with the bonus of \"Bright Banner\" or without"},
      {"2/2 with +1/+1 counters vs 1/1", "say how many"},
      {"3/3 face down vs 1/1", "a face-down creature is a 2/2"},
  });
}

TEST(TableText, OtherPermanents) {
  expect_tables({
      {"Bright Banner and three 1/1s vs a Food, 2 Forests",
       "3x 1/1 vs nothing; defender's other permanents: Food, 2x Forest; "
       "attacker's other permanents: [[Bright Banner]]"},
      {"Moss Bears vs Forest", "[[Moss Bears]] 2/2 vs nothing; defender's other permanents: Forest"},
      {"2/2 vs Forest, Forest Heron", "2/2 vs [[Forest Heron]] 1/3; defender's other permanents: Forest"},
      {"2/2 vs 1/1, they have 4 Mountains", "2/2 vs 1/1; attacker's other permanents: 4x Mountain"},
      {"Sky Barge vs crewed Sky Barge, Sky Barge",
       "[[Sky Barge]] (in combat) vs [[Sky Barge]] (animated); defender's other permanents: [[Sky Barge]]"},
      {"Restless Mire (2/2) vs Restless Mire",
       "[[Restless Mire]] base 2/2 (animated) vs nothing; defender's other permanents: [[Restless Mire]]"},
      {"two bears, a morph, 5/5 goaded vs Orla",
       R"(2x "bear" 2/2 (type bear), 2/2 (face down), 5/5 goaded vs [[Orla, Queen of Reeds]] 3/4)"},
      {"1/1 banding (band 1), 2/2 in band 1 vs 1/1 token", "1/1 banding (band 1), 2/2 (band 1) vs 1/1 (token)"},
  });
  expect_refusals({{"Restless Mire vs 1/1", "can become a creature"},
                   {"animated Restless Mire vs 1/1", "give the numbers"},
                   {"Bright Banner 2/2 vs 1/1", "is no creature"}});
}

TEST(TableText, Planeswalkers) {
  for (const char* text : {"3/3 attacking my Vael, Tide Sage (3 loyalty), 2/2 vs 1/1",
                           "3/3 attacking Vael, 2/2 vs 1/1, Vael, Tide Sage at 3",
                           "They attack my Vael, Tide Sage (3) with a 3/3 and me with a 2/2. I have a 1/1",
                           "3/3, 2/2 vs 1/1, Vael, Tide Sage with 3 loyalty. The 3/3 attacks my planeswalker"}) {
    expect_tables({{text,
                    "3/3 (attacking permanent 0), 2/2 vs 1/1; defender's other permanents: [[Vael, Tide Sage]] "
                    "(3 loyalty counters)"}});
  }
  expect_tables({{"3/3 attacking my Kess (3 loyalty) vs Forest",
                  R"(3/3 (attacking permanent 1) vs nothing; defender's other permanents: Forest, )"
                  R"(card {name "Kess", type "Planeswalker"} (3 loyalty counters))"}});
  expect_refusals({{"3/3 and 2/2 attacking my Kess (3 loyalty) vs 1/1", "do both creatures attack this?"},
                   {"3/3 attacking my Kess vs 1/1", "give its loyalty"}});
}

TEST(TableText, HandsAndMana) {
  for (const char* text : {"2/2 vs 1/1, he may have Sudden Vigor, with 2 Forests open",
                           "They might be holding Sudden Vigor. 2/2 vs 1/1. Opp has two untapped Forests",
                           "2/2 with 2 Forests up vs 1/1. Can I survive if they have Sudden Vigor?"}) {
    expect_tables({{text, "2/2 vs 1/1; attacker's other permanents: 2x Forest; attacker may have: [[Sudden Vigor]]"}});
  }
  expect_tables({
      {"2/2 vs 1/1, may have +3/+3, removal or 3 damage, set:FDN",
       "2/2 vs 1/1; attacker may have: +3/+3, removal, 3 damage | set fdn"},
      {"2/2 vs 1/1; I have Zap and Hold the Pass in hand and 1R open",
       "2/2 vs 1/1; defender's other permanents: colorless mana, red mana; defender's hand: [[Zap]], [[Hold the "
       "Pass]]"},
      {"Me:\nLife: 5\nCreatures: 1/1\nLands: Island (tapped)\nHand: Zap\nGraveyard: Ilsa\n\n"
       "Opponent:\nLife: 12\nAttacking: 3/3\nAt home: 2/2\nHand: 3 cards",
       "3/3 vs 1/1; defender at 5 life; attacker at 12 life; defender's other permanents: Island (tapped); defender's "
       "hand: [[Zap]]; defender's graveyard: [[Ilsa]] 1/1; attacker has 3 cards in hand; attacker's other permanents: "
       "2/2"},
      {"2/2 vs 1/1. They have 5 lands, 2 untapped, and a card in hand",
       "2/2 vs 1/1; attacker has 1 cards in hand; attacker's other permanents: 3x land (tapped), 2x land"},
      {"2/2, 2 Forests vs 1/1, they're tapped out", "2/2 vs 1/1; attacker's other permanents: 2x Forest (tapped)"},
  });
  expect_refusals({{"2/2 vs 1/1; I have Dawn Angel and Moss Bears in hand", "is this on the battlefield?"},
                   {"2/2 vs 1/1, he may have Zap, 3/3", "is not on the battlefield here"}});
  expect_refusals({{"2/2 vs 1/1, Zap in hand", "may be in either hand"}}, Side::attackers);
}

TEST(TableText, SeatsFollowTheQuestion) {
  constexpr const char* text = "I have a 4/4 flier. They have a 3/3. I'm at 3, opponent at 20";
  expect_tables({{text, "4/4 flying vs 3/3; defender at 20 life; attacker at 3 life"}}, Side::attackers);
  expect_tables({{text, "3/3 vs 4/4 flying; defender at 3 life; attacker at 20 life"},
                 {"7/7 vs 2/2, I'm at 20, opponent at 2", "7/7 vs 2/2; defender at 20 life; attacker at 2 life"},
                 {"Opp: 2/2 (5 life)\nMe: 1/1", "2/2 vs 1/1; attacker at 5 life"},
                 {"Me @ 5: 1/1\nOpp @ 9: 2/2", "2/2 vs 1/1; defender at 5 life; attacker at 9 life"},
                 {"They attack with a 2/2 and are at 5. I have a 1/1", "2/2 vs 1/1; attacker at 5 life"},
                 {"7/7 commander, 8/8 vs 1/1, I'm at 30, 14 commander damage",
                  "7/7 (commander damage 14), 8/8 vs 1/1; defender at 30 life"}});
  EXPECT_EQ(parse_table("It's my turn. I have a 2/2. They have a 1/1").me, Side::attackers);
  expect_refusals({{"7/7, 8/8 vs 1/1, I'm at 30, 14 commander damage", "which creature dealt this?"},
                   {"7/7 commander vs 1/1 with 14 commander damage", "is a blocker"},
                   {"Opponent: 2/2\nOpponent: 3/3\nMe: 1/1", "a second opponent"},
                   {"Opponent 1: 2/2\nMe: 1/1", "a board has two players"}});
}

TEST(TableText, ForumWordings) {
  for (const char* text : {
           "they swing 4/4 trample into my 2/2 and 3/3",
           "Villain attacks with a 4/4 trampler, hero has a 2/2 and a 3/3",
           "my 2/2 and 3/3 vs his 4/4 trample",
           "OP swings in with a 4/4 that has trample. I have 2 blockers: a 2/2 and a 3/3",
           "They attack with a 4/4. I have a 2/2. I also have a 3/3. The 4/4 has trample",
           "I'm facing a 4/4 trampler and have a 2/2 and a 3/3, can I double block?",
           "Turn 5: on their turn, a 4/4 with trample is coming at me. My board is a 2/2 and a 3/3",
           "Attackers:\n#1 4/4 trample\nBlockers (2):\n#1: 2/2\n#2. 3/3",
       }) {
    expect_tables({{text, "4/4 trample vs 2/2, 3/3"}});
  }
  expect_attackers({{"6/6 in the air", "6/6 flying"},
                    {"2/2 flying w/o flying", "2/2"},
                    {"3/3 haste, just cast", "3/3 haste (summoning sick)"}});
  expect_refusals(
      {{"They attack with a 4/4. I have 3 blockers: a 2/2 and a 3/3", "announces 3 creatures, but 2 follow"},
       {"2/2 and 3/3 fliers vs 1/1", "is in the plural"},
       {"They attack with a 3/3, I don't have a 2/2", "cannot read \"I don't\""},
       {"2/2 or 3/3 vs 1/1", "cannot hold a choice"}});
}

TEST(TableText, ACreatureAtHomeDoesNotAttack) {
  for (const char* text :
       {"They have a 5/5 and a 2/2. They attack with the 5/5. I have a 1/1",
        "They attack with a 5/5 and have a 2/2 at home. I have a 1/1",
        "He has a 5/5 and a 2/2 and swings with a 5/5. I have a 1/1",
        "She attacks with her 5/5, leaving a 2/2 back. I have a 1/1", "Opponent: 5/5 (attacking), 2/2\nMe: 1/1",
        "5/5, 2/2 at home vs 1/1", "They have a 5/5 and a 2/2. I have a 1/1. Only the 5/5 attacks",
        "They have a 5/5 and a 2/2, and attack with all but the 2/2. I have a 1/1",
        "They have an attacking 5/5 and a 2/2. I have a 1/1"}) {
    expect_tables({{text, "5/5 vs 1/1; attacker's other permanents: 2/2"}});
  }
  expect_tables({
      {"Their board: 6/6, Wall of Hymns\nMy board: 1/1",
       "6/6 vs 1/1; attacker's other permanents: [[Wall of Hymns]] 0/4 defender"},
      {"He's got three 2/2s and swings with two of them. I have a 1/1",
       "2x 2/2 vs 1/1; attacker's other permanents: 2/2"},
      {"They have Dawn Angel and a 2/2 and attack with the Angel. I have nothing",
       "[[Dawn Angel]] 4/4 flying vigilance vs nothing; attacker's other permanents: 2/2"},
  });
  expect_refusals(
      {{"Their board: 6/6, 1/1 (tapped)\nMy board: 1/1", "is this tapped because it attacks?"},
       {"They have a 5/5 and an untapped 2/2. I have a 1/1", "does this attack?"},
       {"2/2 vs 1/1. He may have Zap and Dawn Angel is attacking", "is said to attack"},
       {"5/5 (attacking), 2/2 vs 1/1", "does this attack?"},
       {"They have a 5/5. They attack with the 4/4. I have a 1/1", "no 4/4 is named before this"},
       {"They attack with a 5/5. They have a 5/5 and a 2/2. I have a 1/1", "is this the 5/5 that is named before?"},
       {"They have a 2/2 flier and a 2/2 trampler. They attack with the 2/2. I have a 1/1", "more than one"}});
}

TEST(TableText, AStatedMoveIsGraded) {
  expect_tables({
      {"They attack with a 5/5. I have a 3/3. I block with the 3/3", "5/5 vs 3/3 | block 0>0"},
      {"They attack with a 5/5 and a 4/4. I have a 3/3. Should I block the 4/4 with the 3/3?",
       "5/5, 4/4 vs 3/3 | block 0>1"},
      {"5/5, 4/4 vs 3/3, 2/2. My 3/3 blocks the 4/4 and the 2/2 blocks the 5/5",
       "5/5, 4/4 vs 3/3, 2/2 | block 0>1 1>0"},
      {"5/5, 4/4 vs 3/3, 2x 1/1. I block the 4/4 with the 3/3 and a 1/1 and the 5/5 with the other 1/1",
       "5/5, 4/4 vs 3/3, 1/1, 1/1 | block 0>1 1>0 2>1"},
      {"6/4 vs two 2/2s. What if I block it with both?", "6/4 vs 2x 2/2 | block 0>0 1>0"},
      {"5/5 vs 2/2; I don't block", "5/5 vs 2/2 | block"},
  });
  expect_tables({{"I have a 4/4 and a 2/2, they have a 3/3. I attack with the 2/2", "4/4, 2/2 vs 3/3 | attack 1"},
                 {"4/4, 2/2 vs 3/3. I swing with everything", "4/4, 2/2 vs 3/3 | attack 0 1"},
                 {"I attack with a 4/4 into their 3/3", "4/4 vs 3/3"}},
                Side::attackers);
  expect_refusals(
      {{"They attack with a 5/5 and a 4/4. I have a 3/3. I block with the 3/3", "which attacker does this block?"}});
}

TEST(TableText, NoWordBecomesALabelByAccident) {
  expect_refusals({
      {"Moss Bears (pumped) vs 1/1", "column 13: cannot read \"pumped\" here; say by how much"},
      {"Moss Bears (exiled) vs 1/1", "leave out what is not on the battlefield"},
      {"Moss Bears (gone) vs 1/1", "found \"gone\""},
      {"Moss Bears (ZAP) vs 1/1", "found \"ZAP\""},
      {"1/1 vs 4/4 (pacified)", "can't attack, can't block"},
      {"1/1 vs 4/4 phased out", "cannot read \"phased\""},
      {"Bob 2/2 vs 1/1", "put it in quotes"},
      {"Dwan Angel 4/4 vs 1/1", "did you mean \"Dawn Angel\"?"},
      {"Dwan Angel (4/4) vs 1/1", "did you mean \"Dawn Angel\"?"},
      {"Big Dawn Angel (4/4) vs 1/1", "did you mean \"Dawn Angel\"?"},
      {"Quick Novice (prowess x2) vs 1/1", "does this count creatures or triggers?"},
      {"2/2 and tokens vs 1/1", "needs a power and toughness"},
      {"Six, 2/2 vs 1/1", "needs a power and toughness"},
  });
  MadeUpCards cards;
  EXPECT_THAT(table_reading("they vs 1/1", &cards, Side::defenders), testing::Not(testing::HasSubstr("did you mean")));
  cards.clear();
  for (const char* text :
       {"Dawn Angel 4/4 vs 1/1", "Dawn Angel\n\n2/2 vs 1/1", "Dawn Angel\nAttackers: 2/2\nBlockers: 1/1"}) {
    EXPECT_THAT(table_reading(text, &cards, Side::defenders), testing::StartsWith("refused")) << text;
  }
}

TEST(TableText, NoTitleOrCommentSwallowsACard) {
  expect_tables({{"Bright Banner\n\n2/2 vs 1/1", "2/2 vs 1/1; attacker's other permanents: [[Bright Banner]]"},
                 {"# the \"Dawn Angel\" game\n2/2 vs 1/1 # close", "2/2 vs 1/1"}});
  expect_refusals({
      {"Dawn Angel\nAttackers: 2/2\nBlockers: 1/1", "unclear which side"},
      {"Puzzle with Stillness\n2/2 vs 1/1", "if this line is a title"},
      {"# Dawn Angel\n2/2 vs 1/1", "this comment names the card \"Dawn Angel\""},
      {"2/2 // with Fury Mantle\nvs 1/1", "this comment names the card"},
      {"2/2 vs 1/1 # and Zap", "this comment names the card"},
  });
}

TEST(TableText, ListsOfCards) {
  MadeUpCards cards;
  EXPECT_EQ(to_string(parse_pieces("Ilsa, Warden of Tolls, Zap and 2 Forests, GG open", &cards)),
            "[[Ilsa, Warden of Tolls]] 2/3, [[Zap]], 2x Forest, green mana, green mana");
  const MayHave tricks = parse_may_have("Sudden Vigor, +1/+0 and first strike, set:2X2 or removal", &cards);
  EXPECT_EQ(to_string(tricks.cards), "[[Sudden Vigor]], +1/+0 and first strike, removal");
  EXPECT_EQ(tricks.sets, std::vector<std::string>{"2x2"});
  EXPECT_EQ(parse_piece("Nobody", &cards).body.power, 3);
  EXPECT_THROW((void)parse_piece("2/2, 3/3", &cards), InputError);
  EXPECT_THROW((void)parse_piece("2/2 at home", &cards), InputError);
  EXPECT_THROW((void)parse_may_have("Sudden Vigour", &cards), InputError);
}

TEST(TableText, TricksWithNoNameDoWhatSuchCardsDo) {
  for (const auto& [words, text] : Readings{{"+3/+3", "Target creature gets +3/+3 until end of turn."},
                                            {"3 damage", "~ deals 3 damage to any target."},
                                            {"removal", "Destroy target creature."}}) {
    const auto named = own_card({.name = "Surprise", .type_line = "Instant", .mana_cost = "{0}", .text = text});
    ASSERT_EQ(named->effects.size(), 1);
    EXPECT_TRUE(parse_piece(words).card->effects == named->effects) << words;
  }
}

TEST(TableText, ACardOfYourOwn) {
  const Piece moth = parse_piece(R"(card {name "Moth", power 1, toughness 2, blue, text "Flying"} tapped)");
  EXPECT_EQ(*moth.card,
            *own_card({.name = "Moth", .power = "1", .toughness = "2", .colors = Colors::blue, .text = "Flying"}));
  EXPECT_TRUE(has(moth.body, Keyword::flying) && moth.body.tapped);
}

TEST(TableText, ABoardRefusesWhatItHasNoRoomFor) {
  MadeUpCards cards;
  for (const char* text : {"2/2 with Fury Mantle vs 1/1", "2/2, 3/3 at home vs 1/1", "2/2 vs 1/1, may have removal",
                           "2/2 with a shield counter vs 1/1", "2/2 vs 1/1; turns 2"}) {
    EXPECT_THROW((void)parse_board(text, &cards), InputError) << text;
  }
}

}  // namespace
}  // namespace maximin::combat
