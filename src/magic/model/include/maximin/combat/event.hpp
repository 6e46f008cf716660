#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/combat/table.hpp"

/// What happens in play, as every explanation tells it.
namespace maximin::combat {

/// A player, card or token of a `Table`. It keeps its id wherever it goes.
struct ObjectId {
  /// The list of its `Seat` in which it started. Attachments and what play creates are counted in their own order,
  /// but one that comes to attack or block is a `creature`, numbered after those listed.
  enum class List : std::uint8_t { player, creature, permanent, attached, hand, graveyard, may_have, created };

  /// Its seat in the table, whoever attacks in this turn.
  Side side = Side::attackers;
  List list = List::player;
  int index = 0;

  friend bool operator==(const ObjectId&, const ObjectId&) = default;
};

/// The parts of a turn that play goes through, in order.
enum class Phase : std::uint8_t {
  untap,
  upkeep,
  main,
  beginning_of_combat,
  declare_attackers,
  declare_blockers,
  first_strike_damage,
  combat_damage,
  end_of_combat,
  second_main,
  end_step,
  cleanup,
};

/// How a creature stands after an event that changed it.
struct Standing {
  ObjectId object;
  std::string label;
  int power = 0;
  int toughness = 0;
  int damage = 0;
  bool tapped = false;
  bool on_battlefield = true;
};

struct Event {
  enum class Kind : std::uint8_t {
    attack,
    block,
    cast,
    activate,
    trigger,
    damage,
    prevent,
    life,
    counters,
    /// A creature's numbers or abilities change.
    change,
    enter,
    die,
    /// It leaves the battlefield otherwise.
    leave,
    /// Cards are drawn, discarded and so on.
    cards,
    other,
    lose,
  };

  Kind kind = Kind::other;
  /// Which combat, from 1.
  int turn = 1;
  Phase phase = Phase::declare_blockers;
  /// What it happens to, and what does it.
  std::optional<ObjectId> object{};
  std::optional<ObjectId> source{};
  int amount = 0;
  /// A sentence without its full stop: "Coral Merfolk dies".
  std::string text{};
  /// Why: "Lord of Atlantis is gone", "combat damage", or the rules text that did it. Empty for a player's free choice.
  std::string cause{};
  std::vector<Standing> changed{};
  /// Afterwards, of the table's `defender` and `attacker`. Empty if unlimited.
  std::optional<std::int64_t> life{};
  std::optional<std::int64_t> attacker_life{};
};

/// The table when the first combat ends.
struct After {
  /// Those that left the battlefield and did not come back, ascending.
  std::vector<int> dead_attackers{};
  std::vector<int> dead_defenders{};
  std::optional<std::int64_t> life{};
  std::optional<std::int64_t> attacker_life{};

  friend bool operator==(const After&, const After&) = default;
};

/// The enumerator's own name.
[[nodiscard]] std::string_view to_string(ObjectId::List list) noexcept;
[[nodiscard]] std::string_view to_string(Phase phase) noexcept;
[[nodiscard]] std::string_view to_string(Event::Kind kind) noexcept;

}  // namespace maximin::combat
