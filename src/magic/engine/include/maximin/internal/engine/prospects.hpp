#pragma once

#include <vector>

#include "maximin/internal/engine/possibilities.hpp"

namespace maximin::combat::engine {

/// All that may happen from a state within the turns to be played, and some that cannot. What is not here is harmless:
/// an ability that no one can pay for, or an entering trigger when nothing can enter.
struct Prospects {
  Possibilities may;
  std::vector<Live> abilities{};
  /// Who may cast or activate something, mana abilities apart; and whether any of it is at the speed of a sorcery.
  SetOf<Side> players_with_plays{};
  bool has_sorceries = false;
};

/// The players in `passive` are taken to cast and activate nothing. O(abilities^2 x objects) at worst.
[[nodiscard]] Prospects prospects_of(const Reader& reader, SetOf<Side> passive = {});

}  // namespace maximin::combat::engine
