#pragma once

#include "entry/card_finder.hpp"
#include "entry/draft.hpp"
#include "scan/scanner.hpp"

namespace maximin::combat::notation {

/// The words from one separator to the next.
struct Entry {
  /// It has numbers or a card, or points at an earlier entry; or else its words say more of the entry before.
  EntryDraft draft;
  /// They say it of only `draft.count` of those creatures: "three 2/2s, one with flying".
  bool partial = false;
};

/// What the words around an entry allow it to be.
struct EntryContext {
  /// The entry before it in its list, if any.
  const EntryDraft* previous = nullptr;
  /// It may be an earlier entry again, under a part of its name.
  bool may_point = false;
  /// It may be a trick with no name, such as `+3/+3`.
  bool off_battlefield = false;
  /// How many `attached {` it stands in.
  int depth = 0;
};

/// Passes one entry, or else throws.
Entry expect_entry(Scanner& in, CardFinder& cards, const EntryContext& context);

}  // namespace maximin::combat::notation
