#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "maximin/combat/ability.hpp"

namespace maximin::combat {

enum class Support : std::uint8_t { modelled, without_effect, by_rules_text, refused };

/// One row of the table of every ability that we know.
struct AbilityEntry {
  /// As printed, in lower case. `{N}` stands for a number, `{Q}` for a quality and `{B}` for a bonus such as +0/+2.
  std::string_view pattern;
  Keyword keyword = Keyword::without_effect;
  Support support = Support::modelled;
  /// What a modelled ability does, or how to state the result of a refused one.
  std::string_view note{};
};

/// Every ability, in the order in which text is matched against them.
[[nodiscard]] std::span<const AbilityEntry> ability_table();

struct AbilityMatch {
  const AbilityEntry* entry = nullptr;
  Ability ability;
};

/// The row that lower-case `text` matches in full, refused ones included. O(rows).
[[nodiscard]] std::optional<AbilityMatch> match_ability(std::string_view text);

/// The ability whose name is a likely typing slip away from lower-case `text`, if any. O(rows x length^2).
[[nodiscard]] std::optional<std::string> nearest_ability(std::string_view text);

}  // namespace maximin::combat
