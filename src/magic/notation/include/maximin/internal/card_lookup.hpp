#pragma once

#include <string_view>
#include <vector>

#include "maximin/combat/card_source.hpp"

/// What board text, the codec and the fronts share in looking cards up.
namespace maximin::combat {

/// The card called `name`. Throws `InputError` that suggests near names, or says why there are no cards; `cards` may
/// be null. Costs one `find`, and on failure one `suggest`.
[[nodiscard]] Card require_card(CardSource* cards, std::string_view name);

/// Appends to `notes` the unmodelled lines of `card` that are not there yet. Left out are those that matter only before
/// attackers are declared, unless `planning_attack`, and only on an attacker, unless `may_attack`. O(notes x lines).
void add_notes(const Card& card, std::vector<CardNote>& notes, bool planning_attack = false, bool may_attack = true);

}  // namespace maximin::combat
