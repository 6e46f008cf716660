#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "maximin/combat/ability.hpp"
#include "maximin/points.hpp"

namespace maximin::combat {

/// The most creatures on one side, counts included.
inline constexpr int max_creatures = 10'000;
/// The largest size of a power, toughness, life total, bonus or keyword's number.
inline constexpr int max_number = 1'000'000;
inline constexpr Points max_value = Points::whole(2'000'000);
inline constexpr Points max_weight = Points::whole(100);

/// A set of colours; combine them with `|`.
enum class Colors : std::uint8_t { none = 0, white = 1, blue = 2, black = 4, red = 8, green = 16 };

constexpr Colors operator|(Colors a, Colors b) { return Colors(std::uint8_t(a) | std::uint8_t(b)); }
constexpr bool share_a_color(Colors a, Colors b) { return (std::uint8_t(a) & std::uint8_t(b)) != 0; }

/// What an attacker attacks.
enum class Target : std::uint8_t { player, planeswalker };

/// `count` equal creatures. Each takes an index of its own, so indices count creatures and not entries.
struct Creature {
  /// As it stands on the table, with counters and static bonuses. May be negative.
  int power = 0;
  int toughness = 1;
  std::vector<Ability> abilities{};
  int count = 1;
  /// Already marked this turn. It lowers lethal damage, not toughness or value.
  int damage = 0;
  /// What its death costs its owner; see `value_of`.
  std::optional<Points> value{};
  bool tapped = false;
  bool summoning_sick = false;
  Colors colors = Colors::none;
  /// Lower-case words such as `artifact` and `zombie`.
  std::vector<std::string> types{};
  /// Only a label.
  std::string name{};

  // On a creature that attacks:

  Target target = Target::player;
  /// It is a commander, and has dealt this much to the defending player.
  std::optional<int> commander_damage{};
  /// If it is blocked, then by at least and at most so many.
  int min_blockers = 1;
  std::optional<int> max_blockers{};
  /// Costs the defending player this much in each step in which it deals damage to them.
  Points hit_value{};

  // On a creature that blocks:

  /// The attackers that it may block. Replaces all evasion, `can't block` included; counting rules and `tapped` hold.
  std::optional<std::vector<int>> can_block{};
  /// Attackers; each entry is one requirement, met when it blocks that one.
  std::vector<int> must_block{};

  /// On either: until the end of the turn, when it blocks or is blocked.
  Bonus block_bonus{};

  friend bool operator==(const Creature&, const Creature&) = default;
};

/// What the creature's death costs its owner: `value`, or else max(power, 0) + toughness.
[[nodiscard]] inline Points value_of(const Creature& creature) {
  return creature.value.value_or(Points::whole(std::int64_t{std::max(creature.power, 0)} + creature.toughness));
}

/// Whether the creature has an instance of `keyword`. O(its abilities).
[[nodiscard]] inline bool has(const Creature& creature, Keyword keyword) {
  return std::any_of(creature.abilities.begin(), creature.abilities.end(),
                     [keyword](const Ability& ability) { return ability.keyword == keyword; });
}

/// The entry of `side` for each index, in order. The pointers are into `side`. O(creatures).
[[nodiscard]] inline std::vector<const Creature*> by_index(const std::vector<Creature>& side) {
  std::vector<const Creature*> creatures;
  for (const Creature& entry : side) creatures.insert(creatures.end(), std::max(entry.count, 0), &entry);
  return creatures;
}

}  // namespace maximin::combat
