#include <algorithm>
#include <utility>

#include "board.hpp"
#include "maximin/internal/json_attack.hpp"
#include "maximin/internal/json_combat.hpp"
#include "shared_limits.hpp"

namespace maximin::json {
namespace {

combat::Attack read_given_attack(const Request& request, const Node& given, const combat::AttackBoard& board) {
  if (!given.is_string()) return read_indices(given);
  validate(board);
  return parse_text_field(request, "attack",
                          [&](const std::string& text) { return combat::parse_attack(text, board.attackers); });
}

AttackQuestions read_attack_questions(const Request& request) {
  const Fields& fields = request.fields;
  // `validate` has the true ranges.
  const auto number = [&](std::string_view name) {
    return fields.integer(name, -combat::max_number, combat::max_number);
  };
  combat::ParsedBoard parsed = read_board(request, combat::Side::attackers);
  if (const auto life = number("attacker_life")) parsed.attacker_life = life;
  AttackQuestions questions(std::move(parsed));
  combat::AttackBoard& board = questions.board;
  board.turns = number("turns").value_or(board.turns);
  board.attacker_poison = number("attacker_poison").value_or(board.attacker_poison);
  board.defender_exalted = number("defender_exalted").value_or(board.defender_exalted);
  if (const auto lands = fields.find("attacker_lands")) board.attacker_lands = read_lands(*lands);
  if (const auto given = fields.find("attack")) questions.given = read_given_attack(request, *given, board);
  questions.explain = request.explain;
  questions.show_board = shows_board(request);
  return questions;
}

void write_value(Writer& out, const std::optional<combat::AttackValue>& value) {
  out.field("outcome", value ? std::optional(to_string(value->outcome)) : std::nullopt);
  out.field("score", value ? value->score : std::nullopt);
}

void write_deaths(Writer& out, const std::vector<combat::Fight>& fights) {
  std::vector<int> attackers;
  std::vector<int> defenders;
  for (const combat::Fight& fight : fights) {
    if (fight.attacker_dies) attackers.push_back(fight.attacker);
    defenders.insert(defenders.end(), fight.dead_defenders.begin(), fight.dead_defenders.end());
  }
  std::ranges::sort(defenders);
  out.field("dead_attackers", attackers).field("dead_defenders", defenders);
}

void write_line(Writer& out, const combat::LineOfPlay& line) {
  if (line.stop != Stop::none) return;
  out.objects("line", line.combats, [&](const combat::Combat& combat) {
    write_blocks(out.field("attack", combat.attack), combat.blocks);
    write_fights(out.field("tapped", combat.tapped), combat.fights);
    write_deaths(out, combat.fights);
    if (!combat.counters_on_attackers.empty()) out.field("counters_on_attackers", combat.counters_on_attackers);
    if (!combat.counters_on_defenders.empty()) out.field("counters_on_defenders", combat.counters_on_defenders);
    out.field("life_lost", combat.life_lost).field("poison", combat.poison).field("life_gained", combat.life_gained);
    out.field("life", combat.life).field("attacker_life", combat.attacker_life);
    out.field("loss", combat.loss ? std::optional(to_string(*combat.loss)) : std::nullopt);
  });
}

void write_alternative(Writer& out, std::string_view name, const std::optional<Alternative>& alternative) {
  if (!alternative) return;
  write_value(out.key(name).begin_object().field("attack", alternative->attack), alternative->value);
  out.end_object();
}

void write_given_attack(Writer& out, const AttackReport& report) {
  out.key("given").begin_object().field("legal", report.given->legal);
  if (report.given->legal) {
    write_value(out, report.given->value);
    out.field("behind_best", report.behind_best);
  } else {
    out.field("reason", report.given->reason);
  }
  if (report.given_line) write_line(out, *report.given_line);
  out.end_object();
}

void write_proof(Writer& out, Stop stop, std::uint64_t nodes) {
  out.field("proven", stop == Stop::none);
  if (stop != Stop::none) out.field("stop", to_string(stop));
  out.field("nodes", nodes);
}

void write_reading(Writer& out, const AttackQuestions& questions) {
  if (questions.show_board) write_board(out, questions.parsed, questions.board);
  write_notes(out, questions.parsed.notes);
}

Status answer_lethal(const Request& request, const AttackQuestions& questions, Writer& out) {
  if (const auto given = request.fields.find("attack")) given->refuse("does not go with lethal");
  const std::optional<Node> damage = request.fields.find("most_damage");
  const auto detail =
      !damage || damage->boolean() ? combat::LethalDetail::most_damage : combat::LethalDetail::yes_or_no;
  const combat::LethalAnswer answer = find_lethal(questions.board, request.limits, detail);
  write_lethal_answer(out, questions, answer);
  return answer.proven ? Status::proven : Status::unproven;
}

}  // namespace

AttackQuestions::AttackQuestions(combat::ParsedBoard read)
    : parsed(std::move(read)), board(before_attack(parsed.board, parsed.attacker_life)) {}

AttackReport report_attack(const AttackQuestions& questions, const Limits& limits) {
  const combat::AttackBoard& board = questions.board;
  SharedLimits shared(limits);
  AttackReport report;
  // The grade comes first because it is the quicker, and the search may take all the time there is.
  if (questions.given) report.given = shared.noted(grade_attack(board, *questions.given, limits));
  report.best = shared.noted(solve_attack(board, shared.rest()));

  if (report.given && report.given->value) {
    report.given_line = shared.noted(explain_attack(board, *questions.given, shared.for_showing()));
    const std::optional<Points> given = report.given->value->score;
    if (given && report.best.value && report.best.value->score) report.behind_best = *report.best.value->score - *given;
  }
  if (questions.explain) {
    const auto beside_best = [&](combat::Attack attack) {
      if (attack == report.best.attack) return Alternative{std::move(attack), report.best.value};
      const combat::AttackGrade grade = shared.noted(grade_attack(board, attack, shared.for_showing()));
      return Alternative{std::move(attack), grade.value};
    };
    report.line = shared.noted(explain_attack(board, report.best.attack, shared.for_showing()));
    report.stay_home = beside_best(smallest_attack(board));
    report.everything = beside_best(largest_attack(board));
  }
  report.stop = shared.stop();
  return report;
}

void write_attack_report(Writer& out, const AttackQuestions& questions, const AttackReport& report) {
  const combat::AttackAnswer& best = report.best;
  write_value(out.field("attack", best.attack), best.value);
  out.field("bound", best.bound.score).field("bound_outcome", to_string(best.bound.outcome));
  write_proof(out, report.stop, best.nodes);
  if (report.line) write_line(out, *report.line);
  write_alternative(out, "everything", report.everything);
  write_alternative(out, "stay_home", report.stay_home);
  if (report.given) write_given_attack(out, report);
  write_reading(out, questions);
}

void write_lethal_answer(Writer& out, const AttackQuestions& questions, const combat::LethalAnswer& answer) {
  out.field("lethal", answer.lethal).field("attack", answer.attack).field("damage", answer.damage);
  write_blocks(out, answer.blocks);
  write_proof(out, answer.stop, answer.nodes);
  write_reading(out, questions);
}

Status answer_attack(const Request& request, Writer& out) {
  static constexpr auto own_fields =
      std::to_array<std::string_view>({"attacker_life", "turns", "attacker_poison", "attacker_lands",
                                       "defender_exalted", "attack", "lethal", "most_damage"});
  request.fields.allow_only({board_fields, common_fields, own_fields});
  const AttackQuestions questions = read_attack_questions(request);
  if (request.fields.flag("lethal")) return answer_lethal(request, questions, out);
  if (const auto damage = request.fields.find("most_damage")) damage->refuse("goes only with lethal");
  const AttackReport report = report_attack(questions, request.limits);
  write_attack_report(out, questions, report);
  return report.stop == Stop::none ? Status::proven : Status::unproven;
}

}  // namespace maximin::json
