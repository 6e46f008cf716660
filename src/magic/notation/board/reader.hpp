#pragma once

#include "board/script.hpp"
#include "entry/card_finder.hpp"
#include "scan/scanner.hpp"

namespace maximin::combat::notation {

/// Reads a text to its end, statement by statement: entries, facts, settings, and the cues that say whose they are.
/// `asker` is needed only for "may have" with no subject, which tells of the other side.
[[nodiscard]] Script read_script(const Scanner& start, CardFinder& cards, Side asker);

}  // namespace maximin::combat::notation
