#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "maximin/combat/creature.hpp"

/// Qualities: the Q of "protection from Q" and "can't be blocked by Q".
namespace maximin::combat {

/// How the plural of a type may end, and how its singular then ends.
inline constexpr auto plural_endings = std::to_array<std::pair<std::string_view, std::string_view>>({{"s", ""},
                                                                                                     {"es", ""},
                                                                                                     {"ves", "f"},
                                                                                                     {"ies", "y"},
                                                                                                     {"men", "man"},
                                                                                                     {"ice", "ouse"},
                                                                                                     {"xen", "x"},
                                                                                                     {"gi", "gus"},
                                                                                                     {"li", "lus"},
                                                                                                     {"pi", "pus"},
                                                                                                     {"pes", "ps"}});

/// Whether `word` is a plural of `type`, by one of those endings.
[[nodiscard]] bool is_plural_of(std::string_view word, std::string_view type);

/// Whether the keyword's `Ability::quality` describes creatures.
[[nodiscard]] constexpr bool asks_for_quality(Keyword keyword) {
  return keyword == Keyword::protection || keyword == Keyword::cant_be_blocked_by ||
         keyword == Keyword::cant_be_blocked_except_by;
}

/// Whether we can tell which creatures have `quality`: a colour, a type in singular or plural, `creatures`,
/// `everything`, `fliers`, `multicolored`, `monocolored`, `colorless`, `all colors`, or several joined by ` or `.
[[nodiscard]] bool is_known_quality(std::string_view quality);

/// Whether `creature` has the known `quality`. O(length x the creature's types).
[[nodiscard]] bool has_quality(const Creature& creature, std::string_view quality);

/// The creature's colours, after devoid.
[[nodiscard]] Colors colors_of(const Creature& creature);

/// The quality that a blocker of `attacker` needs because of intimidate.
[[nodiscard]] std::string intimidate_quality(const Creature& attacker);

}  // namespace maximin::combat
