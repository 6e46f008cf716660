#include <cmath>

#include "writing.hpp"

namespace maximin::json {
namespace {

/// An estimate has no more than three decimals to say.
Points rounded(double chance) { return Points::from_thousandths(std::llround(chance * Points::scale)); }

void write_move(Writer& out, const combat::Table& table, const questions::Move& move) {
  if (asks_attack(table.moment)) {
    out.field("attack", move.attack);
  } else {
    write_blocks(out, move.blocks);
  }
}

void write_gap(Writer& out, std::string_view name, const questions::Shortfall& gap) {
  out.key(name).begin_object().field("score", gap.points);
  if (gap.chance) out.field("chance", rounded(*gap.chance));
  out.end_object();
}

void write_tricks(Writer& out, const combat::Table& table, const questions::TrickReport& tricks) {
  out.key("may_have").begin_object();
  if (tricks.worth) {
    write_move(out.key("plain").begin_object(), table, tricks.plain);
    write_worth(out, tricks.worth);
    out.end_object();
  }
  out.objects("groups", tricks.groups, [&](const questions::TrickGroup& group) {
    write_worth(out.field("cards", group.cards).key("plain").begin_object(), group.plain);
    write_move(out.end_object().key("best").begin_object(), table, group.best);
    write_worth(out, group.worth);
    write_gap(out.end_object(), "harm", group.harm);
    write_gap(out, "cost", group.cost);
  });
  write_notes(out.field("unpayable", tricks.unpayable), tricks.unread);
  out.end_object();
}

}  // namespace

void write_horizon(Writer& out, const combat::Forecast& forecast) {
  out.field("turns", forecast.turns);
  if (forecast.ends_in) out.field("ends_in", forecast.ends_in);
  if (forecast.chance) out.key("estimate").begin_object().field("chance", rounded(*forecast.chance)).end_object();
}

void write_worth(Writer& out, const std::optional<questions::Worth>& worth) {
  out.field("outcome", worth ? std::optional(to_string(worth->forecast.outcome)) : std::nullopt);
  out.field("score", worth ? worth->score : std::nullopt);
  if (worth) write_horizon(out, worth->forecast);
}

void write_shortfall(Writer& out, const std::optional<questions::Shortfall>& shortfall, bool proven) {
  out.field("behind_best", shortfall ? shortfall->points : std::nullopt);
  if (shortfall && shortfall->chance) out.field("chance_lost", rounded(*shortfall->chance));
  out.field("verdict", shortfall && proven ? std::optional(to_string(shortfall->verdict)) : std::nullopt);
}

void write_notes(Writer& out, const std::vector<combat::CardNote>& notes) {
  if (notes.empty()) return;
  out.objects("unmodelled", notes, [&](const combat::CardNote& note) {
    out.field("card", note.card).field("text", note.text).field("hint", note.hint);
  });
}

void write_remarks(Writer& out, const questions::CombatQuestions& asked, const questions::CombatReport& report,
                   Shown shown) {
  if (report.tricks) write_tricks(out, asked.table, *report.tricks);
  if (const auto& mana = report.open_mana) {
    out.key("open_mana").begin_object().field("tried", mana->tried);
    out.field("unchanged_up_to", mana->unchanged_up_to).field("loses_at", mana->loses_at).end_object();
  }
  if (shown.board) write_board(out, asked);
  write_notes(out, report.unread);
}

}  // namespace maximin::json
