#pragma once

#include <compare>
#include <optional>
#include <string>
#include <vector>

#include "maximin/combat/creature.hpp"
#include "maximin/points.hpp"

namespace maximin::combat {

/// The most poison counters that a player survives.
inline constexpr int max_poison = 9;
inline constexpr int lethal_poison = max_poison + 1;
inline constexpr int lethal_commander_damage = 21;

/// The price of one point of each, from 0 to `max_weight`.
struct Weights {
  Points life = Points::from_thousandths(500);
  Points poison = Points::whole(1);
  Points loyalty = Points::whole(1);
  /// What a +1/+1 or a shield counter adds to a creature's value, and a -1/-1 counter takes from it.
  Points counter = Points::whole(2);
  /// A card drawn, discarded or cast; a card that is no creature and leaves the battlefield.
  Points card = Points::whole(3);
  /// A token that is no creature, such as a Treasure. A creature token is worth its power and toughness.
  Points token = Points::whole(1);

  friend bool operator==(const Weights&, const Weights&) = default;
};

/// A combat in which the attackers are declared and the blockers are not. Either side may be empty.
struct Board {
  std::vector<Creature> attackers{};
  std::vector<Creature> defenders{};
  /// The defending player's; unlimited unless set.
  std::optional<int> life{};
  /// The defending player's poison counters, 0 to `max_poison`.
  int poison = 0;
  /// The defending player's land types, such as `swamp`.
  std::vector<std::string> lands{};
  /// Instances of exalted on the attacking player's permanents that are not attacking.
  int exalted = 0;
  Weights weights{};
  /// If some surviving block keeps life above this, from the start and at every check, only such blocks count.
  std::optional<int> life_floor{};

  friend bool operator==(const Board&, const Board&) = default;
};

/// One defender blocking one attacker, by index.
struct Pairing {
  int defender = 0;
  int attacker = 0;

  friend auto operator<=>(const Pairing&, const Pairing&) = default;
};

/// A declaration of blockers. In answers it is ascending.
using Block = std::vector<Pairing>;

/// Throws `InputError`, naming the field as in `defenders[2].toughness`, unless `board` is consistent and within the
/// limits. Every solver calls it. O(size of the board).
void validate(const Board& board);

}  // namespace maximin::combat
