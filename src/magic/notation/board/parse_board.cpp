#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "board/plain_board.hpp"
#include "entry/draft.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/ability_table.hpp"
#include "maximin/internal/card_lookup.hpp"
#include "maximin/internal/spelling.hpp"
#include "vocabulary/stock_cards.hpp"
#include "vocabulary/words.hpp"

namespace maximin::combat {
namespace {

[[noreturn]] void refuse_on_board(std::string_view what) {
  throw InputError(fmt::format("{} has no place among plain creatures; read the text with parse_table", what), {1, 1});
}

/// Its numbers and keywords with its counters added.
Creature finished_creature(const Piece& piece) {
  Creature creature = piece.body;
  if (!piece.attached.empty() || piece.band || piece.attacks || (piece.face_down && piece.card)) {
    refuse_on_board(quoted_excerpt(to_string(piece)));
  }
  if ((piece.variable_power && !piece.power_shown) || (piece.variable_toughness && !piece.toughness_shown)) {
    throw InputError(
        fmt::format("{} has * for its {}; give its numbers as they are now, as in {}", quoted_excerpt(creature.name),
                    piece.variable_power ? "power" : "toughness", quoted_excerpt(creature.name + " 3/4")),
        {1, 1});
  }
  const notation::Size change = notation::counters_change(piece);
  if (!piece.power_shown) creature.power += change.power;
  if (!piece.toughness_shown) creature.toughness += change.toughness;
  for (const Counters& counters : piece.counters) {
    if (counters.name.starts_with('+') || counters.name.starts_with('-')) continue;
    const std::optional<AbilityMatch> match = match_ability(counters.name);
    if (!match) refuse_on_board(fmt::format("a {} counter", quoted_excerpt(counters.name)));
    if (counters.count > 0) creature.abilities.push_back(match->ability);
  }
  return creature;
}

/// The types of the seat's lands. Anything else beside its creatures is refused.
std::vector<std::string> land_types_of(const Seat& seat) {
  std::vector<std::string> types = seat.lands;
  for (const std::vector<Piece>* list : {&seat.hand, &seat.graveyard, &seat.may_have}) {
    if (!list->empty()) refuse_on_board(quoted_excerpt(to_string(list->front())));
  }
  for (const Piece& piece : seat.permanents) {
    if (!piece.card || !notation::has_type(*piece.card, "basic")) refuse_on_board(quoted_excerpt(to_string(piece)));
    std::ranges::copy_if(piece.body.types, std::back_inserter(types),
                         [](const std::string& type) { return notation::land_type(type).has_value(); });
  }
  return types;
}

}  // namespace

ParsedBoard parse_board(std::string_view text, CardSource* cards, Side asker) {
  if (std::optional<Board> board = notation::read_plain_board(text)) return {std::move(*board)};
  const ParsedTable read = parse_table(text, cards, asker);
  const Table& table = read.table;
  if (read.block || read.attack) refuse_on_board("a move");
  if (table.turns || table.goal || table.moment == Moment::after_attack_triggers || table.defender.exalted != 0 ||
      !read.may_have_sets.empty()) {
    refuse_on_board("a setting of this text");
  }
  // In a block they cannot matter, but in the swing back they would.
  if ((!land_types_of(table.attacker).empty() || table.attacker.poison != 0) && asker == Side::attackers) {
    refuse_on_board("the attacker's poison or land");
  }
  ParsedBoard parsed{{.life = table.defender.life,
                      .poison = table.defender.poison,
                      .lands = land_types_of(table.defender),
                      .exalted = table.attacker.exalted,
                      .weights = table.weights,
                      .life_floor = table.life_floor},
                     table.attacker.life};
  for (const Side side : {Side::attackers, Side::defenders}) {
    for (const Piece& piece : table.seat(side).creatures) {
      (side == Side::attackers ? parsed.board.attackers : parsed.board.defenders).push_back(finished_creature(piece));
      if (piece.card) add_notes(*piece.card, parsed.notes);
    }
  }
  return parsed;
}

}  // namespace maximin::combat
