#include <cmath>

#include "maximin/combat/notation.hpp"
#include "maximin/internal/json_decisions.hpp"
#include "maximin/json_review.hpp"
#include "reading.hpp"

namespace maximin::json {
namespace {

void write_review_move(Writer& out, const combat::Table& table, const questions::Move& move) {
  if (asks_attack(table.moment)) {
    out.field("attack", move.attack);
  } else {
    write_blocks(out, move.blocks);
  }
}

std::optional<std::string_view> unless_empty(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

Points to_three_decimals(double chance) { return Points::from_thousandths(std::llround(chance * Points::scale)); }

void write_game(Writer& out, const arena::GameRecord& game, const std::vector<arena::Decision>& decisions) {
  out.field("match", game.match).field("game", game.number).field("won", game.won);
  out.field("turns", game.turns).field("end", to_string(game.ending));
  out.objects("decisions", decisions, [&](const arena::Decision& decision) {
    write_decision(out, game, decision);
    out.field("reason", unless_empty(decision.doubt));
    out.key("review").begin_object().field("mine", decision.mine).end_object();
  });
}

}  // namespace

void write_decision_request(Writer& out, const arena::Decision& decision) {
  write_request(out, decision.table);
  write_review_move(out, decision.table, {decision.blocks, decision.attack});
}

void write_decision(Writer& out, const arena::GameRecord& game, const arena::Decision& decision) {
  out.field("match", game.match).field("game", game.number).field("turn", decision.turn);
  out.field("kind", asks_attack(decision.table.moment) ? "attack" : "block").field("mine", decision.mine);
  write_decision_request(out.key("request").begin_object(), decision);
  out.end_object().field("board", to_string(decision.table));
  write_after(out, "happened", decision.happened);
}

void write_assessment(Writer& out, const combat::Table& table, const questions::Assessment& graded) {
  out.field("verdict", graded.verdict ? std::optional(to_string(*graded.verdict)) : std::nullopt);
  out.field("reason", unless_empty(graded.reason)).field("played", graded.played_text);
  if (!graded.verdict) return;
  write_review_move(out.key("best").begin_object().field("text", graded.best_text), table, graded.best);
  out.end_object().field("why", unless_empty(graded.why)).field("matters", unless_empty(to_string(graded.slip)));
  out.field("chance", to_three_decimals(chance_of_winning(graded.played_worth)));
  out.field("best_chance", to_three_decimals(chance_of_winning(graded.best_worth)));
  out.field("outcome", to_string(graded.played_worth.forecast.outcome));
  out.field("best_outcome", to_string(graded.best_worth.forecast.outcome));
}

Status answer_review(const Request& request, const combat::Table& table, const std::optional<questions::Move>& played,
                     Writer& out) {
  static constexpr auto review_fields = std::to_array<std::string_view>({"mine"});
  const Node review = request.fields.get("review");
  const Fields fields(review);
  fields.allow_only({review_fields});
  if (!played) review.refuse(R"(needs a move to grade, in "blocks" or "attack")");
  if (goal_of(table) != combat::Goal::win) review.refuse("goes only with the goal win");
  Limits limits = request.limits;
  if (!request.fields.find("time_limit_ms")) limits.time = std::min(limits.time, questions::review_limits().time);
  if (!limits.nodes) limits.nodes = questions::review_limits().nodes;
  write_assessment(out, table, assess(table, *played, fields.flag("mine"), limits));
  return Status::proven;
}

std::string LogReview::finish() {
  const arena::FileKind kind = reader_.end_file();
  const arena::Log log = reader_.finish();
  if (log.games.empty() && kind != arena::FileKind::detailed) return error_answer("This file " + fault_of(kind));
  try {
    std::string text;
    Writer out(text);
    arena::Shortages shortages;
    out.begin_object().objects("games", log.games, [&](const arena::GameRecord& game) {
      const std::vector<arena::Decision> decisions = decisions_of(game, cards_);
      for (const arena::Decision& decision : decisions) shortages.count(decision);
      write_game(out, game, decisions);
    });
    out.field("unfinished", log.unfinished).field("advice", advice_on(log, shortages)).end_object();
    return text;
  } catch (const InputError& error) {
    return error_answer(error.what());
  }
}

}  // namespace maximin::json
