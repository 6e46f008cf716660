#pragma once

#include <string_view>
#include <vector>

#include "maximin/combat/card_source.hpp"

/// What board text, the codec and the fronts share in looking cards up.
namespace maximin::combat {

/// The card called `name`. Throws `InputError` that suggests near names, or says why there are no cards; `cards` may
/// be null. Costs one `find`, and on failure one `suggest`.
[[nodiscard]] Card require_card(CardSource* cards, std::string_view name);

/// Appends to `notes` the lines of `card` that a `Board` cannot hold and that are not there yet. O(notes x lines).
void add_notes(const Card& card, std::vector<CardNote>& notes);

}  // namespace maximin::combat
