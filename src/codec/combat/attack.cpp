#include "maximin/combat/notation.hpp"
#include "reading.hpp"
#include "values.hpp"
#include "writing.hpp"

namespace maximin::json {
namespace {

combat::Attack read_given_attack(const Request& request, const Node& given, const combat::Table& table) {
  if (!given.is_string()) return read_indices(given);
  validate(table);
  return parse_text_field(request, "attack",
                          [&](const std::string& text) { return combat::parse_attack(text, table); });
}

void write_attack_story(Writer& out, const std::optional<combat::Story>& story, Shown shown) {
  if (!story || story->stop != Stop::none) return;
  write_line(out, story->combats);
  write_story(out, *story, shown);
}

void write_alternative(Writer& out, std::string_view name, const std::optional<questions::Alternative>& alternative) {
  if (!alternative) return;
  write_worth(out.key(name).begin_object().field("attack", alternative->attack), alternative->worth);
  out.end_object();
}

void write_given_attack(Writer& out, const combat::GradedAttack& given, const questions::AttackReport& report,
                        Shown shown) {
  out.key("given").begin_object().field("legal", given.legal);
  if (given.legal) {
    write_worth(out, questions::worth_of(given));
    write_shortfall(out, report.shortfall, report.best.proven);
  } else {
    out.field("reason", given.reason);
  }
  write_attack_story(out, report.given_story, shown);
  out.end_object();
}

void write_proof(Writer& out, Stop stop, std::uint64_t nodes) {
  out.field("proven", stop == Stop::none);
  if (stop != Stop::none) out.field("stop", to_string(stop));
  out.field("nodes", nodes);
}

Status answer_lethal(const Request& request, const questions::AttackQuestions& asked, Shown shown, Writer& out) {
  for (const std::string_view name : {"attack", "top"}) {
    if (const auto other = request.fields.find(name)) other->refuse("does not go with lethal");
  }
  const std::optional<Node> damage = request.fields.find("most_damage");
  const auto detail =
      !damage || damage->boolean() ? combat::LethalDetail::most_damage : combat::LethalDetail::yes_or_no;
  const questions::LethalReport report = report_lethal(asked, detail, request.limits);
  write_lethal_report(out, asked, report, shown);
  return report.stop == Stop::none ? Status::proven : Status::unproven;
}

}  // namespace

void write_attack_report(Writer& out, const questions::AttackQuestions& asked, const questions::AttackReport& report,
                         Shown shown) {
  const combat::AttackPlan& best = report.best;
  out.field("attack", best.attack);
  if (!best.targets.empty()) out.field("targets", best.targets);
  write_worth(out, questions::worth_of(best));
  out.field("bound", best.bound.score).field("bound_outcome", to_string(best.bound.outcome));
  write_proof(out, report.stop, best.nodes);
  write_prelude(out, best.prelude);
  write_attack_story(out, report.story, shown);
  write_alternative(out, "everything", report.everything);
  write_alternative(out, "stay_home", report.stay_home);
  if (report.given) write_given_attack(out, *report.given, report, shown);
  if (report.ranking) {
    out.objects("top", report.ranking->attacks, [&](const combat::RankedAttack& ranked) {
      write_worth(out.field("attack", ranked.attack), questions::worth_of(ranked));
    });
    out.field("unique", report.ranking->unique);
  }
  write_remarks(out, asked, report, shown);
}

void write_lethal_report(Writer& out, const questions::CombatQuestions& asked, const questions::LethalReport& report,
                         Shown shown) {
  const combat::LethalPlan& plan = report.plan;
  out.field("lethal", plan.lethal).field("attack", plan.attack).field("damage", plan.damage);
  write_blocks(out, plan.blocks);
  write_proof(out, report.stop, plan.nodes);
  write_prelude(out, plan.prelude);
  write_attack_story(out, report.story, shown);
  write_remarks(out, asked, report, shown);
}

Status answer_attack(const Request& request, Writer& out) {
  static constexpr auto own_fields =
      std::to_array<std::string_view>({"attack", "top", "lethal", "most_damage", "show_board", "next_turn", "review"});
  questions::AttackQuestions asked;
  asked.given = read_table(request, combat::Side::attackers, own_fields, asked).attack;
  const Shown shown = read_extras(request, asked);
  if (request.fields.flag("lethal")) return answer_lethal(request, asked, shown, out);
  if (const auto damage = request.fields.find("most_damage")) damage->refuse("goes only with lethal");
  if (const auto given = request.fields.find("attack")) asked.given = read_given_attack(request, *given, asked.table);
  if (request.fields.find("review")) {
    return answer_review(request, asked.table,
                         asked.given ? std::optional(questions::Move{.attack = *asked.given}) : std::nullopt, out);
  }
  const questions::AttackReport report = report_attack(asked, request.limits);
  write_attack_report(out, asked, report, shown);
  return report.stop == Stop::none ? Status::proven : Status::unproven;
}

}  // namespace maximin::json
