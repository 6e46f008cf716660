#pragma once

#include <optional>

#include "entry/card_finder.hpp"
#include "entry/draft.hpp"
#include "entry/label.hpp"
#include "scan/scanner.hpp"

namespace maximin::combat::notation {

/// The words of an entry that the grammar does not know, or a name in quotes.
struct TypedName {
  Scanner start;
  Label label{};
  /// A bracket, a colon or a dash parts it from numbers that follow: "Bob (2/2)".
  bool marked = false;
  bool after_size = false;
};

/// Refuses the name that comes next, where `wanted` should stand, with its likely reading if it has one.
[[noreturn]] void refuse_word(const Scanner& in, CardFinder& cards, std::string_view wanted);

/// Decides, once the whole entry is read, what its name is: a card, a label, or a pointer at an earlier entry if it
/// `may_point`. Throws if it is none of them. `draft` has the card already if the name was found as typed.
void settle_name(const TypedName& name, bool may_point, CardFinder& cards, EntryDraft& draft);

}  // namespace maximin::combat::notation
