#include "tables.hpp"

// Lines that let a card be played, or keep it from being played. Each is played, or refuses the question.
namespace maximin::combat {
namespace {

using namespace kit;

const std::string burn = "~ deals 5 damage to target player.";

Piece enchantment(const std::string& text) { return card("Enchantment", text); }

/// What a lone attacker of power 1 and all else in `seat` can take from a player who has no blocker.
int damage_with(Seat seat, const std::string& text = "", Seat defender = {}) {
  seat.creatures.push_back(creature(1, 1, text));
  Table table = block_table(std::move(seat), std::move(defender), 50);
  table.weights.card = table.weights.token = {};
  return 50 - static_cast<int>(*tell_block(table, {}).after.life);
}

bool wins_this_turn(Seat seat, int life) {
  return solve_attack(attack_table(std::move(seat), {}, life)).forecast.outcome == Outcome::win;
}

TEST(Casting, AnUnreadWayToPlayACardRefuses) {
  const Piece mountains = lands(2, "Mountain");
  const auto refuses = [](const Seat& seat, const std::string& text = "") {
    EXPECT_THROW(damage_with(seat, text), UnreadText) << text << seat.hand.at(0).card->effects.at(0).text;
  };
  refuses(
      {.permanents = {mountains},
       .hand = {instant("{6}", "You may sacrifice two Mountains rather than pay this spell's mana cost.\n" + burn)}});
  for (const std::string line : {"You may cast this spell as though it had flash if you pay {1} more to cast it.",
                                 "You may cast this spell as though it had flash if you control an attacking creature.",
                                 "If you control two lands, you may cast this spell as though it had flash.",
                                 "This spell has flash as long as you control a Mountain."}) {
    refuses({.permanents = {mountains}, .hand = {card("Sorcery", (line + "\n").append(burn))}});
  }
  refuses({.permanents = {mountains}, .hand = {card("Sorcery", burn + "\nMadness {R}", "{6}")}},
          "Discard a card: ~ gets +1/+0 until end of turn.");
  refuses({.hand = {instant("{6}", burn)}}, "You may pay {0} rather than pay the mana cost for spells you cast.");
  const Piece spent = instant("{1}", burn);
  EXPECT_THROW(damage_with({.permanents = {mountains}, .graveyard = {spent}},
                           "Each instant card in your graveyard has flashback {1}."),
               UnreadText);
  const Piece returning = instant(
      "{1}", burn + "\nYou may cast this card from your graveyard by paying 2 life rather than paying its mana cost.");
  EXPECT_THROW(damage_with({.permanents = {enchantment("")}, .graveyard = {returning}}), UnreadText);
}

TEST(Casting, AnUnreadLineAboutSpellsWaitsForOneThatItCanTouch) {
  const Piece totem = card(
      "Artifact",
      "As this artifact enters, choose a creature type.\nSpells you cast of the chosen type cost {1} less to cast.");
  EXPECT_EQ(damage_with({.permanents = {totem, lands(1, "Mountain")}, .hand = {instant("{1}", burn)}}), 6);
  EXPECT_THROW(damage_with({.permanents = {totem}, .hand = {card("Kindred Instant — Elf", burn)}}), UnreadText);
}

TEST(Casting, ALandMoreMayBePlayed) {
  const auto wins_beside = [](const std::string& text) {
    return wins_this_turn({.creatures = {creature(1, 1, text)}, .hand = {lands(2, "Mountain"), instant("{2}", burn)}},
                          6);
  };
  EXPECT_TRUE(wins_beside("You may play an additional land on each of your turns."));
  EXPECT_FALSE(wins_beside(""));
  const Piece tiller = creature(1, 1, "You may play lands from your graveyard.");
  EXPECT_THROW(wins_this_turn({.creatures = {tiller}, .graveyard = {lands(1, "Forest")}}, 6), UnreadText);
  const Piece watcher = creature(1, 1, "Whenever you play a land, the tide turns.");
  EXPECT_THROW(wins_this_turn({.creatures = {watcher}, .hand = {lands(1, "Forest")}}, 6), UnreadText);
}

TEST(Casting, ARoomMayBeUnlocked) {
  const Piece room = card("Enchantment — Room", "When you unlock this door, the tide turns.");
  EXPECT_THROW(wins_this_turn({.creatures = {creature(1, 1)}, .permanents = {lands(1, "Forest")}, .hand = {room}}, 6),
               UnreadText);
  EXPECT_EQ(damage_with({.permanents = {room, lands(1, "Forest")}}), 1);
}

TEST(Casting, SpellsAreForbiddenAndTaxed) {
  const auto damage_against = [](const std::string& text) {
    return damage_with({.permanents = {lands(3, "Mountain")}, .hand = {times(3, instant("{1}", burn))}}, "",
                       {.permanents = {enchantment(text)}});
  };
  EXPECT_EQ(damage_against("Creature spells cost {1} more to cast."), 16);
  EXPECT_EQ(damage_against("Noncreature spells cost {1} more to cast."), 6);
  EXPECT_EQ(damage_against("Each player can't cast more than one spell each turn."), 6);
  EXPECT_EQ(damage_against("Your opponents can't cast noncreature spells."), 1);
}

TEST(Casting, SneakCastsInCombat) {
  const Piece ninja =
      piece_of(own_card({.name = "Shade", .power = "4", .toughness = "1", .mana_cost = "{5}", .text = "Sneak {1}"}));
  EXPECT_EQ(damage_with({.permanents = {lands(1, "Swamp")}, .hand = {ninja}}), 4);
  EXPECT_EQ(damage_with({.permanents = {lands(1, "Swamp")},
                         .hand = {card("Sorcery", "Sneak {1}\nEach opponent loses 50 life.", "{5}")}}),
            50);
}

TEST(Casting, ManaKeepsItsLimitsInThePool) {
  const auto damage_if_for = [](const std::string& spells) {
    const Piece prism = card("Artifact", "{1}, {T}: Add {U}. Spend this mana only to cast " + spells + " spells.");
    return damage_with({.permanents = {prism, lands(1, "Forest")}, .hand = {instant("{U}", burn)}});
  };
  EXPECT_EQ(damage_if_for("instant"), 6);
  EXPECT_EQ(damage_if_for("creature"), 1);
}

TEST(Casting, UnreadManaRefusesOnlyIfItCanBeSpent) {
  const Piece haven = card("Land", "{T}: Add one mana of the chosen color.");
  EXPECT_EQ(damage_with({.permanents = {haven}, .hand = {instant("{2}", burn)}}), 1);
  EXPECT_THROW(damage_with({.permanents = {haven}, .hand = {instant("{U}", burn)}}), UnreadText);
}

TEST(Casting, ASourceMayGiveMoreMana) {
  const Seat seat{.permanents = {lands(1, "Forest")}, .hand = {instant("{2}", burn)}};
  EXPECT_EQ(damage_with(seat, "Whenever you tap a land for mana, add an additional {G}."), 6);
  EXPECT_EQ(damage_with(seat, "Whenever you tap a creature for mana, add an additional {G}."), 1);
  const std::string add = "Whenever ~ attacks, add {R}.";
  const Seat late{.hand = {instant("{R}", "Cast this spell only during the end of combat step.\n" + burn)}};
  EXPECT_EQ(damage_with(late, add), 1);
  EXPECT_EQ(damage_with(late, add + " Until end of turn, you don't lose this mana as steps and phases end."), 6);
}

TEST(Casting, TheManaSpentIsCounted) {
  const auto damage_for = [](const std::string& cost) {
    return damage_with({.permanents = {lands(2, "Island")}, .hand = {instant(cost, "Scry 1.")}}, "Increment");
  };
  EXPECT_EQ(damage_for("{1}"), 1);
  EXPECT_EQ(damage_for("{2}"), 2);
}

TEST(Casting, AnAbilityMayCostLess) {
  const std::string text =
      "{3}: ~ gets +2/+0 until end of turn. This ability costs {1} less to activate for each Forest you control.";
  EXPECT_EQ(damage_with({.permanents = {lands(2, "Forest")}}, text), 5);
  Piece hero = piece_of(own_card({.power = "1",
                                  .toughness = "1",
                                  .mana_cost = "{1}{G}",
                                  .text = "Haste\nPower-up — {2}{G}: Put two +1/+1 counters on ~."}));
  EXPECT_EQ(damage_with({.creatures = {hero}, .permanents = {lands(1, "Island")}}), 2);
  hero.body.summoning_sick = true;
  EXPECT_EQ(damage_with({.creatures = {hero}, .permanents = {lands(1, "Island")}}), 4);
}

TEST(Casting, CyclingTriggersAndOtherDiscardsDoNot) {
  const Piece cycler = card("Artifact", "Cycling {1}\nWhen you cycle this card, each opponent loses 3 life.");
  EXPECT_EQ(damage_with({.permanents = {lands(1, "Swamp")}, .hand = {cycler}}), 4);
  EXPECT_EQ(damage_with({.hand = {cycler}, .graveyard = {cycler}, .unknown_cards = 1}, "Discard a card: Scry 1."), 1);
}

TEST(Casting, ACardIsExiledInPlaceOfAGraveyard) {
  const Seat seat{.permanents = {lands(2, "Mountain")}, .hand = {instant("{1}", burn + "\nFlashback {1}")}};
  EXPECT_EQ(damage_with(seat), 11);
  EXPECT_EQ(damage_with({.permanents = seat.permanents, .graveyard = seat.hand}), 6);
  EXPECT_EQ(damage_with(seat, "If a card or token would be put into a graveyard from anywhere, exile it instead."), 6);
  EXPECT_EQ(damage_with(seat, "~ gets +2/+0 as long as a card left your graveyard this turn."), 13);
}

TEST(Casting, ALandThatIsFoundHasNoKnownType) {
  const std::string search = "{T}, Sacrifice ~: Search your library for a basic land card, put it onto the battlefield";
  const Piece wilds = card("Land", search + " tapped, then shuffle.");
  EXPECT_EQ(damage_with({.permanents = {wilds}, .hand = {instant("{1}", burn)}},
                        "Whenever a land you control enters, ~ gets +2/+2 until end of turn."),
            3);
  EXPECT_THROW(damage_with({.permanents = {wilds}}, "~ gets +1/+1 for each Forest you control."), UnreadText);
  EXPECT_THROW(damage_with({.permanents = {card("Land", search + ", then shuffle.")}, .hand = {instant("{R}", burn)}}),
               UnreadText);
}

TEST(Casting, OnceBlocksAreDueTheAttackerHasPassed) {
  Table table =
      block_table({.creatures = {creature(3, 3)}, .permanents = {card("Artifact", "{T}: Tap target creature.")}},
                  {.creatures = {creature(0, 4)}}, 3);
  EXPECT_EQ(solve_block(table).survives, false);
  table.moment = Moment::after_attack_triggers;
  EXPECT_EQ(solve_block(table).survives, true);
}

}  // namespace
}  // namespace maximin::combat
