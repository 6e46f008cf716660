#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "maximin/combat/creature.hpp"
#include "maximin/combat/terms.hpp"

/// A game of MTG Arena, as its `Player.log` tells it. Players are seats 1 and 2, and those are their ids as objects
/// too. Nothing here can hold a screen name or an account id.
namespace maximin::arena {

/// A card, token, emblem or ability. It gets a new `id` when it moves to another zone.
struct Object {
  enum class Kind : std::uint8_t {
    card,
    token,
    emblem,
    ability,
    /// An Adventure, an Omen or one half of a split card, beside its `parent`.
    half,
    other,
  };

  int id = 0;
  Kind kind = Kind::other;
  /// Arena ids of cards: its own, that of its other face, and that of the card that made it.
  int card = 0;
  int other_face = 0;
  int maker = 0;
  int parent = 0;
  int zone = 0;
  int controller = 0;
  /// Supertypes and card types, and subtypes, as a card prints them: `Legendary`, `Creature`; `Elf`.
  std::vector<std::string> types{};
  std::vector<std::string> subtypes{};
  combat::Colors colors = combat::Colors::none;
  /// As it shows them.
  int power = 0;
  int toughness = 0;
  int damage = 0;
  int loyalty = 0;
  bool tapped = false;
  bool summoning_sick = false;
  bool face_down = false;
  /// Arena's ids of its abilities, granted ones too.
  std::vector<int> abilities{};
  /// The player or planeswalker that it attacks, once the attack is final.
  std::optional<int> attacks{};
  /// Of an attacker: blockers have been declared.
  bool blocks_are_in = false;
  /// The attackers that it blocks, once the block is final.
  std::vector<int> blocks{};
  /// The part of its numbers that a spell or an ability gave it in this turn.
  combat::Bonus boost{};

  friend bool operator==(const Object&, const Object&) = default;
};

/// An event, or something that lasts: a counter, an attachment, an effect.
struct Annotation {
  /// Without their prefix: `Counter`, `DamageDealt`.
  std::vector<std::string> types{};
  int source = 0;
  std::vector<int> affected{};
  std::map<std::string, std::vector<int>, std::less<>> numbers{};
  /// Why a card moved: `CastSpell`, `Draw`.
  std::string category{};

  [[nodiscard]] bool is(std::string_view type) const;
  [[nodiscard]] bool affects(int id) const;
  /// The first number called `key`, or 0.
  [[nodiscard]] int number(std::string_view key) const;

  friend bool operator==(const Annotation&, const Annotation&) = default;
};

struct Player {
  int life = 0;
  /// Those of `hand` included.
  int cards_in_hand = 0;
  /// What the log's owner can see of it.
  std::vector<Object> hand{};
  std::vector<Object> graveyard{};
  std::array<int, combat::tally_kinds> this_turn{};
  /// In this turn.
  bool card_left_graveyard = false;

  friend bool operator==(const Player&, const Player&) = default;
};

/// The game at one moment.
struct Snapshot {
  /// With the emblems, in the order of their ids.
  std::vector<Object> battlefield{};
  /// Seat 1 first.
  std::array<Player, 2> players{};
  std::vector<Annotation> lasting{};

  [[nodiscard]] const Player& player(int seat) const { return players[seat == 1 ? 0 : 1]; }
  /// Null unless it is on the battlefield. O(log objects).
  [[nodiscard]] const Object* find(int id) const;

  friend bool operator==(const Snapshot&, const Snapshot&) = default;
};

[[nodiscard]] constexpr int other_seat(int seat) { return seat == 1 ? 2 : 1; }
[[nodiscard]] bool has_type(const Object& object, std::string_view type);

}  // namespace maximin::arena
