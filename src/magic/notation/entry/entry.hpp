#pragma once

#include "entry/draft.hpp"
#include "entry/names.hpp"
#include "scan/scanner.hpp"

namespace maximin::combat::notation {

/// The words from one separator to the next.
struct Entry {
  /// It has a size or a card, or else no body at all: then the words say more of the entry before.
  EntryDraft draft;
  /// They say it of only `draft.count` of those creatures: "three 2/2s, one with flying".
  bool partial = false;
};

/// Passes one entry, or else throws. `follows_entry` is whether its side has one already.
Entry expect_entry(Scanner& in, CardFinder& cards, bool follows_entry);

}  // namespace maximin::combat::notation
