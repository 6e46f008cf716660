#include <gtest/gtest.h>

#include "made_up.hpp"
#include "maximin/internal/print_back.hpp"

namespace maximin::cards {
namespace {

/// Each text has its meaning, and prints back as far as it is read.
void expect_meanings(const Cases& cases, const std::string& type_line = "Legendary Creature — Elf Scout") {
  for (const auto& [text, meaning] : cases) {
    EXPECT_EQ(meaning_of(made_up(text, type_line)), meaning) << text;
    for (const PrintedBack& line : print_back(made_up(text, type_line))) EXPECT_TRUE(line.holds) << line.again;
  }
}

TEST(Meaning, ReadsStaticAbilities) {
  expect_meanings({
      {"Other Elves you control get +1/+1 and have trample.", "(not this, elf, controlled by you): trample, +1/+1"},
      {"Creatures your opponents control with flying get -1/-0.",
       "(creature, controlled by the opponent, with flying): -1/+0"},
      {"Moss Warden gets +1/+2 as long as you control a Forest.",
       "if there is (forest, controlled by you): this: +1/+2"},
      {"During your turn, this creature has first strike.", "if it is your turn: this: first strike"},
      {"Metalcraft — As long as you control three or more artifacts, Moss has indestructible.",
       "if [count of (artifact, controlled by you)] >= 3: this: indestructible"},
      {"Moss Warden's power is equal to the number of creature cards in your graveyard.",
       "this: printed power [count of (creature, in graveyard, controlled by you)]"},
      {"Each Vehicle you control gets +1/+1 as long as it's a creature.",
       "(vehicle, controlled by you, creature): +1/+1"},
      {"Equipped creature gets +1/+0 for each Goblin you control and has \"{T}: This creature deals 1 damage to any "
       "target.\"",
       "its host: \"pay <{T}> -> target 1 is (creature or player or planeswalker or battle); this deals 1 damage to "
       "target 1\", +[count of (goblin, controlled by you)]/+0"},
      {"Enchanted creature gets +2/+1 as long as it's black. Otherwise, it can't block.",
       "if there is (its host, black): its host: +2/+1 | if not: there is (its host, black): its host: can't block"},
      {"This creature can't be blocked by non-Wall creatures.", "this: can't be blocked by (not wall, creature)"},
      {"Prevent all damage that would be dealt to this creature by artifact creatures.",
       "prevent all from (artifact, creature) for this"},
      {"Level up {W}\nLEVEL 2-6\n3/3\nFirst strike",
       "as a sorcery: pay <{W}> -> put counters: 1 level on this\nif ([level counters on this] >= 2 and [level "
       "counters on this] <= 6): this: base power 3, base toughness 3\nif ([level counters on this] >= 2 and [level "
       "counters on this] <= 6): this: first strike"},
  });
}

TEST(Meaning, KeepsEachClauseOfALineThatItDoesNotRead) {
  expect_meanings({
      {"As Moss enters, choose Sun or Moon.\n• Sun — Elves get +1/+1.\n• Moon — Elves have flying.",
       "when always -> [unread]"},
      {"Spells you cast cost {G} less to cast and Moss gets +1/+1.", "when always -> [unread]"},
      {"Players can't cast spells or activate abilities of Elves.",
       "when player casts or player activates or player taps for mana -> [unread]"},
      {"Whenever a tapped creature or artifact creature dies, draw a card.", "when anything leaves -> [unread]"},
      {"Equip planeswalker {1}",
       "as a sorcery: pay <{1}> -> target 1 is (planeswalker, controlled by you); this: attach to target 1"},
  });
}

TEST(Meaning, DoesNotLookForWhatIsGone) {
  expect_meanings({
      {"{T}: Elves get +1/+1 until end of turn. If you control a Forest, those creatures get +2/+2 until end of turn "
       "instead.",
       "pay <{T}> -> if there is (forest, controlled by you) {elf: +2/+2, until end of turn} or else {elf: +1/+1, "
       "until end of turn}"},
      {"When Moss dies, if it was equipped, draw a card.",
       "when this dies while there is (this, bears equipment) -> you: draw 1"},
      {"Creatures with power less than Moss's power can't block it.",
       "this: can't be blocked by (creature, power < [power of this])"},
      {"Instant spells you control have storm.", "when player may cast -> [unread]"},
      {"Cards in graveyards have shroud.", "if there is in graveyard: when always -> [unread]"},
      {"When Moss enters, mill two cards. You may put a land card from among them into your hand. If you don't, scry "
       "1.",
       "when this enters -> [unread]"},
      {"Whenever Moss becomes crewed, draw a card.", "when anything becomes tapped -> [unread]"},
      {"When you cast this spell and when it dies, draw a card.",
       "cast -> [unread] | in hand: when anything leaves or anything casts -> [unread] | when anything leaves or "
       "anything casts -> [unread]"},
      {"Sacrifice an Elf: Create a Treasure token. If the sacrificed creature was legendary, draw a card.",
       "pay <sacrifice 1 of (elf, controlled by you), chosen by you> -> [unread]"},
      {"When Moss dies, return it to the battlefield, then create a Wicked Role token attached to it.",
       "when this dies -> [unread]"},
      {"Discard a card at random: Moss gets +1/+1 until end of turn.", "pay <you: discard 1> -> [unread]"},
      {"When Moss dies, if enchanted Equipment is attached to a creature, destroy that creature.",
       "if there is (its host, attached to creature): when this dies -> [unread]"},
      {"∞ — Moss has flying.", "if there is (this, marked harnessed): this: flying"},
      {"{T}: Target Elf deals 1 damage to any other target. Then sacrifice it.",
       "pay <{T}> -> target 1 is elf; [unread]"},
      {"As long as Moss isn't on the battlefield, it has flying.", "when always -> [unread]"},
      {"When Moss dies, draw a card for each Aura attached to it.", "when this dies -> [unread]"},
  });
}

TEST(Meaning, ReadsTriggers) {
  expect_meanings({
      {"Whenever an Elf attacks, Moss deals 1 damage to it.",
       "when elf attacks -> this deals 1 damage to the event's subject"},
      {"When Moss becomes the target of a spell, sacrifice it.", "when this becomes target in stack -> sacrifice this"},
      {"When Moss becomes the target of a spell, counter it.", "when this becomes target in stack -> [unread]"},
      {"Whenever Moss Warden or another creature enters the battlefield under your control, you gain 1 life.",
       "when ((this or (not this, creature)), controlled by you) enters -> you: gain life 1"},
      {"Whenever this creature blocks or becomes blocked by a creature, it deals 1 damage to that creature.",
       "when this blocks creature or this becomes blocked by creature -> this deals 1 damage to the event's object"},
      {"Whenever Moss deals combat damage to a player, that player loses that much life.",
       "when this deals combat damage to player -> the event's object: lose life the amount of event"},
      {"Whenever a Rat, Bat, or Cat you control dies, if it had a +1/+1 counter on it, draw a card.",
       "if [+1/+1 counters on the event's subject] >= 1: when ((rat or bat or cat), controlled by you) dies -> you: "
       "draw 1"},
      {"Whenever one or more Elves you control attack, untap them.",
       "when 1 or more of (elf, controlled by you) attacks -> untap the last affected"},
      {"Whenever this creature attacks, you may pay {1}. When you do, tap target creature.",
       "when this attacks -> you may pay <{1}> {once, until end of turn {at once -> target 1 is creature; tap target "
       "1}}"},
      {"When this creature dies, return it to the battlefield tapped. It gains haste.",
       "when this dies -> put on battlefield this, tapped; the last affected: haste, for good"},
      {"Whenever this creature blocks a creature, destroy that creature at end of combat.",
       "when this blocks creature -> once, for good {when end of combat of player -> destroy the event's object}"},
      {"Mobilize 1",
       "when this attacks -> you: create 1 (1/1 red warrior creature), tapped and attacking; once, for good {when end "
       "step of player -> sacrifice the last affected}"},
      {"When this creature enters, create a 1/1 white Soldier creature token, then attach this creature to it.",
       "when this enters -> you: create 1 (1/1 white soldier creature); this: attach to the last affected"},
  });
}

TEST(Meaning, ReadsActivatedAbilities) {
  expect_meanings({
      {"{T}: Add {R} or {G}.", "pay <{T}> -> you: add 1 x {R/G}"},
      {"{1}{B}, {T}, Sacrifice a creature: Target player loses life equal to the sacrificed creature's power.",
       "pay <{1}{B}, {T}, sacrifice 1 of (creature, controlled by you), chosen by you> -> target 1 is player; target "
       "1: lose life [power of the last affected]"},
      {"{X}: This creature gets +X/-X until end of turn. Activate only once each turn.",
       "once each turn: pay <{X}> -> this: +X/+(-1 * X), until end of turn"},
      {"{2}: Return this card from your graveyard to your hand. Activate only as a sorcery.",
       "in graveyard, as a sorcery: pay <{2}> -> return to hand this"},
      {"−2: Creatures without flying can't block this turn.",
       "as a sorcery, one loyalty ability a turn: pay <remove counters: 2 loyalty on this> -> until end of turn "
       "{(creature, not with flying): can't block}"},
      {"{2}, {T}: Tap target creature. This ability costs {1} less to activate if it targets an Elf.",
       "pay <{2}, {T}> -> target 1 is creature; tap target 1 | pay <{1}, {T}> -> target 1 is (creature, elf); tap "
       "target 1"},
      {"Crew 2",
       "pay <tap total power 2 of (creature, controlled by you, not this, not tapped), chosen by you> -> this: is also "
       "artifact creature, until end of turn"},
  });
}

TEST(Meaning, ReadsSpells) {
  expect_meanings(
      {
          {"Target creature gets +1/+0 and gains first strike until end of turn.\nDraw a card.",
           "cast -> target 1 is creature; target 1: first strike, +1/+0, until end of turn; you: draw 1\npart of the "
           "spell above"},
          {"Target creature you control deals damage equal to its power to another target creature.",
           "cast -> target 1 is (creature, controlled by you); target 2 is (not target 1, creature); target 1 deals "
           "[power of target 1] damage to target 2"},
          {"Moss Warden deals 2 damage to any target. If you control a Wizard, it deals 4 damage instead.",
           "cast -> target 1 is (creature or player or planeswalker or battle); if there is (wizard, controlled by "
           "you) {this deals 4 damage to target 1} or else {this deals 2 damage to target 1}"},
          {"Target opponent sacrifices a creature, then loses 1 life.",
           "cast -> target 1 is the opponent; sacrifice 1 of (creature, controlled by target 1), chosen by target 1; "
           "target 1: lose life 1"},
          {"Choose one —\n• Destroy target artifact or creature with flying.\n• Create two 1/1 green Elf creature "
           "tokens.",
           "cast -> choose 1 to 1 • target 1 is (artifact or (creature, with flying)); destroy target 1 • you: create "
           "2 (1/1 green elf creature)"},
          {"Kicker {1}\nTap target creature. If this spell was kicked, you gain 3 life.",
           "cast -> target 1 is creature; tap target 1; if never {you: gain life 3} | cast with <{1}> -> target 1 is "
           "creature; tap target 1; if always {you: gain life 3}\npart of the spell above"},
          {"Counter target noncreature spell unless its controller pays {2}.",
           "cast -> target 1 is (not creature, in stack); controller of target 1 may pay <{2}> or else {counter spell "
           "target 1}"},
          {"Look at the top three cards of your library. Put one of them into your hand and the rest on the bottom of "
           "your library in any order.",
           "cast -> nothing; you: gain card 1; nothing"},
          {"Draw a card. If this spell was cast from a graveyard, you gain 1 life.\nFlashback {G}",
           "cast -> you: draw 1; if never {you: gain life 1} | in graveyard: cast for <{G}> -> you: draw 1; if always "
           "{you: gain life 1}\npart of the spell above"},
          {"Tap target creature.\nQuillstorm",
           "cast -> [unread] | cast for <nothing> -> [unread]\npart of the spell above"},
          {"Tap target creature.\nThe tide turns.", "cast -> target 1 is creature; [unread]\npart of the spell above"},
          {"Kicker {1}\nDraw a card. If this spell was kicked, tap target creature.",
           "cast -> target 1 is 0 to 0 of creature; you: draw 1; if never {tap target 1} | cast with <{1}> -> target 1 "
           "is creature; you: draw 1; if always {tap target 1}\npart of the spell above"},
          {"Return target creature to its owner's hand. If it's attacking, you may exile it instead.",
           "cast -> target 1 is creature; if there is (target 1, attacking) {you may {exile target 1} or else {return "
           "to hand target 1}} or else {return to hand target 1}"},
          {"Draw a card.\nFlashback {2}{G}",
           "cast -> you: draw 1 | in graveyard: cast for <{2}{G}> -> you: draw 1\npart of the spell above"},
          {"You may sacrifice a Forest rather than pay this spell's mana cost.\nDraw a card.",
           "cast for <nothing> -> [unread]\ncast -> you: draw 1"},
      },
      "Instant");
}

TEST(Meaning, KeepsTheHeadOfALineThatIsNotUnderstood) {
  expect_meanings({
      {"When this creature enters, the tide turns.", "when this enters -> [unread]"},
      {"Whenever this creature attacks, if you control an Elf, the tide turns.",
       "if there is (elf, controlled by you): when this attacks -> [unread]"},
      {"Whenever this creature attacks, blocks, or is sung to, you gain 1 life.",
       "when anything attacks or anything blocks -> [unread]"},
      {"Whenever you roll a die, you gain 1 life.", "when never -> [unread]"},
      {"When you control no Islands, sacrifice this creature.",
       "if not: there is (island, controlled by you): when always -> [unread]"},
      {"When the tide turns, you gain 1 life.", "when always -> [unread]"},
      {"{2}{S}, {T}, Sing a song: Target land becomes a song. Activate only as a sorcery.",
       "as a sorcery: pay <{3}, {T}> -> target 1 is land; [unread]"},
      {"{3}, Exile this card from your graveyard: The tide turns.", "in graveyard: pay <{3}, exile this> -> [unread]"},
      {"{2}: You gain 1 life. Any player may activate this ability.", "when always -> [unread]"},
      {"Other Elves you control have quillstorm.",
       "if there is (not this, elf, controlled by you): when always -> [unread]"},
      {"Other Elves have quillstorm and Goblins get -1/-1.", "when always -> [unread]"},
      {"This creature has flying as long as you've cast an instant spell this turn.",
       "if [spells cast this turn by you] >= 1: when always -> [unread]"},
      {"If you would draw a card, the tide turns instead.", "when anything draws -> [unread]"},
      {"When this creature enters, exile target creature until this creature leaves the battlefield.",
       "when this enters -> target 1 is creature; exile while self remains target 1 | when this leaves -> [unread]"},
      {"Quillstorm 2", "when always -> [unread] | cast for <nothing> -> [unread]"},
  });
}

TEST(Meaning, DoesNotGuessWhatAPronounOrADurationIsOf) {
  expect_meanings({
      {"Whenever this creature deals damage to a creature, exile it.",
       "when this deals damage to creature -> [unread]"},
      {"Whenever you cast a spell that targets this creature, it gets +1/+1 until end of turn.",
       "when its controller casts (in stack, targets this) -> [unread]"},
      {"Whenever a creature dies, create a Treasure token and exile that card.", "when creature dies -> [unread]"},
      {"Whenever this creature attacks, it gets +1/+1 and target creature gains flying until end of turn.",
       "when this attacks -> target 1 is creature; [unread]"},
      {"Whenever this creature attacks, it deals X damage to any target.", "when this attacks -> [unread]"},
      {"Whenever this creature attacks, draw a card. If it's a land, you gain 1 life.",
       "when this attacks -> [unread]"},
      {"Whenever this creature attacks, Suspected creatures get +1/+1 until end of turn.",
       "when this attacks -> [unread]"},
      {"Whenever this creature attacks, tap target creature if you control no other creatures.",
       "when this attacks -> [unread]"},
  });
}

}  // namespace
}  // namespace maximin::cards
