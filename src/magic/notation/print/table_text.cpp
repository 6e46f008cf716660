#include <fmt/core.h>

#include <algorithm>

#include "maximin/combat/notation.hpp"
#include "print/piece_text.hpp"
#include "scan/characters.hpp"
#include "vocabulary/settings.hpp"

namespace maximin::combat {
namespace {

/// If they are `in_combat`, a card that is no creature says so, or it would be read as any other permanent.
std::string list_text(const std::vector<Piece>& pieces, bool in_combat) {
  std::string text;
  bool after_shown = true;
  for (const Piece& piece : pieces) {
    const std::string entry = to_string(piece);
    // After a comma, "now 4/5" would tell of the entry before.
    notation::append(text, ", ", entry.starts_with("now") && !after_shown ? "1x " + entry : entry);
    if (in_combat && piece.card && !piece.card->is_creature && !piece.animated) text += " (in combat)";
    after_shown = piece.power_shown && piece.toughness_shown;
  }
  return pieces.empty() ? "nothing" : text;
}

/// All but the seat's creatures and life, each part after a semicolon.
std::string seat_text(const Seat& seat, Side side) {
  const std::string_view player = side == Side::attackers ? "attacker" : "defender";
  // Without a player, poison and lands are the defender's, and exalted is the attacker's.
  const std::string_view unless_defender = side == Side::defenders ? "" : "attacker's ";
  std::string text;
  if (seat.poison != 0) text += fmt::format("; {}poison {}", unless_defender, seat.poison);
  if (!seat.lands.empty()) text += fmt::format("; {}lands {}", unless_defender, notation::word_list(seat.lands));
  if (seat.exalted != 0)
    text += fmt::format("; {}exalted {}", side == Side::attackers ? "" : "defender's ", seat.exalted);
  if (seat.unknown_cards) text += fmt::format("; {} has {} cards in hand", player, *seat.unknown_cards);
  for (const Counters& counters : seat.counters) {
    text += fmt::format("; {} has {} {} counters", player, counters.count, notation::in_quotes(counters.name));
  }
  for (std::size_t tally = 0; tally < seat.this_turn.size(); ++tally) {
    if (seat.this_turn.at(tally) == 0) continue;
    text += fmt::format("; {}'s {} this turn: {}", player, notation::tally_names.at(tally), seat.this_turn.at(tally));
  }
  if (!seat.permanents.empty()) text += fmt::format("; {}'s other permanents: {}", player, to_string(seat.permanents));
  if (!seat.hand.empty()) text += fmt::format("; {}'s hand: {}", player, to_string(seat.hand));
  if (!seat.graveyard.empty()) text += fmt::format("; {}'s graveyard: {}", player, to_string(seat.graveyard));
  if (!seat.may_have.empty()) text += fmt::format("; {} may have: {}", player, to_string(seat.may_have));
  return text;
}

/// Without a word on the moment, numbers that an attacker shows might be taken for the result of its triggers.
bool shows_numbers(const Table& table) {
  return std::ranges::any_of(table.attacker.creatures,
                             [](const Piece& piece) { return piece.power_shown || piece.toughness_shown; });
}

std::string settings_text(const Table& table) {
  std::string text;
  if (table.life_floor) text += fmt::format("; life floor {}", *table.life_floor);
  for (const auto& [name, weight] : notation::weight_names) {
    if (table.weights.*weight != Weights().*weight)
      text += fmt::format("; {} weight {}", name, to_string(table.weights.*weight));
  }
  if (table.moment == Moment::declaring_attackers) text += "; after the beginning of combat";
  if (table.moment == Moment::attackers_declared && shows_numbers(table)) text += "; before attack triggers";
  if (table.moment == Moment::after_attack_triggers) text += "; after attack triggers";
  if (table.turns) text += fmt::format("; turns {}", *table.turns);
  if (table.goal) text += table.goal == Goal::win ? "; goal win" : "; goal score";
  if (!table.strict) text += "; not strict";
  return text;
}

}  // namespace

std::string to_string(const std::vector<Piece>& pieces) { return list_text(pieces, false); }

std::string to_string(const std::vector<Creature>& side) {
  std::string text;
  for (const Creature& creature : side) notation::append(text, ", ", to_string(creature));
  return side.empty() ? "nothing" : text;
}

std::string to_string(const Table& table) {
  std::string text = list_text(table.attacker.creatures, true) + " vs " + list_text(table.defender.creatures, true);
  if (table.defender.life) text += fmt::format("; defender at {} life", *table.defender.life);
  if (table.attacker.life) text += fmt::format("; attacker at {} life", *table.attacker.life);
  return text + seat_text(table.defender, Side::defenders) + seat_text(table.attacker, Side::attackers) +
         settings_text(table);
}

std::string to_string(const Board& board, std::optional<int> attacker_life) {
  Table table = table_of(board);
  table.attacker.life = attacker_life;
  table.goal.reset();
  return to_string(table);
}

}  // namespace maximin::combat
