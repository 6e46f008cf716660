#pragma once

#include "maximin/heaps/solve.hpp"
#include "maximin/internal/json_writer.hpp"

namespace maximin::json {

/// The fields of an answer, into an open object. O(heaps).
void write_heaps_answer(Writer& out, const heaps::Answer& answer);

}  // namespace maximin::json
