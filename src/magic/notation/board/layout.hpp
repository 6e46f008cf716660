#pragma once

#include <cstddef>

#include "entry/names.hpp"
#include "scan/scanner.hpp"

/// What stands around a board in a file or a message, and is no part of it.
namespace maximin::combat::notation {

/// At the start of a line, passes a bullet, a list number, a rule, a comment or a deck list's section name.
void skip_line_decoration(Scanner& in);

/// Passes a question such as "how should I block?".
bool accept_question(Scanner& in);

/// The byte at which the title of the text at `start` ends; 0 if it has none. O(text).
[[nodiscard]] std::size_t end_of_title(const Scanner& start, CardFinder& cards);

/// Blanks the quotes around each whole line with numbers in it, which is how a spreadsheet saves a cell with a comma.
void unquote_lines(std::string& text);

}  // namespace maximin::combat::notation
