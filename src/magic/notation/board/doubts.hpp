#pragma once

#include <list>

#include "board/holdings.hpp"

/// Boards whose every word is read, and that may still not be the board that was meant.
namespace maximin::combat::notation {

/// Throws for a card that cannot be where the text puts it, or that may as well be elsewhere. Each holding has the
/// place that the text gives it.
void check_places(const std::list<Holding>& holdings, const Script& script, Side asker, const Scanner& text);

/// Throws for numbers that may hold an effect already, and for a creature that would be dead. Each holding is in its
/// final list.
void check_numbers(const std::list<Holding>& holdings, const Script& script, Side asker, const Scanner& text);

}  // namespace maximin::combat::notation
