#pragma once

#include <span>

#include "position/pieces.hpp"

/// Hands and graveyards.
namespace maximin::arena {

/// Puts in the hand of `seat` those of `cards` that could change the combat, or the attack that answers it: what can be
/// played at the speed of an instant and, `with_creatures`, a creature to cast afterwards. The rest of `hand_size` are
/// counted. The seat's permanents must be there already.
void fill_hand(combat::Seat& seat, std::span<const Object> cards, int hand_size, bool with_creatures,
               CardFinder& finder, Doubt& doubt);

/// Fills both graveyards with the cards that can be used from there, or with all if a card speaks of graveyards. As in
/// the hand, a sorcery is only counted.
void fill_graveyards(combat::Table& table, const Player& attacker, const Player& defender, CardFinder& finder);

}  // namespace maximin::arena
