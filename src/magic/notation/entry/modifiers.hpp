#pragma once

#include "entry/draft.hpp"
#include "scan/scanner.hpp"

/// The things said of a card other than its name and printed numbers. None of them needs a card to be looked up.
namespace maximin::combat::notation {

/// Reads one into `draft`: an ability, a colour, `tapped`, counters, `now 4/5`, `in hand`, `x3`, a field. Words such as
/// `with` and `creature`, which say nothing, are read too.
bool read_modifier(Scanner& in, EntryDraft& draft);

[[nodiscard]] bool sees_modifier(Scanner in);

/// "+2/+0", "+3/+3 until end of turn", "two +1/+1 counters", "a shield counter", "3 loyalty".
bool read_counters(Scanner& in, EntryDraft& draft);

/// Passes "until end of turn", as players write it.
bool accept_until_end_of_turn(Scanner& in);

}  // namespace maximin::combat::notation
