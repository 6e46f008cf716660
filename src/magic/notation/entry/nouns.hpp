#pragma once

#include <memory>
#include <optional>
#include <string>

#include "entry/card_finder.hpp"
#include "entry/draft.hpp"
#include "scan/scanner.hpp"

/// The words around a creature's noun, and the nouns that are neither a card's name nor a label.
namespace maximin::combat::notation {

/// "The", "another", "attacking", and the "of my" of "one of my 2/2s".
bool read_determiner(Scanner& in, EntryDraft& draft);

/// "Morph", "face-down creatures".
bool read_face_down_noun(Scanner& in, EntryDraft& draft);

/// "Attacker 2 (3/3)" is one creature, and its label is made of words that otherwise say nothing.
std::optional<std::string> read_numbered_noun(Scanner& in);

/// What is a card only off the battlefield: there "+3/+3" is a trick, and "Provoke" is no keyword. It may pass an
/// article even if it gives null.
std::shared_ptr<const Card> read_unplayed_card(Scanner& in, CardFinder& cards);

/// Whether numbers come next, or after a bracket or a colon.
[[nodiscard]] bool sees_size_soon(Scanner in);

/// Whether the "with" that comes next goes on about the same card, and not to another, as in "with 2 Forests open".
[[nodiscard]] bool sees_inner_with(Scanner in);

}  // namespace maximin::combat::notation
