#include "maximin/questions/combat.hpp"

#include <algorithm>
#include <utility>

#include "maximin/combat/notation.hpp"
#include "shared_limits.hpp"
#include "trick_search.hpp"

namespace maximin::questions {
namespace {

using combat::Table;

template <class Report>
void finish(Report& report, const Table& table, const SharedLimits& shared) {
  if (!table.strict) report.unread = unread_lines(table);
  report.stop = shared.stop();
}

template <class Report>
void compare_given(Report& report, const Table& table) {
  if (!report.given) return;
  const std::optional<Worth> best = worth_of(report.best);
  const std::optional<Worth> given = worth_of(*report.given);
  if (best && given) report.shortfall = shortfall(*best, *given, table);
}

/// A tenth of what is left, for a remark that nobody should wait for.
Limits for_a_remark(const SharedLimits& shared) {
  Limits limits = shared.rest();
  limits.time /= 10;
  return limits;
}

/// Whether life stays above the floor against every damage split: the block survives with that much less life.
bool holds_floor(Table table, const combat::Block& block, SharedLimits& shared) {
  if (!table.defender.life || !table.life_floor) return true;
  *table.defender.life -= *std::exchange(table.life_floor, std::nullopt);
  table.turns = 1;
  table.goal = combat::Goal::score;
  return *table.defender.life > 0 && shared.noted(grade_block(table, block, shared.for_showing())).survives == true;
}

/// A count of the requirements that `given` misses names no creature. The best block meets all that can be met, so its
/// pairs that `given` lacks show where to look.
void name_requirements(const Table& table, const combat::Block& given, BlockReport& report) {
  constexpr std::size_t most_pairs = 4;
  if (report.given->legal || report.given->reason.find("requirements") == std::string::npos) return;
  const std::vector<std::string> attackers = labels(table.attacker.creatures);
  const std::vector<std::string> defenders = labels(table.defender.creatures);
  std::string pairs;
  std::size_t count = 0;
  for (const combat::Pairing& pair : report.best.blocks) {
    if (pair.defender >= std::ssize(defenders) || pair.attacker >= std::ssize(attackers)) continue;
    if (std::ranges::find(given, pair) != given.end() || ++count > most_pairs) continue;
    pairs += (pairs.empty() ? "" : " and ") + defenders[pair.defender] + " blocks " + attackers[pair.attacker];
  }
  if (count > 0) report.given->reason += ", as when " + pairs + (count > most_pairs ? ", among others" : "");
}

void ask_block(const BlockQuestions& questions, const Table& table, SharedLimits& shared, BlockReport& report) {
  // The grade comes first because it is quick, and the search for the best block may take all the time there is.
  if (questions.given) report.given = shared.noted(grade_block(table, *questions.given, shared.rest()));
  report.best = shared.noted(solve_block(table, shared.rest()));
  if (questions.given) name_requirements(table, *questions.given, report);
  compare_given(report, table);
  if (questions.top) {
    report.ranking =
        shared.unless_too_late([&](const Limits& rest) { return best_blocks(table, *questions.top, rest); });
  }
  if (questions.tradeoff) {
    report.tradeoff = shared.unless_too_late([&](const Limits& rest) { return life_tradeoff(table, rest); });
    report.holds_floor.clear();
    for (const combat::TradeoffPoint& point : report.tradeoff->points) {
      if (table.life_floor) report.holds_floor.push_back(holds_floor(table, point.blocks, shared));
    }
  }
  if (report.given && report.given->legal) {
    report.given_story = shared.noted(tell_block(table, *questions.given, shared.for_showing()));
  }
  if (questions.explain) {
    report.story = shared.noted(tell_block(table, report.best.blocks, shared.for_showing()));
    report.no_block = shared.noted(grade_block(table, {}, shared.for_showing()));
    if (report.best.proven) report.open_mana = try_open_mana(table, {report.best.blocks}, for_a_remark(shared));
  }
}

void ask_attack(const AttackQuestions& questions, const Table& table, SharedLimits& shared, AttackReport& report) {
  if (questions.given) report.given = shared.noted(grade_attack(table, *questions.given, shared.rest()));
  report.best = shared.noted(solve_attack(table, shared.rest()));
  compare_given(report, table);
  if (questions.top) {
    report.ranking =
        shared.unless_too_late([&](const Limits& rest) { return best_attacks(table, *questions.top, rest); });
  }
  if (report.given && report.given->value) {
    report.given_story = shared.noted(tell_attack(table, *questions.given, shared.for_showing()));
  }
  if (questions.explain) {
    const auto beside_best = [&](combat::Attack attack) {
      if (attack == report.best.attack) return Alternative{std::move(attack), worth_of(report.best)};
      const combat::GradedAttack grade = shared.noted(grade_attack(table, attack, shared.for_showing()));
      return Alternative{std::move(attack), worth_of(grade)};
    };
    report.story = shared.noted(tell_attack(table, report.best.attack, shared.for_showing()));
    report.stay_home = beside_best(smallest_attack(table));
    report.everything = beside_best(largest_attack(table));
    if (report.best.proven) {
      report.open_mana = try_open_mana(table, {.attack = report.best.attack}, for_a_remark(shared));
    }
  }
}

}  // namespace

BlockReport report_block(const BlockQuestions& questions, const Limits& limits) {
  SharedLimits shared(limits);
  BlockReport report;
  WorstCase worst(questions, report, shared);
  worst.ask([&](const Table& table) { ask_block(questions, table, shared, report); });
  finish(report, worst.table(), shared);
  return report;
}

AttackReport report_attack(const AttackQuestions& questions, const Limits& limits) {
  SharedLimits shared(limits);
  AttackReport report;
  WorstCase worst(questions, report, shared);
  worst.ask([&](const Table& table) { ask_attack(questions, table, shared, report); });
  finish(report, worst.table(), shared);
  return report;
}

LethalReport report_lethal(const CombatQuestions& questions, combat::LethalDetail detail, const Limits& limits) {
  SharedLimits shared(limits);
  LethalReport report;
  WorstCase worst(questions, report, shared, false);
  worst.ask([&](const Table& table) {
    report.plan = shared.noted(find_lethal(table, shared.rest(), detail));
    if (!questions.explain || report.plan.lethal != true) return;
    Table one_combat = table;
    one_combat.turns = 1;
    one_combat.goal = combat::Goal::score;
    report.story = shared.noted(tell_attack(one_combat, report.plan.attack, shared.for_showing()));
  });
  finish(report, worst.table(), shared);
  return report;
}

}  // namespace maximin::questions
