#include "maximin/combat/notation.hpp"
#include "reading.hpp"
#include "values.hpp"
#include "writing.hpp"

namespace maximin::json {
namespace {

combat::Block read_given_block(const Request& request, const Node& given, const combat::Table& table) {
  if (given.is_string()) {
    validate(table);
    return parse_text_field(request, "blocks",
                            [&](const std::string& text) { return combat::parse_block(text, table); });
  }
  return read_list(given, combat::max_number, [](const Node& pair) {
    const auto [defender, attacker] = read_pair(pair, "[defender, attacker]");
    return combat::Pairing{read_index(defender), read_index(attacker)};
  });
}

void write_block_story(Writer& out, const combat::Story& story, Shown shown) {
  if (story.stop != Stop::none) return;
  const combat::Explanation& explanation = story.explanation;
  write_fights(out, explanation.fights);
  out.objects("checks", explanation.checks, [&](const combat::Check& check) {
    out.field("step", to_string(check.step)).field("life_lost", check.life_lost);
    out.field("life", check.life).field("poison", check.poison);
  });
  out.field("loss", explanation.loss ? std::optional(to_string(*explanation.loss)) : std::nullopt);
  if (story.combats.size() > 1) write_line(out, story.combats);
  write_story(out, story, shown);
}

void write_grade(Writer& out, const combat::GradedBlock& grade) {
  const bool open = !grade.legal && grade.stop != Stop::none;
  out.field("legal", open ? std::nullopt : std::optional(grade.legal));
  if (grade.legal) {
    write_worth(out.field("survives", grade.survives), questions::worth_of(grade));
  } else if (!open) {
    out.field("reason", grade.reason);
  }
}

void write_best(Writer& out, const combat::Table& table, const questions::BlockReport& report) {
  const combat::BlockPlan& best = report.best;
  write_blocks(out, best.blocks);
  write_worth(out.field("survives", best.survives), questions::worth_of(best));
  out.field("proven", report.stop == Stop::none).field("bound", best.bound);
  if (report.stop != Stop::none) out.field("stop", to_string(report.stop));
  if (table.life_floor) out.field("holds_floor", best.holds_floor);
  if (best.survives == false) out.field("life_needed", best.life_needed);
  write_prelude(out.field("nodes", best.nodes), best.prelude);
}

void write_block_lists(Writer& out, const questions::BlockReport& report) {
  if (const auto& ranking = report.ranking) {
    std::size_t rank = 0;
    out.objects("top", ranking->blocks, [&](const combat::RankedBlock& ranked) {
      write_blocks(out, ranked.blocks);
      write_worth(out, questions::worth_of(ranked, ranking->forecasts.at(rank++)));
    });
    out.field("unique", ranking->unique);
  }
  if (report.tradeoff) {
    std::size_t index = 0;
    out.objects("tradeoff", report.tradeoff->points, [&](const combat::TradeoffPoint& point) {
      write_blocks(out.field("life_lost", point.life_lost).field("material", point.material), point.blocks);
      if (!report.holds_floor.empty()) out.field("holds_floor", bool{report.holds_floor.at(index++)});
    });
  }
}

}  // namespace

void write_block_report(Writer& out, const questions::BlockQuestions& asked, const questions::BlockReport& report,
                        Shown shown) {
  write_best(out, asked.table, report);
  if (report.story) write_block_story(out, *report.story, shown);
  if (report.no_block) {
    write_grade(out.key("no_block").begin_object(), *report.no_block);
    out.end_object();
  }
  if (report.given) {
    write_grade(out.key("given").begin_object(), *report.given);
    if (report.given->legal) write_shortfall(out, report.shortfall, report.best.proven);
    if (report.given_story) write_block_story(out, *report.given_story, shown);
    out.end_object();
  }
  write_block_lists(out, report);
  write_remarks(out, asked, report, shown);
}

Status answer_block(const Request& request, Writer& out) {
  static constexpr auto own_fields =
      std::to_array<std::string_view>({"blocks", "top", "tradeoff", "show_board", "next_turn", "review"});
  questions::BlockQuestions asked;
  asked.given = read_table(request, combat::Side::defenders, own_fields, asked).block;
  const Shown shown = read_extras(request, asked);
  asked.tradeoff = request.fields.flag("tradeoff");
  if (const auto given = request.fields.find("blocks")) asked.given = read_given_block(request, *given, asked.table);
  if (request.fields.find("review")) {
    return answer_review(request, asked.table,
                         asked.given ? std::optional(questions::Move{*asked.given}) : std::nullopt, out);
  }
  const questions::BlockReport report = report_block(asked, request.limits);
  write_block_report(out, asked, report, shown);
  return report.stop == Stop::none ? Status::proven : Status::unproven;
}

}  // namespace maximin::json
