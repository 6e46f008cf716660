#include <string>

#include "maximin/combat/notation.hpp"
#include "maximin/questions/board.hpp"
#include "values.hpp"
#include "writing.hpp"

namespace maximin::json {
namespace {

using combat::Creature;
using combat::Piece;

template <class T>
void write_unless(Writer& out, std::string_view name, const T& value, const T& usual = {}) {
  if (value != usual) out.field(name, value);
}

std::vector<std::string_view> letters_of(combat::Colors colors) {
  std::vector<std::string_view> letters;
  for (std::size_t bit = 0; bit < color_letters.size(); ++bit) {
    if (share_a_color(colors, combat::Colors(1U << bit))) letters.push_back(color_letters.at(bit));
  }
  return letters;
}

std::vector<std::string> keywords_of(const std::vector<combat::Ability>& abilities) {
  std::vector<std::string> keywords;
  keywords.reserve(abilities.size());
  for (const combat::Ability& ability : abilities) keywords.push_back(to_string(ability));
  return keywords;
}

void write_counters(Writer& out, std::string_view name, const std::vector<combat::Counters>& counters) {
  if (counters.empty()) return;
  out.key(name).begin_object();
  for (const combat::Counters& some : counters) out.any_key(some.name).value(some.count);
  out.end_object();
}

/// All but the name and the numbers, where they differ from `usual` or, if `in_full`, from nothing.
void write_traits(Writer& out, const Creature& creature, const Creature& usual, bool in_full) {
  const auto write = [&](std::string_view name, const auto& words, bool differs) {
    if (differs || (in_full && !words.empty())) out.field(name, words);
  };
  write("keywords", keywords_of(creature.abilities), creature.abilities != usual.abilities);
  write_unless(out, "count", creature.count, 1);
  write_unless(out, "damage", creature.damage);
  write_unless(out, "value", creature.value);
  write_unless(out, "tapped", creature.tapped);
  write_unless(out, "summoning_sick", creature.summoning_sick);
  write("colors", letters_of(creature.colors), creature.colors != usual.colors);
  write("types", creature.types, creature.types != usual.types);
  write_unless(out, "commander_damage", creature.commander_damage);
  write_unless(out, "can_block", creature.can_block);
  write_unless(out, "must_block", creature.must_block);
  write_unless(out, "min_blockers", creature.min_blockers, usual.min_blockers);
  write_unless(out, "max_blockers", creature.max_blockers, usual.max_blockers);
  write_unless(out, "block_bonus", std::vector{creature.block_bonus.power, creature.block_bonus.toughness}, {0, 0});
  write_unless(out, "hit_value", creature.hit_value);
  write_unless(out, "target", target_names.at(static_cast<std::size_t>(creature.target)), target_names.front());
}

void write_base(Writer& out, const Piece& piece) {
  const auto write = [&](int number, bool variable) { variable ? out.value("*") : out.value(number); };
  out.key("base").begin_array();
  write(piece.body.power, piece.variable_power);
  write(piece.body.toughness, piece.variable_toughness);
  out.end_array();
}

void write_numbers(Writer& out, const Piece& piece, const Creature* now) {
  const Creature& body = piece.body;
  if (now != nullptr && questions::has_numbers(piece) && now->toughness > 0) {
    out.field("power", now->power).field("toughness", now->toughness);
    if (now->power != body.power || now->toughness != body.toughness) write_base(out, piece);
    return;
  }
  const combat::Card* card = piece.card.get();
  const bool as_card = card != nullptr && piece.variable_power == card->variable_power &&
                       piece.variable_toughness == card->variable_toughness &&
                       (piece.power_shown || body.power == card->creature.power) &&
                       (piece.toughness_shown || body.toughness == card->creature.toughness);
  if (!as_card && !(piece.power_shown && piece.toughness_shown)) write_base(out, piece);
  if (piece.power_shown) out.field("power", body.power);
  if (piece.toughness_shown) out.field("toughness", body.toughness);
}

void write_pieces(Writer& out, std::string_view name, const std::vector<Piece>& pieces,
                  const std::vector<Creature>* now = nullptr) {
  std::size_t entry = 0;
  out.objects(name, pieces, [&](const Piece& piece) { write_piece(out, piece, now ? &now->at(entry++) : nullptr); });
}

void write_seat(Writer& out, const std::string& whose, const combat::Seat& seat, const combat::Present* now) {
  if (!seat.permanents.empty())
    write_pieces(out, whose + "_permanents", seat.permanents, now ? &now->permanents : nullptr);
  if (!seat.hand.empty()) write_pieces(out, whose + "_hand", seat.hand);
  if (!seat.graveyard.empty()) write_pieces(out, whose + "_graveyard", seat.graveyard);
  write_unless(out, whose + "_unknown_cards", seat.unknown_cards);
  write_counters(out, whose + "_counters", seat.counters);
  if (seat.this_turn == decltype(seat.this_turn){}) return;
  out.key(whose + "_this_turn").begin_object();
  for (std::size_t kind = 0; kind < tally_names.size(); ++kind) {
    write_unless(out, tally_names.at(kind), seat.this_turn.at(kind));
  }
  out.end_object();
}

void write_settings(Writer& out, const combat::Table& table) {
  const combat::Weights usual;
  write_unless(out, "life", table.defender.life);
  write_unless(out, "attacker_life", table.attacker.life);
  write_unless(out, "poison", table.defender.poison);
  write_unless(out, "lands", table.defender.lands);
  write_unless(out, "exalted", table.attacker.exalted);
  write_unless(out, "life_weight", table.weights.life, usual.life);
  write_unless(out, "poison_weight", table.weights.poison, usual.poison);
  write_unless(out, "loyalty_weight", table.weights.loyalty, usual.loyalty);
  write_unless(out, "counter_weight", table.weights.counter, usual.counter);
  write_unless(out, "card_weight", table.weights.card, usual.card);
  write_unless(out, "token_weight", table.weights.token, usual.token);
  write_unless(out, "life_floor", table.life_floor);
  write_unless(out, "turns", table.turns);
  write_unless(out, "attacker_poison", table.attacker.poison);
  write_unless(out, "attacker_lands", table.attacker.lands);
  write_unless(out, "defender_exalted", table.defender.exalted);
  if (table.goal) out.field("goal", goal_names.at(static_cast<std::size_t>(*table.goal)));
  write_unless(out, "after_attack_triggers", table.moment == combat::Moment::after_attack_triggers);
  write_unless(out, "after_beginning_of_combat", table.moment == combat::Moment::declaring_attackers);
  write_unless(out, "strict", table.strict, true);
}

/// `attacker` and `defender` are both null, or how those seats stand now.
void write_table(Writer& out, const combat::Table& table, const std::vector<questions::TrickSet>& sets,
                 const combat::Present* attacker, const combat::Present* defender) {
  write_pieces(out, "attackers", table.attacker.creatures, attacker ? &attacker->creatures : nullptr);
  write_pieces(out, "defenders", table.defender.creatures, defender ? &defender->creatures : nullptr);
  write_seat(out, "attacker", table.attacker, attacker);
  write_seat(out, "defender", table.defender, defender);
  write_settings(out, table);
  const std::vector<Piece>& may_have = table.seat(questions::opponent_at(table.moment)).may_have;
  if (may_have.empty() && sets.empty()) return;
  out.key("may_have").begin_array();
  for (const Piece& piece : may_have) {
    write_piece(out.begin_object(), piece);
    out.end_object();
  }
  for (const questions::TrickSet& set : sets) out.value("set:" + set.code);
  out.end_array();
}

}  // namespace

void write_creature(Writer& out, const Creature& creature) {
  write_unless(out, "name", creature.name);
  out.field("power", creature.power).field("toughness", creature.toughness);
  write_traits(out, creature, {}, false);
}

void write_piece(Writer& out, const Piece& piece, const Creature* now) {
  static const Creature blank;
  const combat::Card* card = piece.card.get();
  const Creature& usual = card != nullptr ? card->creature : blank;
  if (card != nullptr) out.field("card", card->spelling.empty() ? usual.name : card->spelling);
  if (piece.body.name != usual.name || (now != nullptr && !usual.name.empty())) out.field("name", piece.body.name);
  write_numbers(out, piece, now);
  write_traits(out, piece.body, usual, now != nullptr);
  write_unless(out, "target", piece.attacks);
  write_counters(out, "counters", piece.counters);
  if (!piece.attached.empty()) write_pieces(out, "attached", piece.attached);
  if (piece.opponents) out.field("controller", "opponent");
  write_unless(out, "band", piece.band);
  write_unless(out, "token", piece.token, card != nullptr && card->token);
  write_unless(out, "face_down", piece.face_down);
  write_unless(out, "animated", piece.animated);
  if (piece.fading == combat::Fading()) return;
  out.key("until_end_of_turn").begin_object().field("power", piece.fading.power);
  out.field("toughness", piece.fading.toughness).field("keywords", keywords_of(piece.fading.abilities)).end_object();
}

void write_request(Writer& out, const combat::Table& table, const std::vector<questions::TrickSet>& sets) {
  out.field("game", asks_attack(table.moment) ? "attack" : "block");
  write_table(out, table, sets, nullptr, nullptr);
}

void write_board(Writer& out, const questions::CombatQuestions& asked) {
  const combat::Present attacker = present(asked.table, combat::Side::attackers);
  const combat::Present defender = present(asked.table, combat::Side::defenders);
  out.key("board").begin_object().field("text", questions::board_text(asked));
  write_table(out, asked.table, asked.sets, &attacker, &defender);
  out.end_object();
}

}  // namespace maximin::json
