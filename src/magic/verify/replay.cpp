#include <algorithm>

#include "comparison.hpp"

namespace maximin::combat::referee {
namespace {

std::vector<int> newly_dead(const Player& before, const Player& after) {
  std::vector<int> dead;
  for (int index = 0; index < std::ssize(after.creatures); ++index) {
    if (after.creatures[index].dead && !before.creatures[index].dead) dead.push_back(index);
  }
  return dead;
}

void expect_reported_results(const Table& before, const Table& after, const std::vector<Fight>& fights, Step step) {
  FightStep total;
  std::vector<int> dead_attackers;
  for (const Fight& fight : fights) {
    const auto report = std::ranges::find(fight.steps, step, &FightStep::step);
    if (report == fight.steps.end()) continue;
    total.life_lost += report->life_lost;
    total.poison += report->poison;
    total.attacker_life_gained += report->attacker_life_gained;
    total.dead_defenders.insert(total.dead_defenders.end(), report->dead_defenders.begin(),
                                report->dead_defenders.end());
    if (report->attacker_dies) dead_attackers.push_back(fight.attacker);
  }
  std::ranges::sort(total.dead_defenders);
  std::ranges::sort(dead_attackers);
  const auto in_step = [step](std::string_view what) { return fmt::format("{} in step {}", what, int(step)); };
  expect_same(in_step("life lost"), total.life_lost, after.defending.life_lost - before.defending.life_lost);
  expect_same(in_step("poison"), total.poison, after.defending.poison - before.defending.poison);
  expect_same(in_step("life gained"), total.attacker_life_gained,
              before.attacking.life_lost - after.attacking.life_lost);
  expect_same(in_step("dead defenders"), total.dead_defenders, newly_dead(before.defending, after.defending));
  expect_same(in_step("dead attackers"), dead_attackers, newly_dead(before.attacking, after.attacking));
}

}  // namespace

Assignment reported_assignment(const Table& table, const std::vector<Fight>& fights, Step step) {
  Assignment assignment{std::vector<std::int64_t>(table.defending.creatures.size()),
                        std::vector<std::int64_t>(table.attacking.creatures.size())};
  for (const Fight& fight : fights) {
    const auto report = std::ranges::find(fight.steps, step, &FightStep::step);
    if (report == fight.steps.end()) continue;
    for (const Damage& damage : report->to_blockers) assignment.to_blocker.at(damage.defender) = damage.amount;
    assignment.to_target.at(fight.attacker) = report->to_player + report->to_planeswalker;
  }
  return assignment;
}

void replay(Table& table, const Block& block, const std::vector<Fight>& fights) {
  for (const Step step : {Step::triggers, Step::first_strike, Step::regular, Step::end_of_turn}) {
    const Table before = table;
    if (step == Step::triggers) {
      declare_blockers(table, block);
    } else if (step == Step::end_of_turn) {
      end_turn(table);
    } else {
      const Assignment assignment = reported_assignment(table, fights, step);
      expect(std::ranges::count(legal_assignments(table, step), assignment) == 1,
             fmt::format("the split {} of block {} in step {} is not legal", shown(assignment.to_blocker), shown(block),
                         int(step)));
      deal_damage(table, step, assignment);
    }
    expect_reported_results(before, table, fights, step);
    if (table.defending.loss) return;
  }
}

}  // namespace maximin::combat::referee
