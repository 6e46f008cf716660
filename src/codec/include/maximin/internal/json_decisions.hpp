#pragma once

#include "maximin/internal/json_writer.hpp"
#include "maximin/questions/review.hpp"

/// The lines of a review. Each function writes into an open object, and is linear in what it writes.
namespace maximin::json {

/// All that the log says: `match`, `game`, `turn`, `kind`, `mine`, `request`, `board` and `happened`.
void write_decision(Writer& out, const arena::GameRecord& game, const arena::Decision& decision);

/// `verdict` and `reason`, and of a graded move the rest.
void write_assessment(Writer& out, const combat::Table& table, const questions::Assessment& graded);

/// The fields of the request that has the decision's table and move.
void write_decision_request(Writer& out, const arena::Decision& decision);

}  // namespace maximin::json
