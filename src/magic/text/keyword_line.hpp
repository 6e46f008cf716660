#pragma once

#include <string_view>

#include "maximin/combat/card_source.hpp"

namespace maximin::cards {

/// If the `printed` line is a list of keywords, adds each to `card`, as an ability or as unmodelled, and returns true.
/// Keywords that cannot matter in combat are left out. O(line x known keywords).
[[nodiscard]] bool read_keyword_line(std::string_view printed, combat::Card& card);

}  // namespace maximin::cards
