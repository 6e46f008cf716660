#pragma once

#include "maximin/coins/rules.hpp"
#include "maximin/internal/json_writer.hpp"

namespace maximin::json {

/// The field `name`, with `top` and `bottom`.
void write_totals(Writer& out, std::string_view name, coins::Totals totals);

/// Solves `position` and writes the answer's fields into an open object. O((coins + stacks) log stacks).
void write_coins_answer(Writer& out, const coins::Position& position, bool explain);

}  // namespace maximin::json
