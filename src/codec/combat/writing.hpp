#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "maximin/internal/json_combat.hpp"

/// The parts that the combat answers share. Each writes into an open object, and is linear in what it writes.
namespace maximin::json {

/// The field `board`: the table as it was read, as text and as the fields of a request, with present numbers.
void write_board(Writer& out, const questions::CombatQuestions& asked);

/// The fields of an entry that is read back as `piece`. With `now`, they also say what needs no saying: its present
/// numbers, and what its card gives.
void write_piece(Writer& out, const combat::Piece& piece, const combat::Creature* now = nullptr);

/// `turns`, and `ends_in` and `estimate` where there are such.
void write_horizon(Writer& out, const combat::Forecast& forecast);

/// `outcome` and `score`, null without a worth, and its horizon.
void write_worth(Writer& out, const std::optional<questions::Worth>& worth);

/// `behind_best`, `chance_lost` and `verdict`, which is null unless the best move is `proven`.
void write_shortfall(Writer& out, const std::optional<questions::Shortfall>& shortfall, bool proven);

/// The field `prelude`, if anything happens.
void write_prelude(Writer& out, const combat::Prelude& prelude);

/// `after`, and what `shown` asks for of the events, the replies and the next turn. Nothing if a limit came.
void write_story(Writer& out, const combat::Story& story, Shown shown);

/// The field `fights`.
void write_fights(Writer& out, const std::vector<combat::Fight>& fights);

/// The field `line`.
void write_line(Writer& out, const std::vector<combat::Combat>& combats);

/// What ends every combat answer: `may_have`, `open_mana`, `board` and `unmodelled`.
void write_remarks(Writer& out, const questions::CombatQuestions& asked, const questions::CombatReport& report,
                   Shown shown);

}  // namespace maximin::json
