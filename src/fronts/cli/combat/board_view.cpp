#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "board.hpp"
#include "layout.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/terminal.hpp"
#include "maximin/questions/board.hpp"

namespace maximin::cli {
namespace {

using combat::Creature;
using combat::Piece;

void add_player_settings(const combat::Table& table, std::vector<std::string>& settings) {
  const combat::Seat& defender = table.defender;
  const combat::Seat& attacker = table.attacker;
  const auto lands = [](const combat::Seat& seat) { return printable(listed(seat.lands, " and ")); };
  if (defender.life) settings.push_back(fmt::format("defender at {} life", *defender.life));
  if (attacker.life) settings.push_back(fmt::format("attacker at {} life", *attacker.life));
  if (defender.poison != 0) settings.push_back(fmt::format("{} poison", defender.poison));
  if (attacker.poison != 0) settings.push_back(fmt::format("attacker at {} poison", attacker.poison));
  if (table.life_floor) settings.push_back(fmt::format("life floor {}", *table.life_floor));
  if (!defender.lands.empty()) settings.push_back("lands " + lands(defender));
  if (!attacker.lands.empty()) settings.push_back("attacker's lands " + lands(attacker));
  if (attacker.exalted != 0) settings.push_back(fmt::format("exalted {}", attacker.exalted));
  if (defender.exalted != 0) settings.push_back(fmt::format("defender's exalted {}", defender.exalted));
  for (const auto& [whose, seat] : {std::pair("attacker", &attacker), std::pair("defender", &defender)}) {
    for (const combat::Counters& some : seat->counters) {
      settings.push_back(fmt::format("{} has {} {}", whose, some.count, printable(some.name)));
    }
    if (seat->unknown_cards) {
      settings.push_back(fmt::format("{} holds {}", whose, counted(*seat->unknown_cards, "unknown card")));
    }
  }
}

std::vector<std::string> stated_settings(const combat::Table& table) {
  std::vector<std::string> settings;
  add_player_settings(table, settings);
  const auto add_weight = [&](std::string_view name, Points combat::Weights::*weight) {
    if (table.weights.*weight == combat::Weights().*weight) return;
    settings.push_back(fmt::format("{} weight {}", name, to_string(table.weights.*weight)));
  };
  add_weight("life", &combat::Weights::life);
  add_weight("poison", &combat::Weights::poison);
  add_weight("loyalty", &combat::Weights::loyalty);
  add_weight("counter", &combat::Weights::counter);
  add_weight("card", &combat::Weights::card);
  add_weight("token", &combat::Weights::token);
  if (table.turns.value_or(1) != 1) settings.push_back(fmt::format("{} turns", *table.turns));
  if (goal_of(table) == combat::Goal::win) settings.emplace_back("playing to win");
  if (table.moment == combat::Moment::after_attack_triggers) settings.emplace_back("after the attack triggers");
  if (table.moment == combat::Moment::declaring_attackers) settings.emplace_back("after the beginning of combat");
  return settings;
}

/// What its present numbers and keywords do not tell of a piece.
std::vector<std::string> remarks_on(const Piece& piece, const Creature& now, const combat::Table& table) {
  std::vector<std::string> remarks;
  if (const auto printed = questions::printed_numbers(piece);
      printed && (printed->power != now.power || printed->toughness != now.toughness)) {
    remarks.push_back(fmt::format("printed {}/{}", printed->power, printed->toughness));
  }
  if (piece.face_down) remarks.emplace_back("face down");
  for (const combat::Counters& some : piece.counters) {
    remarks.push_back(counted(some.count, printable(some.name) + " counter"));
  }
  for (const Piece& attached : piece.attached) {
    remarks.push_back(
        fmt::format("with {}{}", attached.opponents ? "the opponent's " : "", labels(std::vector{attached}).at(0)));
  }
  if (piece.attacks) remarks.push_back("attacks " + labels(table.defender.permanents).at(*piece.attacks));
  if (piece.band) remarks.push_back(fmt::format("band {}", *piece.band));
  if (!piece.card && piece.token) remarks.emplace_back("token");
  return remarks;
}

/// A card goes by its name, and by its colours and types only where they are not the printed ones.
std::string card_in_words(const Piece& piece, const Creature* now) {
  std::string text = piece.body.count == 1 ? "" : fmt::format("{}x ", piece.body.count);
  text += printable(piece.body.name);
  if (now == nullptr || !questions::has_numbers(piece)) return piece.body.tapped ? text + " (tapped)" : text;
  Creature shown = *now;
  shown.name.clear();
  shown.count = 1;
  if (shown.colors == piece.card->creature.colors) shown.colors = combat::Colors::none;
  if (std::ranges::is_permutation(shown.types, piece.card->creature.types)) shown.types.clear();
  return text + (piece.body.name.empty() ? "" : " ") + to_string(shown);
}

std::string entry_in_words(const Piece& piece, const Creature* now, const combat::Table& table) {
  const std::string text = piece.card ? card_in_words(piece, now) : to_string(now != nullptr ? *now : piece.body);
  const std::vector<std::string> remarks = remarks_on(piece, now != nullptr ? *now : piece.body, table);
  return remarks.empty() ? text : fmt::format("{} [{}]", text, joined(remarks, "; "));
}

std::vector<std::string> entries_of(const std::vector<Piece>& pieces, const std::vector<Creature>* now,
                                    const combat::Table& table) {
  std::vector<std::string> entries;
  entries.reserve(pieces.size());
  for (const Piece& piece : pieces) {
    entries.push_back(entry_in_words(piece, now != nullptr ? &now->at(entries.size()) : nullptr, table));
  }
  return entries;
}

/// Breaks lines between entries only. Prints nothing if there are none.
void print_entries(std::string_view label, const std::vector<std::string>& entries) {
  constexpr std::size_t room = 88;
  std::string line;
  for (const std::string& entry : entries) {
    if (!line.empty() && display_width(line) + display_width(entry) + 2 > room) {
      print_labelled(std::exchange(label, ""), std::exchange(line, "") + ",");
    }
    line.append(line.empty() ? "" : ", ").append(entry);
  }
  if (!entries.empty()) print_labelled(label, line);
}

void print_seat(std::string_view label, combat::Side side, const questions::CombatQuestions& asked) {
  const combat::Table& table = asked.table;
  const combat::Seat& seat = table.seat(side);
  const combat::Present now = present(table, side);
  if (seat.creatures.empty()) print_labelled(label, "nothing");
  print_entries(label, entries_of(seat.creatures, &now.creatures, table));
  print_entries("  also", entries_of(seat.permanents, &now.permanents, table));
  print_entries("  in hand", entries_of(seat.hand, nullptr, table));
  print_entries("  in grave", entries_of(seat.graveyard, nullptr, table));
  std::vector<std::string> tricks = entries_of(seat.may_have, nullptr, table);
  if (side == questions::opponent_at(table.moment)) {
    for (const questions::TrickSet& set : asked.sets) tricks.push_back("set:" + printable(set.code));
  }
  print_entries("  may have", tricks);
}

}  // namespace

void print_board(const questions::CombatQuestions& asked, const std::vector<combat::CardNote>& unread) {
  print_seat("Attackers", combat::Side::attackers, asked);
  print_seat("Defenders", combat::Side::defenders, asked);
  print_entries("With", stated_settings(asked.table));
  if (unread.empty()) return;
  print_heading("Not modelled");
  for (const combat::CardNote& note : unread) {
    print_line(fmt::format("  {}: {}", styled(Style::yellow, printable(note.card)), printable(note.text)));
    if (!note.hint.empty()) print_line(styled(Style::dim, "    Hint: " + printable(note.hint)));
  }
}

}  // namespace maximin::cli
