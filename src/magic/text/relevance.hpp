#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace maximin::cards {

/// When a line can matter.
enum class Reach : std::uint8_t { any_combat, own_side_attacks, choice_of_attackers };

/// Why a line that is not modelled must be shown.
struct Concern {
  std::string_view hint;
  Reach scope = Reach::any_combat;
};

/// Judges the `words` of a `RulesLine`. Empty only if the line is recognised as one that cannot matter in a combat in
/// which no spell is cast; what is not recognised is a concern. O(line x known phrases).
[[nodiscard]] std::optional<Concern> concern_about(std::string_view words);

}  // namespace maximin::cards
