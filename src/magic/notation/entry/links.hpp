#pragma once

#include <memory>
#include <optional>

#include "entry/card_finder.hpp"
#include "entry/draft.hpp"
#include "scan/scanner.hpp"

/// Cards that are named inside another's entry: what is attached to it, and what it attacks.
namespace maximin::combat::notation {

/// What may stand before an attachment in place of "equipped with".
struct AttachmentCues {
  /// Nothing need: "Moss Bears (Fury Mantle)".
  bool in_brackets = false;
  /// "And", for a "with" has come before.
  bool after_with = false;
  /// "Has", for the creature has just been named.
  bool after_subject = false;
};

/// Reads `with Fury Mantle` or `equipped with two of their Axes` into `draft`.
bool read_attachment(Scanner& in, CardFinder& cards, AttachmentCues cues, EntryDraft& draft);

/// A planeswalker or battle as the object of a verb: `my Vael (3 loyalty)`, `the planeswalker`, `Vael at 3`.
std::optional<EntryDraft> read_target(Scanner& in, CardFinder& cards);

/// The `(3)` or `at 3` after a planeswalker's name, where no word says that it is loyalty.
bool read_bare_loyalty(Scanner& in, EntryDraft& draft);

/// A planeswalker of which only a name and its loyalty are known. Throws if `name` is close to a card's.
[[nodiscard]] std::shared_ptr<const Card> unnamed_planeswalker(const Pointer& name, CardFinder& cards,
                                                               const Scanner& text);

/// `card {name "Moth", power "1", toughness "1", text "Flying"}`, as `own_card` spells it. Null if none comes next.
std::shared_ptr<const Card> read_own_card(Scanner& in);

/// A stock card, unless its words only begin a longer name, as in "Forest Heron".
std::shared_ptr<const Card> read_whole_stock_card(Scanner& in);

}  // namespace maximin::combat::notation
