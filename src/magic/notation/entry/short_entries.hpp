#pragma once

#include <optional>
#include <string>
#include <vector>

#include "entry/card_finder.hpp"
#include "entry/draft.hpp"
#include "scan/scanner.hpp"

/// What stands in a list in place of a card or a creature.
namespace maximin::combat::notation {

/// `nothing`, `no blockers`.
bool accept_nothing(Scanner& in, CardFinder& cards);

/// `the rest`; and if a verb such as "attack with" `picks` from the creatures named, `it`, `both` or `everything`.
std::optional<EntryDraft> read_pronoun(Scanner& in, bool picks);

/// `{1}{G} open` or `RR up`, as one land for each mana.
std::vector<EntryDraft> read_open_mana(Scanner& in);

/// The `fdn` of `set:fdn`, in lower case.
std::optional<std::string> read_set_code(Scanner& in);

}  // namespace maximin::combat::notation
