#include "maximin/combat/table.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace maximin::combat {
namespace {

auto fields_but_card(const Piece& p) {
  return std::tie(p.body, p.power_shown, p.toughness_shown, p.variable_power, p.variable_toughness, p.colors_known,
                  p.token, p.face_down, p.animated, p.counters, p.attached, p.opponents, p.attacks, p.band, p.fading);
}

std::vector<Piece> pieces_of(std::vector<Creature>&& side) {
  std::vector<Piece> pieces;
  pieces.reserve(side.size());
  for (Creature& creature : side) pieces.push_back({.body = std::move(creature)});
  return pieces;
}

}  // namespace

bool operator==(const Piece& a, const Piece& b) {
  return fields_but_card(a) == fields_but_card(b) && (a.card == b.card || (a.card && b.card && *a.card == *b.card));
}

Piece piece_of(std::shared_ptr<const Card> card) {
  Piece piece{.body = card->creature,
              .variable_power = card->variable_power,
              .variable_toughness = card->variable_toughness,
              .colors_known = card->colors_known,
              .token = card->token};
  piece.card = std::move(card);
  return piece;
}

Table table_of(Board board) {
  return {.attacker = {.creatures = pieces_of(std::move(board.attackers)), .exalted = board.exalted},
          .defender = {.creatures = pieces_of(std::move(board.defenders)),
                       .life = board.life,
                       .poison = board.poison,
                       .lands = std::move(board.lands)},
          .weights = board.weights,
          .life_floor = board.life_floor,
          .goal = Goal::score};
}

std::vector<const Piece*> by_index(const std::vector<Piece>& pieces) {
  std::vector<const Piece*> result;
  for (const Piece& entry : pieces) result.insert(result.end(), std::max(entry.body.count, 0), &entry);
  return result;
}

}  // namespace maximin::combat
