#pragma once

#include <vector>

#include "maximin/combat/ability.hpp"
#include "wording.hpp"

namespace maximin::cards {

/// The abilities that say all that `line` says, and no more. None unless each of its sentences has a known wording.
/// O(line x wordings).
[[nodiscard]] std::vector<combat::Ability> read_sentences(const RulesLine& line);

}  // namespace maximin::cards
