#pragma once

#include <vector>

#include "maximin/internal/json_writer.hpp"
#include "maximin/questions/combat.hpp"

/// The combat answers, for a front that has put the questions itself. Each function writes into an open object, and
/// is linear in what it writes.
namespace maximin::json {

/// What an answer shows besides what its report holds.
struct Shown {
  /// The board as it was read.
  bool board = false;
  /// Each event, and the opponent's other replies.
  bool events = false;
  /// The request for the next turn's attack.
  bool next_turn = false;
};

void write_block_report(Writer& out, const questions::BlockQuestions& asked, const questions::BlockReport& report,
                        Shown shown);
void write_attack_report(Writer& out, const questions::AttackQuestions& asked, const questions::AttackReport& report,
                         Shown shown);
void write_lethal_report(Writer& out, const questions::CombatQuestions& asked, const questions::LethalReport& report,
                         Shown shown);

/// The fields of a request that `batch` reads back as `table`, `game` first, less those at their defaults.
void write_request(Writer& out, const combat::Table& table, const std::vector<questions::TrickSet>& sets = {});

/// The fields that a request would set for `creature`.
void write_creature(Writer& out, const combat::Creature& creature);

/// The field `unmodelled`, if there are notes.
void write_notes(Writer& out, const std::vector<combat::CardNote>& notes);

/// The field `blocks`.
void write_blocks(Writer& out, const combat::Block& block);

/// The field `name`, in the shape of `after`.
void write_after(Writer& out, std::string_view name, const combat::After& after);

}  // namespace maximin::json
