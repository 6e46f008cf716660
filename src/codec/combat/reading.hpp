#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "maximin/internal/json_combat.hpp"
#include "maximin/questions/combat.hpp"
#include "request.hpp"

/// The part of a request that the combat questions share.
namespace maximin::json {

/// An entry of any list: a name or board text, `[power, toughness]`, or an object. `cards` may be null.
[[nodiscard]] combat::Piece read_piece(const Node& entry, combat::CardSource* cards);
[[nodiscard]] std::vector<combat::Piece> read_pieces(const Node& list, combat::CardSource* cards);

/// Reads the table and the sets of `asked`, as lists or as text, which the other fields override. Refuses a field that
/// is neither the table's nor among `common_fields` and `own_fields`. The table is not yet validated as a whole.
questions::StatedMove read_table(const Request& request, combat::Side asker, Fields::Names own_fields,
                                 questions::CombatQuestions& asked);

/// Answers a request that has `review`, whose table and move are read.
Status answer_review(const Request& request, const combat::Table& table, const std::optional<questions::Move>& played,
                     Writer& out);

/// Reads `top`, `explain`, `show_board` and `next_turn`.
[[nodiscard]] Shown read_extras(const Request& request, questions::CombatQuestions& asked);

}  // namespace maximin::json
