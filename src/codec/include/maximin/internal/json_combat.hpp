#pragma once

#include <vector>

#include "maximin/combat/attack.hpp"
#include "maximin/combat/explain.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/internal/json_writer.hpp"

/// The parts of an answer that the block and attack games share. Each is linear in what it writes.
namespace maximin::json {

/// The fields that a request would set for `creature`, into an open object.
void write_creature(Writer& out, const combat::Creature& creature);

/// The field `board`: how the board was read, as text and as the fields of a request. Of `attack`, only the settings
/// that `parsed` has no place for are used.
void write_board(Writer& out, const combat::ParsedBoard& parsed, const combat::AttackBoard& attack = {});

/// The field `unmodelled`, if there are notes.
void write_notes(Writer& out, const std::vector<combat::CardNote>& notes);

/// Throws `InputError` that quotes the first note, if there is one. This is `strict`.
void refuse_notes(const std::vector<combat::CardNote>& notes);

/// The field `blocks`.
void write_blocks(Writer& out, const combat::Block& block);

/// The field `fights`.
void write_fights(Writer& out, const std::vector<combat::Fight>& fights);

}  // namespace maximin::json
