#pragma once

#include "grammar/words.hpp"
#include "maximin/combat/card_source.hpp"

namespace maximin::cards {

/// Adds the effects of a line that is not understood: they apply at least whenever the line does, and are then
/// `unread`. In doubt, that is always. O(words x commas) parses.
void add_head(const Words& words, combat::Card& card);

/// A target without which the spell of this text cannot be cast, if one is understood. A few parses.
[[nodiscard]] std::vector<combat::TargetSpec> needed_targets(const Words& text);

}  // namespace maximin::cards
