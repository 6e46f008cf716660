#pragma once

#include <vector>

#include "grammar/words.hpp"
#include "maximin/combat/effect.hpp"

namespace maximin::cards {

/// For an event whose words do not parse: triggers that fire no later than it happens, judged by its verbs. Empty if
/// it has none that is known. O(words x cues).
[[nodiscard]] std::vector<combat::Trigger> cued_triggers(const Words& event);

}  // namespace maximin::cards
