#pragma once

#include <cstddef>

#include "entry/card_finder.hpp"
#include "scan/scanner.hpp"

/// What stands around a board in a file or a message, and is no part of it.
namespace maximin::combat::notation {

/// At the start of a line, passes a bullet, a list number, a rule, a comment or a deck list's section name.
void skip_line_decoration(Scanner& in, CardFinder& cards);

/// Passes the rest of the line. Throws if it names a card, which would be lost unseen.
void pass_comment(Scanner& in, CardFinder& cards);

/// The same check of a `#` comment that the scanner has just passed over.
void check_comment(const Scanner& in, CardFinder& cards);

/// The byte at which the title of the text at `start` ends; 0 if it has none. O(text).
[[nodiscard]] std::size_t end_of_title(const Scanner& start, CardFinder& cards);

/// Blanks the quotes around each whole line with numbers in it, which is how a spreadsheet saves a cell with a comma.
void unquote_lines(std::string& text);

}  // namespace maximin::combat::notation
