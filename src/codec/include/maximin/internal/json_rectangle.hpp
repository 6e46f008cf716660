#pragma once

#include <vector>

#include "maximin/internal/json_writer.hpp"
#include "maximin/rectangle/rules.hpp"

namespace maximin::json {

/// Whether a cut is named by its `direction`, as for a width and a height, or by its `side`.
enum class CutNames : bool { direction, side };

/// Solves `position` and writes the answer's fields into an open object. O(sides).
void write_rectangle_answer(Writer& out, const rectangle::Position& position, CutNames names, bool explain);

/// As much of the line of play as an answer shows: 100 plies, or fewer where there are over 100,000 sides.
[[nodiscard]] std::vector<rectangle::Cut> shown_line(const rectangle::Position& position);

}  // namespace maximin::json
