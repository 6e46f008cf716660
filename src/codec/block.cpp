#include "board.hpp"
#include "maximin/internal/json_block.hpp"
#include "maximin/internal/json_combat.hpp"
#include "shared_limits.hpp"

namespace maximin::json {
namespace {

combat::Block read_given_block(const Request& request, const Node& given, const combat::Board& board) {
  if (given.is_string()) {
    validate(board);
    return parse_text_field(request, "blocks",
                            [&](const std::string& text) { return combat::parse_block(text, board); });
  }
  combat::Block block;
  for (const Node pair : given.elements()) {
    const auto [defender, attacker] = read_pair(pair, "[defender, attacker]");
    block.push_back({read_index(defender), read_index(attacker)});
  }
  return block;
}

void write_explanation(Writer& out, const combat::Explanation& explanation) {
  if (explanation.stop != Stop::none) return;
  write_fights(out, explanation.fights);
  out.objects("checks", explanation.checks, [&](const combat::Check& check) {
    out.field("step", to_string(check.step)).field("life_lost", check.life_lost);
    out.field("life", check.life).field("poison", check.poison);
  });
  out.field("loss", explanation.loss ? std::optional(to_string(*explanation.loss)) : std::nullopt);
}

void write_grade(Writer& out, const combat::BlockGrade& grade) {
  const bool open = !grade.legal && grade.stop != Stop::none;
  out.field("legal", open ? std::nullopt : std::optional(grade.legal));
  if (grade.legal) {
    out.field("survives", grade.survives).field("score", grade.score);
  } else if (!open) {
    out.field("reason", grade.reason);
  }
}

void write_best(Writer& out, const combat::Board& board, const BlockReport& report) {
  const combat::BlockAnswer& best = report.best;
  write_blocks(out, best.blocks);
  out.field("survives", best.survives).field("score", best.score);
  out.field("proven", report.stop == Stop::none).field("bound", best.bound);
  if (report.stop != Stop::none) out.field("stop", to_string(report.stop));
  if (board.life_floor) out.field("holds_floor", best.holds_floor);
  if (best.survives == false) out.field("life_needed", best.life_needed);
  out.field("nodes", best.nodes);
}

}  // namespace

BlockReport report_block(const BlockQuestions& questions, const Limits& limits) {
  const combat::Board& board = questions.parsed.board;
  SharedLimits shared(limits);
  BlockReport report;
  // The grade comes first because it is quick, and the search for the best block may take all the time there is.
  if (questions.given) report.given = shared.noted(grade_block(board, *questions.given, limits));
  report.best = shared.noted(solve_block(board, questions.given ? shared.rest() : limits));
  if (questions.top) {
    report.ranking =
        shared.unless_too_late([&](const Limits& rest) { return best_blocks(board, *questions.top, rest); });
  }
  if (questions.tradeoff) {
    report.tradeoff = shared.unless_too_late([&](const Limits& rest) { return life_tradeoff(board, rest); });
  }
  if (questions.explain) {
    report.explanation = shared.noted(explain_block(board, report.best.blocks, shared.for_showing()));
    report.no_block = shared.noted(grade_block(board, {}, shared.for_showing()));
  }
  if (report.given && report.given->legal) {
    report.given_explanation = shared.noted(explain_block(board, *questions.given, shared.for_showing()));
    if (report.best.score && report.given->score) report.behind_best = *report.best.score - *report.given->score;
  }
  report.stop = shared.stop();
  return report;
}

void write_block_report(Writer& out, const BlockQuestions& questions, const BlockReport& report) {
  write_best(out, questions.parsed.board, report);
  if (report.explanation) write_explanation(out, *report.explanation);
  if (report.no_block) {
    write_grade(out.key("no_block").begin_object(), *report.no_block);
    out.end_object();
  }
  if (report.given) {
    write_grade(out.key("given").begin_object(), *report.given);
    if (report.given->legal) out.field("behind_best", report.behind_best);
    if (report.given_explanation) write_explanation(out, *report.given_explanation);
    out.end_object();
  }
  if (report.ranking) {
    out.objects("top", report.ranking->blocks, [&](const combat::RankedBlock& ranked) {
      write_blocks(out, ranked.blocks);
      out.field("score", ranked.score);
    });
    out.field("unique", report.ranking->unique);
  }
  if (report.tradeoff) {
    out.objects("tradeoff", report.tradeoff->points, [&](const combat::TradeoffPoint& point) {
      write_blocks(out.field("life_lost", point.life_lost).field("material", point.material), point.blocks);
    });
  }
  if (questions.show_board) write_board(out, questions.parsed);
  write_notes(out, questions.parsed.notes);
}

Status answer_block(const Request& request, Writer& out) {
  static constexpr auto own_fields = std::to_array<std::string_view>({"blocks", "top", "tradeoff"});
  const Fields& fields = request.fields;
  fields.allow_only({board_fields, common_fields, own_fields});
  BlockQuestions questions{.parsed = read_board(request, combat::Side::defenders),
                           .top = fields.integer("top", 1, combat::max_ranked_blocks),
                           .tradeoff = fields.flag("tradeoff"),
                           .explain = request.explain,
                           .show_board = shows_board(request)};
  if (const auto given = fields.find("blocks"))
    questions.given = read_given_block(request, *given, questions.parsed.board);
  const BlockReport report = report_block(questions, request.limits);
  write_block_report(out, questions, report);
  return report.stop == Stop::none ? Status::proven : Status::unproven;
}

}  // namespace maximin::json
