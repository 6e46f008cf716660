#pragma once

#include <cstdint>
#include <vector>

#include "maximin/combat/creature.hpp"
#include "maximin/search/verify.hpp"

namespace maximin::bench::games {

struct DeckCard {
  enum class Kind : std::uint8_t {
    land,
    creature,
    /// An instant: a creature gets `bonus` until the end of the turn.
    trick,
    /// An instant: destroys a creature whose toughness is at most `reach`.
    removal,
  };

  Kind kind = Kind::land;
  int cost = 0;
  combat::Creature creature{};
  combat::Bonus bonus{};
  int reach = 0;
};

/// Forty made-up cards as in a Limited deck, shuffled: 17 lands, 17 creatures, 3 tricks and 3 removal spells.
[[nodiscard]] std::vector<DeckCard> deal_deck(search::Random& random);

}  // namespace maximin::bench::games
