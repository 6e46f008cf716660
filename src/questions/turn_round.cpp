#include <algorithm>
#include <utility>

#include "maximin/questions/board.hpp"

namespace maximin::questions {
namespace {

using combat::Piece;

/// Moves the pieces of `from` for which `leaves(piece)` holds to the end of `to`. It asks once for each, in order.
template <class Test>
void move_pieces(std::vector<Piece>& from, std::vector<Piece>& to, Test leaves) {
  std::vector<Piece> staying;
  for (Piece& piece : from) (leaves(piece) ? to : staying).push_back(std::move(piece));
  from = std::move(staying);
}

/// Takes from `seat` all that is about the combat that it was in.
void leave_combat(combat::Seat& seat) {
  move_pieces(seat.permanents, seat.creatures, has_numbers);
  for (Piece& piece : seat.creatures) {
    piece.attacks.reset();
    piece.band.reset();
    piece.body.target = {};
    piece.body.can_block.reset();
    piece.body.must_block.clear();
  }
}

/// Declares the largest attack on `table`, which stands before it. Equal creatures go or stay together.
void attack_with_all(combat::Table& table) {
  const bool strict = std::exchange(table.strict, false);
  const combat::Attack attack = largest_attack(table);
  int first = 0;
  move_pieces(table.attacker.creatures, table.attacker.permanents, [&](const Piece& piece) {
    return std::ranges::count(attack, std::exchange(first, first + piece.body.count)) == 0;
  });
  table.strict = strict;
  table.moment = combat::Moment::attackers_declared;
}

}  // namespace

void turn_round(CombatQuestions& asked, combat::Side asker) {
  combat::Table& table = asked.table;
  const bool keeps_asker = asks_attack(table.moment) != (asker == combat::Side::attackers);
  std::swap(table.attacker, table.defender);
  leave_combat(table.attacker);
  leave_combat(table.defender);
  table.life_floor.reset();
  table.moment = combat::Moment::before_attack;
  if (!keeps_asker) {
    table.seat(asker).may_have.clear();
    asked.sets.clear();
  }
  if (asker == combat::Side::defenders) attack_with_all(table);
}

}  // namespace maximin::questions
