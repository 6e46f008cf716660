#include "maximin/internal/lowering.hpp"

#include <algorithm>

#include "maximin/combat/plan.hpp"

namespace maximin::combat {
namespace {

bool is_plain(const Piece& piece) {
  return (!piece.card || piece.card->is_creature) && piece.counters.empty() && piece.attached.empty() && !piece.band &&
         !piece.attacks && !piece.face_down;
}

std::optional<std::vector<Creature>> bodies(const Seat& seat) {
  if (!std::ranges::all_of(seat.creatures, is_plain) || !seat.permanents.empty() || !seat.hand.empty()) return {};
  std::vector<Creature> side;
  side.reserve(seat.creatures.size());
  for (const Piece& piece : seat.creatures) side.push_back(piece.body);
  return side;
}

}  // namespace

std::optional<Board> lower_block(const Table& table) {
  if (auto unread = unread_lines(table); table.strict && !unread.empty()) throw UnreadText(std::move(unread));
  auto attackers = bodies(table.attacker);
  auto defenders = bodies(table.defender);
  if (!attackers || !defenders) return {};
  return Board{std::move(*attackers), std::move(*defenders),  table.defender.life, table.defender.poison,
               table.defender.lands,  table.attacker.exalted, table.weights,       table.life_floor};
}

std::optional<AttackBoard> lower_race(const Table& table, int turns) {
  std::optional<Board> board = lower_block(table);
  if (!board) return {};
  AttackBoard race = before_attack(std::move(*board), table.attacker.life);
  race.turns = turns;
  race.defender_exalted = table.defender.exalted;
  race.attacker_poison = table.attacker.poison;
  race.attacker_lands = table.attacker.lands;
  return race;
}

}  // namespace maximin::combat
