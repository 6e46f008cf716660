#pragma once

#include <vector>

#include "reading.hpp"

namespace maximin::cards {

/// Reads the lines of an instant or a sorcery, which together say how it is cast and what it does. A few parses a line.
void read_spell(const Face& face, std::vector<LineEffects>& readings);

/// Whether a line that is not understood could be a further way to cast its card. O(line).
[[nodiscard]] bool may_be_about_casting(const PrintedLine& line);

}  // namespace maximin::cards
