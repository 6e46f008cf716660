#pragma once

#include <list>

#include "board/holdings.hpp"
#include "maximin/combat/notation.hpp"

namespace maximin::combat::notation {

/// Puts each holding into its list of `parsed.table`, and sets the move that the text states.
void place_holdings(std::list<Holding> holdings, const Script& script, const Seating& seating, Side asker,
                    const Scanner& text, ParsedTable& parsed);

}  // namespace maximin::combat::notation
