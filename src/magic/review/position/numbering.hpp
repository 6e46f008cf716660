#pragma once

#include <span>
#include <string_view>

/// Arena's own numbers for abilities and counters, as far as they are known. Arena publishes none; docs/review.md says
/// where these come from.
namespace maximin::arena {

struct KnownAbility {
  int id = 0;
  /// As a card prints it. Empty where the type line gives it, as a Forest's does.
  std::string_view text;
  /// `parse_ability` reads it.
  bool is_keyword = false;
};

[[nodiscard]] std::span<const KnownAbility> known_abilities();

/// Null if it is not known. O(known abilities).
[[nodiscard]] const KnownAbility* ability_numbered(int id);

/// Such as `+1/+1`; empty if it is not known.
[[nodiscard]] std::string_view counter_numbered(int id);

namespace ability {
inline constexpr int defender = 2;
inline constexpr int flash = 7;
inline constexpr int flying = 8;
inline constexpr int haste = 9;
inline constexpr int reach = 13;
inline constexpr int decayed = 214;
}  // namespace ability

/// Values of `QualificationType`: what an effect forbids or demands.
namespace qualification {
inline constexpr int cant_attack = 30;
inline constexpr int cant_block = 31;
inline constexpr int must_be_blocked = 33;
inline constexpr int must_attack = 34;
/// Those about combat lie together.
inline constexpr int first_of_combat = 30;
inline constexpr int last_of_combat = 46;
}  // namespace qualification

/// Values of `DesignationType`.
namespace designation {
inline constexpr int saddled = 17;
inline constexpr int left_door = 19;
inline constexpr int right_door = 20;
inline constexpr int speed = 21;
inline constexpr int earthbent = 23;
}  // namespace designation

}  // namespace maximin::arena
