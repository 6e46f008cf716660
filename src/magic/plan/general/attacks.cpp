#include <algorithm>
#include <utility>

#include "general/general.hpp"
#include "maximin/path_error.hpp"
#include "story/story.hpp"

namespace maximin::combat::general {
namespace {

engine::Options options_for(const Table& table) {
  if (table.life_floor && table.defender.life) {
    throw PathError("life_floor", "with rules text that can apply, it is only for a question about blocking");
  }
  return {table.turns.value_or(1)};
}

Stakes for_attacker(Aim aim) { return {aim, Side::attackers}; }

}  // namespace

AttackPlan solve_attack(const Table& table, const Limits& limits) {
  Budget budget(limits);
  Inquiry inquiry(table, options_for(table), for_attacker(Aim::score), budget);
  Line line;
  AttackPlan plan{{.bound = {Outcome::win}}};
  plan.forecast.turns = table.turns.value_or(1);
  try {
    inquiry.find_best(line);
    plan.stop = stop_of(inquiry, line.value);
  } catch (const search::LimitReached& limit) {
    refuse_if_unread(inquiry.match());
    plan.stop = limit.stop();
    inquiry.complete(line);
  }
  Declaration declaration = inquiry.declaration_of(line);
  plan.attack = std::move(declaration.attack);
  plan.targets = std::move(declaration.targets);
  plan.prelude = inquiry.prelude_of(line);
  plan.proven = plan.stop == Stop::none;
  plan.nodes = budget.nodes();
  if (line.value == -infinite) return plan;
  plan.value = attack_value_of(line.value);
  plan.forecast = forecast_of(line.value, plan.forecast.turns);
  if (plan.proven) plan.bound = *plan.value;
  return plan;
}

GradedAttack grade_attack(const Table& table, const Attack& attack, const Limits& limits) {
  Budget budget(limits);
  Inquiry inquiry(table, options_for(table), for_attacker(Aim::score), budget);
  try {
    const Line line = inquiry.grade({attack});
    if (!line.fault.empty()) return {{.reason = line.fault}};
    if (const Stop stop = stop_of(inquiry, line.value); stop != Stop::none) return {{.legal = true, .stop = stop}};
    return {{true, "", attack_value_of(line.value)}, forecast_of(line.value, table.turns.value_or(1))};
  } catch (const search::LimitReached& limit) {
    return {{.legal = true, .stop = limit.stop()}};
  }
}

RankedAttacks best_attacks(const Table& table, int count, const Limits& limits) {
  Budget budget(limits);
  Inquiry inquiry(table, options_for(table), for_attacker(Aim::score), budget);
  Line line;
  std::vector<Choice> ranked;
  try {
    inquiry.approach(line);
    if (line.position.decision == engine::Decision::attack && line.position.state->turn == 1) {
      inquiry.solver().rank(
          line.position, std::max(count, 2), -infinite, [](const Choice&) { return true; }, ranked);
    } else {
      ranked.push_back({{}, inquiry.solver().value(line.position, Side::attackers)});
    }
  } catch (const search::LimitReached& limit) {
    return {.stop = limit.stop()};
  }
  RankedAttacks ranking{.stop = stop_of(inquiry, ranked.front().value)};
  if (ranking.stop == Stop::none) ranking.unique = ranked.size() < 2 || ranked[1].value < ranked[0].value;
  ranked.resize(std::min(ranked.size(), static_cast<std::size_t>(count)));
  for (const Choice& choice : ranked) {
    ranking.attacks.push_back({inquiry.declaration_of(*line.position.state, choice.move).attack,
                               attack_value_of(choice.value), forecast_of(choice.value, table.turns.value_or(1))});
  }
  return ranking;
}

LethalPlan find_lethal(const Table& table, const Limits& limits, LethalDetail detail) {
  Budget budget(limits);
  LethalPlan plan;
  const auto ask = [&](Aim aim) {
    Inquiry inquiry(table, {}, for_attacker(aim), budget);
    Line line;
    try {
      inquiry.find_best(line);
      plan.stop = stop_of(inquiry, line.value);
      if (plan.stop == Stop::none) plan.lethal = outcome_of(line.value) == Outcome::win;
      if (aim == Aim::life && line.declaration && outcome_of(line.value) == Outcome::open) {
        plan.damage = line.value / Points::scale;
        std::vector<engine::Move> moves = line.moves;
        inquiry.play_on(line.position, moves, line.declaration);
        plan.blocks = combats_of(table, narrate(inquiry.match(), moves).events).front().blocks;
      }
    } catch (const search::LimitReached& limit) {
      refuse_if_unread(inquiry.match());
      plan.stop = limit.stop();
      inquiry.complete(line);
    }
    plan.attack = inquiry.declaration_of(line).attack;
    plan.prelude = inquiry.prelude_of(line);
  };
  ask(Aim::nothing);
  if (plan.lethal == false && detail == LethalDetail::most_damage) ask(Aim::life);
  plan.proven = plan.stop == Stop::none;
  plan.nodes = budget.nodes();
  return plan;
}

Attack extreme_attack(const Table& table, bool largest) {
  Table at_once = table;
  at_once.moment = Moment::declaring_attackers;
  const Limits limits;
  Budget budget(limits);
  Inquiry inquiry(at_once, {}, for_attacker(Aim::nothing), budget);
  const engine::Position position = inquiry.solver().opening();
  if (position.decision != engine::Decision::attack) return {};
  const engine::AttackRules rules({inquiry.match().setup(), *position.state});
  return inquiry.declaration_of(*position.state, {.pairs = largest ? rules.largest() : rules.smallest()}).attack;
}

}  // namespace maximin::combat::general
